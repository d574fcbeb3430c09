lesson-title = Maji huenda wapi?
lesson-pitch = Somo lililo tayari la dakika 40 kwa wanafunzi wa miaka kumi na moja hivi, kwenye skrini au karatasi.
lesson-example = Mfano
lesson-task = Zamu yako
lesson-answer-line = Jibu:
lesson-choose = Chagua { $cells }.
lesson-choose-answer = Jibu kwenye ramani.
lesson-key-well = Kisima
lesson-key-village = Kijiji
lesson-online = Cheza kwenye skrini: { $address }

lesson-1 = Fuata tone la mvua
lesson-1-words =
    Kila namba ni kimo. Maji hutiririka kwa kila jirani aliye chini: kisanduku kinachogusana kwa ubavu,
    si kwa pembe. Ufuo ni safu iliyo kando ya bahari.
lesson-1-example = Namba ni vimo. Kutoka C2 tone huenda kwa kila jirani aliye chini, B2 na D2, kisha hadi B5 na D5.
lesson-1-task = Tone lilianguka B2, D2 au D3. Fuata kila moja. Lipi hufika ufuoni kwenye C6, E6 na F6 pekee?
lesson-2 = Tia kivuli eneo la vyanzo
lesson-2-words =
    Kipimo hupima maji yanayokifikia, na huonyesha hesabu yake ndani ya fremu, na kimo chake pembeni. Eneo lake la vyanzo ni
    ardhi yote ambayo maji yake hukifikia.
lesson-2-example = Kutoka kipimo cha D3, panda kwa majirani wa juu: D2, kisha D1 na E2, kisha E1. Hilo ni eneo lake la vyanzo.
lesson-2-task = Maji ya visanduku 7 hufika kipimo cha B4. Panda kutoka hapo, utie kivuli eneo lake la vyanzo.
lesson-3 = Tafuta ilipoingia mtoni
lesson-3-words =
    Rangi iliingia mtoni kwenye kisanduku kimoja, ikashuka pamoja na maji. Kipimo husoma 1 ikiwa rangi
    ilikifikia, na 0 ikiwa haikufika.
lesson-3-example = Rangi ilifika C4, hivyo iliingia C1, C2 au C3. Lakini C1 na C2 hufikisha maji E3 pia, inayosoma 0. Inabaki C3.
lesson-3-task = Rangi ilifika vipimo vya B3 na D4, lakini si cha B2. Iliingia kwenye kisanduku kipi?
lesson-4 = Unganisha vijiji vitatu
lesson-4-words =
    Mtaro ni mstari wa visanduku vilivyochimbwa, ubavu kwa ubavu. Tia kivuli visanduku ili kuunganisha
    kila kijiji na kisima. Kila kimoja hugharimu tone 1. Maji hupita kijijini.
lesson-4-example = Mitaro mitatu tofauti ingegharimu matone 9. Wa pamoja hugharimu 5: chimba C4, C3, C2, B3 na D3.
lesson-4-task = Unganisha vijiji vyote vitatu na kisima kwa kuchimba kidogo iwezekanavyo. Unaweza kwa matone 8?

lesson-teacher = Ukurasa wa mwalimu
lesson-timings = Muda
lesson-minutes = dak. { $minutes }
lesson-opening = Uliza mvua ya paa la shule huenda wapi
lesson-discuss = Majadiliano
lesson-method =
    Katika kila hatua, someni maelezo na mpitie mfano pamoja. Kisha wanafunzi wafanye zoezi wawili
    wawili.
lesson-answers = Majibu
lesson-1-answer = D3. Kutoka B2 au D2, maji hufika A6 pia.
lesson-2-answer = A1, A2, B2, A3, B3, A4 na C4. C3 iko karibu, lakini maji yake huenda kwingine.
lesson-3-answer = C3. C1, D1, C2 na D2 hufikisha maji B3 na D4, lakini pia B2.
lesson-4-answer = Matone 8: C5, C4, B4, C3, C2, D3, E3 na F3.
lesson-question-1 = Kwa nini kitu kilichomwagika mbali na mto kinaweza kuishia mtoni?
lesson-question-2 = Kipimo kilichosoma 0 kilikuambia nini? Ungeweka wapi kipimo kingine kimoja?
lesson-question-3 = Mtaro wa pamoja hupunguza kuchimba. Ni matatizo gani yanaweza kutokea kwa kuutumia pamoja?
lesson-differences = Jinsi kielelezo hiki kinavyotofautiana na mito halisi
lesson-differences-text =
    Hapa maji hufuata kila mteremko, hivyo mito hugawanyika na maeneo ya vyanzo huingiliana. Mito halisi
    kwa kawaida huungana. Hapa maji hayanywei ardhini wala kukauka, rangi haififii, na kipimo huhesabu
    tu. Mitaro haijali mteremko. Ramani hizi ni za kubuni. Kwa vimo halisi, kutoka ETOPO5 ya NOAA,
    fungua Atlasi ya mchezo.
lesson-guest = Kwenye kompyuta za pamoja, kiungo hiki humwanzisha kila mwanafunzi upya: { $address }
lesson-caveat = Somo hili na tafsiri zake vimetungwa na modeli ya AI. Halijajaribiwa darasani.
