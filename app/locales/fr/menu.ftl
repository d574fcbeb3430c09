menu-name = Wellspring

static-menu-tagline = 696 millions de personnes n’ont pas d’accès de base à l’eau potable
static-menu-visit = Visiter charitywater.org
static-menu-what = Quatre casse-tête d’eau chaque jour.
static-menu-today = Ce jour
menu-pause-clouds = Figer les nuages
static-menu-start = Jouer
static-menu-resume = Reprendre
static-menu-strict = Partie stricte : sans retour en arrière
static-menu-learn = Apprendre
static-menu-resume-board = Reprendre
static-menu-run = Partie de Chemin d’eau
static-menu-code = Code ou lien
static-menu-code-help = De toute grille, tout cahier ou toute série.
static-menu-open = Ouvrir
static-menu-how-to-play = Comment jouer
static-menu-important-rules = Règles importantes
static-menu-learn-puzzle = Apprendre { $puzzle }
static-menu-resume-puzzle = Reprendre { $puzzle }

static-menu-puzzle =
    { $kind ->
        [path] { path-name }
        [villages] { common-villages }
        [basin] { basin-title }
       *[gauges] { gauges-title }
    }
static-menu-daily =
    { $kind ->
        [path] { common-daily-path }
        [villages] { common-daily-villages }
        [basin] { common-daily-basin }
       *[gauges] { gauges-daily }
    }
static-menu-pitch =
    { $kind ->
        [path] Tracez un chemin du puits au village avant que l’eau ne manque.
        [villages] Un puits, plusieurs villages. Creusez le moins possible.
        [basin] Voyez où l’eau rejoint la mer, et déduisez les sources cachées.
       *[gauges] Les jauges comptent les sources en amont. Déduisez où elles jaillissent.
    }
static-menu-how =
    { $kind ->
        [path]
            Partez du puits, en haut à gauche. Touchez ou glissez de case en case, en évitant les
            obstacles. Atteignez le village, puis choisissez Valider.
        [villages]
            Touchez une case pour la creuser, et à nouveau pour la reboucher. Reliez chaque village
            au puits. Ils peuvent partager une tranchée.
        [basin]
            L’or marque la rive qu’atteignent des sources cachées. Remontez la pente depuis l’or,
            d’après les altitudes. Touchez une case pour y verser de l’eau. Une source reste en
            place. Trouvez-les toutes.
       *[gauges]
            Une jauge compte les sources en amont. Touchez-la pour voir son versant. Placez des
            sources jusqu’à satisfaire tous les indices. Jamais besoin de deviner.
    }
static-menu-rules =
    { $kind ->
        [path]
            Le sol sec coûte une goutte. Les canaux sont gratuits. Chaque niveau donne moins d’eau,
            jusqu’à 6 gouttes. Vous avez 3 vies. Effacer et Aide en coûtent une chacun. Toucher
            votre chemin pour le raccourcir est gratuit.
        [villages]
            Le sol coûte une goutte, la roche deux. Canaux et villages portent l’eau gratuitement.
            Le par est le plus petit nombre de gouttes qui suffise, et vaut trois étoiles.
        [basin]
            L’eau coule vers chaque voisine plus basse, jamais vers une case de même altitude. Les
            sources mouillent tout l’or, et aucune autre rive. Vous ne pouvez pas perdre. Erreurs et
            aides ne coûtent que des étoiles.
       *[gauges]
            Une jauge compte une fois chaque source qui l’atteint. Placer et retirer des sources est
            gratuit. Les aides ne coûtent que des étoiles.
    }

menu-why-new = Vous débutez ?
menu-first-lesson = Une leçon de Villages
menu-why-learning = Continuez d’apprendre
menu-why-run = Votre partie vous attend
menu-why-begun = Terminez votre grille
menu-why-streak = Prolongez votre série
menu-why-daily = Essayez la grille du jour
menu-why-untried = Essayez un autre jeu
menu-lesson = { $puzzle }, leçon { $number }
menu-atlas = { $puzzle }, dans l’Atlas

menu-next-boards = Nouvelles grilles dans { $hours } h { $minutes } min
menu-see-day = C’était la dernière. Voir votre journée

menu-no-run = Chemin d’eau : une partie à 3 vies.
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
menu-high-score = Record { $score }
menu-strict-high-score = Record strict { $score }
menu-new-run-title = Commencer une nouvelle partie ?
menu-new-run-text = Votre partie enregistrée prendra fin. Votre record reste.
menu-new-run-agree = Nouvelle partie
