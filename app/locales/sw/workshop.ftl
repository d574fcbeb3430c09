workshop-name = Karakana
workshop-heading = Karakana: { $puzzle }
workshop-grid = Rasimu ya { $puzzle }, { $size } kwa { $size }

workshop-tool-raise = Inua
workshop-tool-lower = Shusha
workshop-tool-height = Kimo
workshop-tool-sea = Bahari
workshop-tool-spring = Chemchemi
workshop-tool-gauge = Kipimo
workshop-tool-ground = Udongo
workshop-tool-rock = Mwamba
workshop-tool-obstacle = Kizuizi
workshop-tool-canal = Mfereji
workshop-tool-well = Kisima
workshop-tool-village = Kijiji
workshop-tool-chosen = Zana: { $tool }.
workshop-height-field = Kimo cha kupaka
workshop-height-taken = Kimo { $height } kimechukuliwa kutoka { $cell }.
workshop-bad-height = Kimo ni namba kamili kuanzia 0 hadi { $most }.

workshop-fill = Fukia
workshop-suggest = Pendekeza Vipimo
workshop-remove-gauges = Ondoa Vipimo
workshop-test-play = Jaribu
workshop-new = Ubao Mpya
workshop-drafts = Rasimu

workshop-cell-second = kwenye jibu la pili
workshop-cell-fault = kinahitaji kurekebishwa

workshop-checking = Unakaguliwa…
workshop-ready = Tayari
workshop-ready-grade = Tayari: { $grade }
workshop-ready-par = Tayari: lengo { $par }
workshop-ready-grade-par = Tayari: { $grade }, lengo { $par }
workshop-ready-trial = Tayari, ila kwa kubahatisha
workshop-undrained = { $cell } hakitiririki
workshop-second = Kuna jibu la pili
workshop-spare = { $cell } ni ya ziada
workshop-gave-up = Ukaguzi umeshindwa
workshop-no-land = Bado hakuna ardhi
workshop-no-springs = Bado hakuna chemchemi
workshop-no-well = Bado hakuna kisima
workshop-few-villages = Vijiji ni vichache mno
workshop-too-large = Ardhi ni kubwa mno
workshop-too-many = Vitu ni vingi mno
workshop-misplaced = { $cell } si mahali pake
workshop-walled-off = { $cell } kimetengwa
workshop-nothing-to-dig = Hakuna cha kuchimba

workshop-ready-why = Una jibu moja tu. Ujaribu, kisha uushiriki.
workshop-ready-between-why = Una jibu moja tu, na uko kati ya viwango viwili.
workshop-ready-trial-why =
    Una jibu moja, lakini kufikiri pekee hakulipati. Vipimo zaidi vingesaidia.
workshop-ready-par-why = Maji yanaonyesha mtandao mmoja ulio nafuu zaidi. Ujaribu, kisha uushiriki.
workshop-pit-why =
    Hakuna jirani wa { $cell } aliye chini zaidi. Unda ardhi upya, au fukia kila shimo.
workshop-lake-why = Bahari ya { $cell } imetengwa na bahari kuu. Iunganishe, au ifukie.
workshop-spare-why = Chemchemi nyingine zinalowesha dhahabu yote ya { $cell }. Iondoe, au ihamishe.
workshop-second-basin-why =
    { $count ->
        [one] { $cells } kinalowesha dhahabu ileile. Hamisha chemchemi, au unda ardhi upya.
       *[other] { $cells } vinalowesha dhahabu ileile. Hamisha chemchemi, au unda ardhi upya.
    }
workshop-second-gauges-why =
    { $count ->
        [one] Chemchemi kwenye { $cells } inafaa pia. Ongeza kipimo ili kuiondoa.
       *[other] Chemchemi kwenye { $cells } zinafaa pia. Ongeza kipimo ili kuziondoa.
    }
workshop-gave-up-basin-why = Kuna mipangilio mingi mno ya kujaribu. Punguza chemchemi, au ardhi.
workshop-gave-up-gauges-why =
    Kuna mipangilio mingi mno ya kujaribu. Ongeza vipimo, au punguza chemchemi.
workshop-no-land-why = Inua ardhi kutoka baharini.
workshop-no-springs-why = Unda ardhi upendavyo, kisha weka chemchemi bara.
workshop-no-well-why = Paka ardhi upendavyo, kisha weka kisima.
workshop-few-villages-why = Weka vijiji { $least } hadi { $most }.
workshop-long-shore-why = Visanduku vya ufuo visizidi { $most }. Fupisha pwani.
workshop-much-inland-why =
    Visanduku vya bara visizidi { $most }. Paka bahari zaidi, au chagua ukubwa mdogo.
workshop-not-inland-why = Chemchemi ya { $cell } iko ufuoni. Ihamishie bara.
workshop-misplaced-why = Kilicho kwenye { $cell } hakiwezi kukaa hapo. Kifute.
workshop-walled-off-why = Vizuizi vinazuia maji ya kisima yasifike kijiji cha { $cell }.
workshop-nothing-to-dig-why = Kila kijiji tayari kina maji. Sogeza kimoja mbali, au ziba mfereji.
workshop-malformed-why = Ubao huu hauwezi kukaguliwa. Tendua badiliko la mwisho.
workshop-not-ready = Ubao bado hauko tayari. { $why }
workshop-verdict = { $gist }. { $why }

workshop-now-wall = Milima upande wa { $side }.
workshop-now-ocean = Bahari kuu upande wa { $side }.
workshop-now-mist = Ukungu umeficha pwani.
workshop-now-clear = Hakuna ukungu unaoficha pwani.
workshop-now-height = { $cell } kina kimo { $height }.
workshop-now-sea = { $cell } ni bahari.
workshop-gauge-placed = Kipimo kimewekwa { $cell }. Kinaonyesha { $reading }.
workshop-gauge-lifted = Kipimo kimeondolewa { $cell }.
workshop-now-tile = { $cell }: { $tile }.
workshop-stroke =
    { $count ->
        [one] Kisanduku { $count } kimebadilika.
       *[other] Visanduku { $count } vimebadilika.
    }
workshop-resized = Ubao ni { $size } kwa { $size }.
workshop-cut-off =
    Ubao ni { $size } kwa { $size }. { $count ->
        [one] Kitu { $count } ulichoweka kimeachwa nje. Tendua hukirudisha.
       *[other] Vitu { $count } ulivyoweka vimeachwa nje. Tendua huvirudisha.
    }
workshop-converted = Ubao sasa ni wa { $puzzle }.
workshop-filled = Umefukia { $cells }.
workshop-gauges-added =
    { $count ->
        [one] Kipimo kimeongezwa { $cells }.
       *[other] Vipimo vimeongezwa { $cells }.
    }
workshop-gauges-removed = Vipimo vyote vimeondolewa. Tendua huvirudisha.
workshop-undone = Imetenduliwa kwenye { $cells }.
workshop-redone = Imerudiwa kwenye { $cells }.

workshop-too-high = { $cell } hakiwezi kuzidi { $most }.
workshop-is-sea = { $cell } ni bahari. Kiinue kwanza.
workshop-not-inland = { $cell } hakiko bara. Chemchemi haiwezi kuwa ufuoni wala baharini.
workshop-most-springs = Fumbo hili haliwezi kuwa na zaidi ya chemchemi { $most }.
workshop-most-gauges = Ubao hauwezi kuwa na zaidi ya vipimo { $most }.
workshop-most-villages = Ubao hauwezi kuwa na zaidi ya vijiji { $most }.
workshop-nothing-there = Hakuna cha kufuta kwenye { $cell }.
workshop-nothing-to-fill = Ardhi yote tayari inatiririsha maji.
workshop-unfit = Hicho si sehemu ya fumbo hili.

workshop-no-places = Bado hakuna kilichowekwa.
workshop-no-mark = Hakuna kisanduku chenye alama.
workshop-list-springs = Chemchemi: { $cells }.
workshop-list-gauges = Vipimo: { $cells }.
workshop-list-gauge = { $cell } kinaonyesha { $reading }
workshop-list-gold = Ufuo wa dhahabu: { $cells }.
workshop-list-well = Kisima: { $cells }.
workshop-list-villages = Vijiji: { $cells }.
workshop-list-network = Mtandao nafuu zaidi: { $cells }.
workshop-river = Maji kutoka { $cell } hukutana na bahari kwenye { $cells }.
workshop-no-river = Maji kutoka { $cell } hayafiki ufuoni.

workshop-settings = Rasimu hii
workshop-title-field = Kichwa
workshop-title-optional = Si lazima
workshop-size-option = { $size } × { $size }

workshop-suggest-text =
    Chagua kiwango. Vipimo vichache vitaongezwa, ili kufikiri kwa kiwango hicho kutatue ubao.
workshop-suggesting = Vipimo vinajaribiwa…
workshop-suggest-has-grade = Ubao tayari ni wa kiwango “{ $grade }”.
workshop-suggest-too-many =
    Kila chaguo lililojaribiwa linahitaji zaidi ya vipimo { $most }. Punguza chemchemi, au ongeza
    mteremko wa ardhi.
workshop-suggest-solved =
    Vigezo tayari vinafanya ubao kuwa rahisi kuliko “{ $grade }”. Ondoa vipimo, ongeza chemchemi au
    washa ukungu.
workshop-suggest-too-easy =
    Kila chaguo lililojaribiwa ni rahisi kuliko “{ $grade }”. Jaribu chemchemi zaidi, mito
    inayoingiliana, au ukungu.

workshop-new-puzzle = Fumbo la kutengeneza
workshop-start-from = Anza na ubao mtupu, au uliozalishwa
workshop-blank = Mtupu
workshop-island = Kisiwa cha Atlasi
workshop-open-island = Fungua Kisiwa
workshop-paste = Msimbo au kiungo cha ubao wowote
workshop-open-pasted = Fungua Ubao
workshop-opened = Rasimu ya { $puzzle } imefunguliwa, { $size } kwa { $size }.
workshop-no-board = Kiungo hicho si cha ubao wa Bonde, Vipimo au Vijiji.
workshop-not-found = Hakuna ubao kama huo uliopatikana.
workshop-link-refused = { $cause } Hii ni Karakana kama ulivyoiacha.

workshop-no-drafts = Bado hakuna kilichohifadhiwa. Rasimu huhifadhiwa mara unapoibadilisha.
workshop-drafts-kept =
    Rasimu huhifadhiwa kwenye kivinjari hiki, na huhamishwa pamoja na maendeleo yako kwenye
    Mipangilio.
workshop-untitled = Bila kichwa
workshop-damaged = Rasimu hii imeharibika, na haiwezi kufunguliwa.
workshop-damaged-name = Rasimu iliyoharibika
workshop-draft-facts = { $puzzle }, { $size } × { $size }
workshop-deleted = Rasimu imefutwa. Unaweza kuirejesha kwenye Rasimu wakati wa ziara hii.
workshop-restored = Rasimu imerejeshwa.
workshop-forked = Rasimu hii ilibadilishwa pia kwenye kichupo kingine. Matoleo yote mawili yako kwenye Rasimu.

workshop-share = Nimetengeneza ubao wa { $puzzle } kwenye Wellspring. Unaweza kuutatua?
workshop-share-titled =
    Nimetengeneza “{ $title }”, ubao wa { $puzzle } kwenye Wellspring. Unaweza kuutatua?

workshop-guide = Mwongozo
workshop-guide-title = Kutengeneza ubao
workshop-guide-relief =
    Chagua zana, kisha gusa au buruta kwenye ardhi. Maji hutiririka kwa kila jirani aliye chini, kwa
    hiyo kila kisanduku cha bara kinahitaji mmoja. Kubonyeza kwa muda au kubofya kulia hugeuza Inua
    kuwa Shusha na Shusha kuwa Inua, na huchukua kimo cha kisanduku kwa zana ya Kimo.
workshop-guide-basin =
    Wachezaji huona ufuo wa dhahabu unaoloweshwa na chemchemi zako, na kuzitafuta. Ili jibu liwe
    moja, kila chemchemi lazima iwe juu kadiri dhahabu yake inavyoruhusu, na mto wake ugawanyike.
workshop-guide-gauges =
    Wachezaji huona vipimo, vinavyohesabu chemchemi zilizo juu yake, na ufuo wa dhahabu kama hakuna
    ukungu. Weka vipimo mwenyewe, au acha Pendekeza Vipimo iongeze vichache vinavyohitajika kwa
    kiwango.
workshop-guide-villages =
    Weka kisima na vijiji viwili hadi vitano, kisha gusa au buruta ili kupaka ardhi iliyo katikati.
    Mbao bora huhitaji mgawanyiko usio kwenye njia nafuu zaidi ya kijiji chochote.
workshop-guide-verdict =
    Mstari ulio juu ya ubao hukaguliwa baada ya kila badiliko. Ukisema Tayari, unaweza kucheza ubao
    na kuushiriki. Kiungo chake kina ubao wote na kichwa chake, lakini si jibu.

workshop-key-use = Tumia zana kwenye kisanduku
workshop-key-stroke = Paka kwa zana unaposogea
workshop-key-tool = Zana inayofuata; kwa Shift, iliyotangulia
workshop-key-tiles = Weka kisima, kijiji, mfereji, mwamba, kizuizi au udongo
workshop-key-raise = Inua, shusha
workshop-key-type = Andika kimo cha tarakimu moja au mbili. 0 ni bahari.
workshop-key-sea = Geuza ardhi iwe bahari, au kinyume
workshop-key-spring = Weka au ondoa chemchemi
workshop-key-gauge = Weka au ondoa kipimo
workshop-key-erase = Futa kilichowekwa kwenye kisanduku
workshop-key-fill = Fukia kila shimo
workshop-key-river = Sema maji ya kisanduku yanapokutana na bahari
workshop-key-place = Kitu kinachofuata ulichoweka; kwa Shift, kilichotangulia
workshop-key-list = Orodhesha ulivyoweka
workshop-key-verdict = Sema uamuzi, na sababu
workshop-key-mark = Kisanduku kinachofuata ambacho uamuzi umekitia alama
