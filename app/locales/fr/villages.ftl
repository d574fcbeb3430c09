villages-goal = Creusez du puits jusqu’à chaque village, avec le moins de gouttes possible.
villages-grid = Villages, { $size } sur { $size }

villages-lesson-1 =
    Touchez pour creuser du puits aux deux villages, une goutte par case. Retouchez pour reboucher.
    Le par est le minimum de gouttes.
villages-lesson-2 = Un canal ne coûte rien, et se remplit dès que l’eau le touche.
villages-lesson-3 = L’eau entre dans un village et en ressort, gratuitement.
villages-lesson-4 = La roche se creuse, mais chaque case coûte deux gouttes.
villages-lesson-5 = Quand deux trajets coûtent autant, l’un peut quand même être meilleur.
villages-lesson-6 = Le moins cher pour un village n’est pas toujours le moins cher pour tous.
villages-lesson-7 = Un réseau peut bifurquer plusieurs fois.
villages-lesson-8 = Il est parfois rentable de creuser là où aucun village ne creuserait seul.

villages-well = puits
villages-village = village
villages-canal = canal
villages-ground = sol
villages-rock = roche
villages-obstacle = obstacle
villages-dug = case creusée
villages-wet = en eau
villages-dry = à sec
villages-hinted = aide
villages-in-answer = dans le réseau au par

villages-drops = Gouttes { $drops }
villages-par = Par { $par }
villages-watered = Villages { $watered }/{ $count }

villages-moved-dug =
    Creusé en { $cells } pour { $drops ->
        [one] { $drops } goutte
       *[other] { $drops } gouttes
    }.
villages-moved-filled =
    Rebouché en { $cells } : { $drops ->
        [one] { $drops } goutte rendue
       *[other] { $drops } gouttes rendues
    }.
villages-gained =
    { $count ->
        [one] Le village { $cells } a de l’eau.
       *[other] Les villages { $cells } ont de l’eau.
    }
villages-lost =
    { $count ->
        [one] Le village { $cells } a perdu son eau.
       *[other] Les villages { $cells } ont perdu leur eau.
    }
villages-used = Gouttes : { $drops }, par { $par }.
villages-over-par =
    Tous ont de l’eau, avec { $drops } gouttes : { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }. Y arriverez-vous avec { $par } ?
villages-at-par = Chaque village a de l’eau, au par.
villages-restarted = Toutes les cases sont rebouchées. Défaire les rétablit.
villages-new-board = Nouvelle grille : { $count } villages, par { $par }.

villages-cannot-dig-well = { $cell } est le puits. Creusez à côté.
villages-cannot-dig-village = { $cell } est un village. L’eau le traverse sans qu’on creuse.
villages-cannot-dig-canal = { $cell } est un canal. Il se remplit tout seul dès que l’eau le touche.
villages-cannot-dig-obstacle = { $cell } est un obstacle, et ne se creuse pas.
villages-not-dug = { $cell } n’est pas creusée.
villages-frozen = Cette grille est résolue au par.
villages-finished = Cette grille est finie. Recommencez pour la rejouer.
villages-nothing-to-undo = Il n’y a rien à défaire.
villages-nothing-to-redo = Il n’y a rien à refaire.
villages-nothing-dug = Rien n’est encore creusé.
villages-answer-shown = Un réseau au par est déjà tracé.
villages-not-finished = Apportez d’abord l’eau à chaque village.
villages-edge = C’est le bord de la grille.

villages-answer = Un réseau au par est tracé : { $cells }.

villages-all-watered = Aucun village n’est à sec.
villages-dry-villages =
    { $count ->
        [one] Le village { $cells } est à sec.
       *[other] Les villages { $cells } sont à sec.
    }
villages-dug-cells = Creusé : { $cells }.
villages-dry-trenches = Creusé mais à sec : { $cells }.
villages-places = Le puits est en { $well }, et les villages en { $cells }.
villages-no-canal = Cette grille n’a pas de canal.
villages-no-mark = Aucune case n’est signalée ou tracée.

villages-finish = Finir
villages-result-par = Pile au par !
villages-result-watered = Tous ont de l’eau !
villages-score =
    { $drops ->
        [one] { $drops } goutte
       *[other] { $drops } gouttes
    } pour un par de { $par }, { $hints ->
        [0] sans aide
        [one] avec { $hints } aide
       *[other] avec { $hints } aides
    }.
villages-score-gave-up =
    { $drops ->
        [one] { $drops } goutte
       *[other] { $drops } gouttes
    } pour un par de { $par }, après abandon.
villages-share-board = Saurez-vous desservir { $count } villages avec un par de { $par } ?

villages-lessons = Leçons
villages-lesson = Leçon { $number }
villages-lesson-done = Leçon { $number }, terminée

villages-rules-aim =
    Apportez l’eau du puits à chaque village. Choisissez une case pour la creuser, et à nouveau pour
    la reboucher. Glissez pour creuser toute une tranchée, ou le long d’une tranchée pour la
    reboucher.
villages-rules-water =
    L’eau se répand aussitôt depuis le puits : vers le haut, le bas, la gauche et la droite, par les
    tranchées, les canaux et les villages. Chaque case creusée compte, que l’eau l’atteigne ou non.
villages-rules-stars =
    Le par est le plus petit nombre de gouttes qui suffise. Desservir tous les villages vaut une
    étoile. Dépasser le par d’une goutte en vaut deux, et l’atteindre en vaut trois. Votre meilleur
    résultat est conservé, vous pouvez donc toujours viser mieux.
villages-rules-fork =
    Le réseau le moins cher bifurque souvent sur une case qui n’est sur le meilleur trajet d’aucun
    village.
villages-legend-well = Puits : l’eau part d’ici
villages-legend-village = Village : gratuit, transmet l’eau
villages-legend-canal = Canal : gratuit
villages-legend-ground = Sol : 1 goutte
villages-legend-rock = Roche : 2 gouttes
villages-legend-obstacle = Obstacle : ne se creuse pas

villages-key-toggle = Creuser ou reboucher
villages-key-stroke = Creuser une tranchée en avançant
villages-key-delete = Suppr
villages-key-delete-do = Reboucher
villages-key-village = Prochain village à sec ; avec Maj, le précédent
villages-key-well = Aller au puits
villages-key-dug = Prochaine case creusée ; avec Maj, la précédente
villages-key-canal = Prochain canal ; avec Maj, le précédent
villages-key-mark = Prochaine case signalée ou tracée
villages-key-sum = Résumer le réseau
villages-key-places = Énumérer le puits et les villages
villages-key-finish = Finir, et voir le résultat
