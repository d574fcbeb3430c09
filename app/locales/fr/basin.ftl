basin-title = Bassin
basin-goal = Trouvez les sources cachées dont l’eau descend à toute la rive dorée, et à elle seule.
basin-board-name = Bassin, { $size } sur { $size }
basin-ungraded = Plusieurs solutions
basin-springs-left =
    { $count ->
        [0] Toutes les sources trouvées
        [one] Encore { $count } source
       *[other] Encore { $count } sources
    }
basin-tally =
    { $taps ->
        [one] { $taps } erreur
       *[other] { $taps } erreurs
    }, { $hints ->
        [one] { $hints } aide
       *[other] { $hints } aides
    }

basin-pour = Verser
basin-dismiss-preview = Ôter l’aperçu
basin-hint-again = Relire l’aide
basin-two-taps = Verser en deux appuis

basin-new-board = Nouvelle grille : { $size } sur { $size }, { $grade }.
basin-fewer-springs =
    { $springs ->
        [one] Ce terrain peut accueillir { $springs } source, et non { $asked }.
       *[other] Ce terrain peut accueillir { $springs } sources, et non { $asked }.
    }
basin-several-answers = Cette grille a plusieurs solutions, et toutes sont acceptées.
basin-already-solved = Vous avez trouvé toutes les sources.

basin-locked =
    { $gold ->
        [one] { $cell } est une source ! Elle mouille { $gold } case dorée.
       *[other] { $cell } est une source ! Elle mouille { $gold } cases dorées.
    }
basin-preview-only-gold =
    { $cell } n’est pas une source, même si elle ne mouille que de l’or : { $gold }.
basin-preview-no-gold =
    { $cell } n’est pas une source. Elle ne mouille pas d’or, et déborde sur la rive sèche en
    { $wrong }.
basin-preview-mixed =
    { $cell } n’est pas une source. Elle mouille l’or en { $gold }, mais déborde sur la rive sèche
    en { $wrong }.
basin-asked =
    { $count ->
        [one] L’eau atteint { $gold } depuis la case ombrée, { $cells }.
       *[other] L’eau atteint { $gold } depuis les { $count } cases ombrées : { $cells }.
    }
basin-armed = Choisissez à nouveau { $cell } pour verser.
basin-dismissed = Aperçu effacé.
basin-restarted = La grille est de nouveau vierge.
basin-answer = La solution : { $cells }.

basin-off-board = Cette case n’est pas sur la grille.
basin-is-sea = { $cell } est en mer. Les sources jaillissent sur terre.
basin-already-locked = { $cell } est une source déjà trouvée.
basin-not-gold = { $cell } n’est pas dorée.
basin-nothing-to-undo = Il n’y a rien à défaire.
basin-nothing-to-redo = Il n’y a rien à refaire.
basin-nothing-to-restart = La grille est déjà vierge.
basin-answer-shown = La solution est affichée. Recommencez pour la cacher.
basin-no-preview = Aucun aperçu n’est affiché.
basin-no-stroke = La grille a changé, ce tracé est donc terminé.
basin-not-ready = Une nouvelle grille arrive.

basin-hint-look =
    Regardez l’or en { $gold }. Jusqu’où pouvez-vous monter sans déborder sur une rive sèche ?
basin-hint-look-last =
    Il reste une source : elle doit mouiller tout l’or encore sec, soit { $cells }.
basin-hint-single =
    Une seule case intérieure atteint { $gold } en ne mouillant que de l’or : { $cells }.
basin-hint-upstream =
    L’eau de { $cells } atteint { $gold } et ne mouille que de l’or. Laquelle est le plus en amont ?
basin-hint-widest =
    L’eau de { $cells } atteint { $gold } et ne mouille que de l’or. Laquelle mouille le plus d’or
    encore sec ?
basin-hint-count =
    L’eau de { $cells } atteint { $gold } et ne mouille que de l’or. Après laquelle les autres
    sources peuvent-elles encore mouiller le reste ?
basin-hint-any = L’eau de { $cells } atteint { $gold } et ne mouille que de l’or.
basin-why-only-source =
    { $spring } est une source. Toute montée depuis { $gold } qui ne déborde sur aucune rive sèche y
    aboutit.
basin-why-last =
    { $spring } est une source. Aucune autre case ne mouille tout l’or restant sans déborder.
basin-why-wets-more =
    { $spring } est une source. Elle mouille { $gold }, tout l’or restant accessible depuis
    { $rivals }, et plus encore.
basin-why-too-few =
    { $others ->
        [one] { $spring } est une source. Il faut bien mouiller { $gold }. { $losses } Il ne resterait que { $others } source.
       *[other] { $spring } est une source. Il faut bien mouiller { $gold }. { $losses } Il ne resterait que { $others } sources.
    }
basin-why-loss =
    Avec { $rival }, il faudrait encore une source pour chacune de ces cases : { $cells }.
basin-why-no-combination =
    { $others ->
        [one] { $spring } est une source. Avec { $rivals } à sa place, aucune autre source ne pourrait mouiller le reste de l’or.
       *[other] { $spring } est une source. Avec { $rivals } à sa place, { $others } autres sources ne suffiraient pas à mouiller le reste de l’or.
    }
basin-why-one-that-works =
    { $spring } est une source. Elle mouille { $gold }, et convient à l’une des solutions de cette
    grille.

basin-previewed = mouillée dans l’aperçu
basin-feeds = alimente { $gold }
basin-chosen = choisie

basin-no-hint = Aucune aide n’est affichée.
basin-no-spring = Aucune source trouvée pour l’instant.
basin-no-note = Aucune case n’est marquée, signalée ou ombrée.
basin-gold-shore = Rive dorée. { $sides }
basin-gold-north = Nord, { $runs }.
basin-gold-east = Est, { $runs }.
basin-gold-south = Sud, { $runs }.
basin-gold-west = Ouest, { $runs }.
basin-summary-island = Bassin, { $size } sur { $size }, océan tout autour.
basin-summary-walled = Bassin, { $size } sur { $size }, montagnes côté { $walls }.
basin-summary-play =
    { $gold ->
        [one] { $gold } case dorée. { $left }. { $tally }.
       *[other] { $gold } cases dorées. { $left }. { $tally }.
    }

basin-solved = Résolu !
basin-praise-pure = Pure déduction : ni erreur ni aide.
basin-praise-helped = Toutes les sources trouvées, avec { $tally }.
basin-praise-gave-up = Vous avez suivi la solution jusqu’au bout. À vous de trouver la prochaine.
basin-share-unsolved =
    { $count ->
        [one] Saurez-vous trouver { $count } source ?
       *[other] Saurez-vous trouver { $count } sources ?
    }

basin-rules-intro =
    Des sources cachées arrosent ce terrain. L’or marque chaque case de rive que leur eau atteint.
    Trouvez les sources.
basin-rules-flow =
    L’eau coule vers chaque voisine plus basse : nord, est, sud et ouest. Elle ne franchit jamais un
    palier, marqué d’une barre, ni les montagnes.
basin-rules-target = Ensemble, les sources mouillent tout l’or, et aucune autre rive.
basin-rules-inland = Aucune source n’est sur la rive.
basin-rules-pour =
    Versez sur une case pour la tester. Une source reste en place. Toute autre case montre où va son
    eau, avec du rouge sur la rive qui devrait rester sèche.
basin-rules-start-title = Pour bien commencer
basin-rules-start =
    Choisissez une case dorée pour ombrer son versant, les terres dont l’eau s’y écoule. Puis montez
    aussi haut que possible sans déborder sur une rive sèche.
basin-rules-stars-title = Étoiles et marques
basin-rules-stars =
    Explorer ne fait jamais perdre. Une première réussite sans erreur ni aide vaut trois étoiles ;
    jusqu’à trois erreurs ou aides en tout, elle en vaut deux.
basin-rules-marks =
    Marquer des cases ou interroger l’or ne coûte rien. Choisissez Exclure ou Peut-être, puis
    touchez ou glissez. Un clic droit ou un appui long exclut aussi.

basin-key-enter = Utiliser l’outil sur cette case. Verser sur l’or montre son versant.
basin-key-marks = Marquer comme exclue, ou comme peut-être
basin-key-colours = Marquer comme peut-être, dans cette couleur
basin-key-stroke = Marquer chaque case traversée
basin-key-delete = Suppr
basin-key-delete-do = Ôter la marque
basin-key-escape = Échap
basin-key-escape-do = Ôter l’aperçu ou l’ombre
basin-key-gold = Énumérer la rive dorée
basin-key-jump =
    Aller à la prochaine case dorée, source, ou case marquée, signalée ou ombrée ; avec Maj, à la
    précédente
basin-key-slope = Aller à la voisine la plus haute ou la plus basse
basin-key-preview = Lire tout l’aperçu ou toute l’ombre
basin-key-summary = Résumer la grille
basin-key-hint-again = Maj + H
basin-key-hint-again-do = Relire l’aide, gratuitement

basin-lesson-1 = L’eau se divise
basin-lesson-1-task =
    Chaque nombre est une altitude, et l’eau coule vers chaque voisine plus basse. Touchez pour
    verser. La source mouille les trois cases dorées.
basin-lesson-1-moral =
    Une source peut nourrir plusieurs rivières, car l’eau prend toutes les descentes.
basin-lesson-2 = L’or marque l’arrivée
basin-lesson-2-task =
    L’or montre où l’eau de la source rejoint la mer. Choisissez chaque case dorée pour ombrer son
    versant. Quelle case alimente les deux ?
basin-lesson-2-moral = Remontez depuis l’or. La case la plus haute n’est souvent pas la source.
basin-lesson-3 = La rive sèche exclut
basin-lesson-3-task =
    Trois cases atteignent les deux cases dorées, mais deux mouillent aussi une rive restée sèche.
    Barrez-les avec Exclure, puis versez sur la troisième.
basin-lesson-3-moral =
    Une case qui mouille une rive sèche n’est pas une source, pas plus que celles qui s’y écoulent.
basin-lesson-4 = Sources combinées
basin-lesson-4-task =
    Deux sources se partagent cet or. Trouvez-les sans erreur ni aide, pour trois étoiles. Marquer
    est gratuit : notez une idée avec Peut-être.
basin-lesson-4-moral =
    Voilà tout le jeu : montez depuis l’or aussi haut que possible sans déborder.
