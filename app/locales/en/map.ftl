### The relief map of Basin and Gauges.

map-flow = Flow
map-heights = Heights
map-arrows = Downhill marks

## Items of a cell's name, which is a list with commas

map-sea = sea
map-ocean = ocean
map-wall = mountain wall
# $sides is compass points with spaces between them: "north east".
map-land = height { $height }, drains { $sides }
map-pit = height { $height }, does not drain
map-shore = shore
map-gold = gold shore
map-wet = wet
map-wrongly-wet = wrongly wet
map-ruled-out = ruled out
map-hinted = hint
map-answer = answer
map-spring = spring { $number }

## A neighbour, compared with the cell in focus

map-higher = higher, { $neighbour }
map-lower = lower, { $neighbour }
map-level = level, { $neighbour }

## The legend

map-legend = Legend
map-key-height = Low to high
map-key-level = Level: water stops
map-key-gold = Gold shore
map-key-dry = Dry shore
map-key-mist = Mist
map-key-spring = Spring
map-key-wrong = Wrongly wet
map-key-ruled-out = Ruled out
map-key-note = Your note
map-key-catchment = Drains to a clue
map-key-gauge-short = Gauge of 2 that needs 1 more
map-key-gauge-met = Gauge, met
map-key-gauge-over = Gauge, over
map-key-sea = Sea
map-key-wall = Mountains
map-key-flow = Water runs this way
map-key-struck = Not a spring
map-key-lit =
    { $clues ->
        [one] Open, and feeds the clue with this sign
       *[other] Open, and feeds both clues
    }
map-key-fed = Fed by the cell that you point at or hold

## Above the map, for each chosen clue. Three of them share a phone’s width.

map-chosen-short = { $cell } needs { $count } more
map-chosen-gold = { $cell } needs 1 or more
map-chosen-met = { $cell } is met
map-chosen-over = { $cell } is { $count } over
