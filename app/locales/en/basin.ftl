### Basin: find the hidden springs from where their water meets the sea.

basin-title = Basin
basin-goal = Find the hidden springs whose water runs down to all the gold shore, and no other.
basin-board-name = Basin, { $size } by { $size }
basin-ungraded = Several answers
basin-springs-left =
    { $count ->
        [0] All springs found
        [one] { $count } spring left
       *[other] { $count } springs left
    }
basin-tally =
    { $taps ->
        [one] { $taps } wrong tap
       *[other] { $taps } wrong taps
    }, { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }

## Controls

basin-pour = Pour
basin-dismiss-preview = Clear Preview
basin-hint-again = Read Hint Again
basin-two-taps = Pour with two taps

## A board that has just opened

basin-new-board = New board: { $size } by { $size }, { $grade }.
basin-fewer-springs =
    { $springs ->
        [one] This land has room for { $springs } spring, not { $asked }.
       *[other] This land has room for { $springs } springs, not { $asked }.
    }
basin-several-answers = This board has several answers, and each of them is accepted.
basin-already-solved = You have found every spring.

## What a move did

basin-locked =
    { $gold ->
        [one] { $cell } is a spring! It wets { $gold } gold cell.
       *[other] { $cell } is a spring! It wets { $gold } gold cells.
    }
basin-preview-only-gold = { $cell } is no spring, though it wets only gold: { $gold }.
basin-preview-no-gold =
    { $cell } is no spring. It wets no gold, and spills onto dry shore at { $wrong }.
basin-preview-mixed =
    { $cell } is no spring. It wets gold at { $gold }, but spills onto dry shore at { $wrong }.
basin-asked =
    { $count ->
        [one] Water reaches { $gold } from the shaded cell, { $cells }.
       *[other] Water reaches { $gold } from the { $count } shaded cells: { $cells }.
    }
basin-armed = Choose { $cell } again to pour.
basin-dismissed = Preview cleared.
basin-restarted = The board is clear again.
basin-answer = The answer: { $cells }.

## Why a move did nothing

basin-off-board = That cell is not on the board.
basin-is-sea = { $cell } is sea. Springs rise on land.
basin-already-locked = { $cell } is a spring you already found.
basin-not-gold = { $cell } is not gold.
basin-nothing-to-undo = There is nothing to undo.
basin-nothing-to-redo = There is nothing to redo.
basin-nothing-to-restart = The board is already clear.
basin-answer-shown = The answer is showing. Restart to hide it.
basin-no-preview = No preview is showing.
basin-no-stroke = The board changed, so that stroke has ended.
basin-not-ready = A new board is on its way.

## Hints. Each goes in three stages: where to look, the cells to choose from, the spring and why.

basin-hint-look =
    Look at the gold at { $gold }. How far uphill can you climb from it without spilling onto dry
    shore?
basin-hint-look-last = One spring is left, so it must wet all the gold that is still dry: { $cells }.
basin-hint-single = Just one inland cell reaches { $gold } and wets only gold: { $cells }.
basin-hint-upstream =
    Water from { $cells } reaches { $gold } and wets only gold. Which is furthest upstream?
basin-hint-widest =
    Water from { $cells } reaches { $gold } and wets only gold. Which wets the most gold that is
    still dry?
basin-hint-count =
    Water from { $cells } reaches { $gold } and wets only gold. After which one can the other
    springs still wet the rest?
basin-hint-any = Water from { $cells } reaches { $gold } and wets only gold.
basin-why-only-source =
    { $spring } is a spring. Every climb from { $gold } that spills onto no dry shore ends there.
basin-why-last =
    { $spring } is a spring. No other cell wets all the remaining gold without spilling.
basin-why-wets-more =
    { $spring } is a spring. It wets { $gold }, and all the remaining gold that { $rivals } could,
    and more.
# $losses is a basin-why-loss for each other cell that could wet the gold.
basin-why-too-few =
    { $others ->
        [one] { $spring } is a spring. Something must wet { $gold }. { $losses } Only { $others } spring would be left.
       *[other] { $spring } is a spring. Something must wet { $gold }. { $losses } Only { $others } springs would be left.
    }
basin-why-loss = { $rival } would leave { $cells } needing a spring each.
basin-why-no-combination =
    { $others ->
        [one] { $spring } is a spring. With { $rivals } in its place, no other spring could wet the rest of the gold.
       *[other] { $spring } is a spring. With { $rivals } in its place, no { $others } other springs could wet the rest of the gold.
    }
basin-why-one-that-works =
    { $spring } is a spring. It wets { $gold }, and fits one of this board’s answers.

## Items of a cell's name

basin-previewed = wet in preview
basin-feeds = feeds { $gold }
basin-chosen = chosen

## Answers to keys

basin-no-hint = No hint is showing.
basin-no-spring = No spring found yet.
basin-no-note = No cell is marked, hinted or shaded.
basin-gold-shore = Gold shore. { $sides }
basin-gold-north = North, { $runs }.
basin-gold-east = East, { $runs }.
basin-gold-south = South, { $runs }.
basin-gold-west = West, { $runs }.
basin-summary-island = Basin, { $size } by { $size }, ocean all round.
basin-summary-walled = Basin, { $size } by { $size }, mountains to the { $walls }.
# $left is basin-springs-left, and $tally is basin-tally.
basin-summary-play =
    { $gold ->
        [one] { $gold } gold cell. { $left }. { $tally }.
       *[other] { $gold } gold cells. { $left }. { $tally }.
    }

## The result. $tally is basin-tally.

basin-solved = Solved!
basin-praise-pure = Pure deduction: no wrong tap and no hint.
basin-praise-helped = Every spring found, with { $tally }.
basin-praise-gave-up = You saw the answer through. The next one is yours.
basin-share-unsolved =
    { $count ->
        [one] Can you find { $count } spring?
       *[other] Can you find { $count } springs?
    }

## Rules

basin-rules-intro =
    Hidden springs feed this land. Gold marks every shore cell that their water reaches. Find the
    springs.
basin-rules-flow =
    Water runs to every lower neighbour: north, east, south and west. It never crosses a level
    edge, which has a bar, or the mountains.
basin-rules-target = Together the springs wet all the gold and no other shore.
basin-rules-inland = No spring is on the shore.
basin-rules-pour =
    Pour on a cell to test it. A spring locks in. Any other cell shows where its water goes, with
    red on shore that should be dry.
basin-rules-start-title = A good start
basin-rules-start =
    Choose a gold cell to shade the land that drains to it. Then climb from it, as far as you can
    without spilling onto dry shore.
basin-rules-stars-title = Stars and marks
basin-rules-stars =
    Exploring never loses the game. A first finish with no wrong tap and no hint earns three
    stars; with up to three of those, two.
basin-rules-marks =
    Marks and asking about gold are free. Choose Rule out or Maybe, then tap or drag. A right
    click or a long press also rules out.

## Keys

basin-key-enter = Use the tool on this cell. Pouring on gold asks which land drains to it.
basin-key-marks = Mark as ruled out, or as maybe
basin-key-colours = Mark as maybe, in that colour
basin-key-stroke = Mark each cell along the way
basin-key-delete = Delete
basin-key-delete-do = Unmark
basin-key-escape = Escape
basin-key-escape-do = Clear the preview or the shading
basin-key-gold = List the gold shore
basin-key-jump =
    Jump to the next gold cell, spring, or marked, hinted or shaded cell; with Shift, the previous
basin-key-slope = Step to the highest or the lowest neighbour
basin-key-preview = Read the whole preview or shading
basin-key-summary = Sum up the board
basin-key-hint-again = Shift + H
basin-key-hint-again-do = Read the hint again, at no cost

## Lessons. Each has a name, a task, and a moral that is shown once it is solved.

basin-lesson-1 = Water branches
basin-lesson-1-task =
    Each number is a height, and water runs to every lower neighbour. Tap cells to pour on them. The
    spring is the one that wets all three gold cells.
basin-lesson-1-moral = One spring can feed several rivers, because water takes every way down.
basin-lesson-2 = Gold is where it arrives
basin-lesson-2-task =
    Gold marks where the spring’s water meets the sea. Choose each gold cell to shade the land that
    drains to it. Which cell feeds both?
basin-lesson-2-moral = Work backwards from the gold. The highest cell is often not the spring.
basin-lesson-3 = Dry shore rules cells out
basin-lesson-3-task =
    Three cells reach both gold cells, but two of them also wet shore that stayed dry. Cross those
    off with Rule out, then pour on the third.
basin-lesson-3-moral = A cell that wets dry shore is no spring, and nor is any cell that drains into it.
basin-lesson-4 = Springs combine
basin-lesson-4-task =
    Two springs share this gold. Find both with no wrong tap and no hint, for three stars. Marks
    are free: note a guess with Maybe.
basin-lesson-4-moral = That is all of Basin: climb from the gold as far as you can without spilling.
