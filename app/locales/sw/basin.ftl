basin-title = Bonde
basin-goal = Tafuta chemchemi ambazo maji yake hushuka hadi ufuo wote wa dhahabu, na si mwingine.
basin-board-name = Bonde, { $size } kwa { $size }
basin-ungraded = Majibu kadhaa
basin-springs-left =
    { $count ->
        [0] Chemchemi zote zimepatikana
        [one] Imebaki chemchemi { $count }
       *[other] Zimebaki chemchemi { $count }
    }
basin-tally =
    { $taps ->
        [one] kosa { $taps }
       *[other] makosa { $taps }
    }, { $hints ->
        [one] dokezo { $hints }
       *[other] madokezo { $hints }
    }

basin-pour = Mimina
basin-dismiss-preview = Futa Jaribio
basin-hint-again = Soma Dokezo Tena
basin-two-taps = Mimina kwa miguso miwili

basin-new-board = Ubao mpya: { $size } kwa { $size }, { $grade }.
basin-fewer-springs = Ardhi hii ina nafasi ya chemchemi { $springs }, si { $asked }.
basin-several-answers = Ubao huu una majibu kadhaa, na yote yanakubaliwa.
basin-already-solved = Umepata chemchemi zote.

basin-locked =
    { $gold ->
        [one] { $cell } ni chemchemi! Inalowesha kisanduku { $gold } cha dhahabu.
       *[other] { $cell } ni chemchemi! Inalowesha visanduku { $gold } vya dhahabu.
    }
basin-preview-only-gold = { $cell } si chemchemi, ingawa inalowesha dhahabu tu: { $gold }.
basin-preview-no-gold =
    { $cell } si chemchemi. Hailoweshi dhahabu, na inamwagikia ufuo mkavu kwenye { $wrong }.
basin-preview-mixed =
    { $cell } si chemchemi. Inalowesha dhahabu kwenye { $gold }, lakini inamwagikia ufuo mkavu
    kwenye { $wrong }.
basin-asked =
    { $count ->
        [one] Maji hufika { $gold } kutoka kisanduku chenye kivuli, { $cells }.
       *[other] Maji hufika { $gold } kutoka visanduku { $count } vyenye kivuli: { $cells }.
    }
basin-armed = Chagua { $cell } tena ili kumimina.
basin-dismissed = Jaribio limefutwa.
basin-restarted = Ubao ni safi tena.
basin-answer = Jibu: { $cells }.

basin-off-board = Kisanduku hicho hakiko kwenye ubao.
basin-is-sea = { $cell } ni bahari. Chemchemi hububujika ardhini.
basin-already-locked = { $cell } ni chemchemi uliyokwisha kupata.
basin-not-gold = { $cell } si dhahabu.
basin-nothing-to-undo = Hakuna cha kutendua.
basin-nothing-to-redo = Hakuna cha kurudia.
basin-nothing-to-restart = Ubao tayari ni safi.
basin-answer-shown = Jibu linaonekana. Anza upya ili kulificha.
basin-no-preview = Hakuna jaribio linaloonekana.
basin-no-stroke = Ubao umebadilika, kwa hiyo mburuto huo umeisha.
basin-not-ready = Ubao mpya unakuja.

basin-hint-look =
    Angalia dhahabu ya { $gold }. Unaweza kupanda hadi wapi kutoka hapo bila kumwagikia ufuo mkavu?
basin-hint-look-last =
    Imebaki chemchemi moja, kwa hiyo lazima iloweshe dhahabu yote ambayo bado ni kavu: { $cells }.
basin-hint-single =
    Kisanduku kimoja tu cha bara hufika { $gold } na kulowesha dhahabu pekee: { $cells }.
basin-hint-upstream =
    Maji kutoka { $cells } hufika { $gold } na kulowesha dhahabu pekee. Kipi kiko juu zaidi mtoni?
basin-hint-widest =
    Maji kutoka { $cells } hufika { $gold } na kulowesha dhahabu pekee. Kipi hulowesha dhahabu
    nyingi zaidi ambayo bado ni kavu?
basin-hint-count =
    Maji kutoka { $cells } hufika { $gold } na kulowesha dhahabu pekee. Baada ya kipi chemchemi
    nyingine bado zinaweza kulowesha dhahabu iliyobaki?
basin-hint-any = Maji kutoka { $cells } hufika { $gold } na kulowesha dhahabu pekee.
basin-why-only-source =
    { $spring } ni chemchemi. Kila mpando kutoka { $gold } usiomwagikia ufuo mkavu huishia hapo.
basin-why-last =
    { $spring } ni chemchemi. Hakuna kisanduku kingine kinacholowesha dhahabu yote iliyobaki bila
    kumwagika.
basin-why-wets-more =
    { $spring } ni chemchemi. Inalowesha { $gold }, dhahabu yote iliyobaki inayofikika kutoka
    { $rivals }, na zaidi.
basin-why-too-few =
    { $others ->
        [one] { $spring } ni chemchemi. Lazima kitu kiloweshe { $gold }. { $losses } Ingebaki chemchemi { $others } tu.
       *[other] { $spring } ni chemchemi. Lazima kitu kiloweshe { $gold }. { $losses } Zingebaki chemchemi { $others } tu.
    }
basin-why-loss = Kwa { $rival }, { $cells } vingehitaji chemchemi moja kila kimoja.
basin-why-no-combination =
    { $others ->
        [one] { $spring } ni chemchemi. Ukiweka { $rivals } badala yake, hakuna chemchemi nyingine ambayo ingeweza kulowesha dhahabu iliyobaki.
       *[other] { $spring } ni chemchemi. Ukiweka { $rivals } badala yake, chemchemi nyingine { $others } hazingetosha kulowesha dhahabu iliyobaki.
    }
basin-why-one-that-works =
    { $spring } ni chemchemi. Inalowesha { $gold }, na inafaa mojawapo ya majibu ya ubao huu.

basin-previewed = kimelowa kwenye jaribio
basin-feeds = hulisha { $gold }
basin-chosen = kimechaguliwa

basin-no-hint = Hakuna dokezo linaloonekana.
basin-no-spring = Bado hakuna chemchemi iliyopatikana.
basin-no-note = Hakuna kisanduku chenye alama, dokezo au kivuli.
basin-gold-shore = Ufuo wa dhahabu. { $sides }
basin-gold-north = Kaskazini, { $runs }.
basin-gold-east = Mashariki, { $runs }.
basin-gold-south = Kusini, { $runs }.
basin-gold-west = Magharibi, { $runs }.
basin-summary-island = Bonde, { $size } kwa { $size }, bahari kuu pande zote.
basin-summary-walled = Bonde, { $size } kwa { $size }, milima upande wa { $walls }.
basin-summary-play =
    { $gold ->
        [one] Kisanduku { $gold } cha dhahabu. { $left }. { $tally }.
       *[other] Visanduku { $gold } vya dhahabu. { $left }. { $tally }.
    }

basin-solved = Umetatua!
basin-praise-pure = Mantiki safi: bila kosa wala dokezo.
basin-praise-helped = Chemchemi zote zimepatikana, kwa { $tally }.
basin-praise-gave-up = Umefuata jibu hadi mwisho. Unaofuata ni wako.
basin-share-unsolved = Unaweza kupata chemchemi { $count }?

basin-rules-intro =
    Chemchemi zilizofichika hunywesha ardhi hii. Dhahabu huonyesha kila kisanduku cha ufuo ambacho
    maji yake hufika. Tafuta chemchemi hizo.
basin-rules-flow =
    Maji hutiririka kwa kila jirani aliye chini: kaskazini, mashariki, kusini na magharibi. Hayavuki
    kamwe mpaka tambarare, wenye mstari, wala milima.
basin-rules-target = Kwa pamoja chemchemi hulowesha dhahabu yote, na si ufuo mwingine.
basin-rules-inland = Hakuna chemchemi ufuoni.
basin-rules-pour =
    Mimina kwenye kisanduku ili kukijaribu. Chemchemi hubaki hapo. Kisanduku kingine chochote
    huonyesha maji yake yanakoenda, na rangi nyekundu kwenye ufuo unaopaswa kuwa mkavu.
basin-rules-start-title = Mwanzo mzuri
basin-rules-start =
    Chagua kisanduku cha dhahabu ili kutia kivuli eneo lake la maji, yaani ardhi inayotiririkia
    hapo. Kisha panda kadiri uwezavyo bila kumwagikia ufuo mkavu.
basin-rules-stars-title = Nyota na alama
basin-rules-stars =
    Kuchunguza hakukufanyi ushindwe. Kumaliza mara ya kwanza bila kosa wala dokezo hukupa nyota
    tatu. Makosa na madokezo yasipozidi matatu kwa jumla, unapata mbili.
basin-rules-marks =
    Kutia alama na kuuliza kuhusu dhahabu ni bure. Chagua Kata au Labda, kisha gusa au buruta.
    Kubofya kulia au kubonyeza kwa muda pia hukata.

basin-key-enter =
    Tumia zana kwenye kisanduku hiki. Kumimina kwenye dhahabu huonyesha eneo lake la maji.
basin-key-marks = Tia alama ya kukatwa, au ya labda
basin-key-colours = Tia alama ya labda, kwa rangi hiyo
basin-key-stroke = Tia alama kila kisanduku njiani
basin-key-delete = Delete
basin-key-delete-do = Ondoa alama
basin-key-escape = Escape
basin-key-escape-do = Futa jaribio au kivuli
basin-key-gold = Orodhesha ufuo wa dhahabu
basin-key-jump =
    Rukia dhahabu, chemchemi, au kisanduku chenye alama, dokezo au kivuli kinachofuata; kwa Shift,
    kilichotangulia
basin-key-slope = Nenda kwa jirani wa juu zaidi au wa chini zaidi
basin-key-preview = Soma jaribio lote au kivuli chote
basin-key-summary = Muhtasari wa ubao
basin-key-hint-again = Shift + H
basin-key-hint-again-do = Soma dokezo tena, bure

basin-lesson-1 = Maji hugawanyika
basin-lesson-1-task =
    Kila namba ni kimo, na maji hutiririka kwa kila jirani aliye chini. Gusa umimine. Chemchemi
    ndiyo inayolowesha dhahabu zote tatu.
basin-lesson-1-moral =
    Chemchemi moja inaweza kulisha mito kadhaa, kwa sababu maji hufuata kila mteremko.
basin-lesson-2 = Maji hufikia dhahabu
basin-lesson-2-task =
    Dhahabu huonyesha maji ya chemchemi yanapokutana na bahari. Chagua kila kisanduku cha dhahabu
    uone eneo lake. Kipi hulisha vyote viwili?
basin-lesson-2-moral =
    Rudi nyuma kutoka kwenye dhahabu. Mara nyingi kisanduku cha juu zaidi si chemchemi.
basin-lesson-3 = Ufuo mkavu hukata
basin-lesson-3-task =
    Visanduku vitatu hufikia dhahabu zote mbili, lakini viwili hulowesha pia ufuo uliobaki mkavu.
    Vikate kwa Kata, kisha mimina kwenye cha tatu.
basin-lesson-3-moral =
    Kisanduku kinacholowesha ufuo mkavu si chemchemi, wala chochote kinachotiririkia humo.
basin-lesson-4 = Chemchemi huungana
basin-lesson-4-task =
    Chemchemi mbili zinashiriki dhahabu hii. Zipate bila kosa wala dokezo, upate nyota tatu. Alama
    ni bure: andika kisio kwa Labda.
basin-lesson-4-moral =
    Hilo ndilo Bonde lote: panda kutoka kwenye dhahabu kadiri uwezavyo bila kumwagika.
