frame-more = Plus
frame-keys = Touches
frame-making = Le terrain prend forme…
frame-caught-up = Mis à jour d’après votre autre onglet.
frame-resumed = Retour à une grille déjà commencée.
frame-print-again = Cette page n’était pas prête. Relancez l’impression.

frame-time = Temps
frame-untimed = Sans chrono
frame-time-and-best = Temps { $time }, record { $best }.
frame-today = Grille du jour
frame-streak =
    { $days ->
        [one] Série : { $days } jour, record { $best }.
       *[other] Série : { $days } jours, record { $best }.
    }
frame-late = Trop tard pour la série.
frame-next-daily = Ensuite : { $daily }

frame-keys-intro =
    Ces touches agissent quand la grille a le focus. Avec un lecteur d’écran, utilisez son mode
    focus ou formulaire.
frame-key-arrows = Flèches
frame-key-arrows-do = Se déplacer
frame-key-home = Début, Fin
frame-key-home-do = Début ou fin de la ligne ; avec Ctrl, de la grille
frame-key-page = Page préc., Page suiv.
frame-key-page-do = Se déplacer de huit lignes
frame-key-enter = Entrée, Espace
frame-key-shift-arrow = Maj + flèche
frame-key-undo-do = Défaire, refaire (aussi avec Ctrl ou Cmd)
frame-key-neighbours-do = Lire les voisines
frame-key-line-do = Lire la ligne ou la colonne
frame-key-list-do = Cette liste
frame-next-board = Grille suivante
frame-next-lesson = Leçon suivante
frame-result = Résultat
frame-daily-title = { $daily } · { $date }
frame-summary = { $size }×{ $size }, { $grade }
frame-lesson-title = { $puzzle } · Leçon { $number } sur { $count }
frame-after-answer = après avoir vu la solution
frame-replay = Partie rejouée
frame-replay-begun = La grille est vierge, prête à être rejouée. Son résultat ne change pas.
frame-replayed = Résolu à nouveau. Votre premier résultat reste : { $score }.
frame-no-such-board = Ce code ne désigne aucune grille. En voici une autre.
frame-none-like-it = Aucune autre grille de ce genre n’a été trouvée.
frame-on-its-way = Regardez déjà. Le jeu arrive…
