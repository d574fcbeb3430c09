static-language-name = Kiswahili
static-locale = sw
static-loading = Kisima kinajaa…
static-saves-kept = Michezo yako iliyohifadhiwa ipo salama.
static-reload = Pakia upya
static-main-menu = Menyu kuu
static-outdated-title = Kivinjari hiki ni cha zamani mno kwa Wellspring
static-outdated =
    Mchezo unahitaji Safari 16, Chrome 102, Firefox 115 au mpya zaidi. Sasisha kivinjari au kifaa,
    kisha pakia upya.
static-scripts-title = Wellspring inahitaji JavaScript
static-scripts = Ruhusu hati za tovuti hii kwenye mipangilio ya kivinjari chako, kisha pakia upya.
static-load-title = Wellspring haikuweza kupakiwa
static-load =
    Kagua muunganisho wako upakie upya. Mchezo unahitaji kivinjari cha kisasa kinachoruhusu
    WebAssembly.
static-panic-title = Wellspring imesimama
static-panic =
    Hitilafu imetokea kwenye mchezo. Pakia upya ili kuendelea, au nenda menyu kuu ikitokea tena.
