learn-clean = Sans retouche : aucune source retirée.
learn-hardest = Technique la plus difficile : { $technique }.
learn-one-clue = Un seul indice
learn-trial = Essais et erreurs

learn-show = Voir le raisonnement
learn-title = Le raisonnement
learn-step = Étape { $number } sur { $count } : { $technique }.
learn-back = Précédente
learn-next = Suivante

learn-practise = S’entraîner
learn-practise-one = S’entraîner : { $technique }
learn-practice-board = Exercice : { $technique }
learn-no-such-technique = Ce lien demande une technique qui n’existe pas.

learn-needs = il en manque { $needs }
learn-open =
    { $count ->
        [one] { $count } libre
       *[other] { $count } libres
    }
learn-feeds = alimente { $cells }
learn-feeds-nought = alimente un 0
learn-height = altitude { $height }
learn-wrong = erreur
learn-key-long-name = Tout lire sur cette case
learn-long-names = Noms de case longs
learn-long-names-help =
    Dans Jauges, le lecteur d’écran dit tout de chaque case, sans attendre la touche I.

learn-lift-wrong =
    { $count ->
        [one] Votre source en { $cells } est fausse.
       *[other] Vos sources en { $cells } sont fausses.
    }
learn-shore-is-free =
    { $cell } est une rive, et les sources naissent dans les terres. Ce n’est pas compté comme une erreur.
