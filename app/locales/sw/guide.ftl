guide-how-to-play = Jinsi ya Kucheza
guide-legend = Ufunguo
guide-rules = Kanuni zote
guide-lessons = Masomo
guide-try-tiny = Jaribu Mdogo
guide-new-here = Ni mgeni?
guide-no-thanks = Hapana, Asante
guide-tiny-title = { $puzzle } · Ubao mdogo
guide-back = Rudi kwa Ubao Wako
guide-try-easy = Jaribu Ubao Rahisi
guide-below = Chini: ubao mpya

guide-sentence =
    { $picture ->
        [path-1]
            Anzia kisimani, gusa au buruta kisanduku hadi kisanduku. Kila kisanduku cha udongo mkavu
            hutumia tone moja.
        [path-2] Mifereji ya buluu haitumii maji, kwa hiyo njia ndefu mara nyingi ni nafuu.
        [path-3] Fika kijijini kabla matone hayajaisha, kisha bonyeza Wasilisha.
        [villages-1]
            Kila kijiji kinahitaji maji ya kisima. Mifereji mikavu si kuta: hupitisha maji bure.
        [villages-2] Gusa udongo uuchimbe kwa tone moja, na uguse tena urudishiwe tone hilo.
        [villages-3]
            Vijiji vishiriki mtaro. Lengo ni matone machache zaidi yanayotosha, na hukupa nyota
            tatu.
        [basin-1]
            Namba ni vimo. Maji ya chemchemi iliyofichika hutiririka kwa kila jirani aliye chini, na
            ufuo yanaoufikia ni wa dhahabu.
        [basin-2] Gusa dhahabu, bure, uone ardhi yote inayotiririkia hapo. Chemchemi iko humo.
        [basin-3]
            Gusa ardhi umimine maji. Yakifikia ufuo usio wa dhahabu, hapo si chemchemi, na unaweza
            kupoteza nyota.
        [gauges-1]
            Maji ya chemchemi hufuata kila mshale hadi ufuoni. Kipimo, namba yenye fremu, huhesabu
            chemchemi ambazo maji yake hukifikia.
        [gauges-2]
            Gusa kipimo, au ufuo wa dhahabu, uone ardhi inayotiririkia hapo. Kipimo kinahitaji namba
            yake kamili ya chemchemi humo, na dhahabu angalau moja.
       *[gauges-3]
            Ufuo mwingine lazima ubaki mkavu, kwa hiyo bonyeza Kata Pakavu. Kisha gusa visanduku
            ambavyo kigezo bado kinahitaji, uweke chemchemi.
    }
guide-picture =
    { $picture ->
        [path-1] Njia inatoka kisimani A1 na kupita udongo B1 na C1. Hayo ni matone 2 kati ya 6.
        [path-2] Njia inafuata visanduku sita vya mfereji, D1 hadi F4, na bado imetumia matone 2 tu.
        [path-3] Inapita udongo F5 hadi mfereji wa pili, na kufika kijijini H8 kwa matone 3.
        [villages-1] Kisima kiko A5, na mfereji mkavu C5 na C4. Vijiji vya B2 na D2 havina maji.
        [villages-2] B5 imechimbwa, kati ya kisima na mfereji. Maji yanaijaza, na mfereji wote pia.
        [villages-3]
            C3 na C2 zimechimbwa pia. C2 iko kati ya vijiji na inavipa vyote maji, kwa matone 3
            jumla.
        [basin-1]
            Chemchemi ya kimo 6 inatiririka magharibi na mashariki, kupitia vimo 4, 2 na 1, hadi
            visanduku viwili vya dhahabu. Haiingii 6 ya kusini, yenye kimo sawa.
        [basin-2]
            Dhahabu ya B5 imechaguliwa. Kila kisanduku ambacho maji yake hushuka hapo kina kivuli,
            pamoja na chemchemi ya C3.
        [basin-3]
            Maji yaliyomiminwa C2, juu tu ya chemchemi, yanafikia dhahabu, lakini pia ufuo mkavu wa
            A5 na E5, unaokuwa mwekundu.
        [gauges-1]
            Chemchemi za vimo 6 na 4 zote zinashuka hadi kipimo kinachosoma 2, kisha ufuo wa
            dhahabu. Ya juu zaidi inalisha pia dhahabu ya pili.
        [gauges-2]
            Kipimo cha B4 kimechaguliwa. Kila kisanduku ambacho maji yake hushuka hapo kimeangazwa.
       *[gauges-3]
            Kila kisanduku kinachotiririkia ufuo mkavu kimekatwa. Kipimo cha 2 kimebakiwa na B3 na
            C3 tu, kwa hiyo zote ni chemchemi.
    }

guide-step =
    { $step ->
        [path-start] Maji lazima yatoke kisimani hadi kijijini. Gusa kisima, ndani ya duara.
        [path-step]
            Gusa au buruta hadi kisanduku kinachofuata. Udongo mkavu hutumia tone moja kati ya 6.
        [path-canal] Mifereji ya buluu haitumii maji. Ifuate kuelekea kijijini.
        [path-back] Kwa njia hiyo matone 6 hayatoshi. Gusa njia yako kwenye duara uirudishe, bure.
        [path-submit] Umefika kijijini. Bonyeza Wasilisha.
        [villages-dig]
            Vijiji vyote viwili vinahitaji maji ya kisima. Gusa duara uchimbe hapo. Hugharimu tone
            moja.
        [villages-canal] Mfereji umejaa wenyewe, bure. Endelea kuchimba kutoka mwisho wake.
        [villages-par]
            Lengo ni matone machache zaidi yanayotosha: hapa ni 3. Kisanduku kimoja zaidi kitavipa
            vijiji vyote maji.
        [villages-fill] Kisanduku chenye duara hakihitajiki. Kiguse tena ukifukie, urudishiwe tone.
        [basin-gold]
            Namba ni vimo. Maji ya chemchemi iliyofichika yalishuka hadi dhahabu mbili. Gusa dhahabu
            yenye duara.
        [basin-pour]
            Ardhi yenye kivuli hutiririkia dhahabu hiyo, kwa hiyo chemchemi iko humo. Je, ni 8? Gusa
            duara umimine, uone.
        [basin-spring]
            Hapana: chemchemi hulowesha ufuo wa dhahabu pekee. Kwenye ubao halisi kosa
            laweza kugharimu nyota. Sasa jaribu duara.
        [gauges-gauge]
            Maji hushuka kufuata mishale. 2 yenye fremu ni kipimo: chemchemi mbili zilizofichika
            hukifikia. Kiguse.
        [gauges-dry]
            Chemchemi zake ziko kwenye eneo hilo. Lakini maji yafikie ufuo wa dhahabu pekee. Bonyeza
            Kata Pakavu.
        [gauges-place]
            Vimebaki visanduku viwili tu vinavyotiririkia 2, kwa hiyo vyote ni chemchemi. Gusa duara
            uweke moja.
        [gauges-second]
            Kipimo kinahitaji moja zaidi, na kila dhahabu inahitaji maji. Weka chemchemi nyingine.
        [gauges-lift] Chemchemi yenye duara haifai. Iguse tena uiondoe, bure.
       *[done] Hilo ndilo wazo lote.
    }
guide-ring = Duara liko { $cell }.
guide-goal-path = Tandaza njia kutoka kisimani hadi kijijini kwa matone { $budget } au chini.
guide-cost-path = Udongo mkavu ni tone moja. Mifereji ni bure.
guide-cost-villages =
    Udongo ni tone 1, mwamba 2. Mifereji na vijiji hupitisha maji bure. Lengo ni machache yanayotosha.
guide-cost-basin =
    Namba ni vimo. Kugusa dhahabu ni bure. Kumimina vibaya, au dokezo, hugharimu nyota.
guide-cost-gauges =
    Namba zenye fremu ni vipimo. Maji hufuata kila mshale. Madokezo tu hugharimu nyota.
guide-legend-village = Kijiji: njia huishia hapa
guide-legend-obstacle = Kizuizi: hakipitiki
