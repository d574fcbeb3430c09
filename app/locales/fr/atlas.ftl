atlas-title = Atlas
atlas-after-lessons = Passer à l’Atlas
atlas-intro =
    Douze îles réelles enseignent Jauges, une idée à la fois. Jouez-les dans l’ordre qui vous plaît.
atlas-progress = Grilles résolues : { $solved } sur { $boards }
atlas-start = Commencer : { $island }
atlas-continue = Suite : { $board }
atlas-complete = Chaque île a ses rivières.
atlas-board-title = { $island } · { $place } sur { $places }
atlas-board-unsolved = { $island }, grille { $place }
atlas-board-suggested = { $island }, grille { $place }, conseillée
atlas-board-solved =
    { $island }, grille { $place }, { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur 3
atlas-scale = { $kilometres } km
atlas-map = { $island } : carte de { $kilometres } km de côté
atlas-map-watered =
    { $island } : carte de { $kilometres } km de côté, avec les rivières que vous avez trouvées
atlas-all-islands = Toutes les îles
atlas-next-island = Suite : { $island }
atlas-truth =
    Les altitudes sont réelles, et les sources inventées. Les vraies rivières se rejoignent le plus
    souvent là où celles-ci se divisent.
atlas-credit = Altitudes : ETOPO5, NOAA National Geophysical Data Center, en moyenne par case.
atlas-no-such-board = Ce lien demande une grille de l’Atlas qui n’existe pas.

atlas-hawaii = Hawaï
atlas-hawaii-idea = La côte
atlas-hawaii-1 =
    Les flèches montrent la pente, et l’eau les suit toutes. Placez une source qui mouille toute la
    rive dorée, et elle seule.
atlas-hawaii-moral =
    Essayer est gratuit : choisissez à nouveau une source pour la retirer. Seuls l’abandon et les
    aides coûtent des étoiles.
atlas-hawaii-2 =
    Deux sources, à l’intérieur des terres. Choisissez une case dorée pour éclairer son versant : une
    source s’y trouve.
atlas-hawaii-3 =
    Appuyez sur Barrer le sec. Une case sans croix ni source est libre. Cherchez un versant doré à
    une seule case libre.
atlas-sri-lanka = Sri Lanka
atlas-sri-lanka-idea = Les jauges
atlas-sri-lanka-1 =
    L’or dit seulement que l’eau arrive. Une jauge, le nombre encadré, compte les sources qui
    l’atteignent. Touchez-la pour voir son versant.
atlas-sri-lanka-moral =
    Une jauge compte chaque source une seule fois, même si plusieurs de ses bras y arrivent.
atlas-sri-lanka-2 =
    Une jauge satisfaite laisse le reste de son versant vide. Choisissez-la pour l’ombrer, puis
    encore pour le barrer.
atlas-sri-lanka-3 =
    L’or veut au moins une source, une jauge son nombre exact. Cherchez un indice qui exige toutes
    ses cases libres.
atlas-madagascar = Madagascar
atlas-madagascar-idea = Une jauge à 0
atlas-madagascar-1 =
    Un 0 est aussi une mesure : aucune source n’y coule. Barrer le sec élimine aussi son versant.
atlas-madagascar-moral = Savoir où les sources ne sont pas, c’est déjà les trouver à moitié.
atlas-madagascar-2 =
    Pour barrer vous-même, choisissez Exclure, puis touchez ou glissez. Choisissez Source pour
    placer à nouveau.
atlas-madagascar-3 =
    Inutile de deviner. Si vous bloquez, Aide part de votre position, et dit d’abord seulement où
    regarder.
atlas-sicily = Sicile
atlas-sicily-idea = Une source dans une rivière
atlas-sicily-1 =
    Une source peut être dans la rivière d’une autre. Elle ne mouille aucune rive de plus : la côte
    ne la trahit pas.
atlas-sicily-moral =
    Une case mouillée reste libre. La côte ne sait pas compter les sources, mais une jauge, si.
atlas-sicily-2 =
    Tout l’or peut être mouillé alors qu’une jauge manque encore d’eau. Regardez aussi vers l’aval.
atlas-sicily-3 =
    Trois rivières peuvent se superposer. Barrez le versant de chaque jauge satisfaite, et voyez ce
    qui reste.
atlas-sardinia = Sardaigne
atlas-sardinia-idea = Indices emboîtés
atlas-sardinia-1 =
    Choisissez deux jauges. Si les cases libres d’un 1 sont toutes dans un autre 1, ils ont la même
    source. Excluez le reste.
atlas-sardinia-moral =
    Quand l’indice intérieur prend tout ce qu’exige l’indice extérieur, les autres cases sont vides.
atlas-sardinia-2 =
    L’or exige une source, donc il peut être l’indice intérieur. Ne comparez que les cases libres,
    sans les croix.
atlas-sardinia-3 =
    Un emboîtement ouvre le suivant. Trois indices au plus restent éclairés, et Ôter l’ombre repart de
    zéro.
atlas-hokkaido = Hokkaido
atlas-hokkaido-idea = Soustraire
atlas-hokkaido-1 =
    Quand un 1 est dans un 2, soustrayez. Combien de sources reste-t-il pour les cases libres hors
    du 1 ?
atlas-hokkaido-moral =
    S’il y a dehors autant de cases que de sources restantes, chacune en contient une.
atlas-hokkaido-2 =
    Comptez ce qui manque à une jauge, pas son nombre. Avec une source en amont, un 3 se comporte
    comme un 2.
atlas-hokkaido-3 =
    Certains emboîtements vident les cases extérieures, d’autres les remplissent. Notez vos doutes
    avec Peut-être.
atlas-iceland = Islande
atlas-iceland-idea = Le total
atlas-iceland-1 =
    Le nombre de sources est un indice sur toute l’île. Si un indice exige toutes celles qui
    restent, il n’y en a pas ailleurs.
atlas-iceland-moral =
    Le total est une jauge dont le versant est l’île entière : tout autre indice y est emboîté.
atlas-iceland-2 =
    Soustrayez aussi du total. Les sources qu’une jauge ne peut pas prendre sont hors de son
    versant.
atlas-iceland-3 = Chaque source trouvée change ce qui reste. Revenez souvent au total.
atlas-ireland = Irlande
atlas-ireland-idea = Chevauchement
atlas-ireland-1 =
    Un 2 et un 1 partagent certaines cases libres, avec une source au plus. Où est donc l’autre
    source du 2 ?
atlas-ireland-moral =
    Le 2 devait prendre aussi la source du 1, donc le reste du versant du 1 était vide.
atlas-ireland-2 =
    Sans emboîtement utile, choisissez deux jauges qui se chevauchent. La plus exigeante peut-elle se
    passer de partager ?
atlas-ireland-3 =
    Un chevauchement règle les deux côtés : les cases propres à une jauge sont pleines, celles de
    l’autre sont vides.
atlas-borneo = Bornéo
atlas-borneo-idea = Additionner
atlas-borneo-1 =
    Des indices sans case libre commune exigent des sources distinctes. Additionnez. En reste-t-il
    ailleurs ?
atlas-borneo-moral =
    Des indices séparés peuvent en épuiser un plus grand, tout comme un seul indice emboîté.
atlas-borneo-2 =
    Il faut parfois trois indices pour épuiser le total. Choisissez-les : ils ne doivent partager aucune
    case libre.
atlas-borneo-3 =
    Une grande jauge s’épuise comme le total. Essayez d’abord les étapes simples, puis additionnez.
atlas-viti-levu = Viti Levu
atlas-viti-levu-idea = La brume
atlas-viti-levu-1 =
    La brume cache la côte : toute rive peut être mouillée ou sèche. Il ne reste que les jauges et
    le total.
atlas-viti-levu-moral = La brume retire des indices, mais ne change aucun raisonnement.
atlas-viti-levu-2 =
    Sans rive sèche, la plupart des croix viennent des emboîtements. Commencez par des jauges
    voisines.
atlas-viti-levu-3 =
    Une jauge en aval d’une autre compte aussi toutes ses sources. Suivez l’eau, et soustrayez.
atlas-tasmania = Tasmanie
atlas-tasmania-idea = Grilles difficiles
atlas-tasmania-1 =
    Une grille difficile, sans rien de nouveau : indices seuls, puis emboîtements, puis
    chevauchements et sommes.
atlas-tasmania-moral =
    Après chaque étape difficile, cherchez à nouveau les faciles. Une croix en entraîne souvent
    d’autres.
atlas-tasmania-2 =
    Partez des indices qui ont le moins de cases libres. Ils en disent le plus sur leurs voisins.
atlas-tasmania-3 =
    Une source qui satisfait beaucoup d’indices peut être fausse. N’en placez une que si vous savez
    pourquoi.
atlas-hainan = Hainan
atlas-hainan-idea = Difficile, dans la brume
atlas-hainan-1 =
    Difficile et dans la brume, comme Jauges du jour le week-end. Le total est souvent le point de
    départ.
atlas-hainan-moral = Si vous résolvez cela, vous pouvez résoudre toutes les Jauges du jour.
atlas-hainan-2 =
    Comptez ce qui manque à chaque jauge, et cherchez-en deux dont les besoins diffèrent de un.
atlas-hainan-3 =
    La dernière grille demande tout ce que les îles vous ont appris. Prenez votre temps.
atlas-farewell =
    C’était la dernière île. Jauges du jour propose une grille chaque jour : facile le lundi,
    difficile à partir du vendredi.
