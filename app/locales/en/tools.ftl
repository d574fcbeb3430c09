### The tools that write on a board.

tools-label = What a tap does
tools-rule-out = Rule out
tools-maybe = Maybe
tools-colours = Colour of notes
tools-colour = Colour { $number }

## Items of a cell's name

tools-note = maybe
# A note in the second or third colour.
tools-note-numbered = maybe { $number }

## What a tool did

tools-ruled-out = { $cell } ruled out.
tools-noted = { $cell } marked maybe.
tools-noted-numbered = { $cell } marked maybe, in colour { $number }.
tools-unmarked = { $cell } unmarked.
tools-stroke-ruled-out =
    { $count ->
        [one] { $count } cell ruled out.
       *[other] { $count } cells ruled out.
    }
tools-stroke-noted =
    { $count ->
        [one] { $count } cell marked maybe.
       *[other] { $count } cells marked maybe.
    }
tools-stroke-wiped =
    { $count ->
        [one] { $count } cell unmarked.
       *[other] { $count } cells unmarked.
    }

## Giving up

tools-give-up-title = See the answer?
tools-give-up-text = The answer will be shown. You can still finish the board, for one star.
tools-give-up-text-replay = The answer will be shown. Your first result stands.
tools-give-up-agree = Show the Answer

## Walking a slope

tools-no-uphill = No neighbour is higher.
tools-no-downhill = No land next to this cell is lower.
