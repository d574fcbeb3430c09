villages-goal = Chimba mitaro kutoka kisimani hadi kila kijiji, kwa matone machache uwezavyo.
villages-grid = Vijiji, { $size } kwa { $size }

villages-lesson-1 =
    Gusa uchimbe kutoka kisimani hadi vijiji viwili, tone kwa kisanduku. Gusa tena ufukie. Lengo ni
    matone machache yanayotosha.
villages-lesson-2 = Mfereji haugharimu chochote, na hujaa mara maji yanapougusa.
villages-lesson-3 = Maji huingia kijijini na kutoka tena, bila gharama.
villages-lesson-4 = Mwamba unachimbika, lakini kila kisanduku hugharimu matone mawili.
villages-lesson-5 = Njia mbili zikigharimu sawa, moja bado inaweza kuwa bora.
villages-lesson-6 = Kilicho nafuu zaidi kwa kijiji kimoja huenda kisiwe hivyo kwa vyote.
villages-lesson-7 = Mtandao unaweza kugawanyika zaidi ya mara moja.
villages-lesson-8 = Wakati mwingine inafaa kuchimba pale ambapo kijiji kisingechimba peke yake.

villages-well = kisima
villages-village = kijiji
villages-canal = mfereji
villages-ground = udongo
villages-rock = mwamba
villages-obstacle = kizuizi
villages-dug = pamechimbwa
villages-wet = pana maji
villages-dry = pakavu
villages-hinted = dokezo
villages-in-answer = kwenye mtandao wa lengo

villages-drops = Matone { $drops }
villages-par = Lengo { $par }
villages-watered = Vijiji { $watered }/{ $count }

villages-moved-dug =
    Umechimba { $cells } kwa { $drops ->
        [one] tone { $drops }
       *[other] matone { $drops }
    }.
villages-moved-filled =
    Umefukia { $cells }: umerudishiwa { $drops ->
        [one] tone { $drops }
       *[other] matone { $drops }
    }.
villages-gained =
    { $count ->
        [one] Kijiji { $cells } kina maji.
       *[other] Vijiji { $cells } vina maji.
    }
villages-lost =
    { $count ->
        [one] Kijiji { $cells } kimepoteza maji.
       *[other] Vijiji { $cells } vimepoteza maji.
    }
villages-used = Umetumia { $drops }, lengo { $par }.
villages-over-par = Vyote vina maji, kwa matone { $drops }: nyota { $stars }. Unaweza kwa { $par }?
villages-at-par = Kila kijiji kina maji, kwa lengo kamili.
villages-restarted = Kila kisanduku kimefukiwa. Tendua huvirudisha.
villages-new-board = Ubao mpya: vijiji { $count }, lengo { $par }.

villages-cannot-dig-well = { $cell } ni kisima. Chimba kando yake.
villages-cannot-dig-village = { $cell } ni kijiji. Maji hupita humo bila kuchimba.
villages-cannot-dig-canal = { $cell } ni mfereji. Hujaa wenyewe maji yakiugusa.
villages-cannot-dig-obstacle = { $cell } ni kizuizi, na hakichimbiki.
villages-not-dug = { $cell } hakijachimbwa.
villages-frozen = Ubao huu umetatuliwa kwa lengo kamili.
villages-finished = Ubao huu umemalizika. Anza upya ili kuucheza tena.
villages-nothing-to-undo = Hakuna cha kutendua.
villages-nothing-to-redo = Hakuna cha kurudia.
villages-nothing-dug = Bado hakuna kilichochimbwa.
villages-answer-shown = Mtandao wa lengo umeshachorwa.
villages-not-finished = Fikisha maji kila kijiji kwanza.
villages-edge = Huo ni ukingo wa ubao.

villages-answer = Mtandao wa lengo umechorwa: { $cells }.

villages-all-watered = Hakuna kijiji kikavu.
villages-dry-villages =
    { $count ->
        [one] Kijiji { $cells } ni kikavu.
       *[other] Vijiji { $cells } ni vikavu.
    }
villages-dug-cells = Vilivyochimbwa: { $cells }.
villages-dry-trenches = Vilivyochimbwa lakini vikavu: { $cells }.
villages-places = Kisima kiko { $well }, na vijiji viko { $cells }.
villages-no-canal = Ubao huu hauna mfereji.
villages-no-mark = Hakuna kisanduku chenye dokezo au mchoro.

villages-finish = Maliza
villages-result-par = Lengo kamili!
villages-result-watered = Vyote vina maji!
villages-score =
    { $drops ->
        [one] Tone { $drops }
       *[other] Matone { $drops }
    } kwa lengo la { $par }, { $hints ->
        [0] bila madokezo
        [one] kwa dokezo { $hints }
       *[other] kwa madokezo { $hints }
    }.
villages-score-gave-up =
    { $drops ->
        [one] Tone { $drops }
       *[other] Matone { $drops }
    } kwa lengo la { $par }, baada ya kusalimu amri.
villages-share-board = Unaweza kufikisha maji vijiji { $count } kwa lengo la { $par }?

villages-lessons = Masomo
villages-lesson = Somo { $number }
villages-lesson-done = Somo { $number }, limekamilika

villages-rules-aim =
    Fikisha maji ya kisima kila kijiji. Chagua kisanduku ili kukichimba, na tena ili kukifukia.
    Buruta ili kuchimba mtaro mzima, au buruta juu ya mtaro ili kuufukia.
villages-rules-water =
    Maji husambaa kutoka kisimani papo hapo: juu, chini, kushoto na kulia, kupitia mitaro, mifereji
    na vijiji. Kila kisanduku kilichochimbwa huhesabiwa, maji yafike au yasifike.
villages-rules-stars =
    Lengo ni matone machache zaidi yanayotosha. Kufikisha maji kila kijiji hukupa nyota moja. Kuzidi
    lengo kwa tone moja hukupa nyota mbili, na lengo kamili hukupa tatu. Matokeo yako bora
    huhifadhiwa, kwa hiyo unaweza kujaribu kuongeza nyota kila mara.
villages-rules-fork =
    Mtandao nafuu zaidi mara nyingi hugawanyika kwenye kisanduku kisicho kwenye njia bora ya kijiji
    chochote.
villages-legend-well = Kisima: maji huanzia hapa
villages-legend-village = Kijiji: bure, na hupitisha maji
villages-legend-canal = Mfereji: bure
villages-legend-ground = Udongo: tone 1
villages-legend-rock = Mwamba: matone 2
villages-legend-obstacle = Kizuizi: hakichimbiki

villages-key-toggle = Chimba au fukia
villages-key-stroke = Chimba mtaro unaposogea
villages-key-delete = Delete
villages-key-delete-do = Fukia
villages-key-village = Kijiji kikavu kinachofuata; kwa Shift, kilichotangulia
villages-key-well = Nenda kisimani
villages-key-dug = Kisanduku kilichochimbwa kinachofuata; kwa Shift, kilichotangulia
villages-key-canal = Mfereji unaofuata; kwa Shift, uliotangulia
villages-key-mark = Kisanduku kinachofuata chenye dokezo au mchoro
villages-key-sum = Muhtasari wa mtandao
villages-key-places = Orodhesha kisima na vijiji
villages-key-finish = Maliza, uone matokeo
