learn-clean = Utatuzi safi: hakuna chemchemi iliyoondolewa.
learn-hardest = Mbinu ngumu zaidi: { $technique }.
learn-one-clue = Kigezo kimoja
learn-trial = Kujaribu na kukosea

learn-show = Onyesha Hoja
learn-title = Hoja
learn-step = Hatua { $number } kati ya { $count }: { $technique }.
learn-back = Iliyopita
learn-next = Inayofuata

learn-practise = Fanya Mazoezi
learn-practise-one = Fanya Mazoezi: { $technique }
learn-practice-board = Zoezi: { $technique }
learn-no-such-technique = Kiungo hicho kinaomba mbinu ambayo haipo.

learn-needs = kinahitaji { $needs }
learn-open = wazi { $count }
learn-feeds = hulisha { $cells }
learn-feeds-nought = hulisha 0
learn-height = kimo { $height }
learn-wrong = kosa
learn-key-long-name = Soma yote kuhusu kisanduku hiki
learn-long-names = Majina marefu ya visanduku
learn-long-names-help =
    Katika Vipimo, kisoma skrini husema yote kuhusu kila kisanduku, bila kubonyeza I.

learn-lift-wrong =
    { $count ->
        [one] Chemchemi yako ya { $cells } si sahihi.
       *[other] Chemchemi zako za { $cells } si sahihi.
    }
learn-shore-is-free = { $cell } ni ufuo, na chemchemi hutokea bara. Hilo halihesabiwi kama kosa.
