path-name = Njia ya Maji
path-level-title = Ngazi { $level }: { $country }
path-strict-title = Kali · Ngazi { $level }: { $country }
path-practice-title = Mazoezi · Ngazi { $level }: { $country }
path-board = Njia ya Maji, ngazi { $level }: { $country }
path-run-board = Njia ya Maji, { $country }
path-obstacle-count =
    { $count ->
        [one] kizuizi { $count }
       *[other] vizuizi { $count }
    }

path-tip-2 = Mgongo wa mlima umeziba njia. Tafuta upenyo.
path-tip-3 =
    Kipya: mifereji! Visanduku vyake vya buluu havitumii maji, kwa hiyo ifuate uokoe matone.
path-tip-4 = Mito miwili. Ulio karibu si bora kila mara.
path-tip-5 = Ruka kutoka dimbwi hadi dimbwi.
path-tip-6 = Wakati mwingine njia nafuu zaidi hukipa kijiji kisogo.
path-tip-7 = Si kila mto huenda unakoonekana kwenda.
path-tip-8 = Njia ndefu ya kuzunguka inaweza kuwa ndiyo nafuu.
path-tip-9 = Matawi matatu, na moja tu linaendelea.
path-tip-10 = Panda, kisha rudi nyuma.

path-well = kisima
path-village = kijiji
path-ground = udongo
path-canal = mfereji
path-obstacle = kizuizi
path-on-path = { $tile } kwenye njia
path-cell-end = mwisho wa njia
path-cell-dry = nje ya bajeti
path-cell-hinted = dokezo

path-dashboard = Dashibodi
path-tagline = Kila tone ni muhimu
path-lives = Maisha
path-lives-heard = Maisha { $lives } kati ya { $most }
path-water = Maji
path-water-heard = Maji { $used } kati ya { $budget }
path-water-over-heard = Maji { $used } kati ya { $budget }, nje ya bajeti
path-level = Ngazi
path-points = Pointi
path-high-score = Rekodi
path-strict-high-score = Rekodi kali
path-card-heard = { $label } { $value }
path-submit = Wasilisha
path-reset = Futa Njia
path-logic = Mantiki
path-next-level = Ngazi Inayofuata
path-try-again = Jaribu Tena
path-play-again = Cheza Tena
path-show-result = Onyesha Matokeo
path-costs-a-life = Hugharimu maisha moja
path-test-tools = Zana za majaribio
path-plus-level = Ngazi +1
path-minus-life = Maisha -1
path-plus-life = Maisha +1
path-clear-save = Futa Hifadhi

path-laid = { $cell } kimeongezwa.
path-removed =
    { $count ->
        [one] Kisanduku { $count } kimeondolewa.
       *[other] Visanduku { $count } vimeondolewa.
    }
path-cleared = Njia imefutwa.
path-nothing-to-reset = Hakuna njia ya kufuta.
path-empty = Njia ni tupu.
path-ends-at = Njia inaishia { $cell }.
path-ready = Njia imefika kijijini. Iwasilishe!
path-arrives-dry =
    { $over ->
        [one] Njia imefika kijijini, lakini imezidi bajeti kwa tone { $over }.
       *[other] Njia imefika kijijini, lakini imezidi bajeti kwa matone { $over }.
    }
path-no-path = Bado hakuna njia. Anzia kisimani, A1.
path-no-canal = Ubao huu hauna mfereji.
path-whereabouts-start =
    { $left ->
        [one] Bado hakuna njia. Anzia kisimani, A1. Limebaki tone { $left }.
       *[other] Bado hakuna njia. Anzia kisimani, A1. Yamebaki matone { $left }.
    }
path-whereabouts =
    { $left ->
        [one] Njia inaishia { $cell }, na limebaki tone { $left }.
       *[other] Njia inaishia { $cell }, na yamebaki matone { $left }.
    }
path-whereabouts-over =
    { $over ->
        [one] Njia inaishia { $cell }, na imezidi bajeti kwa tone { $over }.
       *[other] Njia inaishia { $cell }, na imezidi bajeti kwa matone { $over }.
    }

path-hint-begin = Dokezo: anza na { $cells }.
path-hint-go-on = Dokezo: kutoka { $from }, ongeza { $cells }.
path-hint-reset = Dokezo: futa njia, kisha ongeza { $cells }.
path-hint-start-again = Dokezo: anza upya na { $cells }.
path-hint-back-up =
    { $count ->
        [one] Dokezo: rudi nyuma kisanduku { $count } hadi { $from }, kisha ongeza { $cells }.
       *[other] Dokezo: rudi nyuma visanduku { $count } hadi { $from }, kisha ongeza { $cells }.
    }

path-wrong-start = Anzia kisimani, kona ya juu kushoto.
path-blocked = Kuna kizuizi njiani.
path-not-adjacent = Chagua kisanduku kilicho kando ya mwisho wa njia.
path-drag-from-end = Anza kuburuta kutoka mwisho wa njia.
path-past-village = Njia huishia kijijini.
path-crossing = Njia haiwezi kujivuka yenyewe.
path-edge = Huo ni ukingo wa ubao.
path-strict = Katika safari kali, Futa Njia pekee ndiyo huondoa visanduku.
path-frozen = Umeshashinda ubao huu.
path-last-life = Dokezo hugharimu maisha moja, na haya ni ya mwisho.
path-hint-ends-run =
    Njia hii haiwezi kufika kijijini ndani ya bajeti. Futa Njia pekee ndiyo inaweza kuiokoa.
path-no-hint-needed = Huhitaji dokezo. Wasilisha njia yako!
path-nothing-to-undo = Hakuna cha kutendua.
path-nothing-to-redo = Hakuna cha kurudia.
path-not-won = Fikisha maji kijijini hapa kwanza.
path-last-level = Umefika ngazi ya juu kabisa.
path-not-in-run = Hilo hufanya kazi katika safari tu.
path-run-over = Safari hii imeisha.
path-guarded = Safari yako iko kwenye ubao huu, kwa hiyo hauna madokezo ya bure.
path-moved-on = Safari yako imeendelea kwenye kichupo kingine. Hiki kimesasishwa.
path-run-ended = Safari hii imeisha kwenye kichupo kingine.

path-not-yet = Bado hujafika
path-keep-going = Rudi Kwenye Njia
path-must-start = Njia lazima ianzie kisimani!
path-must-reach = Njia lazima ifike kijijini!
path-must-connect = Njia lazima iungane, bila mapengo!
path-no-repeats = Njia haiwezi kutumia kisanduku mara mbili!
path-no-obstacles = Njia haiwezi kuvuka kizuizi!
path-over-budget = Maji hayatoshi! Matone yaliyotumika: { $used }/{ $budget }.

path-last-life-title = Utumie maisha yako ya mwisho?
path-last-life-text = Kufuta njia sasa kutamaliza safari hii.
path-last-life-agree = Maliza Safari
path-buy-hint-title = Uchukue dokezo?
path-buy-hint-text = Katika safari, dokezo hugharimu maisha moja.
path-buy-hint-agree = Tumia Maisha Moja

path-delivered = Maji yamefika!
path-water-used = Matone yaliyotumika: { $used }/{ $budget }.
path-is-cheapest = Hiyo ndiyo njia nafuu zaidi!
path-cheapest-uses =
    { $best ->
        [one] Njia nafuu zaidi hutumia tone { $best }.
       *[other] Njia nafuu zaidi hutumia matone { $best }.
    }
path-term-delivery = Ufikishaji
path-term-water =
    { $spare ->
        [one] Bonasi ya maji (tone { $spare } la ziada)
       *[other] Bonasi ya maji (matone { $spare } ya ziada)
    }
path-term-level = Bonasi ya ngazi (ngazi { $level })
path-term-obstacles = Vizuizi ({ $count })
path-term-total = Pointi ulizopata
path-show-route = Onyesha Njia Nafuu Zaidi
path-route-withheld =
    Safari yako iko kwenye ubao huu, kwa hiyo njia yake nafuu zaidi inabaki imefichwa.
path-directions = Kutoka kisimani: { $stretches }.
path-stretch = { $side } { $length }
path-try-villages = Uko tayari kwa vijiji zaidi ya kimoja? Cheza Vijiji

path-game-over = Mchezo Umeisha
path-final-score = Pointi za mwisho
path-level-reached = Ngazi uliyofikia

path-share-open = Unaweza kufikisha maji?
path-share-won =
    💧 Matone { $used }/{ $budget }, { $hints ->
        [one] dokezo { $hints }
       *[other] madokezo { $hints }
    }
path-share-cheapest =
    💧 Matone { $used }/{ $budget }, njia nafuu zaidi, { $hints ->
        [one] dokezo { $hints }
       *[other] madokezo { $hints }
    }
path-share-run = 💧 Pointi { $score }. Ngazi { $level } imenishinda: wewe unaweza?

path-logic-path-title = Njia
path-logic-path =
    Anzia kisimani uende juu, chini, kushoto au kulia hadi ufike kijijini. Vizuizi huziba njia.
    Chagua kisanduku cha njia yako ili kukiondoa, pamoja na vyote vinavyofuata.
path-logic-water =
    Kila kisanduku cha udongo mkavu hutumia tone moja. Kisima, kijiji na mifereji ni bure. Bajeti ni
    16 kutoa ngazi, na haishuki chini ya 6. Kona hadi kona ni angalau visanduku 13, kwa hiyo kuanzia
    ngazi 4 unahitaji mifereji, na njia nafuu zaidi mara chache ndiyo fupi zaidi.
path-logic-points =
    100, jumlisha 10 kwa kila tone la ziada, jumlisha 50 mara ngazi, toa 5 kwa kila kizuizi kwenye
    ubao.
path-logic-lives =
    Safari ina maisha 3. Futa Njia na Dokezo hugharimu moja kila kimoja, na kuwasilisha kusikofaulu
    hakugharimu. Katika safari kali, Futa Njia pekee ndiyo huondoa visanduku. Mazoezi na mbao za
    siku hazina maisha.

path-key-choose = Ongeza kisanduku hiki, au kiondoe
path-key-stroke = Refusha au fupisha njia
path-key-submit = Wasilisha njia
path-key-where = Njia inapoishia, na maji yaliyobaki
path-key-end = Nenda mwisho wa njia
path-key-canal = Rukia mfereji unaofuata; kwa Shift, uliotangulia
path-this-replay = Marudio haya:
