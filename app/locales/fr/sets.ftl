sets-title = Séries
sets-intro = Plusieurs grilles sous un seul lien, à jouer ou à imprimer.
sets-yours = Vos séries
sets-new = Nouvelle série
sets-all = Toutes les séries
sets-untitled = Série sans titre
sets-count =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
sets-field-title = Titre
sets-field-author = Auteur (facultatif)
sets-boards = Grilles
sets-caption = Légende de la grille { $number }
sets-caption-hint = Légende (facultative)
sets-up = Monter la grille { $number }
sets-down = Descendre la grille { $number }
sets-remove = Retirer la grille { $number }
sets-put-back = La remettre
sets-moved = C’est maintenant la grille { $number } sur { $count }.
sets-removed = La grille { $number } a été retirée.
sets-unreadable = Impossible à ouvrir
sets-used = Grilles : { $count } sur { $most }. Le lien utilise { $length } de ses { $limit } caractères.
sets-guest = Demander le mode invité, pour les ordinateurs partagés
sets-play = Jouer
sets-play-link = Lien de jeu
sets-from-pack = Modifier comme série
sets-shared = Wellspring · { $name } : grilles à jouer
sets-empty = Ajoutez d’abord une grille.
sets-too-many = Une série contient au plus { $most } grilles. Retirez-en.
sets-too-long = Le lien est trop long. Retirez une grille faite main, ou raccourcissez des légendes.
sets-bad-board = La grille { $number } ne s’ouvre pas. Retirez-la, ou rechargez pour mettre à jour.

sets-add = Ajouter des grilles
sets-add-new = Nouvelles grilles
sets-add-grade = Difficulté
sets-add-generated = Ajouter ces grilles
sets-add-atlas = Grille de l’Atlas
sets-add-from-atlas = Ajouter depuis l’Atlas
sets-add-code = Code ou lien d’une grille, d’un cahier ou d’une série
sets-add-pasted = Ajouter depuis le lien
sets-add-drafts = Vos brouillons
sets-adding = Ajout…
sets-added =
    { $count ->
        [one] { $count } grille ajoutée. La série en compte { $total }.
       *[other] { $count } grilles ajoutées. La série en compte { $total }.
    }
sets-no-board = Ce lien ne désigne aucune grille.
sets-draft-unready = Ce brouillon n’est pas prêt. Terminez-le d’abord dans l’Atelier.
sets-full = Une série contient { $most } grilles : il reste de la place pour { $room }.

sets-by = Par { $author }
sets-place = { $number } sur { $count } · { $name }
sets-overview = Toutes les grilles
sets-next = Suivante
sets-skip = Passer cette grille
sets-to-result = Voir votre résultat
sets-start = Commencer
sets-continue = Continuer à la grille { $number }
sets-progress = Résolues : { $solved } sur { $count }
sets-result = Votre résultat
sets-your-name = Votre nom (facultatif)
sets-copy = Copier
sets-solved = résolue
sets-unsolved = non résolue
sets-gave-up = solution affichée
sets-drops =
    { $count ->
        [one] { $count } goutte
       *[other] { $count } gouttes
    }
sets-hints =
    { $count ->
        [0] sans aide
        [one] { $count } aide
       *[other] { $count } aides
    }

sets-link-cut = Le lien de cette série est tronqué. Redemandez-le en entier à son expéditeur.
sets-link-changed = Le lien de cette série est mal saisi, ou a été modifié en route.
sets-link-long = Ce lien est trop long pour une série, qui compte au plus { $limit } caractères.
sets-link-newer = Cette série vient d’un Wellspring plus récent. Rechargez pour mettre à jour.
sets-link-impossible = Ce lien décrit une série qui ne peut pas exister.
sets-link-place = Ce lien demande une grille que sa série ne contient pas.
