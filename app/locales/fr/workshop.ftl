workshop-name = Atelier
workshop-heading = Atelier : { $puzzle }
workshop-grid = Brouillon de { $puzzle }, { $size } sur { $size }

workshop-tool-raise = Élever
workshop-tool-lower = Baisser
workshop-tool-height = Altitude
workshop-tool-sea = Mer
workshop-tool-spring = Source
workshop-tool-gauge = Jauge
workshop-tool-ground = Sol
workshop-tool-rock = Roche
workshop-tool-obstacle = Obstacle
workshop-tool-canal = Canal
workshop-tool-well = Puits
workshop-tool-village = Village
workshop-tool-chosen = Outil : { $tool }.
workshop-height-field = Altitude à peindre
workshop-height-taken = Altitude { $height } reprise de { $cell }.
workshop-bad-height = Une altitude est un entier de 0 à { $most }.

workshop-fill = Combler
workshop-suggest = Suggérer des jauges
workshop-remove-gauges = Retirer les jauges
workshop-test-play = Essayer
workshop-new = Nouvelle grille
workshop-drafts = Brouillons

workshop-cell-second = dans la deuxième solution
workshop-cell-fault = à corriger

workshop-checking = Vérification…
workshop-ready = Prête
workshop-ready-grade = Prête : { $grade }
workshop-ready-par = Prête : par { $par }
workshop-ready-grade-par = Prête : { $grade }, par { $par }
workshop-ready-trial = Prête, mais il faut deviner
workshop-undrained = { $cell } ne s’écoule pas
workshop-second = Il y a une deuxième solution
workshop-spare = { $cell } est de trop
workshop-gave-up = Vérification abandonnée
workshop-no-land = Pas encore de terre
workshop-no-springs = Pas encore de source
workshop-no-well = Pas encore de puits
workshop-few-villages = Trop peu de villages
workshop-too-large = Trop de terres
workshop-too-many = Trop d’éléments placés
workshop-misplaced = Élément mal placé en { $cell }
workshop-walled-off = { $cell } est isolée
workshop-nothing-to-dig = Rien à creuser

workshop-ready-why = Elle a exactement une solution. Essayez-la, puis partagez-la.
workshop-ready-between-why = Elle a exactement une solution, et se situe entre deux difficultés.
workshop-ready-trial-why =
    Elle a une seule solution, mais le raisonnement ne suffit pas à la trouver. Ajoutez des jauges.
workshop-ready-par-why =
    L’eau montre un réseau au plus bas coût. Essayez la grille, puis partagez-la.
workshop-pit-why =
    Aucune voisine de { $cell } n’est plus basse. Remodelez le terrain, ou comblez tous les creux.
workshop-lake-why = La mer en { $cell } est coupée de l’océan. Reliez-la, ou comblez-la.
workshop-spare-why = Les autres sources mouillent déjà tout l’or de { $cell }. Retirez-la, ou déplacez-la.
workshop-second-basin-why =
    { $count ->
        [one] { $cells } mouille le même or. Déplacez une source, ou remodelez le terrain.
       *[other] { $cells } mouillent le même or. Déplacez une source, ou remodelez le terrain.
    }
workshop-second-gauges-why =
    { $count ->
        [one] Une source en { $cells } convient aussi. Ajoutez une jauge pour l’exclure.
       *[other] Des sources en { $cells } conviennent aussi. Ajoutez une jauge pour les exclure.
    }
workshop-gave-up-basin-why =
    Il y a trop de dispositions à essayer. Mettez moins de sources, ou moins de terres.
workshop-gave-up-gauges-why =
    Il y a trop de dispositions à essayer. Ajoutez des jauges, ou mettez moins de sources.
workshop-no-land-why = Faites émerger des terres.
workshop-no-springs-why =
    Modelez le terrain à votre guise, puis placez une source à l’intérieur des terres.
workshop-no-well-why = Peignez le terrain à votre guise, puis placez le puits.
workshop-few-villages-why = Une grille a de { $least } à { $most } villages.
workshop-long-shore-why = La rive peut compter au plus { $most } cases. Raccourcissez la côte.
workshop-much-inland-why =
    L’intérieur peut compter au plus { $most } cases. Peignez plus de mer, ou réduisez la taille.
workshop-not-inland-why = La source en { $cell } est sur la rive. Déplacez-la vers l’intérieur.
workshop-misplaced-why = Ce qui est en { $cell } ne peut pas y rester. Effacez-le.
workshop-walled-off-why =
    Des obstacles empêchent l’eau du puits d’atteindre le village en { $cell }.
workshop-nothing-to-dig-why = Chaque village a déjà de l’eau. Éloignez-en un, ou coupez un canal.
workshop-malformed-why = Cette grille ne peut pas être vérifiée. Défaites le dernier changement.
workshop-not-ready = La grille n’est pas encore prête. { $why }
workshop-verdict = { $gist }. { $why }

workshop-now-wall = Montagnes côté { $side }.
workshop-now-ocean = Océan côté { $side }.
workshop-now-mist = La brume cache la côte.
workshop-now-clear = Aucune brume ne cache la côte.
workshop-now-height = { $cell } est à l’altitude { $height }.
workshop-now-sea = { $cell } est en mer.
workshop-gauge-placed = Jauge placée en { $cell }. Elle indique { $reading }.
workshop-gauge-lifted = Jauge retirée de { $cell }.
workshop-now-tile = { $cell } : { $tile }.
workshop-stroke =
    { $count ->
        [one] { $count } case modifiée.
       *[other] { $count } cases modifiées.
    }
workshop-resized = La grille fait { $size } sur { $size }.
workshop-cut-off =
    La grille fait { $size } sur { $size }. { $count ->
        [one] { $count } élément placé n’y tenait plus. Défaire le rétablit.
       *[other] { $count } éléments placés n’y tenaient plus. Défaire les rétablit.
    }
workshop-converted = C’est maintenant une grille de { $puzzle }.
workshop-filled = Comblé en { $cells }.
workshop-gauges-added =
    { $count ->
        [one] Jauge ajoutée en { $cells }.
       *[other] Jauges ajoutées en { $cells }.
    }
workshop-gauges-removed = Toutes les jauges sont retirées. Défaire les rétablit.
workshop-undone = Défait en { $cells }.
workshop-redone = Refait en { $cells }.

workshop-too-high = { $cell } ne peut pas dépasser { $most }.
workshop-is-sea = { $cell } est en mer. Élevez-la d’abord.
workshop-not-inland =
    { $cell } n’est pas à l’intérieur des terres. Une source ne peut être ni sur la rive ni en mer.
workshop-most-springs = Ce jeu a au plus { $most } sources.
workshop-most-gauges = Une grille a au plus { $most } jauges.
workshop-most-villages = Une grille a au plus { $most } villages.
workshop-nothing-there = Il n’y a rien à effacer en { $cell }.
workshop-nothing-to-fill = Toutes les terres s’écoulent déjà.
workshop-unfit = Cela ne fait pas partie de ce jeu.

workshop-no-places = Rien n’est encore placé.
workshop-no-mark = Aucune case n’est marquée.
workshop-list-springs = Sources : { $cells }.
workshop-list-gauges = Jauges : { $cells }.
workshop-list-gauge = { $cell } indique { $reading }
workshop-list-gold = Rive dorée : { $cells }.
workshop-list-well = Puits : { $cells }.
workshop-list-villages = Villages : { $cells }.
workshop-list-network = Réseau le moins cher : { $cells }.
workshop-river = L’eau de { $cell } rejoint la mer en { $cells }.
workshop-no-river = L’eau de { $cell } n’atteint pas la rive.

workshop-settings = Ce brouillon
workshop-title-field = Titre
workshop-title-optional = Facultatif
workshop-size-option = { $size } × { $size }

workshop-suggest-text =
    Choisissez une difficulté. Quelques jauges sont ajoutées, pour qu’un raisonnement de cette
    difficulté résolve la grille.
workshop-suggesting = Essai de jauges…
workshop-suggest-has-grade = La grille a déjà la difficulté « { $grade } ».
workshop-suggest-too-many =
    Chaque choix essayé demande plus de { $most } jauges. Mettez moins de sources, ou accentuez les
    pentes.
workshop-suggest-solved =
    Les indices rendent déjà la grille plus facile que « { $grade } ». Retirez des jauges, ajoutez
    des sources ou activez la brume.
workshop-suggest-too-easy =
    Chaque choix essayé est plus facile que « { $grade } ». Essayez plus de sources, des rivières
    qui se croisent, ou la brume.

workshop-new-puzzle = Jeu à créer
workshop-start-from = Partir d’une grille vierge ou générée
workshop-blank = Vierge
workshop-island = Île de l’Atlas
workshop-open-island = Ouvrir l’île
workshop-paste = Code ou lien d’une grille
workshop-open-pasted = Ouvrir la grille
workshop-opened = Brouillon de { $puzzle } ouvert, { $size } sur { $size }.
workshop-no-board = Ce lien ne mène pas à une grille de Bassin, de Jauges ou de Villages.
workshop-not-found = Aucune grille de ce genre n’a été trouvée.
workshop-link-refused = { $cause } Voici l’Atelier tel que vous l’avez laissé.

workshop-no-drafts =
    Rien n’est encore enregistré. Un brouillon est enregistré dès que vous le modifiez.
workshop-drafts-kept =
    Les brouillons sont enregistrés dans ce navigateur, et exportés avec votre progression dans
    Réglages.
workshop-untitled = Sans titre
workshop-damaged = Ce brouillon est endommagé, et ne peut pas être ouvert.
workshop-damaged-name = Brouillon endommagé
workshop-draft-facts = { $puzzle }, { $size } × { $size }
workshop-deleted = Le brouillon est supprimé. Vous pouvez le rétablir dans Brouillons pendant cette visite.
workshop-restored = Le brouillon est rétabli.
workshop-forked = Ce brouillon a aussi été modifié dans un autre onglet. Les deux versions sont dans Brouillons.

workshop-share = J’ai créé une grille de { $puzzle } dans Wellspring. Saurez-vous la résoudre ?
workshop-share-titled =
    J’ai créé « { $title } », une grille de { $puzzle } dans Wellspring. Saurez-vous la résoudre ?

workshop-guide = Guide
workshop-guide-title = Créer une grille
workshop-guide-relief =
    Choisissez un outil, puis touchez le terrain ou glissez dessus. L’eau coule vers chaque voisine
    plus basse : chaque case intérieure doit donc en avoir une. Un appui long ou un clic droit
    inverse Élever et Baisser, et reprend l’altitude d’une case pour l’outil Altitude.
workshop-guide-basin =
    Les joueurs voient la rive dorée que mouillent vos sources, et cherchent les sources. Pour une
    solution unique, chaque source doit être aussi haut que son or le permet, et sa rivière doit se
    diviser.
workshop-guide-gauges =
    Les joueurs voient les jauges, qui comptent les sources en amont, et la rive dorée s’il n’y a
    pas de brume. Placez les jauges vous-même, ou laissez Suggérer des jauges ajouter celles
    qu’exige une difficulté.
workshop-guide-villages =
    Placez le puits et deux à cinq villages, puis touchez ou glissez pour peindre le terrain entre
    eux. Les meilleures grilles demandent une bifurcation qui n’est sur le trajet le moins cher
    d’aucun village.
workshop-guide-verdict =
    La ligne au-dessus de la grille est vérifiée après chaque changement. Quand elle indique Prête,
    vous pouvez jouer la grille et la partager. Son lien contient toute la grille et son titre, mais
    pas la solution.

workshop-key-use = Utiliser l’outil sur la case
workshop-key-stroke = Peindre avec l’outil en avançant
workshop-key-tool = Outil suivant ; avec Maj, le précédent
workshop-key-tiles = Placer le puits, un village, un canal, de la roche, un obstacle ou du sol
workshop-key-raise = Élever, baisser (en AZERTY, les deux touches à droite du 0)
workshop-key-type = Saisir une altitude d’un ou deux chiffres. 0 est la mer.
workshop-key-sea = Changer la terre en mer, ou l’inverse
workshop-key-spring = Placer ou retirer une source
workshop-key-gauge = Placer ou retirer une jauge
workshop-key-erase = Effacer ce qui est placé sur la case
workshop-key-fill = Combler tous les creux
workshop-key-river = Dire où l’eau de la case rejoint la mer
workshop-key-place = Prochain élément placé ; avec Maj, le précédent
workshop-key-list = Énumérer ce que vous avez placé
workshop-key-verdict = Dire le verdict, et pourquoi
workshop-key-mark = Prochaine case marquée par le verdict
