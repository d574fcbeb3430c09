tools-label = Kazi ya mguso
tools-rule-out = Kata
tools-maybe = Labda
tools-colours = Rangi ya alama
tools-colour = Rangi { $number }

tools-note = labda
tools-note-numbered = labda { $number }

tools-ruled-out = { $cell } kimekatwa.
tools-noted = { $cell } kimetiwa alama ya labda.
tools-noted-numbered = { $cell } kimetiwa alama ya labda, kwa rangi { $number }.
tools-unmarked = { $cell } kimeondolewa alama.
tools-stroke-ruled-out =
    { $count ->
        [one] Kisanduku { $count } kimekatwa.
       *[other] Visanduku { $count } vimekatwa.
    }
tools-stroke-noted =
    { $count ->
        [one] Kisanduku { $count } kimetiwa alama ya labda.
       *[other] Visanduku { $count } vimetiwa alama ya labda.
    }
tools-stroke-wiped =
    { $count ->
        [one] Kisanduku { $count } kimeondolewa alama.
       *[other] Visanduku { $count } vimeondolewa alama.
    }

tools-give-up-title = Uone jibu?
tools-give-up-text = Jibu litaonyeshwa. Bado unaweza kumaliza ubao, kwa nyota moja.
tools-give-up-text-replay = Jibu litaonyeshwa. Matokeo yako ya kwanza yanabaki.
tools-give-up-agree = Onyesha Jibu

tools-no-uphill = Hakuna jirani aliye juu zaidi.
tools-no-downhill = Hakuna ardhi kando ya kisanduku hiki iliyo chini zaidi.
