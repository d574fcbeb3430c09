tools-label = Effet d’un appui
tools-rule-out = Exclure
tools-maybe = Peut-être
tools-colours = Couleur des notes
tools-colour = Couleur { $number }

tools-note = peut-être
tools-note-numbered = peut-être { $number }

tools-ruled-out = { $cell } exclue.
tools-noted = { $cell } marquée peut-être.
tools-noted-numbered = { $cell } marquée peut-être, en couleur { $number }.
tools-unmarked = { $cell } n’est plus marquée.
tools-stroke-ruled-out =
    { $count ->
        [one] { $count } case exclue.
       *[other] { $count } cases exclues.
    }
tools-stroke-noted =
    { $count ->
        [one] { $count } case marquée peut-être.
       *[other] { $count } cases marquées peut-être.
    }
tools-stroke-wiped =
    { $count ->
        [one] { $count } marque ôtée.
       *[other] { $count } marques ôtées.
    }

tools-give-up-title = Voir la solution ?
tools-give-up-text = La solution sera affichée. Vous pourrez encore finir la grille, pour une étoile.
tools-give-up-text-replay = La solution sera affichée. Votre premier résultat reste.
tools-give-up-agree = Afficher la solution

tools-no-uphill = Aucune voisine n’est plus haute.
tools-no-downhill = Aucune terre voisine de cette case n’est plus basse.
