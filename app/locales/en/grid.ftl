## Getting about a board that is larger than the screen

grid-overview = Overview
grid-zoom-in = Choose a place to zoom in.
grid-pan-by-drag = Drag to move the board.
grid-pan-by-fingers = Two fingers move the board.
grid-pan-by-scroll = Scroll to move the board.

## Reading a board by ear. $what and the four sides are short descriptions, such as "ground".

grid-edge = edge
grid-neighbours = North: { $north }. East: { $east }. South: { $south }. West: { $west }.
# $cells is one cell, or a span such as "A1 to C1".
grid-run = { $cells }, { $what }.
