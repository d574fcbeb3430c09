pages-not-played = Pas joué
pages-in-progress = En cours
pages-solved-today = Résolu aujourd’hui
pages-drops =
    { $drops ->
        [one] { $drops } goutte
       *[other] { $drops } gouttes
    }
pages-day =
    { $state ->
        [solved] Résolu, { $score }
        [late] Résolu en retard, { $score }
        [begun] En cours
       *[unplayed] Non résolu
    }
pages-streak =
    { $days ->
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }

calendar-title = Jours passés
calendar-intro =
    Tout le monde a les mêmes grilles à la même date. Elles se corsent du lundi au dimanche. Une
    grille résolue en retard ne compte pas dans une série.
calendar-weekday =
    { $weekday ->
        [0] lun.
        [1] mar.
        [2] mer.
        [3] jeu.
        [4] ven.
        [5] sam.
       *[6] dim.
    }
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-no-later = C’est le mois le plus récent.
calendar-go-to-date = Aller à la date
calendar-keys =
    Les flèches choisissent un jour, Page précédente et Page suivante un mois. Tab mène aux grilles
    de ce jour.
calendar-played-day = { $date }. { $results }
calendar-result = { $daily } : { $result }.
calendar-board = { $daily }, { $date }
calendar-solved = Résolu
calendar-solved-in = Résolu en { $time }
calendar-late-in = En retard, en { $time }
calendar-key-solved = Résolu à temps
calendar-key-late = Résolu en retard

stats-title = Statistiques
stats-empty-title = Tout commence à la première victoire
stats-empty-text =
    Séries, étoiles et records s’accumulent ici à mesure que vous jouez. Résolvez une grille du jour
    pour lancer une série.
stats-empty-import =
    Vous avez joué sur un autre appareil ? Importez votre progression dans Réglages.
stats-none-solved = Rien de résolu pour l’instant. La grille du jour lance une série.
stats-solved = Résolues
stats-solved-outside-runs = Résolues hors partie
stats-streak = Série en cours
stats-best-streak = Meilleure série
stats-best-level = Meilleur niveau
stats-high-score = Record
stats-strict-high-score = Record strict
stats-stars = Étoiles gagnées
stats-star-boards =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } : { $boards ->
        [one] { $boards } grille
       *[other] { $boards } grilles
    }
stats-grade = Difficulté
stats-ungraded = Non classées
stats-all-boards = Toutes
stats-best-time = Record
stats-mean-time = Moyenne
stats-no-time = aucun
stats-timer-off = Pour voir vos temps ici, activez le chrono dans Réglages.

levels-title = Niveaux
levels-intro =
    Rejouez tout niveau déjà atteint. À l’entraînement, il n’y a pas de vies, et les aides sont
    gratuites.
levels-empty-title = Aucun niveau pour l’instant
levels-empty-text = Commencez une partie de Chemin d’eau, et chaque niveau atteint figurera ici.
levels-empty-link = Choisir un jeu
levels-not-won = Pas encore gagné
levels-best =
    Record : { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $drops ->
        [one] { $drops } goutte
       *[other] { $drops } gouttes
    }{ $route ->
        [cheapest] , au plus bas coût
       *[other] {""}
    }
levels-practice =
    Gagné à l’entraînement : { $drops ->
        [one] { $drops } goutte
       *[other] { $drops } gouttes
    }{ $route ->
        [cheapest] , au plus bas coût
       *[other] {""}
    }
levels-run-board = S’entraîner sur le niveau { $level } de cette partie
levels-resume = Reprendre votre partie ici
levels-pages = Pages de niveaux
levels-range = { $from } à { $to } sur { $reached }
levels-previous = Page précédente
levels-next = Page suivante
levels-find = Chercher un niveau
levels-go = Aller
levels-not-reached = Choisissez un niveau de 1 à { $reached }.
levels-on-this-page = Le niveau { $level } est sur cette page.
