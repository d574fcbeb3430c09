country-ethiopia = Éthiopie
country-ethiopia-fact =
    En 2000, seuls { $then } % des habitants de l’Éthiopie avaient au moins un accès de base à l’eau
    potable. En 2024, ils étaient { $now } %.
country-uganda = Ouganda
country-uganda-fact =
    L’Ouganda a plus que doublé la part de ses habitants ayant un accès de base à l’eau potable, de
    { $then } % en 2000 à { $now } % en 2024.
country-rwanda = Rwanda
country-rwanda-fact =
    En 2024, { $now } % des Rwandais avaient un accès de base à l’eau potable, contre { $then } % en
    2000.
country-malawi = Malawi
country-malawi-fact =
    Près de trois Malawites sur quatre, { $now } %, avaient un accès de base à l’eau potable en
    2024, contre { $then } % en 2000.
country-mali = Mali
country-mali-fact =
    Environ la moitié des Maliens, { $then } %, avaient un accès de base à l’eau potable en 2000. En
    2024, ils étaient { $now } %.
country-niger = Niger
country-niger-fact =
    Le Niger a passé le cap de la moitié : { $now } % de ses habitants avaient un accès de base à
    l’eau potable en 2024, contre { $then } % en 2000.
country-mozambique = Mozambique
country-mozambique-fact =
    Au Mozambique, l’accès de base à l’eau potable est passé de { $then } % des habitants en 2000 à
    { $now } % en 2024.
country-kenya = Kenya
country-kenya-fact =
    Environ deux Kényans sur trois, { $now } %, utilisaient des services de base d’eau potable en
    2024. En 2000, ils étaient { $then } %.
country-cambodia = Cambodge
country-cambodia-fact =
    Entre 2000 et 2024, la part des Cambodgiens ayant un accès de base à l’eau potable est passée de
    { $then } % à { $now } %.
country-nepal = Népal
country-nepal-fact =
    Le Népal comble l’écart : { $now } % de ses habitants avaient un accès de base à l’eau potable
    en 2024, contre { $then } % en 2000.

country-percent = { $percent } %
country-credit = Données : Programme commun OMS/UNICEF de suivi, via la Banque mondiale
country-donate = Faire un don sur charitywater.org

country-lion = lion
country-elephant = éléphant
country-teff = teff
country-gorilla = gorille
country-bananas = bananes
country-tree = arbre
country-volcano = volcan
country-monkey = singe
country-tea-bush = théier
country-hippo = hippopotame
country-maize = maïs
country-crocodile = crocodile
country-camel = dromadaire
country-palm = palmier
country-goat = chèvre
country-giraffe = girafe
country-scorpion = scorpion
country-flamingo = flamant
country-buffalo = buffle
country-zebra = zèbre
country-rhino = rhinocéros
country-leopard = léopard
country-temple = temple
country-bamboo = bambou
country-snake = serpent
country-peak = sommet
country-yak = yak
country-pine = pin
