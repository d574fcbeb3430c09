### The Workshop, where players make boards. $cell is a cell's name, such as B3, and $cells a list
### of them. $puzzle is Basin, Gauges or Villages, and $grade is Easy, Medium or Hard.

workshop-name = Workshop
workshop-heading = Workshop: { $puzzle }
workshop-grid = Draft of { $puzzle }, { $size } by { $size }

## Tools. Six share a row on a phone, so each is one short word.

workshop-tool-raise = Raise
workshop-tool-lower = Lower
workshop-tool-height = Height
workshop-tool-sea = Sea
workshop-tool-spring = Spring
workshop-tool-gauge = Gauge
workshop-tool-ground = Ground
workshop-tool-rock = Rock
workshop-tool-obstacle = Obstacle
workshop-tool-canal = Canal
workshop-tool-well = Well
workshop-tool-village = Village
workshop-tool-chosen = Tool: { $tool }.
workshop-height-field = Height to paint
workshop-height-taken = Height { $height } taken from { $cell }.
workshop-bad-height = A height is a whole number from 0 to { $most }.

## Buttons

# Raises the land where water would stand.
workshop-fill = Fill In
workshop-suggest = Suggest Gauges
workshop-remove-gauges = Remove Gauges
# Plays the board as others will.
workshop-test-play = Test Play
workshop-new = New Board
workshop-drafts = Drafts

## Items of a cell's name

workshop-cell-second = in the second answer
workshop-cell-fault = needs mending

## The verdict in a few words, on one line above the board

workshop-checking = Checking…
workshop-ready = Ready
workshop-ready-grade = Ready: { $grade }
workshop-ready-par = Ready: par { $par }
workshop-ready-grade-par = Ready: { $grade }, par { $par }
workshop-ready-trial = Ready, but it takes guessing
workshop-undrained = { $cell } does not drain
workshop-second = There is a second answer
workshop-spare = { $cell } is spare
workshop-gave-up = The check gave up
workshop-no-land = No land yet
workshop-no-springs = No springs yet
workshop-no-well = No well yet
workshop-few-villages = Too few villages
workshop-too-large = Too much land
workshop-too-many = Too much is placed
workshop-misplaced = { $cell } is out of place
workshop-walled-off = { $cell } is cut off
workshop-nothing-to-dig = Nothing to dig

## The verdict explained, in at most two short lines under the board

workshop-ready-why = It has exactly one answer. Try it, then share it.
workshop-ready-between-why = It has exactly one answer, and lies between two grades.
workshop-ready-trial-why = It has one answer, but reasoning alone does not find it. More gauges would help.
workshop-ready-par-why = The water shows one cheapest network. Try it, then share it.
workshop-pit-why = No neighbour of { $cell } is lower. Reshape the land, or fill in every hollow.
workshop-lake-why = The sea at { $cell } is cut off from the ocean. Join it up, or fill it in.
workshop-spare-why = The other springs wet all the gold that { $cell } does. Lift it, or move it.
workshop-second-basin-why =
    { $count ->
        [one] { $cells } wets the same gold. Move a spring, or reshape the land.
       *[other] { $cells } wet the same gold. Move a spring, or reshape the land.
    }
workshop-second-gauges-why =
    { $count ->
        [one] A spring at { $cells } fits too. Add a gauge to rule it out.
       *[other] Springs at { $cells } fit too. Add a gauge to rule them out.
    }
workshop-gave-up-basin-why = There are too many placings to try. Use fewer springs, or less land.
workshop-gave-up-gauges-why = There are too many placings to try. Add gauges, or use fewer springs.
workshop-no-land-why = Raise some land out of the sea.
workshop-no-springs-why = Shape the land as you like, then place a spring inland.
workshop-no-well-why = Paint the land as you like, then place the well.
workshop-few-villages-why = A board has { $least } to { $most } villages.
workshop-long-shore-why = At most { $most } cells may be shore. Make the coast shorter.
workshop-much-inland-why = At most { $most } cells may be inland. Paint more sea, or choose a smaller size.
workshop-not-inland-why = The spring at { $cell } is on the shore. Move it inland.
workshop-misplaced-why = What stands on { $cell } cannot stand there. Erase it.
workshop-walled-off-why = Obstacles keep the well’s water from the village at { $cell }.
workshop-nothing-to-dig-why = Every village has water already. Move one away, or break a canal.
workshop-malformed-why = This board cannot be checked. Undo the last change.
# $why is one of the messages above.
workshop-not-ready = The board is not ready yet. { $why }
workshop-verdict = { $gist }. { $why }

## What an edit did

workshop-now-wall = Mountains to the { $side }.
workshop-now-ocean = Ocean to the { $side }.
workshop-now-mist = Mist hides the coast.
workshop-now-clear = No mist hides the coast.
workshop-now-height = { $cell } is at height { $height }.
workshop-now-sea = { $cell } is sea.
workshop-gauge-placed = Gauge placed at { $cell }. It reads { $reading }.
workshop-gauge-lifted = Gauge lifted from { $cell }.
# $tile is an item of a cell's name, such as "rock".
workshop-now-tile = { $cell }: { $tile }.
workshop-stroke =
    { $count ->
        [one] { $count } cell changed.
       *[other] { $count } cells changed.
    }
workshop-resized = The board is { $size } by { $size }.
workshop-cut-off =
    The board is { $size } by { $size }. { $count ->
        [one] { $count } thing that you placed was cut off. Undo brings it back.
       *[other] { $count } things that you placed were cut off. Undo brings them back.
    }
workshop-converted = The board is now for { $puzzle }.
workshop-filled = Filled in { $cells }.
workshop-gauges-added =
    { $count ->
        [one] Added a gauge at { $cells }.
       *[other] Added gauges at { $cells }.
    }
workshop-gauges-removed = Every gauge is removed. Undo brings them back.
workshop-undone = Undone at { $cells }.
workshop-redone = Redone at { $cells }.

## Why an edit did nothing

workshop-too-high = { $cell } can be no higher than { $most }.
workshop-is-sea = { $cell } is sea. Raise it first.
workshop-not-inland = { $cell } is not inland. A spring cannot be on the shore or in the sea.
workshop-most-springs = This puzzle has at most { $most } springs.
workshop-most-gauges = A board has at most { $most } gauges.
workshop-most-villages = A board has at most { $most } villages.
workshop-nothing-there = There is nothing to erase at { $cell }.
workshop-nothing-to-fill = All the land drains already.
workshop-unfit = That is not part of this puzzle.

## Answers to keys

workshop-no-places = Nothing is placed yet.
workshop-no-mark = No cell is marked.
workshop-list-springs = Springs: { $cells }.
# $cells is a list of the next message.
workshop-list-gauges = Gauges: { $cells }.
workshop-list-gauge = { $cell } reads { $reading }
workshop-list-gold = Gold shore: { $cells }.
workshop-list-well = Well: { $cells }.
workshop-list-villages = Villages: { $cells }.
workshop-list-network = Cheapest network: { $cells }.
workshop-river = Water from { $cell } meets the sea at { $cells }.
workshop-no-river = No water from { $cell } reaches the shore.

## The draft's settings

workshop-settings = This draft
workshop-title-field = Title
workshop-title-optional = Optional
workshop-size-option = { $size } × { $size }

## Suggest Gauges

workshop-suggest-text = Choose a grade. A few gauges are added, so that reasoning at that grade solves the board.
workshop-suggesting = Trying gauges…
workshop-suggest-has-grade = The board is { $grade } already.
workshop-suggest-too-many = Every choice that was tried needs more than { $most } gauges. Use fewer springs, or make the land steeper.
workshop-suggest-solved = The clues already make the board easier than { $grade }. Remove gauges, add springs or turn on mist.
workshop-suggest-too-easy = Every choice that was tried is easier than { $grade }. Try more springs, rivers that cross, or mist.

## Starting a board

workshop-new-puzzle = Puzzle to make
workshop-start-from = Start from blank, or from a generated board
workshop-blank = Blank
workshop-island = Atlas island
workshop-open-island = Open Island
workshop-paste = Code or link of any board
workshop-open-pasted = Open Board
workshop-opened = Opened a draft of { $puzzle }, { $size } by { $size }.
workshop-no-board = That link is not to a board of Basin, Gauges or Villages.
workshop-not-found = No such board was found.
# $cause is a sentence.
workshop-link-refused = { $cause } Here is the Workshop as you left it.

## The list of drafts

workshop-no-drafts = Nothing is saved yet. A draft is saved as soon as you change it.
workshop-drafts-kept = Drafts are saved in this browser, and exported with your progress in Settings.
workshop-untitled = Untitled
workshop-damaged = This draft is damaged, and cannot be opened.
workshop-damaged-name = Damaged draft
workshop-draft-facts = { $puzzle }, { $size } × { $size }
workshop-deleted = The draft is deleted. Drafts can bring it back during this visit.
workshop-restored = The draft is back.
workshop-forked = This draft was changed in another tab too. Both versions are under Drafts.

## Sharing. The link follows on the next line.

workshop-share = I made a { $puzzle } board in Wellspring. Can you solve it?
workshop-share-titled = I made “{ $title }”, a { $puzzle } board in Wellspring. Can you solve it?

## The guide

workshop-guide = Guide
workshop-guide-title = Making a board
workshop-guide-relief =
    Choose a tool, then tap or drag on the land. Water runs to every lower neighbour, so each
    inland cell needs one. A long press or a right click swaps Raise and Lower, and takes up a
    cell’s height for the Height tool.
workshop-guide-basin =
    Players see the gold shore that your springs wet, and look for the springs. For one answer,
    each spring must stand as far uphill as its gold allows, and its river must branch.
workshop-guide-gauges =
    Players see the gauges, which count the springs above them, and the gold shore unless there is
    mist. Place gauges yourself, or let Suggest Gauges add the few that a grade needs.
workshop-guide-villages =
    Place the well and two to five villages, then tap or drag to paint the land between them. The
    best boards need a fork that lies on no village’s own cheapest route.
workshop-guide-verdict =
    The line above the board is checked after every change. Once it says Ready, you can play the
    board and share it. Its link holds the whole board and its title, but not the answer.

## The list of keys

workshop-key-use = Use the tool on the cell
workshop-key-stroke = Paint with the tool while moving
workshop-key-tool = Next tool; with Shift, the one before
workshop-key-tiles = Place the well, a village, a canal, rock, an obstacle or ground
workshop-key-raise = Raise, lower
workshop-key-type = Type a height of one or two digits. 0 is sea.
workshop-key-sea = Turn land into sea, or back
workshop-key-spring = Place or lift a spring
workshop-key-gauge = Place or lift a gauge
workshop-key-erase = Erase what is placed on the cell
workshop-key-fill = Fill in every hollow
workshop-key-river = Say where the cell’s water meets the sea
workshop-key-place = Next thing that you placed; with Shift, the one before
workshop-key-list = List what you placed
workshop-key-verdict = Say the verdict, and why
workshop-key-mark = Next cell that the verdict marks
