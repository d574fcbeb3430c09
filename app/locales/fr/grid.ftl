grid-overview = Vue globale
grid-zoom-in = Choisissez où zoomer.
grid-pan-by-drag = Faites glisser la vue.
grid-pan-by-fingers = Déplacez à deux doigts.
grid-pan-by-scroll = Faites défiler la vue.

grid-edge = bord
grid-neighbours = Nord : { $north }. Est : { $east }. Sud : { $south }. Ouest : { $west }.
grid-run = { $cells }, { $what }.
