country-ethiopia = Ethiopia
country-ethiopia-fact =
    Mwaka 2000, ni { $then }% tu ya watu wa Ethiopia waliokuwa na angalau huduma ya msingi ya maji
    ya kunywa. Kufikia 2024, walikuwa { $now }%.
country-uganda = Uganda
country-uganda-fact =
    Uganda iliongeza zaidi ya mara mbili sehemu ya watu wake wenye huduma ya msingi ya maji ya
    kunywa, kutoka { $then }% mwaka 2000 hadi { $now }% mwaka 2024.
country-rwanda = Rwanda
country-rwanda-fact =
    Huduma ya msingi ya maji ya kunywa iliwafikia { $now }% ya Wanyarwanda mwaka 2024. Mwaka 2000
    iliwafikia { $then }%.
country-malawi = Malawi
country-malawi-fact =
    Karibu Wamalawi watatu kati ya wanne, { $now }%, walikuwa na huduma ya msingi ya maji ya kunywa
    mwaka 2024, kutoka { $then }% mwaka 2000.
country-mali = Mali
country-mali-fact =
    Takriban nusu ya watu wa Mali, { $then }%, walikuwa na huduma ya msingi ya maji ya kunywa mwaka
    2000. Mwaka 2024 walikuwa { $now }%.
country-niger = Niger
country-niger-fact =
    Niger imevuka nusu: { $now }% ya watu wake walikuwa na huduma ya msingi ya maji ya kunywa mwaka
    2024, dhidi ya { $then }% mwaka 2000.
country-mozambique = Msumbiji
country-mozambique-fact =
    Nchini Msumbiji, upatikanaji wa huduma ya msingi ya maji ya kunywa ulipanda kutoka { $then }% ya
    watu mwaka 2000 hadi { $now }% mwaka 2024.
country-kenya = Kenya
country-kenya-fact =
    Takriban Wakenya wawili kati ya watatu, { $now }%, walitumia huduma za msingi za maji ya kunywa
    mwaka 2024. Mwaka 2000 walikuwa { $then }%.
country-cambodia = Kambodia
country-cambodia-fact =
    Kati ya 2000 na 2024, sehemu ya Wakambodia wenye huduma ya msingi ya maji ya kunywa ilikua
    kutoka { $then }% hadi { $now }%.
country-nepal = Nepal
country-nepal-fact =
    Nepal inaziba pengo: { $now }% ya watu wake walikuwa na huduma ya msingi ya maji ya kunywa mwaka
    2024, kutoka { $then }% mwaka 2000.

country-percent = { $percent }%
country-credit = Chanzo: Mpango wa Pamoja wa Ufuatiliaji wa WHO/UNICEF, kupitia Benki ya Dunia
country-donate = Changia kwenye charitywater.org

country-lion = simba
country-elephant = tembo
country-teff = tefu
country-gorilla = sokwe
country-bananas = ndizi
country-tree = mti
country-volcano = volkano
country-monkey = tumbili
country-tea-bush = mchai
country-hippo = kiboko
country-maize = mahindi
country-crocodile = mamba
country-camel = ngamia
country-palm = mtende
country-goat = mbuzi
country-giraffe = twiga
country-scorpion = nge
country-flamingo = heroe
country-buffalo = nyati
country-zebra = pundamilia
country-rhino = kifaru
country-leopard = chui
country-temple = hekalu
country-bamboo = mwanzi
country-snake = nyoka
country-peak = kilele
country-yak = yaki
country-pine = msonobari
