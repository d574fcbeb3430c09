grid-overview = Vue globale
grid-zoom-in = Choisissez où zoomer.
grid-pan-by-drag = Glissez pour déplacer.
grid-pan-by-fingers = Déplacez à deux doigts.
grid-pan-by-scroll = Défilez pour déplacer.

grid-edge = bord
grid-neighbours = Nord : { $north }. Est : { $east }. Sud : { $south }. Ouest : { $west }.
grid-run = { $cells }, { $what }.
