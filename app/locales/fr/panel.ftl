panel-new-board = Nouvelle grille
panel-easy = Facile
panel-medium = Moyen
panel-hard = Difficile
panel-random = Au hasard
panel-all-locked = Tous les réglages sont verrouillés, il n’y a donc rien à tirer au sort.
panel-not-found =
    Aucune grille de difficulté « { $grade } » n’a été trouvée avec ces verrous. Déverrouillez un
    réglage et réessayez.
panel-code = Code de grille
panel-printed-code = Code de grille :

panel-settings = Réglages de grille
panel-aging-meaning = À quel point l’érosion a creusé le terrain
panel-reach-meaning = Les sources tendent vers la plaine à 0, et vers le sommet à 10
panel-lock-size = Verrouiller la taille
panel-lock-springs = Verrouiller les sources
panel-lock-walls = Verrouiller les murs
panel-lock-aging = Verrouiller l’érosion
panel-lock-reach = Verrouiller la portée
panel-lock-seed = Verrouiller la graine du terrain
panel-north = Nord
panel-east = Est
panel-south = Sud
panel-west = Ouest
panel-reroll-terrain = Tirer un autre terrain
panel-seed-locked =
    La graine du terrain est verrouillée. Déverrouillez-la pour tirer un autre terrain.
panel-bad-seed = La graine du terrain est un entier de 0 à { $most }.

panel-tight =
    La côte est courte pour autant de sources, donc une grille peut avoir plusieurs solutions.
    Essayez { $remedies }.
panel-fewer-springs =
    { $springs ->
        [one] au plus { $springs } source
       *[other] au plus { $springs } sources
    }
panel-larger = une taille de { $size } ou plus
panel-fewer-walls = moins de murs
panel-out-of-reach = Ces réglages ne donnent aucune grille, la précédente reste donc. Essayez une autre taille, un autre nombre de sources ou un autre terrain.
