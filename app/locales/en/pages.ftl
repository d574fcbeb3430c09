### Past Days, Stats and Levels.

## How a daily board went

pages-not-played = Not played
pages-in-progress = In progress
pages-solved-today = Solved today
pages-drops =
    { $drops ->
        [one] { $drops } drop
       *[other] { $drops } drops
    }
# $score is "3 of 3 stars" or "9 drops".
pages-day =
    { $state ->
        [solved] Solved, { $score }
        [late] Solved late, { $score }
        [begun] In progress
       *[unplayed] Not solved
    }
pages-streak =
    { $days ->
        [one] { $days }-day streak
       *[other] { $days }-day streak
    }

## Past Days

calendar-title = Past Days
calendar-intro =
    Everyone gets the same boards on the same date. They grow harder from Monday to Sunday. A late
    solve adds nothing to a streak.
# The head of a column, of at most four letters. Monday is 0.
calendar-weekday =
    { $weekday ->
        [0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
       *[6] Sun
    }
calendar-earlier = Earlier
calendar-later = Later
calendar-no-later = This is the latest month.
calendar-go-to-date = Go to date
calendar-keys =
    Arrows choose a day, and Page Up and Page Down a month. Tab leads to that day’s boards.
# The name of a day. $results is one calendar-result for each board that was played.
calendar-played-day = { $date }. { $results }
calendar-result = { $daily }: { $result }.
calendar-board = { $daily }, { $date }
calendar-solved = Solved
calendar-solved-in = Solved in { $time }
calendar-late-in = Late, in { $time }
calendar-key-solved = Solved in time
calendar-key-late = Solved late

## Stats

stats-title = Stats
stats-empty-title = Your first win starts it all
stats-empty-text =
    Streaks, stars and best scores gather here as you play. Solve one of today’s boards to start a
    streak.
stats-empty-import = Played on another device? Import your progress in Settings.
stats-none-solved = Nothing solved yet. Today’s board starts a streak.
stats-solved = Solved
stats-solved-outside-runs = Solved outside runs
stats-streak = Daily streak
stats-best-streak = Best streak
stats-best-level = Best level
stats-high-score = High score
stats-strict-high-score = Strict high score
stats-stars = Stars earned
stats-star-boards =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }: { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    }
stats-grade = Grade
stats-ungraded = Ungraded
stats-all-boards = All boards
stats-best-time = Best time
stats-mean-time = Average
# In place of a time, when no board of that grade was timed.
stats-no-time = none
stats-timer-off = To see your times here, turn on the timer in Settings.

## Levels

levels-title = Levels
levels-intro = Replay any level you have reached. Practice has no lives, and hints are free.
levels-empty-title = No levels yet
levels-empty-text = Start a game of Water Path, and every level you reach will be here.
levels-empty-link = Choose a Game
levels-not-won = Not won yet
levels-best =
    Best: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $drops ->
        [one] { $drops } drop
       *[other] { $drops } drops
    }{ $route ->
        [cheapest] , cheapest
       *[other] {""}
    }
levels-practice =
    Won in practice: { $drops ->
        [one] { $drops } drop
       *[other] { $drops } drops
    }{ $route ->
        [cheapest] , cheapest
       *[other] {""}
    }
levels-run-board = Practise this run’s level { $level }
levels-resume = Resume your run here
levels-pages = Pages of levels
levels-range = { $from } to { $to } of { $reached }
levels-previous = Previous Page
levels-next = Next Page
levels-find = Find level
levels-go = Go
levels-not-reached = Choose a level from 1 to { $reached }.
levels-on-this-page = Level { $level } is on this page.
