### Why a link or a code cannot be followed.

link-fresh-board-instead = { $cause } Here is a fresh board instead.
link-menu-instead = { $cause } Here is the main menu instead.
link-day-not-begun = The boards of { $date } are not out yet.
link-no-code = The board code is missing.
link-no-code-in-link = That link has no board code in it.
link-code-too-long = That is far too long for a board code.
link-too-long = That link is too long to be one of ours.
link-level = The level in that link is cut short or mistyped.
link-level-number = That link asks for a level that does not exist.
link-level-version = That level comes from a newer Wellspring, or is mistyped.
link-date = The date in that link is not a real date, such as 2027-01-31.
link-lesson = That link asks for a lesson that does not exist.
link-screen = That link asks for a screen that does not exist.
link-month = The month in that link is not a real month, such as 2027-01.
link-page = That link asks for a page that does not exist.

## Codes

link-code-other-kind = This code is for another puzzle, or its first letter is mistyped.
link-code-cut-short = This code is cut short.
link-code-overlong = This code is too long.
link-code-changed = This code fails its check, so it is mistyped, changed or cut short.
link-code-impossible = This code describes a board that cannot exist.
link-code-length = A board code has 9 characters, and this one has { $length }.
link-code-space = A board code has only A to Z, a to z, digits, - and _, and this one has a space.
link-code-character =
    A board code has only A to Z, a to z, digits, - and _, and this one has { $character }.
link-quoted = “{ $text }”
link-code-version =
    This code is for an unknown version ({ $version }). It is mistyped, or comes from a newer
    Wellspring.
link-code-settings = This code holds a value out of range, so it may be mistyped. { $cause }
link-out-of-range = { $axis } must be from { $low } to { $high }, not { $value }.
link-no-ocean = At least one side must be ocean, so there cannot be four walls.
link-unknown-wall = A wall must be one of N, E, S and W.
link-axis-size = Size
link-axis-springs = Springs
link-axis-walls = Walls
link-axis-aging = Aging
link-axis-reach = Reach
link-axis-seed = Terrain seed
