### The controls that choose a board.

panel-new-board = New board
panel-easy = Easy
panel-medium = Medium
panel-hard = Hard
panel-random = Random
panel-all-locked = Every setting is locked, so there is nothing to reroll.
# $grade is the name of a grade button.
panel-not-found =
    No { $grade } board was found within these locks. Unlock a setting and try again.
panel-code = Board code
# On paper, before the code. Pasted with it, a label that ends in a colon is ignored.
panel-printed-code = Board code:

## The six settings

panel-settings = Board settings
panel-aging-meaning = How far erosion has carved the land
panel-reach-meaning = Springs lean to the lowland at 0, and to the summit at 10
panel-lock-size = Lock size
panel-lock-springs = Lock springs
panel-lock-walls = Lock walls
panel-lock-aging = Lock aging
panel-lock-reach = Lock reach
panel-lock-seed = Lock terrain seed
panel-north = North
panel-east = East
panel-south = South
panel-west = West
panel-reroll-terrain = Reroll terrain
panel-seed-locked = The terrain seed is locked. Unlock it to reroll the terrain.
# $most is text, so that its digits are not grouped.
panel-bad-seed = The terrain seed is a whole number from 0 to { $most }.

## Settings with too little coast. $remedies is a list of the three phrases below, joined by "or".

panel-tight =
    The coast is short for this many springs, so a board may have several answers. Try { $remedies }.
panel-fewer-springs =
    { $springs ->
        [one] at most { $springs } spring
       *[other] at most { $springs } springs
    }
panel-larger = size { $size } or more
panel-fewer-walls = fewer walls
panel-out-of-reach = These settings give no board, so the last one stays. Try another size, number of springs or terrain.
