### Water Path.

## Titles

path-name = Water Path
path-level-title = Level { $level }: { $country }
path-strict-title = Strict · Level { $level }: { $country }
path-practice-title = Practice · Level { $level }: { $country }
path-board = Water Path, Level { $level }: { $country }
# In a run the dashboard speaks the level's number, so the board's name leaves it out.
path-run-board = Water Path, { $country }
path-obstacle-count =
    { $count ->
        [one] { $count } obstacle
       *[other] { $count } obstacles
    }

## The idea of each designed level, and of all later ones

path-tip-2 = A ridge blocks the way. Find the pass.
path-tip-3 = New: canals! Blue canal cells use no water, so follow them to save drops.
path-tip-4 = Two rivers. The nearer one is not always the better one.
path-tip-5 = Hop from pond to pond.
path-tip-6 = Sometimes the cheapest way turns its back on the village.
path-tip-7 = Not every river goes where it seems to.
path-tip-8 = The long way round can be the cheap way.
path-tip-9 = Three arms, and only one leads on.
path-tip-10 = Climb, then double back.

## Cells. A name holds exactly one of the first five words.

path-well = well
path-village = village
path-ground = ground
path-canal = canal
path-obstacle = obstacle
path-on-path = { $tile } on path
path-cell-end = path end
path-cell-dry = over budget
path-cell-hinted = hint

## The dashboard

path-dashboard = Dashboard
path-tagline = Every drop counts
path-lives = Lives
path-lives-heard = Lives { $lives } of { $most }
path-water = Water
path-water-heard = Water { $used } of { $budget }
path-water-over-heard = Water { $used } of { $budget }, over budget
path-level = Level
path-points = Points
path-high-score = High score
path-strict-high-score = Strict high score
# A card as it is heard: "Points 140".
path-card-heard = { $label } { $value }
path-submit = Submit Path
path-reset = Reset Path
path-logic = Logic
path-next-level = Next Level
path-try-again = Try Again
path-play-again = Play Again
path-show-result = Show Result
path-costs-a-life = Costs a life
path-test-tools = Test tools
path-plus-level = +1 Level
path-minus-life = -1 Life
path-plus-life = +1 Life
path-clear-save = Clear Save

## Moves

path-laid = Laid { $cell }.
path-removed =
    { $count ->
        [one] Removed { $count } cell.
       *[other] Removed { $count } cells.
    }
path-cleared = Path cleared.
path-nothing-to-reset = There is no path to reset.
path-empty = The path is empty.
path-ends-at = The path ends at { $cell }.
path-ready = The path reaches the village. Submit it!
path-arrives-dry =
    { $over ->
        [one] The path reaches the village, but is { $over } drop over budget.
       *[other] The path reaches the village, but is { $over } drops over budget.
    }
path-no-path = No path yet. Start at the well, A1.
path-no-canal = This board has no canal.
path-whereabouts-start =
    { $left ->
        [one] No path yet. Start at the well, A1. { $left } drop left.
       *[other] No path yet. Start at the well, A1. { $left } drops left.
    }
path-whereabouts =
    { $left ->
        [one] The path ends at { $cell }, with { $left } drop left.
       *[other] The path ends at { $cell }, with { $left } drops left.
    }
path-whereabouts-over =
    { $over ->
        [one] The path ends at { $cell }, with { $over } drop over budget.
       *[other] The path ends at { $cell }, with { $over } drops over budget.
    }

## Hints. $cells is a list, such as "B1, C1 and D1".

path-hint-begin = Hint: begin with { $cells }.
path-hint-go-on = Hint: from { $from }, lay { $cells }.
path-hint-reset = Hint: reset the path, then lay { $cells }.
path-hint-start-again = Hint: start again with { $cells }.
path-hint-back-up =
    { $count ->
        [one] Hint: back up { $count } cell to { $from }, then lay { $cells }.
       *[other] Hint: back up { $count } cells to { $from }, then lay { $cells }.
    }

## Refusals

path-wrong-start = Start at the well, in the top left corner.
path-blocked = An obstacle is in the way.
path-not-adjacent = Choose a cell next to the end of the path.
path-drag-from-end = Start a drag at the end of the path.
path-past-village = The path stops at the village.
path-crossing = The path cannot cross itself.
path-edge = That is the edge of the board.
path-strict = In a strict run, only Reset Path takes cells back.
path-frozen = This board is already won.
path-last-life = A hint costs a life, and this is your last.
path-hint-ends-run = This path cannot reach the village within the budget. Only Reset Path can save it.
path-no-hint-needed = No hint needed. Submit your path!
path-nothing-to-undo = Nothing to undo.
path-nothing-to-redo = Nothing to redo.
path-not-won = Bring water to this village first.
path-last-level = You have reached the highest level.
path-not-in-run = That only works in a run.
path-run-over = This run is over.
path-guarded = Your run is on this board, so there are no free hints for it.
path-moved-on = Your run moved on in another tab. This one has caught up.
path-run-ended = This run has ended in another tab.

## A failed submit

path-not-yet = Not there yet
path-keep-going = Back to the Path
path-must-start = Path must start at the well!
path-must-reach = Path must reach the village!
path-must-connect = Path must be connected, with no gaps!
path-no-repeats = Path cannot use a cell twice!
path-no-obstacles = Path cannot cross an obstacle!
path-over-budget =
    { $budget ->
        [one] Not enough water! Used { $used }/{ $budget } drop.
       *[other] Not enough water! Used { $used }/{ $budget } drops.
    }

## Questions

path-last-life-title = Use your last life?
path-last-life-text = Resetting the path now ends this run.
path-last-life-agree = End Run
path-buy-hint-title = Take a hint?
path-buy-hint-text = In a run, a hint costs a life.
path-buy-hint-agree = Spend a Life

## A win

path-delivered = Water delivered!
path-water-used =
    { $budget ->
        [one] Water used: { $used }/{ $budget } drop.
       *[other] Water used: { $used }/{ $budget } drops.
    }
path-is-cheapest = That is the cheapest route!
path-cheapest-uses =
    { $best ->
        [one] The cheapest route uses { $best } drop.
       *[other] The cheapest route uses { $best } drops.
    }
path-term-delivery = Delivery
path-term-water =
    { $spare ->
        [one] Water bonus ({ $spare } spare drop)
       *[other] Water bonus ({ $spare } spare drops)
    }
path-term-level = Level bonus (level { $level })
path-term-obstacles = Obstacles ({ $count })
path-term-total = Points earned
path-show-route = Show Cheapest Route
path-route-withheld = Your run is on this board, so its cheapest route stays hidden.
# $stretches is a list of the next message: "east 3, south 2 and east 4".
path-directions = From the well: { $stretches }.
path-stretch = { $side } { $length }
path-try-villages = Ready for more than one village? Play Villages

## A lost run

path-game-over = Game Over
path-final-score = Final score
path-level-reached = Level reached

## A shared result: its first line, and then one of the others

path-share-open = Can you get the water through?
path-share-won = 💧 { $used }/{ $budget } drops, { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
path-share-cheapest = 💧 { $used }/{ $budget } drops, the cheapest route, { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
path-share-run = 💧 { $score ->
        [one] { $score } point
       *[other] { $score } points
    }. Level { $level } stopped me: can you do it?

## Logic

path-logic-path-title = The path
path-logic-path =
    Start at the well and step up, down, left or right until you reach the village. Obstacles block
    the way. Choose a cell of your path to take it back, with every cell after it.
path-logic-water =
    Each cell of dry ground uses one drop. The well, the village and canals are free. The budget is
    16 minus the level, and never under 6. Corner to corner is at least 13 cells, so from level 4
    you need the canals, and the cheapest route is seldom the shortest.
path-logic-points =
    100, plus 10 for each spare drop, plus 50 times the level, minus 5 for each obstacle on the
    board.
path-logic-lives =
    A run has 3. Reset Path and Hint cost one each, and a failed submit costs none. In a strict run
    only Reset Path takes cells back. Practice and daily boards have no lives.

## Keys

path-key-choose = Lay this cell, or take it back
path-key-stroke = Lay or retract the path
path-key-submit = Submit the path
path-key-where = Where the path ends, and the water left
path-key-end = Go to the end of the path
path-key-canal = Jump to the next canal; with Shift, the previous
path-this-replay = This replay:
