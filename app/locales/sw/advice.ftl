villages-hint-spare-by-well = Dokezo: umechimba zaidi ya inavyohitajika karibu na kisima.
villages-hint-spare-by-village =
    Dokezo: umechimba zaidi ya inavyohitajika karibu na kijiji { $cell }.
villages-hint-spare-cost =
    Uchimbaji huo unagharimu { $drops ->
        [one] tone { $drops }
       *[other] matone { $drops }
    }, na ungeweza kutogharimu chochote.
villages-hint-fill = Fukia { $cells }: hakuna kijiji kinachohitaji uchimbaji huo.
villages-hint-costly =
    { $count ->
        [one] Dokezo: njia yako ya kijiji { $cells } ina gharama kubwa mno.
       *[other] Dokezo: njia yako ya vijiji { $cells } ina gharama kubwa mno.
    }
villages-hint-costly-cost =
    Kuchimba { $cells } kunagharimu { $drops ->
        [one] tone { $drops }
       *[other] matone { $drops }
    }{ $unfinished ->
        [0] {"."}
       *[other] , na kumalizia njia hiyo kunahitaji { $unfinished } zaidi.
    } Njia nyingine inahitaji { $could } tu.
villages-hint-instead = Njia hiyo haihitaji { $cells }.
villages-hint-on-course =
    { $count ->
        [one] Dokezo: hakuna tone lililopotea bado. Sasa fikiria kijiji { $cells }.
       *[other] Dokezo: hakuna tone lililopotea bado. Fikiria vijiji { $cells } kwa pamoja.
    }
villages-hint-share =
    Kwa njia tofauti vinahitaji { $apart ->
        [one] tone { $apart }
       *[other] matone { $apart }
    } zaidi. Vikishiriki mtaro, vinahitaji { $could } tu.
villages-hint-detour =
    Njia fupi zaidi inahitaji { $apart ->
        [one] tone { $apart }
       *[other] matone { $apart }
    } zaidi, lakini njia ya { $could } inaelekea lengo.
villages-hint-direct =
    Kufikisha maji huko kunahitaji { $could ->
        [one] tone { $could }
       *[other] matone { $could }
    } zaidi.
villages-hint-fork = Chimba { $cell }: maji yanaweza kugawanyika hapo na kufika { $cells }.
villages-hint-shared = Chimba { $cell }: mtaro mmoja hapo unahudumia { $cells }.
villages-hint-canal = Chimba { $cell }: panaunga mfereji, ambao ni bure kwenye njia ya { $village }.
villages-hint-onward =
    Chimba { $cell }: kijiji { $from } kinaweza kupitisha maji yake hadi { $village }.
villages-hint-way = Chimba { $cell }: njia bora ya kufika { $village } hupitia hapo.

villages-keep = Hifadhi Jaribio Hili
villages-return =
    Rudi kwa Jaribio Lililohifadhiwa ({ $drops ->
        [one] tone { $drops }
       *[other] matone { $drops }
    })
villages-kept =
    Jaribio hili la { $drops ->
        [one] tone { $drops }
       *[other] matone { $drops }
    } limehifadhiwa. Jaribu jingine, na ulirudie kupitia Zaidi.
villages-returned = Umerudi kwa jaribio lililohifadhiwa.
villages-nothing-kept = Hakuna jaribio jingine lililohifadhiwa.
villages-key-keep = Hifadhi jaribio hili; lirudie
