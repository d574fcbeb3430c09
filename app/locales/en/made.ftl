### A handmade board that a link holds. $puzzle is Basin, Gauges or Villages.

made-untitled = { $puzzle }, handmade
# $title is whatever its maker typed.
made-titled = { $puzzle }: “{ $title }”
made-open-in-workshop = Open in Workshop
made-back-to-workshop = Back to Workshop

## Why its link does not open

made-refused-title = This board cannot be opened
made-refused-advice = Ask its sender for the link again, or make a board of your own.
made-no-board = That link holds no handmade board.
made-cut-short = That link is cut short.
made-changed = That link is mistyped, or was changed on its way.
made-newer = That board comes from a newer Wellspring. Reload to update.
made-title-cut-short = The title in that link is cut short.
made-title-changed = The title in that link was changed.
made-size = A side of such a board has { $least } to { $most } cells, and this one has { $size }.
made-undrained = That board cannot exist: { $cell } does not drain to the ocean.
made-flawed-at = That board cannot exist: what stands on { $cell } breaks a rule.
made-too-large = That board has more land, springs or gauges than its puzzle allows.
made-incomplete = That board cannot exist: it lacks land, springs, a well, villages or anything to dig.
made-no-answer = That board has no answer.
made-ambiguous = That board has more than one answer.
made-gave-up = The search for that board’s springs took too long.
