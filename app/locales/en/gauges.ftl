### Gauges: find the springs from gauges that count them. Where its words are Basin's, it uses
### Basin's messages. A gauge is a meter in a river, and a spring is a source of water.
### An "open" cell is one that has neither a spring nor a cross yet.

gauges-title = Gauges
gauges-daily = Daily Gauges
gauges-board-name = Gauges, { $size } by { $size }
# Both goals must fit three lines on a phone. A gauge's "land" is all that drains to it.
gauges-goal =
    { $total ->
        [one]
            Place { $total } spring so that each gauge has its number upstream, and just the gold
            shore gets wet.
       *[other]
            Place { $total } springs so that each gauge has its number upstream, and just the gold
            shore gets wet.
    }
gauges-goal-mist =
    { $total ->
        [one]
            Place { $total } spring so that each gauge is reached by its number of them, while mist
            hides the coast.
       *[other]
            Place { $total } springs so that each gauge is reached by its number of them, while mist
            hides the coast.
    }
gauges-placed =
    { $total ->
        [one] { $placed } of { $total } spring
       *[other] { $placed } of { $total } springs
    }
gauges-hints =
    { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
# For a handmade board that is too hard for one grade and too easy for the next.
gauges-ungraded = Between grades
gauges-in-mist = { $grade }, in mist

## Controls

# The tool that places and lifts springs.
gauges-tool = Spring
gauges-cross-out-dry-land = Cross Out Dry Land
gauges-follow-hint = Apply Hint
gauges-unpin = Clear Shading
gauges-mist-switch = Mist

## A clue within a sentence. It never begins one.

# A gauge, called by the number that it shows.
gauges-the-gauge = the { $reading } at { $cell }
gauges-the-gold = the gold at { $cell }
gauges-the-dry = the dry shore at { $cell }
gauges-the-total = the total of { $total }

## Items of a cell's name, which is a list with commas

gauges-kind-gauge = gauge { $reading }
gauges-kind-dry = dry shore
gauges-kind-total = Total { $total }
gauges-misty-shore = shore in mist
gauges-spring = spring
# The clue's land is shaded.
gauges-pinned = pinned
# How a clue stands: it has too few springs, the right number, or too many.
gauges-short = short
gauges-met = met
gauges-over = over
gauges-fed-by = fed by { $cells }
gauges-open =
    { $count ->
        [0] none open
       *[other] { $count } open: { $cells }
    }
gauges-feeds-gauges =
    { $count ->
        [0] feeds no gauge
        [one] feeds gauge { $cells }
       *[other] feeds gauges { $cells }
    }
gauges-feeds-gold = feeds gold { $cells }
gauges-feeds-dry = feeds dry shore

## What a move did

gauges-spring-placed = Spring placed at { $cell }.
gauges-now-met =
    { $count ->
        [one] The gauge at { $cells } is met.
       *[other] The gauges at { $cells } are met.
    }
gauges-now-over =
    { $count ->
        [one] The gauge at { $cells } is over.
       *[other] The gauges at { $cells } are over.
    }
gauges-now-spills = It wets dry shore at { $cells }.
gauges-all-placed =
    { $unmet ->
        [one] That is every spring, but { $unmet } clue is not met.
       *[other] That is every spring, but { $unmet } clues are not met.
    }
gauges-too-many =
    { $total ->
        [one] This board has only { $total } spring.
       *[other] This board has only { $total } springs.
    }
gauges-all-met = Every clue is met.
gauges-lifted = Spring lifted from { $cell }.
# One of the five sentences after it follows.
gauges-pinned-clue =
    Cells with { $slot ->
        [0] a dot
        [1] a triangle
       *[other] a square
    } drain to { $clue }.
gauges-pinned-short =
    { $needs ->
        [one] It needs { $needs } more spring.
       *[other] It needs { $needs } more springs.
    } { $open ->
        [one] It has { $open } open cell.
       *[other] It has { $open } open cells.
    }
gauges-pinned-gold =
    { $open ->
        [one] It needs at least one spring, and has { $open } open cell.
       *[other] It needs at least one spring, and has { $open } open cells.
    }
gauges-pinned-spent =
    { $open ->
        [one] It can take no more springs. Choose it again to rule out its { $open } open cell.
       *[other] It can take no more springs. Choose it again to rule out its { $open } open cells.
    }
gauges-pinned-met = It is met.
gauges-pinned-over =
    { $placed ->
        [one] It is over, with { $placed } spring.
       *[other] It is over, with { $placed } springs.
    }
gauges-unpinned = Shading cleared for { $clue }.
gauges-unpinned-all = Shading cleared.
gauges-crossed-out =
    { $count ->
        [one] { $count } cell that drains to { $clue } is ruled out.
       *[other] { $count } cells that drain to { $clue } are ruled out.
    }
gauges-crossed-out-dry-land =
    { $count ->
        [one] { $count } cell that drains to dry shore or a 0 is ruled out.
       *[other] { $count } cells that drain to dry shore or a 0 are ruled out.
    }
gauges-followed-hint = Hint applied.

## Why a move did nothing

gauges-is-shore = { $cell } is shore. Springs rise inland.
gauges-is-gauge = { $cell } has a gauge, so it has no spring.
gauges-is-spring = { $cell } has your spring. Lift it first.
gauges-no-dry-land = No open cell drains to dry shore or a 0.
gauges-nothing-pinned = No clue is chosen. Choose one to light its land.
gauges-no-conclusion = No hint has reached its conclusion.
gauges-already-solved = This board is solved.

## Hints: a mistake first, or else where to look, a question about the shaded land, and the reason.
## $clue, $inner, $outer, $more, $fewer and $whole are gauges-the-…, and $parts is a list of cells.

gauges-hint-wrong-spring = There is no spring at { $cell }. Lift yours, and think again from there.
gauges-hint-wrong-mark = { $cell } should not be ruled out: it holds a spring.
# Only on a handmade board that the solver's techniques cannot finish.
gauges-hint-trial = From here it takes trial and error. Only a spring at { $cell } lets every clue be met.
gauges-hint-look = Look at { $clues }.
gauges-hint-look-dry = Look at what stays dry: { $cells }. Cross Out Dry Land rules out its land, for free.
gauges-hint-ask-dry = The shaded land drains to dry shore or to a 0. Could a spring lie there?
gauges-hint-ask-one =
    { $open ->
        [one] Just { $open } open cell counts for { $clue }.
       *[other] { $open } open cells count for { $clue }.
    } How many more springs does it need?
gauges-hint-ask-nested =
    Every open cell of { $inner } also counts for { $outer }. How many springs does that leave for
    the cells outside?
gauges-hint-ask-overlap =
    Some open cells count for both { $more } and { $fewer }. How many springs can lie in those,
    and is that enough for the first?
gauges-hint-ask-count =
    { $parts } share no open cell, and all of theirs count for { $whole }. How many springs do they
    need between them?
gauges-hint-why-dry = A spring there would wet dry shore or a 0.
gauges-hint-why-met = No more springs may count for { $clue }.
gauges-hint-why-full =
    { $needs ->
        [one] One open cell is left for { $clue }, which needs a spring.
       *[other] { $needs } open cells are left for { $clue }, which needs { $needs } springs.
    }
gauges-hint-why-nested-empty =
    { $needs ->
        [one] The one spring that { $outer } still needs must be in the land of { $inner }.
       *[other] The { $needs } springs that { $outer } still needs must be in the land of { $inner }.
    }
# $needs is 2 or more.
gauges-hint-why-nested-full =
    Of the { $needs } springs that { $outer } still needs, just { $most } can be in the land of { $inner }.
# $needs is 2 or more.
gauges-hint-why-overlap =
    Of the { $needs } springs that { $more } still needs, just { $most } can be shared with
    { $fewer }, which then has enough.
# $needs is 2 or more.
gauges-hint-why-count-empty =
    { $parts } share no open cell, so they take up the { $needs } springs that { $whole } still needs.
gauges-hint-why-count-full =
    Of the { $needs } springs that { $whole } still needs, just { $most } can be in the land of { $parts }.
gauges-hint-springs =
    { $count ->
        [one] So { $cells } is a spring.
       *[other] So { $cells } are springs.
    }
gauges-hint-empty = Rule out { $cells }.

## Answers to keys

gauges-no-gauge = This board has no gauge.
gauges-no-gold = No gold is in sight, apart from any under a gauge.
gauges-no-unmet = Every clue on the map is met.
gauges-no-spring = No spring is placed.
gauges-no-note = No cell is hinted, pinned or marked maybe.
gauges-no-open-cell = That clue has no open cell.
gauges-no-subject = Choose a clue first, or press O on one.
# $facts and $feeds are items of a cell's name.
gauges-standing = { $facts }.
gauges-feeds-answer = { $cell } { $feeds }.
gauges-listed = { $cell } reads { $reading }, { $fill }.
gauges-nothing-to-compare = Choose one clue, then move to another to compare the two.
gauges-compare-apart = No open cell counts for both { $first } and { $second }.
gauges-compare-same = The same open cells count for { $first } and { $second }.
gauges-compare-within = Every open cell of { $inner } also counts for { $outer }.
gauges-compare-overlap = Some open cells count for both { $first } and { $second }.
gauges-compare-shared = Shared: { $cells }.
gauges-compare-own =
    { $count ->
        [0] { $cell } needs { $needs } more.
       *[other] { $cell } needs { $needs } more, and alone has { $cells }.
    }
gauges-summary-island = Gauges, { $size } by { $size }, { $grade }, ocean all round.
gauges-summary-walled = Gauges, { $size } by { $size }, { $grade }, mountains to the { $walls }.
# $placed is gauges-placed, and $hints is gauges-hints.
gauges-summary-play =
    { $placed }. { $gauges ->
        [one] { $gauges } gauge.
       *[other] { $gauges } gauges.
    } { $unmet ->
        [one] { $unmet } clue is not met.
       *[other] { $unmet } clues are not met.
    } { $open ->
        [one] { $open } cell is open.
       *[other] { $open } cells are open.
    } { $hints }.

## The result

gauges-praise-unaided = Every clue met, with no hint.

## Rules

gauges-rules-intro =
    You are told how many springs feed this land. Place them so that every clue is met. Just one
    placing fits, and you never need to guess.
gauges-rules-gauge =
    A gauge counts the springs whose water reaches it. Each counts once, however many of its
    branches arrive.
gauges-rules-coast =
    At least one spring reaches each gold shore cell, and none reaches dry shore. In mist the
    coast tells nothing.
gauges-rules-springs = No spring is on the shore or on a gauge. One may stand in another’s river.
gauges-rules-tools-title = Your tools
gauges-rules-place =
    Choose a cell to place a spring, and again to lift it. That is free, and each clue shows at
    once whether it is short, met or over.
gauges-rules-pin =
    Choose a clue to light the open cells that drain to it. Up to three stay lit, each with its own
    sign, and ×3 counts the cells with the same signs. Choose a met gauge again to rule out the rest
    of its land. Point at a cell, or hold it, to see which clues it feeds. Flow swaps the heights
    for arrows.
gauges-rules-marks =
    Cross Out Dry Land rules out all that drains to dry shore or a 0. To mark cells yourself,
    choose Rule out or Maybe, then tap or drag. A cell with no spring and no cross is open.
gauges-rules-reason-title = Three ways to reason
gauges-rules-one-clue =
    Easy: a clue is met, so its open cells are empty. Or it needs every one of them.
gauges-rules-nested =
    Medium: one clue’s open cells all lie within another’s. Subtract: a 1 inside a 1 leaves the
    rest empty. The total is a clue over the whole board.
gauges-rules-overlap =
    Hard: two clues share only some cells, or several with no cell in common use up a larger one.
gauges-rules-stars = A first finish with no hint earns three stars; with up to three hints, two.

## Keys

gauges-key-enter = Use the tool on this cell. On a clue, light its land; again on a met gauge, rule that out.
gauges-key-delete = Lift the spring, or unmark
gauges-key-dry-land = Cross out dry land
gauges-key-escape = Clear the shading
gauges-key-clues = Jump to the next gauge, gold cell, or clue that is not met; with Shift, the previous
gauges-key-open = Step through the open cells of this clue; go back to the clue
gauges-key-compare = Compare this clue with the one chosen last
gauges-key-feeds = Read every clue that this cell feeds
gauges-key-jump = Jump to the next spring, or the next hinted, pinned or maybe cell
gauges-key-lists = Read all gauges, the chosen clues, or the total
gauges-key-follow = Apply a hint’s conclusion
