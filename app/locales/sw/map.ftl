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
map-key-gauge-short = Kipimo pungufu
map-key-gauge-met = Kipimo kimetimia
map-key-gauge-over = Kipimo kimezidi
map-key-sea = Bahari
map-key-wall = Milima
