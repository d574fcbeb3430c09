made-untitled = { $puzzle }, kazi ya mikono
made-titled = { $puzzle }: “{ $title }”
made-open-in-workshop = Fungua Karakanani
made-back-to-workshop = Rudi Karakanani

made-refused-title = Ubao huu hauwezi kufunguliwa
made-refused-advice = Mwombe aliyetuma akutumie kiungo tena, au tengeneza ubao wako mwenyewe.
made-no-board = Kiungo hicho hakina ubao uliotengenezwa kwa mikono.
made-cut-short = Kiungo hicho kimekatika.
made-changed = Kiungo hicho kimeandikwa vibaya, au kimebadilishwa njiani.
made-newer = Ubao huo unatoka toleo jipya zaidi la Wellspring. Pakia upya ili kusasisha.
made-title-cut-short = Kichwa kilicho kwenye kiungo hicho kimekatika.
made-title-changed = Kichwa kilicho kwenye kiungo hicho kimebadilishwa.
made-size = Upande wa ubao kama huo una visanduku { $least } hadi { $most }, na huu una { $size }.
made-undrained = Ubao huo hauwezi kuwepo: { $cell } hakitiririkii bahari kuu.
made-flawed-at = Ubao huo hauwezi kuwepo: kilicho kwenye { $cell } kinavunja kanuni.
made-too-large = Ubao huo una ardhi, chemchemi au vipimo zaidi ya vinavyoruhusiwa na fumbo lake.
made-incomplete =
    Ubao huo hauwezi kuwepo: hauna ardhi, chemchemi, kisima, vijiji au chochote cha kuchimba.
made-no-answer = Ubao huo hauna jibu.
made-ambiguous = Ubao huo una majibu zaidi ya moja.
made-gave-up = Utafutaji wa chemchemi za ubao huo umechukua muda mrefu mno.
