### The screen that all puzzles share.

frame-more = More
frame-keys = Keys
frame-making = Shaping the land…
frame-caught-up = Caught up with your other tab.
frame-resumed = Back on a board that you began.
frame-print-again = This page was not ready. Please print again.

## Times and dailies

frame-time = Time
frame-untimed = Not timed
frame-time-and-best = Time { $time }, best { $best }.
frame-today = Today’s board
frame-streak =
    { $days ->
        [one] Streak: { $days } day, best { $best }.
       *[other] Streak: { $days } days, best { $best }.
    }
frame-late = Solved late, so it is not part of a streak.
frame-next-daily = Next: today’s { $daily }

## The list of keys

frame-keys-intro =
    These work while the board has focus. With a screen reader, use its focus or forms mode.
frame-key-arrows = Arrows
frame-key-arrows-do = Move
frame-key-home = Home, End
frame-key-home-do = Start or end of the row; with Ctrl, of the board
frame-key-page = Page Up, Page Down
frame-key-page-do = Move eight rows
frame-key-enter = Enter, Space
frame-key-shift-arrow = Shift + arrow
frame-key-undo-do = Undo, redo; also with Ctrl or Cmd
frame-key-neighbours-do = Read the neighbours
frame-key-line-do = Read the row or the column
frame-key-list-do = This list
frame-next-board = Next Board
frame-next-lesson = Next Lesson
frame-result = Result
frame-daily-title = { $daily } · { $date }
frame-summary = { $size }×{ $size }, { $grade }
frame-lesson-title = { $puzzle } · Lesson { $number } of { $count }
frame-after-answer = after seeing the answer
frame-replay = Replay
frame-replay-begun = The board is clear for a replay. Its result stays as it is.
frame-replayed = Solved again. Your first result stands: { $score }.
frame-no-such-board = That code names no board, so here is another.
frame-none-like-it = No other board like this one was found.
frame-on-its-way = Look it over. Play is on its way…
