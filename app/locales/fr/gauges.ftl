gauges-title = Jauges
gauges-daily = Jauges du jour
gauges-board-name = Jauges, { $size } sur { $size }
gauges-goal =
    { $total ->
        [one]
            Placez { $total } source : chaque jauge en a son nombre en amont, et seul l’or est
            mouillé.
       *[other]
            Placez { $total } sources : chaque jauge en a son nombre en amont, et seul l’or est
            mouillé.
    }
gauges-goal-mist =
    { $total ->
        [one]
            Placez { $total } source pour que chaque jauge en reçoive son nombre, la brume cachant
            la côte.
       *[other]
            Placez { $total } sources pour que chaque jauge en reçoive son nombre, la brume cachant
            la côte.
    }
gauges-placed =
    { $placed ->
        [one] { $placed } source sur { $total }
       *[other] { $placed } sources sur { $total }
    }
gauges-hints =
    { $hints ->
        [one] { $hints } aide
       *[other] { $hints } aides
    }
gauges-ungraded = Intermédiaire
gauges-in-mist = { $grade }, brume

gauges-tool = Source
gauges-cross-out-dry-land = Barrer le sec
gauges-follow-hint = Suivre l’aide
gauges-unpin = Ôter l’ombre
gauges-mist-switch = Brume

gauges-the-gauge = la jauge { $reading } en { $cell }
gauges-the-gold = l’or en { $cell }
gauges-the-dry = la rive sèche en { $cell }
gauges-the-total = le total de { $total }

gauges-kind-gauge = jauge { $reading }
gauges-kind-dry = rive sèche
gauges-kind-total = Total { $total }
gauges-misty-shore = rive dans la brume
gauges-spring = source
gauges-pinned = versant ombré
gauges-short = en manque
gauges-met = compte juste
gauges-over = en excès
gauges-fed-by = reçoit l’eau de { $cells }
gauges-open =
    { $count ->
        [0] aucune case libre
        [one] { $count } libre : { $cells }
       *[other] { $count } libres : { $cells }
    }
gauges-feeds-gauges =
    { $count ->
        [0] n’alimente aucune jauge
        [one] alimente la jauge { $cells }
       *[other] alimente les jauges { $cells }
    }
gauges-feeds-gold = alimente l’or en { $cells }
gauges-feeds-dry = alimente une rive sèche

gauges-spring-placed = Source placée en { $cell }.
gauges-now-met =
    { $count ->
        [one] La jauge en { $cells } est satisfaite.
       *[other] Les jauges en { $cells } sont satisfaites.
    }
gauges-now-over =
    { $count ->
        [one] La jauge en { $cells } est en excès.
       *[other] Les jauges en { $cells } sont en excès.
    }
gauges-now-spills = Elle mouille la rive sèche en { $cells }.
gauges-all-placed =
    { $unmet ->
        [one] Toutes les sources sont placées, mais { $unmet } indice n’est pas satisfait.
       *[other] Toutes les sources sont placées, mais { $unmet } indices ne sont pas satisfaits.
    }
gauges-too-many =
    { $total ->
        [one] Cette grille n’a que { $total } source.
       *[other] Cette grille n’a que { $total } sources.
    }
gauges-all-met = Tous les indices sont satisfaits.
gauges-lifted = Source retirée de { $cell }.
gauges-pinned-clue =
    Les cases à { $slot ->
        [0] point
        [1] triangle
       *[other] carré
    } s’écoulent vers { $clue }.
gauges-pinned-short =
    { $needs ->
        [one] Il lui faut encore { $needs } source.
       *[other] Il lui faut encore { $needs } sources.
    } { $open ->
        [one] Il a { $open } case libre.
       *[other] Il a { $open } cases libres.
    }
gauges-pinned-gold =
    { $open ->
        [one] Il lui faut au moins une source, et il a { $open } case libre.
       *[other] Il lui faut au moins une source, et il a { $open } cases libres.
    }
gauges-pinned-spent =
    { $open ->
        [one] Il ne peut plus prendre de source. Choisissez à nouveau l’indice pour exclure { $open } case libre.
       *[other] Il ne peut plus prendre de source. Choisissez à nouveau l’indice pour exclure ses { $open } cases libres.
    }
gauges-pinned-met = Cet indice est satisfait.
gauges-pinned-over =
    { $placed ->
        [one] Il est en excès, avec { $placed } source.
       *[other] Il est en excès, avec { $placed } sources.
    }
gauges-unpinned = Ombre ôtée pour { $clue }.
gauges-unpinned-all = Ombre ôtée.
gauges-crossed-out =
    { $count ->
        [one] { $count } case qui s’écoule vers { $clue } est exclue.
       *[other] { $count } cases qui s’écoulent vers { $clue } sont exclues.
    }
gauges-crossed-out-dry-land =
    { $count ->
        [one] { $count } case qui s’écoule vers une rive sèche ou un 0 est exclue.
       *[other] { $count } cases qui s’écoulent vers une rive sèche ou un 0 sont exclues.
    }
gauges-followed-hint = Aide appliquée.

gauges-is-shore = { $cell } est sur la rive. Les sources jaillissent à l’intérieur des terres.
gauges-is-gauge = { $cell } porte une jauge, donc pas de source.
gauges-is-spring = { $cell } porte votre source. Retirez-la d’abord.
gauges-no-dry-land = Aucune case libre ne s’écoule vers une rive sèche ou un 0.
gauges-nothing-pinned = Aucun indice n’est choisi. Choisissez-en un pour éclairer son versant.
gauges-no-conclusion = Aucune aide n’est arrivée à sa conclusion.
gauges-already-solved = Cette grille est résolue.

gauges-hint-wrong-spring = Il n’y a pas de source en { $cell }. Retirez la vôtre, et reprenez de là.
gauges-hint-wrong-mark = { $cell } ne doit pas être exclue : elle contient une source.
gauges-hint-trial =
    À partir d’ici, il faut procéder par essais. Seule une source en { $cell } permet de satisfaire
    tous les indices.
gauges-hint-look = Regardez { $clues }.
gauges-hint-look-dry =
    Regardez ce qui reste sec : { $cells }. Barrer le sec exclut son versant, gratuitement.
gauges-hint-ask-dry =
    Le versant ombré s’écoule vers une rive sèche ou un 0. Une source peut-elle s’y trouver ?
gauges-hint-ask-one =
    { $open ->
        [one] { $open } seule case libre compte pour { $clue }.
       *[other] { $open } cases libres comptent pour { $clue }.
    } Combien de sources lui faut-il encore ?
gauges-hint-ask-nested =
    Chaque case libre de { $inner } compte aussi pour { $outer }. Combien de sources cela
    laisse-t-il aux autres cases ?
gauges-hint-ask-overlap =
    Certaines cases libres comptent à la fois pour { $more } et pour { $fewer }. Combien de sources
    peuvent s’y trouver, et est-ce assez pour le premier indice ?
gauges-hint-ask-count =
    { $parts } ne partagent aucune case libre, et toutes les leurs comptent pour { $whole }. Combien
    de sources leur faut-il en tout ?
gauges-hint-why-dry = Une source à cet endroit mouillerait une rive sèche ou un 0.
gauges-hint-why-met = Aucune autre source ne peut compter pour { $clue }.
gauges-hint-why-full =
    { $needs ->
        [one] Il reste une case libre pour { $clue }, qui exige une source.
       *[other] Il reste { $needs } cases libres pour { $clue }, qui exige { $needs } sources.
    }
gauges-hint-why-nested-empty =
    { $needs ->
        [one] La seule source que { $outer } exige encore est forcément dans le versant de { $inner }.
       *[other] Les { $needs } sources que { $outer } exige encore sont forcément dans le versant de { $inner }.
    }
gauges-hint-why-nested-full =
    Sur les { $needs } sources que { $outer } exige encore, le versant de { $inner } ne peut en
    contenir que { $most }.
gauges-hint-why-overlap =
    Sur les { $needs } sources que { $more } exige encore, { $most } au plus peuvent compter aussi
    pour { $fewer }, qui a alors son compte.
gauges-hint-why-count-empty =
    { $parts } ne partagent aucune case libre, et prennent donc les { $needs } sources que
    { $whole } exige encore.
gauges-hint-why-count-full =
    Sur les { $needs } sources que { $whole } exige encore, les versants de { $parts } ne peuvent en
    contenir que { $most }.
gauges-hint-springs =
    { $count ->
        [one] Donc { $cells } est une source.
       *[other] Donc { $cells } sont des sources.
    }
gauges-hint-empty = Excluez { $cells }.

gauges-no-gauge = Cette grille n’a pas de jauge.
gauges-no-gold = Aucun or n’est visible, sauf peut-être sous une jauge.
gauges-no-unmet = Tous les indices de la carte sont satisfaits.
gauges-no-spring = Aucune source n’est placée.
gauges-no-note = Aucune case n’est signalée, ombrée ou marquée peut-être.
gauges-no-open-cell = Cet indice n’a aucune case libre.
gauges-no-subject = Choisissez d’abord un indice, ou appuyez sur O sur l’un d’eux.
gauges-standing = { $facts }.
gauges-feeds-answer = { $cell } { $feeds }.
gauges-listed = { $cell } indique { $reading }, { $fill }.
gauges-nothing-to-compare = Choisissez un indice, puis allez sur un autre pour les comparer.
gauges-compare-apart = Aucune case libre ne compte à la fois pour { $first } et pour { $second }.
gauges-compare-same = Les mêmes cases libres comptent pour { $first } et pour { $second }.
gauges-compare-within = Chaque case libre de { $inner } compte aussi pour { $outer }.
gauges-compare-overlap =
    Certaines cases libres comptent à la fois pour { $first } et pour { $second }.
gauges-compare-shared = En commun : { $cells }.
gauges-compare-own =
    { $count ->
        [0] Sources manquantes pour { $cell } : { $needs }.
       *[other] Sources manquantes pour { $cell } : { $needs }. Ses cases propres : { $cells }.
    }
gauges-summary-island = Jauges, { $size } sur { $size }, { $grade }, océan tout autour.
gauges-summary-walled = Jauges, { $size } sur { $size }, { $grade }, montagnes côté { $walls }.
gauges-summary-play =
    { $placed }. { $gauges ->
        [one] { $gauges } jauge.
       *[other] { $gauges } jauges.
    } { $unmet ->
        [one] { $unmet } indice n’est pas satisfait.
       *[other] { $unmet } indices ne sont pas satisfaits.
    } { $open ->
        [one] { $open } case est libre.
       *[other] { $open } cases sont libres.
    } { $hints }.

gauges-praise-unaided = Tous les indices satisfaits, sans aide.

gauges-rules-intro =
    On vous dit combien de sources arrosent ce terrain. Placez-les de façon à satisfaire tous les
    indices. Une seule disposition convient, et vous n’avez jamais besoin de deviner.
gauges-rules-gauge =
    Une jauge compte les sources dont l’eau l’atteint. Chacune compte une fois, même si plusieurs de
    ses bras y arrivent.
gauges-rules-coast =
    Au moins une source atteint chaque case de rive dorée, et aucune n’atteint la rive sèche. Dans
    la brume, la côte ne révèle rien.
gauges-rules-springs =
    Aucune source n’est sur la rive ni sur une jauge. Une source peut être dans la rivière d’une
    autre.
gauges-rules-tools-title = Vos outils
gauges-rules-place =
    Choisissez une case pour placer une source, et à nouveau pour la retirer. C’est gratuit, et
    chaque indice montre aussitôt s’il est en manque, satisfait ou en excès.
gauges-rules-pin =
    Choisissez un indice pour éclairer les cases libres de son versant, les terres dont l’eau s’y
    écoule. Trois au plus restent éclairés, chacun avec son signe, et ×3 compte les cases aux mêmes
    signes. Choisissez à nouveau une jauge satisfaite pour exclure le reste de son versant. Pointez
    ou maintenez une case pour voir les indices qu’elle alimente. Pente remplace les hauteurs par
    des flèches.
gauges-rules-marks =
    Barrer le sec exclut tout ce qui s’écoule vers une rive sèche ou un 0. Pour marquer vous-même,
    choisissez Exclure ou Peut-être, puis touchez ou glissez. Une case sans source ni croix est
    libre.
gauges-rules-reason-title = Trois façons de raisonner
gauges-rules-one-clue =
    Facile : un indice est satisfait, donc ses cases libres sont vides. Ou bien il les exige toutes.
gauges-rules-nested =
    Moyen : les cases libres d’un indice sont toutes parmi celles d’un autre. Soustrayez : un 1 dans
    un 1 laisse le reste vide. Le total est un indice sur toute la grille.
gauges-rules-overlap =
    Difficile : deux indices ne partagent que certaines cases, ou plusieurs indices sans case
    commune en épuisent un plus grand.
gauges-rules-stars =
    Une première réussite sans aide vaut trois étoiles ; avec trois aides au plus, deux.

gauges-key-enter =
    Utiliser l’outil sur cette case. Sur un indice, éclairer son versant ; à nouveau sur une jauge
    satisfaite, exclure ce versant.
gauges-key-delete = Retirer la source, ou ôter la marque
gauges-key-dry-land = Barrer le sec
gauges-key-escape = Ôter l’ombre
gauges-key-clues =
    Aller à la prochaine jauge, case dorée, ou au prochain indice non satisfait ; avec Maj, au
    précédent
gauges-key-open = Parcourir les cases libres de cet indice ; revenir à l’indice
gauges-key-compare = Comparer cet indice au dernier choisi
gauges-key-feeds = Lire tous les indices que cette case alimente
gauges-key-jump =
    Aller à la prochaine source, ou à la prochaine case signalée, ombrée ou marquée peut-être
gauges-key-lists = Lire toutes les jauges, les indices choisis, ou le total
gauges-key-follow = Appliquer la conclusion d’une aide
