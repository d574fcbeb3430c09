### The main menu.

menu-name = Wellspring

## What the build writes into the page

static-menu-tagline = 696 million people lack basic access to clean water
static-menu-visit = Visit charitywater.org
static-menu-what = Four water puzzles, new every day.
static-menu-today = Today
menu-pause-clouds = Pause Clouds
static-menu-start = Start Game
static-menu-resume = Resume Game
static-menu-strict = Strict run: no taking cells back
static-menu-learn = Learn
# Opens the board that was left unfinished.
static-menu-resume-board = Resume
static-menu-run = Water Path run
static-menu-code = Code or link
static-menu-code-help = Of any board, pack or set.
static-menu-open = Open
static-menu-how-to-play = How to Play
static-menu-important-rules = Important Rules
# The names of a card’s links, for a screen reader. Each holds the word that is seen.
static-menu-learn-puzzle = Learn { $puzzle }
static-menu-resume-puzzle = Resume { $puzzle }

## Each puzzle’s names, its pitch, and its part of the two boxes

static-menu-puzzle =
    { $kind ->
        [path] { path-name }
        [villages] { common-villages }
        [basin] { basin-title }
       *[gauges] { gauges-title }
    }
static-menu-daily =
    { $kind ->
        [path] { common-daily-path }
        [villages] { common-daily-villages }
        [basin] { common-daily-basin }
       *[gauges] { gauges-daily }
    }
static-menu-pitch =
    { $kind ->
        [path] Lay a path from the well to the village before the water runs out.
        [villages] One well, many villages. Dig as little as you can.
        [basin] See where water meets the sea, and work out the hidden springs.
       *[gauges] Gauges count the springs upstream. Deduce where they rise.
    }
static-menu-how =
    { $kind ->
        [path]
            Start at the well, in the top left corner. Tap or drag from cell to cell, around the
            obstacles. Reach the village, then choose Submit Path.
        [villages]
            Tap a cell to dig it, and again to fill it in. Join every village to the well. They may
            share a trench.
        [basin]
            Gold marks the shore that hidden springs reach. Follow the land uphill from the gold, by
            its heights. Tap a cell to pour on it. A spring locks in. Find them all.
       *[gauges]
            A gauge counts the springs upstream. Tap one to see the land that drains to it. Place
            springs until every clue is met. You never need to guess.
    }
static-menu-rules =
    { $kind ->
        [path]
            Dry ground uses one drop. Canals are free. Each level gives you less water, down to 6
            drops. You have 3 lives. Reset Path and Hint cost one each. Tapping your path to shorten
            it is free.
        [villages]
            Ground takes one drop, and rock two. Canals and villages carry water for free. Par is
            the fewest drops that will do, and earns three stars.
        [basin]
            Water runs to every lower neighbour, never to a level one. The springs wet all the gold,
            and no other shore. You cannot lose. Wrong taps and hints cost only stars.
       *[gauges]
            A gauge counts each spring that reaches it, once. Placing and lifting springs is free.
            Hints cost only stars.
    }

## The one suggestion: why, and then what. Each must fit one line on a phone.

menu-why-new = New here?
menu-first-lesson = Start with a Villages lesson
menu-why-learning = Keep learning
menu-why-run = Your run is waiting
menu-why-begun = Finish what you began
menu-why-streak = Keep your streak going
menu-why-daily = Try today’s board
menu-why-untried = Try another puzzle
menu-lesson = { $puzzle }, lesson { $number }
menu-atlas = { $puzzle }, in the Atlas

## The day, once all its boards are solved

menu-next-boards = New boards in { $hours } h { $minutes } min
menu-see-day = That was today’s last. See your day

## Water Path’s run. A note must fit one line on a phone.

menu-no-run = Water Path: a run on 3 lives.
menu-best-level = Your best run reached level { $level }.
menu-run =
    Your run: level { $level }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
menu-strict-run =
    Your strict run: level { $level }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
menu-other-run =
    Switch to your other run: level { $level }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
menu-high-score = High score { $score }
menu-strict-high-score = Strict high score { $score }
menu-new-run-title = Start a new run?
menu-new-run-text = Your saved run will end. Your high score stays.
menu-new-run-agree = Start New Run
