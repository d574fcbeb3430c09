pack-single-board = Imprimer la grille
pack-single-with-answer = Imprimer avec la solution
pack-single-many = Imprimer un cahier de plusieurs grilles
pack-single-free =
    La grille s’imprime vierge, en noir et blanc. Sa solution peut suivre sur une deuxième page.
pack-single-gives-up =
    La grille s’imprime vierge. Ajouter sa solution revient à Abandonner : elle s’affiche
    aussi ici, et vous pouvez encore finir la grille pour une étoile.
pack-single-hint = La grille s’imprime vierge. Ajouter sa solution compte comme une aide.
pack-single-daily-path =
    La grille s’imprime vierge. La solution d’un Chemin du jour peut être ajoutée une fois que vous
    l’avez gagné.

pack-title = Cahiers à imprimer
pack-intro = Des grilles sur papier, pour une classe ou un voyage.
pack-puzzle = Jeu
pack-atlas = Atlas
pack-island = Île
pack-grades = Difficultés
pack-count = Grilles
pack-per-page = Grilles par page
pack-answer-sheets = Pages de solutions
pack-make = Créer le cahier
pack-no-grade = Choisissez au moins une difficulté.
pack-bad-count = Le nombre de grilles est un entier de 1 à { $most }.
pack-bad-link = Ce lien ne donne aucun cahier. { $cause } Vous pouvez en créer un ici.
pack-code-other-kind = Son code désigne autre chose, ou sa première lettre est mal saisie.
pack-code-impossible = Son code décrit un cahier qui ne peut pas exister.

pack-making = Création de la grille { $number } sur { $count }…
pack-drawing = Dessin de la page { $number } sur { $count }…
pack-cancelled = Annulé.
pack-ready =
    { $pages ->
        [one] Votre cahier est prêt : { $pages } page, en noir et blanc.
       *[other] Votre cahier est prêt : { $pages } pages, en noir et blanc.
    }
pack-not-ready = Le cahier n’est pas encore prêt.
pack-pages = Pages
pack-no-pages = Vos pages apparaîtront ici.
pack-shared = Wellspring · { $name } : grilles à imprimer

pack-page-title = Wellspring · { $name }
pack-answers-title = Solutions · { $name }
pack-name = Nom :
pack-page-number = Page { $number } sur { $count }
pack-scan = Pour de l’aide, scannez le code QR d’une grille, ou saisissez son code sur { $address }
pack-scan-link = Pour de l’aide, scannez le code QR d’une grille, ou saisissez son lien.
pack-again = Pour retrouver ce cahier :
pack-board = Grille { $number }
pack-graded = { $name } · { $grade }
pack-play = Jouer la grille { $number }
pack-rules-basin =
    Entourez les sources cachées. Les nombres sont des altitudes. L’eau coule vers chaque voisine
    plus basse, jamais en diagonale. Ensemble, les sources mouillent toute la rive encadrée, et elle
    seule. Aucune source n’est sur la rive.
pack-rules-gauges =
    Entourez les sources cachées. Les nombres simples sont des altitudes. L’eau coule vers chaque
    voisine plus basse, jamais en diagonale. Une jauge indique combien de sources l’atteignent.
    Elles mouillent toute la rive encadrée, jamais celle en pointillé. Pas de source sur la rive ni
    sur une jauge.
pack-rules-villages =
    Grisez des cases pour relier chaque village au puits, par les côtés. Le sol coûte 1 goutte et la
    roche 2. Canaux et villages portent l’eau gratuitement. Le par est le minimum de gouttes.
pack-rules-path =
    Tracez un seul chemin du puits au village, vers le haut, le bas, la gauche ou la droite. Chaque
    case de sol coûte 1 goutte, et les canaux sont gratuits.
pack-goal-springs =
    { $count ->
        [one] Trouvez { $count } source.
       *[other] Trouvez { $count } sources.
    }
pack-goal-springs-in-mist =
    { $count ->
        [one] Trouvez { $count } source. Dans la brume, la rive ne révèle rien.
       *[other] Trouvez { $count } sources. Dans la brume, la rive ne révèle rien.
    }
pack-goal-par =
    { $par ->
        [one] Le par est de { $par } goutte.
       *[other] Le par est de { $par } gouttes.
    }
pack-goal-budget =
    { $budget ->
        [one] Utilisez au plus { $budget } goutte.
       *[other] Utilisez au plus { $budget } gouttes.
    }
pack-key-wet = Rive mouillée
pack-key-gauge = Jauge
pack-key-well = Puits : départ
pack-key-village = Village : arrivée
pack-key-obstacle = Obstacle : infranchissable

pack-answer-springs =
    { $count ->
        [one] La source est en { $cells }.
       *[other] Les sources sont en { $cells }.
    }
pack-answer-one-of-several = Cette grille peut avoir plusieurs solutions. En voici une : { $cells }.
pack-answer-network = Une façon d’atteindre le par de { $par } : { $cells }.
pack-answer-route =
    { $best ->
        [one] Un trajet au plus bas coût utilise { $best } goutte. { $directions }
       *[other] Un trajet au plus bas coût utilise { $best } gouttes. { $directions }
    }
