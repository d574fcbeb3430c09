### Villages. $cell is a cell's name, such as B3, and $cells a list of them.

villages-goal = Dig trenches from the well to every village, using as few drops as you can.
villages-grid = Villages, { $size } by { $size }

## What each lesson is about. None may give its board away.

villages-lesson-1 =
    Tap cells to dig from the well to both villages, for a drop each. Tap one again to fill it in.
    Par is the fewest drops that will do.
villages-lesson-2 = A canal costs nothing, and fills as soon as water touches it.
villages-lesson-3 = Water flows into a village and out again, at no cost.
villages-lesson-4 = Rock can be dug, but each cell takes two drops.
villages-lesson-5 = When two ways cost the same, one may still be the better.
villages-lesson-6 = What is cheapest for one village is not always cheapest for all.
villages-lesson-7 = A network can fork more than once.
villages-lesson-8 = Sometimes it pays to dig where no village would dig alone.

## The name of a cell is its position, its kind and then its state.

villages-well = well
villages-village = village
villages-canal = canal
villages-ground = ground
villages-rock = rock
villages-obstacle = obstacle
villages-dug = dug
villages-wet = wet
villages-dry = dry
villages-hinted = hinted
villages-in-answer = in the par network

## Figures

villages-drops = Drops { $drops }
villages-par = Par { $par }
villages-watered = Villages { $watered } of { $count }

## Moves. Each is followed by what it did to the villages, and then by the drops in use.

villages-moved-dug =
    Dug { $cells } for { $drops ->
        [one] { $drops } drop
       *[other] { $drops } drops
    }.
villages-moved-filled =
    Filled { $cells }: { $drops ->
        [one] { $drops } drop
       *[other] { $drops } drops
    } back.
villages-gained =
    { $count ->
        [one] Village { $cells } has water.
       *[other] Villages { $cells } have water.
    }
villages-lost =
    { $count ->
        [one] Village { $cells } lost its water.
       *[other] Villages { $cells } lost their water.
    }
villages-used = { $drops } used, par { $par }.
villages-over-par =
    All have water, with { $drops } drops: { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }. Can you do it with { $par }?
villages-at-par = Every village has water, at par.
villages-restarted = Every cell is filled in. Undo brings them back.
villages-new-board = New board: { $count } villages, par { $par }.

## Refusals

villages-cannot-dig-well = { $cell } is the well. Dig beside it.
villages-cannot-dig-village = { $cell } is a village. Water passes through it without digging.
villages-cannot-dig-canal = { $cell } is a canal. It fills by itself once water touches it.
villages-cannot-dig-obstacle = { $cell } is an obstacle, and cannot be dug.
villages-not-dug = { $cell } is not dug.
villages-frozen = This board is solved at par.
villages-finished = This board is finished. Restart plays it again.
villages-nothing-to-undo = There is nothing to undo.
villages-nothing-to-redo = There is nothing to redo.
villages-nothing-dug = Nothing is dug yet.
villages-answer-shown = A par network is outlined already.
villages-not-finished = Water every village first.
villages-edge = That is the edge of the board.

## Giving up

villages-answer = A par network is outlined: { $cells }.

## Questions

villages-all-watered = No village is dry.
villages-dry-villages =
    { $count ->
        [one] Village { $cells } is dry.
       *[other] Villages { $cells } are dry.
    }
villages-dug-cells = Dug: { $cells }.
villages-dry-trenches = Dug but dry: { $cells }.
villages-places = The well is at { $well }, and the villages at { $cells }.
villages-no-canal = This board has no canal.
villages-no-mark = No cell is hinted or outlined.

## The result

villages-finish = Finish
villages-result-par = Right on par!
villages-result-watered = All watered!
villages-score =
    { $drops ->
        [one] { $drops } drop
       *[other] { $drops } drops
    } on a par of { $par }, { $hints ->
        [0] without hints
        [one] with { $hints } hint
       *[other] with { $hints } hints
    }.
villages-score-gave-up =
    { $drops ->
        [one] { $drops } drop
       *[other] { $drops } drops
    } on a par of { $par }, after giving up.
villages-share-board = Can you water { $count } villages on a par of { $par }?

## Choosing a board

villages-lessons = Lessons
villages-lesson = Lesson { $number }
villages-lesson-done = Lesson { $number }, done

## Rules

villages-rules-aim =
    Bring the well’s water to every village. Choose a cell to dig it, and again to fill it in.
    Drag to dig a whole trench, or drag along a trench to fill it.
villages-rules-water =
    Water spreads from the well at once: up, down, left and right, through trenches, canals and
    villages. Every dug cell counts, whether water reaches it or not.
villages-rules-stars =
    Par is the fewest drops that will do. Watering every village earns one star. One drop over par
    earns two, and par earns three.
    Your best result is kept, so you can always try for more.
villages-rules-fork =
    The cheapest network often forks at a cell that lies on no village’s own best route.
villages-legend-well = Well: the water starts here
villages-legend-village = Village: free, and passes water on
villages-legend-canal = Canal: free
villages-legend-ground = Ground: 1 drop
villages-legend-rock = Rock: 2 drops
villages-legend-obstacle = Obstacle: cannot be dug

## Keys

villages-key-toggle = Dig or fill
villages-key-stroke = Dig a trench as you move
villages-key-delete = Delete
villages-key-delete-do = Fill
villages-key-village = Next dry village; with Shift, the one before
villages-key-well = Go to the well
villages-key-dug = Next dug cell; with Shift, the one before
villages-key-canal = Next canal; with Shift, the one before
villages-key-mark = Next hinted or outlined cell
villages-key-sum = Sum up the network
villages-key-places = List the well and the villages
villages-key-finish = Finish, and see the result
