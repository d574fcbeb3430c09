path-name = Chemin d’eau
path-level-title = Niveau { $level } : { $country }
path-strict-title = Strict · Niveau { $level } : { $country }
path-practice-title = Entraînement · Niveau { $level } : { $country }
path-board = Chemin d’eau, niveau { $level } : { $country }
path-run-board = Chemin d’eau, { $country }
path-obstacle-count =
    { $count ->
        [one] { $count } obstacle
       *[other] { $count } obstacles
    }

path-tip-2 = Une crête barre la route. Trouvez le col.
path-tip-3 =
    Nouveau : les canaux ! Leurs cases bleues ne coûtent rien. Suivez-les pour économiser l’eau.
path-tip-4 = Deux rivières. La plus proche n’est pas toujours la meilleure.
path-tip-5 = Sautez de mare en mare.
path-tip-6 = Parfois, le trajet le moins cher tourne le dos au village.
path-tip-7 = Les rivières ne vont pas toutes où l’on croit.
path-tip-8 = Le grand détour peut être le moins cher.
path-tip-9 = Trois bras, et un seul mène plus loin.
path-tip-10 = Montez, puis revenez sur vos pas.

path-well = puits
path-village = village
path-ground = sol
path-canal = canal
path-obstacle = obstacle
path-on-path = { $tile } sur le chemin
path-cell-end = bout du chemin
path-cell-dry = hors budget
path-cell-hinted = aide

path-dashboard = Tableau de bord
path-tagline = Chaque goutte compte
path-lives = Vies
path-lives-heard = Vies { $lives } sur { $most }
path-water = Eau
path-water-heard = Eau { $used } sur { $budget }
path-water-over-heard = Eau { $used } sur { $budget }, hors budget
path-level = Niveau
path-points = Points
path-high-score = Record
path-strict-high-score = Record strict
path-card-heard = { $label } { $value }
path-submit = Valider
path-reset = Effacer
path-logic = Logique
path-next-level = Niveau suivant
path-try-again = Réessayer
path-play-again = Rejouer
path-show-result = Voir le résultat
path-costs-a-life = Coûte une vie
path-test-tools = Outils de test
path-plus-level = +1 niveau
path-minus-life = -1 vie
path-plus-life = +1 vie
path-clear-save = Effacer la sauvegarde

path-laid = { $cell } ajoutée.
path-removed =
    { $count ->
        [one] { $count } case retirée.
       *[other] { $count } cases retirées.
    }
path-cleared = Chemin effacé.
path-nothing-to-reset = Il n’y a pas de chemin à effacer.
path-empty = Le chemin est vide.
path-ends-at = Le chemin s’arrête en { $cell }.
path-ready = Le chemin atteint le village. Validez-le !
path-arrives-dry =
    { $over ->
        [one] Le chemin atteint le village, mais dépasse le budget de { $over } goutte.
       *[other] Le chemin atteint le village, mais dépasse le budget de { $over } gouttes.
    }
path-no-path = Pas encore de chemin. Partez du puits, en A1.
path-no-canal = Cette grille n’a pas de canal.
path-whereabouts-start =
    { $left ->
        [one] Pas encore de chemin. Partez du puits, en A1. Il reste { $left } goutte.
       *[other] Pas encore de chemin. Partez du puits, en A1. Il reste { $left } gouttes.
    }
path-whereabouts =
    { $left ->
        [one] Le chemin s’arrête en { $cell }, et il reste { $left } goutte.
       *[other] Le chemin s’arrête en { $cell }, et il reste { $left } gouttes.
    }
path-whereabouts-over =
    { $over ->
        [one] Le chemin s’arrête en { $cell }, et dépasse le budget de { $over } goutte.
       *[other] Le chemin s’arrête en { $cell }, et dépasse le budget de { $over } gouttes.
    }

path-hint-begin = Aide : commencez par { $cells }.
path-hint-go-on = Aide : depuis { $from }, ajoutez { $cells }.
path-hint-reset = Aide : effacez le chemin, puis ajoutez { $cells }.
path-hint-start-again = Aide : recommencez par { $cells }.
path-hint-back-up =
    { $count ->
        [one] Aide : reculez de { $count } case jusqu’en { $from }, puis ajoutez { $cells }.
       *[other] Aide : reculez de { $count } cases jusqu’en { $from }, puis ajoutez { $cells }.
    }

path-wrong-start = Partez du puits, en haut à gauche.
path-blocked = Un obstacle barre la route.
path-not-adjacent = Choisissez une case voisine du bout du chemin.
path-drag-from-end = Commencez à glisser depuis le bout du chemin.
path-past-village = Le chemin s’arrête au village.
path-crossing = Le chemin ne peut pas se croiser.
path-edge = C’est le bord de la grille.
path-strict = En partie stricte, seul Effacer retire des cases.
path-frozen = Cette grille est déjà gagnée.
path-last-life = Une aide coûte une vie, et c’est votre dernière.
path-hint-ends-run =
    Ce chemin ne peut pas atteindre le village dans le budget. Seul Effacer peut le sauver.
path-no-hint-needed = Pas besoin d’aide. Validez votre chemin !
path-nothing-to-undo = Rien à défaire.
path-nothing-to-redo = Rien à refaire.
path-not-won = Apportez d’abord l’eau à ce village.
path-last-level = Vous avez atteint le dernier niveau.
path-not-in-run = Cela ne marche que pendant une partie.
path-run-over = Cette partie est terminée.
path-guarded = Votre partie en est à cette grille, il n’y a donc pas d’aide gratuite pour elle.
path-moved-on = Votre partie a avancé dans un autre onglet. Celui-ci est à jour.
path-run-ended = Cette partie s’est terminée dans un autre onglet.

path-not-yet = Pas encore
path-keep-going = Retour au chemin
path-must-start = Le chemin doit partir du puits !
path-must-reach = Le chemin doit atteindre le village !
path-must-connect = Le chemin doit être continu, sans trou !
path-no-repeats = Le chemin ne peut pas passer deux fois par une case !
path-no-obstacles = Le chemin ne peut pas traverser un obstacle !
path-over-budget =
    { $budget ->
        [one] Pas assez d’eau ! { $used }/{ $budget } goutte utilisée.
       *[other] Pas assez d’eau ! { $used }/{ $budget } gouttes utilisées.
    }

path-last-life-title = Utiliser votre dernière vie ?
path-last-life-text = Effacer le chemin maintenant met fin à cette partie.
path-last-life-agree = Finir la partie
path-buy-hint-title = Prendre une aide ?
path-buy-hint-text = Pendant une partie, une aide coûte une vie.
path-buy-hint-agree = Dépenser une vie

path-delivered = Eau livrée !
path-water-used =
    { $budget ->
        [one] Eau utilisée : { $used }/{ $budget } goutte.
       *[other] Eau utilisée : { $used }/{ $budget } gouttes.
    }
path-is-cheapest = C’est le trajet le moins cher !
path-cheapest-uses =
    { $best ->
        [one] Le trajet le moins cher utilise { $best } goutte.
       *[other] Le trajet le moins cher utilise { $best } gouttes.
    }
path-term-delivery = Livraison
path-term-water =
    { $spare ->
        [one] Bonus d’eau ({ $spare } goutte restante)
       *[other] Bonus d’eau ({ $spare } gouttes restantes)
    }
path-term-level = Bonus de niveau (niveau { $level })
path-term-obstacles = Obstacles ({ $count })
path-term-total = Points gagnés
path-show-route = Voir le trajet le moins cher
path-route-withheld = Votre partie en est à cette grille, son trajet le moins cher reste donc caché.
path-directions = Depuis le puits : { $stretches }.
path-stretch = { $side } { $length }
path-try-villages = Envie de plusieurs villages ? Jouez à Villages

path-game-over = Partie terminée
path-final-score = Score final
path-level-reached = Niveau atteint

path-share-open = Saurez-vous faire passer l’eau ?
path-share-won =
    💧 { $used }/{ $budget } gouttes, { $hints ->
        [one] { $hints } aide
       *[other] { $hints } aides
    }
path-share-cheapest =
    💧 { $used }/{ $budget } gouttes, le trajet le moins cher, { $hints ->
        [one] { $hints } aide
       *[other] { $hints } aides
    }
path-share-run =
    💧 { $score ->
        [one] { $score } point
       *[other] { $score } points
    }. J’ai buté sur le niveau { $level } : y arriverez-vous ?

path-logic-path-title = Le chemin
path-logic-path =
    Partez du puits et avancez vers le haut, le bas, la gauche ou la droite jusqu’au village. Les
    obstacles barrent la route. Choisissez une case de votre chemin pour la retirer, avec toutes les
    suivantes.
path-logic-water =
    Chaque case de sol sec coûte une goutte. Le puits, le village et les canaux sont gratuits. Le
    budget vaut 16 moins le niveau, et jamais moins de 6. D’un coin à l’autre il y a au moins 13
    cases : dès le niveau 4 il faut donc les canaux, et le trajet le moins cher est rarement le plus
    court.
path-logic-points =
    100, plus 10 par goutte restante, plus 50 fois le niveau, moins 5 par obstacle de la grille.
path-logic-lives =
    Une partie en compte 3. Effacer et Aide en coûtent une chacun, et une validation ratée n’en
    coûte aucune. En partie stricte, seul Effacer retire des cases. L’entraînement et les grilles du
    jour n’ont pas de vies.

path-key-choose = Ajouter cette case, ou la retirer
path-key-stroke = Prolonger ou raccourcir le chemin
path-key-submit = Valider le chemin
path-key-where = Où s’arrête le chemin, et l’eau qui reste
path-key-end = Aller au bout du chemin
path-key-canal = Aller au prochain canal ; avec Maj, au précédent
path-this-replay = Cette partie :
