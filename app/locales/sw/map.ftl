map-flow = Mkondo
map-heights = Vimo
map-arrows = Mishale ya mteremko

map-sea = bahari
map-ocean = bahari kuu
map-wall = ukuta wa milima
map-land = kimo { $height }, hutiririka { $sides }
map-pit = kimo { $height }, hakitiririki
map-shore = ufuo
map-gold = ufuo wa dhahabu
map-wet = kimelowa
map-wrongly-wet = kimelowa kimakosa
map-ruled-out = kimekatwa
map-hinted = dokezo
map-answer = jibu
map-spring = chemchemi { $number }

map-higher = juu zaidi, { $neighbour }
map-lower = chini zaidi, { $neighbour }
map-level = kimo sawa, { $neighbour }

map-legend = Ufunguo
map-key-height = Chini hadi juu
map-key-level = Tambarare: maji husimama
map-key-gold = Ufuo wa dhahabu
map-key-dry = Ufuo mkavu
map-key-mist = Ukungu
map-key-spring = Chemchemi
map-key-wrong = Kimelowa kimakosa
map-key-ruled-out = Kimekatwa
map-key-note = Alama yako
map-key-catchment = Eneo la maji la kigezo
map-key-gauge-short = Kipimo cha 2, chahitaji 1 zaidi
map-key-gauge-met = Kipimo kimetimia
map-key-gauge-over = Kipimo kimezidi
map-key-sea = Bahari
map-key-wall = Milima
map-key-flow = Maji hutiririka huku
map-key-struck = Si chemchemi
map-key-lit =
    { $clues ->
        [one] Wazi, hulisha kigezo chenye alama hii
       *[other] Wazi, hulisha vigezo vyote viwili
    }
map-key-fed = Hulishwa na kisanduku unachoelekeza au kushikilia

map-chosen-short = { $cell } yataka { $count } zaidi
map-chosen-gold = { $cell } yataka angalau 1
map-chosen-met = { $cell } imetimia
map-chosen-over = { $cell } imezidi { $count }
