sets-title = Seti
sets-intro = Mbao nyingi kwa kiungo kimoja, za kucheza au kuchapisha.
sets-yours = Seti zako
sets-new = Seti Mpya
sets-all = Seti Zote
sets-untitled = Seti isiyo na jina
sets-count =
    { $count ->
        [one] Ubao { $count }
       *[other] Mbao { $count }
    }
sets-field-title = Kichwa
sets-field-author = Mtunzi (si lazima)
sets-boards = Mbao
sets-caption = Maelezo ya ubao { $number }
sets-caption-hint = Maelezo (si lazima)
sets-up = Pandisha ubao { $number }
sets-down = Shusha ubao { $number }
sets-remove = Ondoa ubao { $number }
sets-put-back = Urudishe
sets-moved = Sasa ni ubao { $number } kati ya { $count }.
sets-removed = Ubao { $number } umeondolewa.
sets-unreadable = Haufunguki
sets-used = Mbao { $count } kati ya { $most }. Kiungo kinatumia herufi { $length } kati ya { $limit }.
sets-guest = Omba kucheza kama mgeni, kwa kompyuta za pamoja
sets-play = Cheza
sets-play-link = Kiungo cha Kucheza
sets-from-pack = Hariri kama Seti
sets-shared = Wellspring · { $name }: mbao za kucheza
sets-empty = Ongeza ubao kwanza.
sets-too-many = Seti haizidi mbao { $most }. Ondoa baadhi.
sets-too-long = Kiungo ni kirefu mno. Ondoa ubao uliotengenezwa kwa mkono, au fupisha maelezo.
sets-bad-board = Ubao { $number } haufunguki. Uondoe, au pakia upya ili kusasisha.

sets-add = Ongeza Mbao
sets-add-new = Mbao mpya
sets-add-grade = Ugumu
sets-add-generated = Ongeza Mbao Mpya
sets-add-atlas = Ubao wa Atlasi
sets-add-from-atlas = Ongeza kutoka Atlasi
sets-add-code = Msimbo au kiungo cha ubao, kijitabu au seti
sets-add-pasted = Ongeza kutoka Kiungo
sets-add-drafts = Rasimu zako
sets-adding = Inaongeza…
sets-added =
    { $count ->
        [one] Ubao { $count } umeongezwa. Seti ina { $total }.
       *[other] Mbao { $count } zimeongezwa. Seti ina { $total }.
    }
sets-no-board = Kiungo hicho hakitaji ubao wowote.
sets-draft-unready = Rasimu hiyo haiko tayari. Imalize kwanza kwenye Karakana.
sets-full = Seti hubeba mbao { $most }, kwa hiyo kuna nafasi ya { $room } zaidi.

sets-by = Na { $author }
sets-place = { $number } kati ya { $count } · { $name }
sets-overview = Mbao Zote
sets-next = Unaofuata
sets-skip = Ruka Ubao Huu
sets-to-result = Ona Matokeo Yako
sets-start = Anza
sets-continue = Endelea na Ubao { $number }
sets-progress = Zilizotatuliwa: { $solved } kati ya { $count }
sets-result = Matokeo yako
sets-your-name = Jina lako (si lazima)
sets-copy = Nakili
sets-solved = umetatuliwa
sets-unsolved = haujatatuliwa
sets-gave-up = jibu lilionyeshwa
sets-drops =
    { $count ->
        [one] tone { $count }
       *[other] matone { $count }
    }
sets-hints =
    { $count ->
        [0] bila madokezo
        [one] dokezo { $count }
       *[other] madokezo { $count }
    }

sets-link-cut = Kiungo cha seti hiyo kimekatika. Mwombe aliyekituma akitume chote.
sets-link-changed = Kiungo cha seti hiyo kimeandikwa vibaya, au kilibadilishwa njiani.
sets-link-long = Kiungo hicho ni kirefu mno kwa seti, ambayo haizidi herufi { $limit }.
sets-link-newer = Seti hiyo inatoka kwenye Wellspring mpya zaidi. Pakia upya ili kusasisha.
sets-link-impossible = Kiungo hicho kinaeleza seti isiyoweza kuwepo.
sets-link-place = Kiungo hicho kinaomba ubao ambao haumo kwenye seti yake.
