### The screen that all puzzles share.

frame-more = More
frame-rules = Rules
frame-keys = Keys
frame-making = Shaping the land…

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
frame-key-undo-do = Undo, redo
frame-key-neighbours-do = Read the neighbours
frame-key-line-do = Read the row or the column
frame-key-list-do = This list
