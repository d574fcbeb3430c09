### The main menu.

menu-name = Wellspring
menu-tagline = 696 million people lack basic access to clean water
menu-visit = Visit charitywater.org
menu-today = Today
menu-pause-clouds = Pause Clouds
# A small badge on the puzzle to try next.
menu-suggested = Try next

## Water Path's card. The notes above the buttons must fit one line on a phone.

menu-path-pitch = Lay a path from the well to the village before the water runs out.
menu-start-here = New here? Start with this one.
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
menu-start = Start Game
menu-resume = Resume Game
menu-strict = Strict run: no taking cells back
menu-high-score = High score { $score }
menu-strict-high-score = Strict high score { $score }
menu-new-run-title = Start a new run?
menu-new-run-text = Your saved run will end. Your high score stays.
menu-new-run-agree = Start New Run
menu-villages-pitch = One well, many villages. Dig as little as you can.

## Basin's card

menu-basin-pitch = See where water meets the sea, and work out the hidden springs.
menu-new-to-basin = New to Basin? Four tiny lessons teach it.
menu-next-lesson = Lesson { $lesson } of { $lessons } is next.
menu-lessons-done = You have finished the lessons.
menu-learn-basin = Learn Basin
menu-play-basin = Play Basin
menu-gauges-pitch = Gauges count the springs upstream. Deduce where they rise.

## The two boxes

menu-how-to-play = How to Play
menu-how-path-start = Start at the well, in the top left corner.
menu-how-path-lay = Tap or drag from cell to cell, around the obstacles.
menu-how-path-submit = Reach the village, then choose Submit Path.
menu-how-basin-gold = Gold marks the shore that hidden springs reach.
menu-how-basin-climb = Follow the land uphill from the gold, by its heights.
menu-how-basin-pour = Tap a cell to pour on it. A spring locks in. Find them all.
menu-how-gauges-pin = Tap a gauge to shade the land that drains to it.
menu-how-gauges-place = Place springs until every clue is met. You never need to guess.
menu-important-rules = Important Rules
menu-rule-path-drops = Dry ground uses one drop. Canals are free.
menu-rule-path-budget = Each level gives you less water, down to 6 drops.
menu-rule-path-lives =
    You have 3 lives. Reset Path and Hint cost one each. Tapping your path to shorten it is free.
menu-rule-basin-flow = Water runs to every lower neighbour, never to a level one.
menu-rule-basin-shore = The springs wet all the gold, and no other shore.
menu-rule-basin-stars = You cannot lose. Wrong taps and hints cost only stars.
menu-rule-gauges-count = A gauge counts each spring that reaches it, once.
menu-rule-gauges-stars = Placing and lifting springs is free. Hints cost only stars.
