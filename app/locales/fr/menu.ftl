menu-name = Wellspring
menu-tagline = 696 millions de personnes n’ont pas d’accès de base à l’eau potable
menu-visit = Visiter charitywater.org
menu-today = Ce jour
menu-pause-clouds = Figer les nuages
menu-suggested = À essayer

menu-path-pitch = Tracez un chemin du puits au village avant que l’eau ne manque.
menu-start-here = Vous débutez ? Commencez ici.
menu-best-level = Votre record : niveau { $level }.
menu-run =
    Votre partie : niveau { $level }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
menu-strict-run =
    Partie stricte : niveau { $level }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
menu-other-run =
    Passer à votre autre partie : niveau { $level }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
menu-start = Jouer
menu-resume = Reprendre
menu-strict = Partie stricte : sans retour en arrière
menu-high-score = Record { $score }
menu-strict-high-score = Record strict { $score }
menu-new-run-title = Commencer une nouvelle partie ?
menu-new-run-text = Votre partie enregistrée prendra fin. Votre record reste.
menu-new-run-agree = Nouvelle partie
menu-villages-pitch = Un puits, plusieurs villages. Creusez le moins possible.

menu-basin-pitch = Voyez où l’eau rejoint la mer, et déduisez les sources cachées.
menu-new-to-basin = Quatre petites leçons pour apprendre.
menu-next-lesson = Prochaine leçon : { $lesson } sur { $lessons }.
menu-lessons-done = Vous avez terminé les leçons.
menu-learn-basin = Apprendre
menu-play-basin = Jouer à Bassin
menu-gauges-pitch = Les jauges comptent les sources en amont. Déduisez où elles jaillissent.

menu-how-to-play = Comment jouer
menu-how-path-start = Partez du puits, en haut à gauche.
menu-how-path-lay = Touchez ou glissez de case en case, en évitant les obstacles.
menu-how-path-submit = Atteignez le village, puis choisissez Valider.
menu-how-basin-gold = L’or marque la rive qu’atteignent des sources cachées.
menu-how-basin-climb = Remontez la pente depuis l’or, d’après les altitudes.
menu-how-basin-pour =
    Touchez une case pour y verser de l’eau. Une source reste en place. Trouvez-les toutes.
menu-how-gauges-pin = Touchez une jauge pour ombrer son versant.
menu-how-gauges-place =
    Placez des sources jusqu’à satisfaire tous les indices. Jamais besoin de deviner.
menu-important-rules = Règles importantes
menu-rule-path-drops = Le sol sec coûte une goutte. Les canaux sont gratuits.
menu-rule-path-budget = Chaque niveau donne moins d’eau, jusqu’à 6 gouttes.
menu-rule-path-lives =
    Vous avez 3 vies. Effacer et Aide en coûtent une chacun. Toucher votre chemin pour le raccourcir
    est gratuit.
menu-rule-basin-flow =
    L’eau coule vers chaque voisine plus basse, jamais vers une case de même altitude.
menu-rule-basin-shore = Les sources mouillent tout l’or, et aucune autre rive.
menu-rule-basin-stars = Vous ne pouvez pas perdre. Erreurs et aides ne coûtent que des étoiles.
menu-rule-gauges-count = Une jauge compte une fois chaque source qui l’atteint.
menu-rule-gauges-stars =
    Placer et retirer des sources est gratuit. Les aides ne coûtent que des étoiles.
