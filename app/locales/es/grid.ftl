grid-overview = Ver todo
grid-zoom-in = Elige dónde acercarte.
grid-pan-by-drag = Arrastra para moverlo.
grid-pan-by-fingers = Muévelo con dos dedos.
grid-pan-by-scroll = Desplázate para moverlo.

grid-edge = borde
grid-neighbours = Norte: { $north }. Este: { $east }. Sur: { $south }. Oeste: { $west }.
grid-run = { $cells }, { $what }.
