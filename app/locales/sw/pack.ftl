pack-single-board = Chapisha Ubao
pack-single-with-answer = Chapisha na Jibu
pack-single-many = Chapisha mbao nyingi kama kijitabu
pack-single-free =
    Ubao huchapishwa bila jibu, kwa nyeusi na nyeupe. Jibu lake linaweza kufuata kwenye ukurasa wa
    pili.
pack-single-gives-up =
    Ubao huchapishwa bila jibu. Kuongeza jibu ni sawa na Salimu Amri: litaonyeshwa hapa
    pia, na bado unaweza kumaliza ubao kwa nyota moja.
pack-single-hint = Ubao huchapishwa bila jibu. Kuongeza jibu huhesabiwa kama dokezo.
pack-single-daily-path =
    Ubao huchapishwa bila jibu. Jibu la Njia ya Siku linaweza kuongezwa ukishaishinda.

pack-title = Vijitabu vya Kuchapisha
pack-intro = Mbao kwenye karatasi, kwa darasa au safari.
pack-puzzle = Fumbo
pack-atlas = Atlasi
pack-island = Kisiwa
pack-grades = Viwango vya ugumu
pack-count = Mbao
pack-per-page = Mbao kwa ukurasa
pack-answer-sheets = Kurasa za majibu
pack-make = Tengeneza Kijitabu
pack-no-grade = Chagua angalau kiwango kimoja.
pack-bad-count = Idadi ya mbao ni namba kamili kuanzia 1 hadi { $most }.
pack-bad-link = Kiungo hicho hakitoi kijitabu. { $cause } Unaweza kutengeneza kipya hapa.
pack-code-other-kind = Msimbo wake ni wa kitu kingine, au herufi yake ya kwanza imeandikwa vibaya.
pack-code-impossible = Msimbo wake unaeleza kijitabu kisichoweza kuwepo.

pack-making = Ubao { $number } kati ya { $count } unatengenezwa…
pack-drawing = Ukurasa { $number } kati ya { $count } unachorwa…
pack-cancelled = Imeghairiwa.
pack-ready =
    { $pages ->
        [one] Kijitabu chako kiko tayari: ukurasa { $pages }, kwa nyeusi na nyeupe.
       *[other] Kijitabu chako kiko tayari: kurasa { $pages }, kwa nyeusi na nyeupe.
    }
pack-not-ready = Kijitabu bado hakiko tayari.
pack-pages = Kurasa
pack-no-pages = Kurasa zako zitaonekana hapa.
pack-shared = Wellspring · { $name }: mbao za kuchapisha

pack-page-title = Wellspring · { $name }
pack-answers-title = Majibu · { $name }
pack-name = Jina:
pack-page-number = Ukurasa { $number } kati ya { $count }
pack-scan = Kwa madokezo, changanua msimbo wa QR wa ubao, au andika msimbo wake kwenye { $address }
pack-scan-link = Kwa madokezo, changanua msimbo wa QR wa ubao, au andika kiungo chake.
pack-again = Kijitabu hiki tena:
pack-board = Ubao { $number }
pack-graded = { $name } · { $grade }
pack-play = Cheza ubao { $number }
pack-rules-basin =
    Zungushia chemchemi zilizofichika. Namba ni vimo. Maji hutiririka kwa kila jirani aliye chini,
    si kwa mshazari. Kwa pamoja chemchemi hulowesha ufuo wote wenye fremu, na si mwingine. Hakuna
    chemchemi ufuoni.
pack-rules-gauges =
    Zungushia chemchemi zilizofichika. Namba za kawaida ni vimo. Maji hutiririka kwa kila jirani
    aliye chini, si kwa mshazari. Chemchemi hulowesha ufuo wote wenye fremu, si wenye vitone. Kipimo
    huonyesha ngapi hukifikia. Hakuna chemchemi ufuoni wala kwenye kipimo.
pack-rules-villages =
    Tia kivuli visanduku ili kuunganisha kila kijiji na kisima, ubavu kwa ubavu. Udongo hugharimu
    tone 1 na mwamba 2. Mifereji na vijiji hupitisha maji bure. Lengo ni matone machache zaidi
    yanayotosha.
pack-rules-path =
    Chora njia moja kutoka kisimani hadi kijijini, ukienda juu, chini, kushoto au kulia. Kila
    kisanduku cha udongo hutumia tone 1, na mifereji ni bure.
pack-goal-springs = Tafuta chemchemi { $count }.
pack-goal-springs-in-mist = Tafuta chemchemi { $count }. Kwenye ukungu ufuo hausemi lolote.
pack-goal-par =
    { $par ->
        [one] Lengo ni tone { $par }.
       *[other] Lengo ni matone { $par }.
    }
pack-goal-budget =
    { $budget ->
        [one] Usitumie zaidi ya tone { $budget }.
       *[other] Usitumie zaidi ya matone { $budget }.
    }
pack-key-wet = Ufuo uliolowa
pack-key-gauge = Kipimo
pack-key-well = Kisima: anzia hapa
pack-key-village = Kijiji: ishia hapa
pack-key-obstacle = Kizuizi: hakipitiki

pack-answer-springs =
    { $count ->
        [one] Chemchemi iko { $cells }.
       *[other] Chemchemi ziko { $cells }.
    }
pack-answer-one-of-several = Ubao huu unaweza kuwa na majibu kadhaa. Mojawapo ni { $cells }.
pack-answer-network = Njia moja ya kufikia lengo la { $par }: { $cells }.
pack-answer-route =
    { $best ->
        [one] Njia nafuu zaidi hutumia tone { $best }. { $directions }
       *[other] Njia nafuu zaidi hutumia matone { $best }. { $directions }
    }
