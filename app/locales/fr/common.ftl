common-page-title = { $screen } – Wellspring
common-main-menu = Menu principal
common-undo = Défaire
common-redo = Refaire
common-hint = Aide
common-restart = Recommencer
common-give-up = Abandonner
common-print = Imprimer
common-share = Partager
common-copied = Copié
common-close = Fermer
common-cancel = Annuler
common-dismiss = Masquer
common-daily-path = Chemin du jour
common-villages = Villages
common-daily-villages = Villages du jour
common-daily-basin = Bassin du jour
common-undone = Coup défait.
common-redone = Coup refait.
common-stars =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
common-footer =
    Wellspring est un jeu indépendant. Il soutient charity: water, mais n’est ni créé ni approuvé
    par cette association.

common-north = nord
common-east = est
common-south = sud
common-west = ouest
common-span = { $from } à { $to }
common-more-cells = { $count } autres
