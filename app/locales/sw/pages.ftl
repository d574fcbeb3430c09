pages-not-played = Haujachezwa
pages-in-progress = Unaendelea
pages-solved-today = Umetatuliwa leo
pages-drops =
    { $drops ->
        [one] tone { $drops }
       *[other] matone { $drops }
    }
pages-day =
    { $state ->
        [solved] Umetatuliwa, { $score }
        [late] Umetatuliwa kwa kuchelewa, { $score }
        [begun] Unaendelea
       *[unplayed] Haujatatuliwa
    }
pages-streak = Siku { $days } mfululizo

calendar-title = Siku Zilizopita
calendar-intro =
    Kila mtu hupata mbao zilezile kwa tarehe ileile. Ugumu huongezeka kutoka Jumatatu hadi Jumapili.
    Kutatua kwa kuchelewa hakuongezi mfululizo.
calendar-weekday =
    { $weekday ->
        [0] Jtt
        [1] Jnn
        [2] Jtn
        [3] Alh
        [4] Iju
        [5] Jms
       *[6] Jpl
    }
calendar-earlier = Mwezi uliotangulia
calendar-later = Mwezi unaofuata
calendar-no-later = Huu ndio mwezi wa karibuni zaidi.
calendar-go-to-date = Nenda tarehe
calendar-keys =
    Mishale huchagua siku, na Page Up na Page Down huchagua mwezi. Tab huelekea mbao za siku hiyo.
calendar-played-day = { $date }. { $results }
calendar-result = { $daily }: { $result }.
calendar-board = { $daily }, { $date }
calendar-solved = Umetatuliwa
calendar-solved-in = Umetatuliwa kwa { $time }
calendar-late-in = Kwa kuchelewa, { $time }
calendar-key-solved = Umetatuliwa kwa wakati
calendar-key-late = Umetatuliwa kwa kuchelewa

stats-title = Takwimu
stats-empty-title = Yote huanza na ushindi wako wa kwanza
stats-empty-text =
    Mifululizo, nyota na rekodi hukusanyika hapa unapocheza. Tatua ubao mmoja wa leo ili kuanza
    mfululizo.
stats-empty-import = Ulicheza kwenye kifaa kingine? Ingiza maendeleo yako kwenye Mipangilio.
stats-none-solved = Bado hujatatua chochote. Ubao wa leo huanzisha mfululizo.
stats-solved = Ulizotatua
stats-solved-outside-runs = Ulizotatua nje ya safari
stats-streak = Mfululizo wa siku
stats-best-streak = Mfululizo bora
stats-best-level = Ngazi bora
stats-high-score = Rekodi
stats-strict-high-score = Rekodi ya safari kali
stats-stars = Nyota ulizopata
stats-star-boards =
    Nyota { $stars }: { $boards ->
        [one] ubao { $boards }
       *[other] mbao { $boards }
    }
stats-grade = Kiwango
stats-ungraded = Bila kiwango
stats-all-boards = Mbao zote
stats-best-time = Muda bora
stats-mean-time = Wastani
stats-no-time = hakuna
stats-timer-off = Ili kuona muda wako hapa, washa saa kwenye Mipangilio.

levels-title = Ngazi
levels-intro = Cheza tena ngazi yoyote uliyofikia. Mazoezi hayana maisha, na madokezo ni bure.
levels-empty-title = Bado hakuna ngazi
levels-empty-text = Anza mchezo wa Njia ya Maji, na kila ngazi unayofikia itakuwa hapa.
levels-empty-link = Chagua Mchezo
levels-not-won = Bado hujashinda
levels-best =
    Bora: pointi { $points }, { $drops ->
        [one] tone { $drops }
       *[other] matone { $drops }
    }{ $route ->
        [cheapest] , nafuu zaidi
       *[other] {""}
    }
levels-practice =
    Umeshinda mazoezini: { $drops ->
        [one] tone { $drops }
       *[other] matone { $drops }
    }{ $route ->
        [cheapest] , nafuu zaidi
       *[other] {""}
    }
levels-run-board = Fanya mazoezi ya ngazi { $level } ya safari hii
levels-resume = Endelea na safari yako hapa
levels-pages = Kurasa za ngazi
levels-range = { $from } hadi { $to } kati ya { $reached }
levels-previous = Ukurasa Uliotangulia
levels-next = Ukurasa Unaofuata
levels-find = Tafuta ngazi
levels-go = Nenda
levels-not-reached = Chagua ngazi kuanzia 1 hadi { $reached }.
levels-on-this-page = Ngazi { $level } iko kwenye ukurasa huu.
