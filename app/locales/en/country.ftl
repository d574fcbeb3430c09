## Each country's name, and its fact. $then and $now are the percentages of 2000 and 2024.

country-ethiopia = Ethiopia
country-ethiopia-fact = In 2000, only { $then }% of people in Ethiopia had at least basic drinking water. By 2024, { $now }% did.
country-uganda = Uganda
country-uganda-fact = Uganda more than doubled the share of its people with basic drinking water, from { $then }% in 2000 to { $now }% in 2024.
country-rwanda = Rwanda
country-rwanda-fact = Basic drinking water reached { $now }% of Rwandans in 2024. In 2000 it reached { $then }%.
country-malawi = Malawi
country-malawi-fact = Nearly three in four Malawians, { $now }%, had basic drinking water in 2024, up from { $then }% in 2000.
country-mali = Mali
country-mali-fact = About half of Mali’s people, { $then }%, had basic drinking water in 2000. In 2024 it was { $now }%.
country-niger = Niger
country-niger-fact = Niger has passed the halfway mark: { $now }% of its people had basic drinking water in 2024, against { $then }% in 2000.
country-mozambique = Mozambique
country-mozambique-fact = In Mozambique, access to basic drinking water rose from { $then }% of people in 2000 to { $now }% in 2024.
country-kenya = Kenya
country-kenya-fact = About two in three Kenyans, { $now }%, used basic drinking water services in 2024. In 2000, { $then }% did.
country-cambodia = Cambodia
country-cambodia-fact = Between 2000 and 2024, the share of Cambodians with basic drinking water grew from { $then }% to { $now }%.
country-nepal = Nepal
country-nepal-fact = Nepal is closing the gap: { $now }% of its people had basic drinking water in 2024, up from { $then }% in 2000.

## The fact card

country-percent = { $percent }%
country-credit = Source: WHO/UNICEF Joint Monitoring Programme, via the World Bank
country-donate = Donate at charitywater.org

## Obstacles, as heard in a cell's name: "B3, obstacle, lion"

country-lion = lion
country-elephant = elephant
country-teff = teff
country-gorilla = gorilla
country-bananas = bananas
country-tree = tree
country-volcano = volcano
country-monkey = monkey
country-tea-bush = tea bush
country-hippo = hippo
country-maize = maize
country-crocodile = crocodile
country-camel = camel
country-palm = palm
country-goat = goat
country-giraffe = giraffe
country-scorpion = scorpion
country-flamingo = flamingo
country-buffalo = buffalo
country-zebra = zebra
country-rhino = rhino
country-leopard = leopard
country-temple = temple
country-bamboo = bamboo
country-snake = snake
country-peak = peak
country-yak = yak
country-pine = pine
