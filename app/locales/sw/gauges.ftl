gauges-title = Vipimo
gauges-daily = Vipimo vya Siku
gauges-board-name = Vipimo, { $size } kwa { $size }
gauges-goal =
    Weka chemchemi { $total } ili kila kipimo kifikiwe na idadi yake, na ufuo wa dhahabu pekee
    ulowe.
gauges-goal-mist =
    Weka chemchemi { $total } ili kila kipimo kifikiwe na idadi yake, huku ukungu ukificha pwani.
gauges-placed = Chemchemi { $placed } kati ya { $total }
gauges-hints =
    { $hints ->
        [one] dokezo { $hints }
       *[other] madokezo { $hints }
    }
gauges-ungraded = Kati ya viwango
gauges-in-mist = { $grade }, ukungu

gauges-tool = Chemchemi
gauges-cross-out-dry-land = Kata Pakavu
gauges-follow-hint = Tumia Dokezo
gauges-unpin = Futa Kivuli
gauges-mist-switch = Ukungu

gauges-the-gauge = kipimo { $reading } cha { $cell }
gauges-the-gold = dhahabu ya { $cell }
gauges-the-dry = ufuo mkavu wa { $cell }
gauges-the-total = jumla ya { $total }

gauges-kind-gauge = kipimo { $reading }
gauges-kind-dry = ufuo mkavu
gauges-kind-total = Jumla { $total }
gauges-misty-shore = ufuo kwenye ukungu
gauges-spring = chemchemi
gauges-pinned = eneo lina kivuli
gauges-short = pungufu
gauges-met = timilifu
gauges-over = kimezidi
gauges-fed-by = hulishwa na { $cells }
gauges-open =
    { $count ->
        [0] hakuna kilicho wazi
       *[other] wazi { $count }: { $cells }
    }
gauges-feeds-gauges =
    { $count ->
        [0] hakilishi kipimo chochote
        [one] hulisha kipimo { $cells }
       *[other] hulisha vipimo { $cells }
    }
gauges-feeds-gold = hulisha dhahabu { $cells }
gauges-feeds-dry = hulisha ufuo mkavu

gauges-spring-placed = Chemchemi imewekwa { $cell }.
gauges-now-met =
    { $count ->
        [one] Kipimo cha { $cells } kimetimia.
       *[other] Vipimo vya { $cells } vimetimia.
    }
gauges-now-over =
    { $count ->
        [one] Kipimo cha { $cells } kimezidi.
       *[other] Vipimo vya { $cells } vimezidi.
    }
gauges-now-spills = Inalowesha ufuo mkavu kwenye { $cells }.
gauges-all-placed =
    { $unmet ->
        [one] Chemchemi zote zimewekwa, lakini kigezo { $unmet } hakijatimia.
       *[other] Chemchemi zote zimewekwa, lakini vigezo { $unmet } havijatimia.
    }
gauges-too-many = Ubao huu una chemchemi { $total } tu.
gauges-all-met = Kila kigezo kimetimia.
gauges-lifted = Chemchemi imeondolewa { $cell }.
gauges-pinned-clue =
    Visanduku vyenye { $slot ->
        [0] kitone
        [1] pembetatu
       *[other] mraba
    } hutiririkia { $clue }.
gauges-pinned-short =
    Kigezo kinahitaji chemchemi { $needs } zaidi. { $open ->
        [one] Kina kisanduku { $open } wazi.
       *[other] Kina visanduku { $open } wazi.
    }
gauges-pinned-gold =
    { $open ->
        [one] Kigezo kinahitaji angalau chemchemi moja, na kina kisanduku { $open } wazi.
       *[other] Kigezo kinahitaji angalau chemchemi moja, na kina visanduku { $open } wazi.
    }
gauges-pinned-spent =
    { $open ->
        [one] Kigezo hakiwezi kuchukua chemchemi zaidi. Kichague tena ili kukata kisanduku chake { $open } wazi.
       *[other] Kigezo hakiwezi kuchukua chemchemi zaidi. Kichague tena ili kukata visanduku vyake { $open } wazi.
    }
gauges-pinned-met = Kigezo kimetimia.
gauges-pinned-over = Kigezo kimezidi, kikiwa na chemchemi { $placed }.
gauges-unpinned = Kivuli kimefutwa kwa { $clue }.
gauges-unpinned-all = Kivuli kimefutwa.
gauges-crossed-out =
    { $count ->
        [one] Kisanduku { $count } kinachotiririkia { $clue } kimekatwa.
       *[other] Visanduku { $count } vinavyotiririkia { $clue } vimekatwa.
    }
gauges-crossed-out-dry-land =
    { $count ->
        [one] Kisanduku { $count } kinachotiririkia ufuo mkavu au 0 kimekatwa.
       *[other] Visanduku { $count } vinavyotiririkia ufuo mkavu au 0 vimekatwa.
    }
gauges-followed-hint = Dokezo limetumika.

gauges-is-shore = { $cell } ni ufuo. Chemchemi hububujika bara.
gauges-is-gauge = { $cell } kina kipimo, kwa hiyo hakina chemchemi.
gauges-is-spring = { $cell } kina chemchemi yako. Iondoe kwanza.
gauges-no-dry-land = Hakuna kisanduku wazi kinachotiririkia ufuo mkavu au 0.
gauges-nothing-pinned = Hakuna kigezo kilichochaguliwa. Chagua kimoja ili kuangaza eneo lake.
gauges-no-conclusion = Hakuna dokezo lililofikia hitimisho lake.
gauges-already-solved = Ubao huu umetatuliwa.

gauges-hint-wrong-spring =
    Hakuna chemchemi kwenye { $cell }. Ondoa yako, kisha fikiri upya kuanzia hapo.
gauges-hint-wrong-mark = { $cell } hakipaswi kukatwa: kina chemchemi.
gauges-hint-trial =
    Kuanzia hapa inabidi kujaribu na kukosea. Chemchemi kwenye { $cell } tu ndiyo huruhusu kila
    kigezo kutimia.
gauges-hint-look = Angalia { $clues }.
gauges-hint-look-dry = Angalia panapobaki pakavu: { $cells }. Kata Pakavu hukata eneo lake, bure.
gauges-hint-ask-dry =
    Ardhi yenye kivuli hutiririkia ufuo mkavu au 0. Je, chemchemi inaweza kuwa humo?
gauges-hint-ask-one =
    { $open ->
        [one] Kisanduku { $open } tu wazi kinahesabiwa kwa { $clue }.
       *[other] Visanduku { $open } wazi vinahesabiwa kwa { $clue }.
    } Chemchemi ngapi zaidi zinahitajika?
gauges-hint-ask-nested =
    Kila kisanduku wazi cha { $inner } kinahesabiwa pia kwa { $outer }. Chemchemi ngapi zinabaki kwa
    visanduku vya nje?
gauges-hint-ask-overlap =
    Baadhi ya visanduku wazi vinahesabiwa kwa { $more } na pia kwa { $fewer }. Chemchemi ngapi
    zinaweza kuwa humo, na je, zinatosha kwa kigezo cha kwanza?
gauges-hint-ask-count =
    { $parts } havishiriki kisanduku wazi, na visanduku vyake wazi vyote vinahesabiwa kwa
    { $whole }. Vinahitaji chemchemi ngapi kwa pamoja?
gauges-hint-why-dry = Chemchemi hapo ingelowesha ufuo mkavu au 0.
gauges-hint-why-met = Hakuna chemchemi zaidi inayoweza kuhesabiwa kwa { $clue }.
gauges-hint-why-full =
    { $needs ->
        [one] Kimebaki kisanduku kimoja wazi kwa { $clue }, na chemchemi moja inahitajika.
       *[other] Vimebaki visanduku { $needs } wazi kwa { $clue }, na chemchemi { $needs } zinahitajika.
    }
gauges-hint-why-nested-empty =
    { $needs ->
        [one] Chemchemi moja ambayo bado inahitajika kwa { $outer } lazima iwe katika eneo la { $inner }.
       *[other] Chemchemi { $needs } ambazo bado zinahitajika kwa { $outer } lazima ziwe katika eneo la { $inner }.
    }
gauges-hint-why-nested-full =
    Kati ya chemchemi { $needs } ambazo bado zinahitajika kwa { $outer }, eneo la { $inner }
    linaweza kuwa na { $most } tu.
gauges-hint-why-overlap =
    Kati ya chemchemi { $needs } ambazo bado zinahitajika kwa { $more }, ni { $most } tu zinazoweza
    kuhesabiwa pia kwa { $fewer }, na hapo kigezo hicho kinatimia.
gauges-hint-why-count-empty =
    { $parts } havishiriki kisanduku wazi, kwa hiyo vinachukua chemchemi { $needs } ambazo bado
    zinahitajika kwa { $whole }.
gauges-hint-why-count-full =
    Kati ya chemchemi { $needs } ambazo bado zinahitajika kwa { $whole }, maeneo ya { $parts }
    yanaweza kuwa na { $most } tu.
gauges-hint-springs = Kwa hiyo { $cells } ni chemchemi.
gauges-hint-empty = Kata { $cells }.

gauges-no-gauge = Ubao huu hauna kipimo.
gauges-no-gold = Hakuna dhahabu inayoonekana, isipokuwa iliyo chini ya kipimo.
gauges-no-unmet = Kila kigezo kwenye ramani kimetimia.
gauges-no-spring = Hakuna chemchemi iliyowekwa.
gauges-no-note = Hakuna kisanduku chenye dokezo, kivuli au alama ya labda.
gauges-no-open-cell = Kigezo hicho hakina kisanduku wazi.
gauges-no-subject = Chagua kigezo kwanza, au bonyeza O juu ya kimoja.
gauges-standing = { $facts }.
gauges-feeds-answer = { $cell } { $feeds }.
gauges-listed = { $cell } kinaonyesha { $reading }, { $fill }.
gauges-nothing-to-compare = Chagua kigezo kimoja, kisha nenda kwa kingine ili kuvilinganisha.
gauges-compare-apart = Hakuna kisanduku wazi kinachohesabiwa kwa { $first } na pia kwa { $second }.
gauges-compare-same = Visanduku wazi vilevile vinahesabiwa kwa { $first } na kwa { $second }.
gauges-compare-within = Kila kisanduku wazi cha { $inner } kinahesabiwa pia kwa { $outer }.
gauges-compare-overlap =
    Baadhi ya visanduku wazi vinahesabiwa kwa { $first } na pia kwa { $second }.
gauges-compare-shared = Vya pamoja: { $cells }.
gauges-compare-own =
    { $count ->
        [0] { $cell } kinahitaji { $needs } zaidi.
       *[other] { $cell } kinahitaji { $needs } zaidi, na peke yake kina { $cells }.
    }
gauges-summary-island = Vipimo, { $size } kwa { $size }, { $grade }, bahari kuu pande zote.
gauges-summary-walled = Vipimo, { $size } kwa { $size }, { $grade }, milima upande wa { $walls }.
gauges-summary-play =
    { $placed }. { $gauges ->
        [one] Kipimo { $gauges }.
       *[other] Vipimo { $gauges }.
    } { $unmet ->
        [one] Kigezo { $unmet } hakijatimia.
       *[other] Vigezo { $unmet } havijatimia.
    } { $open ->
        [one] Kisanduku { $open } kiko wazi.
       *[other] Visanduku { $open } viko wazi.
    } { $hints }.

gauges-praise-unaided = Kila kigezo kimetimia, bila dokezo.

gauges-rules-intro =
    Unaambiwa chemchemi ngapi hunywesha ardhi hii. Ziweke ili kila kigezo kitimie. Mpangilio mmoja
    tu unafaa, na huhitaji kamwe kubahatisha.
gauges-rules-gauge =
    Kipimo huhesabu chemchemi ambazo maji yake hukifikia. Kila moja huhesabiwa mara moja, hata
    matawi yake mengi yakifika.
gauges-rules-coast =
    Angalau chemchemi moja hufikia kila kisanduku cha ufuo wa dhahabu, na hakuna inayofikia ufuo
    mkavu. Kwenye ukungu pwani haisemi lolote.
gauges-rules-springs =
    Hakuna chemchemi ufuoni wala kwenye kipimo. Moja inaweza kuwa ndani ya mto wa nyingine.
gauges-rules-tools-title = Zana zako
gauges-rules-place =
    Chagua kisanduku ili kuweka chemchemi, na tena ili kuiondoa. Ni bure, na kila kigezo huonyesha
    papo hapo kama kimepungukiwa, kimetimia au kimezidi.
gauges-rules-pin =
    Chagua kigezo ili kuangaza visanduku wazi vya eneo lake la maji, yaani ardhi inayotiririkia
    hapo. Hadi vitatu hubaki vimeangazwa, kila kimoja na alama yake, na ×3 huhesabu visanduku vyenye
    alama sawa. Chagua tena kipimo kilichotimia ili kukata eneo lake lililobaki. Elekeza au shikilia
    kisanduku uone vigezo kinavyolisha. Mkondo huweka mishale badala ya vimo.
gauges-rules-marks =
    Kata Pakavu hukata vyote vinavyotiririkia ufuo mkavu au 0. Ili kutia alama mwenyewe, chagua Kata
    au Labda, kisha gusa au buruta. Kisanduku kisicho na chemchemi wala mkato kiko wazi.
gauges-rules-reason-title = Njia tatu za kufikiri
gauges-rules-one-clue =
    Rahisi: kigezo kimetimia, kwa hiyo visanduku vyake wazi ni vitupu. Au kinavihitaji vyote.
gauges-rules-nested =
    Wastani: visanduku wazi vya kigezo kimoja viko vyote ndani ya vya kingine. Toa: 1 ndani ya 1
    huacha vilivyobaki vitupu. Jumla ni kigezo cha ubao mzima.
gauges-rules-overlap =
    Ngumu: vigezo viwili vinashiriki baadhi tu ya visanduku, au kadhaa visivyoshiriki kisanduku
    vinamaliza kimoja kikubwa.
gauges-rules-stars =
    Kumaliza mara ya kwanza bila dokezo hukupa nyota tatu. Madokezo yasipozidi matatu, unapata
    mbili.

gauges-key-enter =
    Tumia zana kwenye kisanduku hiki. Kwenye kigezo, angaza eneo lake; tena kwenye kipimo
    kilichotimia, likate.
gauges-key-delete = Ondoa chemchemi, au ondoa alama
gauges-key-dry-land = Kata pakavu
gauges-key-escape = Futa kivuli
gauges-key-clues =
    Rukia kipimo, dhahabu, au kigezo kisichotimia kinachofuata; kwa Shift, kilichotangulia
gauges-key-open = Pitia visanduku wazi vya kigezo hiki; rudi kwenye kigezo
gauges-key-compare = Linganisha kigezo hiki na kilichochaguliwa mwisho
gauges-key-feeds = Soma kila kigezo ambacho kisanduku hiki hulisha
gauges-key-jump =
    Rukia chemchemi inayofuata, au kisanduku kinachofuata chenye dokezo, kivuli au labda
gauges-key-lists = Soma vipimo vyote, vigezo vilivyochaguliwa, au jumla
gauges-key-follow = Tumia hitimisho la dokezo
