### Words that more than one screen uses.

common-page-title = { $screen } – Wellspring
common-main-menu = Main Menu
common-undo = Undo
common-redo = Redo
common-hint = Hint
common-restart = Restart
common-give-up = Give Up
common-print = Print
common-share = Share
# Stands on the Share button for a moment.
common-copied = Copied
common-close = Close
common-cancel = Cancel
common-dismiss = Dismiss
common-daily-path = Daily Path
common-villages = Villages
common-daily-villages = Daily Villages
common-daily-basin = Daily Basin
common-undone = Undone.
common-redone = Redone.
common-stars = { $stars } of 3 stars
common-footer =
    Wellspring is an independent game. It supports charity: water, but is not made or endorsed by
    the charity.

## Cells

common-north = north
common-east = east
common-south = south
common-west = west
common-span = { $from } to { $to }
# The last item of a list of cells that is cut short.
common-more-cells = { $count } more
