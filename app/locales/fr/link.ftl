link-fresh-board-instead = { $cause } Voici une nouvelle grille à la place.
link-menu-instead = { $cause } Voici le menu principal à la place.
link-day-not-begun = Les grilles du { $date } ne sont pas encore parues.
link-no-code = Le code de la grille manque.
link-no-code-in-link = Ce lien ne contient pas de code de grille.
link-code-too-long = C’est bien trop long pour un code de grille.
link-too-long = Ce lien est trop long pour être l’un des nôtres.
link-level = Le niveau de ce lien est tronqué ou mal saisi.
link-level-number = Ce lien demande un niveau qui n’existe pas.
link-level-version = Ce niveau vient d’un Wellspring plus récent, ou il est mal saisi.
link-date = La date de ce lien n’est pas une vraie date, comme 2027-01-31.
link-lesson = Ce lien demande une leçon qui n’existe pas.
link-screen = Ce lien demande un écran qui n’existe pas.
link-month = Le mois de ce lien n’est pas un vrai mois, comme 2027-01.
link-page = Ce lien demande une page qui n’existe pas.

link-code-other-kind = Ce code est celui d’un autre jeu, ou sa première lettre est mal saisie.
link-code-cut-short = Ce code est tronqué.
link-code-overlong = Ce code est trop long.
link-code-changed = Ce code échoue à la vérification : il est mal saisi, modifié ou tronqué.
link-code-impossible = Ce code décrit une grille qui ne peut pas exister.
link-code-length = Un code de grille a 9 caractères, et celui-ci en a { $length }.
link-code-space =
    Un code de grille ne contient que A à Z, a à z, des chiffres, - et _, et celui-ci contient une
    espace.
link-code-character =
    Un code de grille ne contient que A à Z, a à z, des chiffres, - et _, et celui-ci contient
    { $character }.
link-quoted = « { $text } »
link-code-version =
    Ce code est d’une version inconnue ({ $version }). Il est mal saisi, ou vient d’un Wellspring
    plus récent.
link-code-settings =
    Ce code contient une valeur hors limites, il est donc peut-être mal saisi. { $cause }
link-out-of-range =
    { $axis } : la valeur doit être comprise entre { $low } et { $high }, or elle est de { $value }.
link-no-ocean = Au moins un côté doit être l’océan, il ne peut donc pas y avoir quatre murs.
link-unknown-wall = Un mur doit être N, E, S ou W.
link-axis-size = Taille
link-axis-springs = Sources
link-axis-walls = Murs
link-axis-aging = Érosion
link-axis-reach = Portée
link-axis-seed = Graine du terrain
