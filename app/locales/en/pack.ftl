### Printing: one board, or a pack of many with answer sheets.

## The dialog of Print, on one board

pack-single-board = Print Board
pack-single-with-answer = Print with Answer
pack-single-many = Print many boards as a pack
pack-single-free = The board prints blank, in black and white. Its answer can follow on a second page.
# "Give Up" is the name of a button.
pack-single-gives-up =
    The board prints blank. Adding its answer counts as Give Up: it is shown here too, and
    you can still finish the board for one star.
pack-single-hint = The board prints blank. Adding its answer counts as taking a hint.
pack-single-daily-path =
    The board prints blank. The answer to a Daily Path can be added once you have won it.

## Choosing a pack

# A pack is a set of boards on paper, as a teacher would hand out.
pack-title = Print Packs
pack-intro = Boards on paper, for a class or a journey.
pack-puzzle = Puzzle
pack-atlas = Atlas
pack-island = Island
# Easy, Medium and Hard. Not school years or marks.
pack-grades = Grades
# The label of a field for their number.
pack-count = Boards
pack-per-page = Boards to a page
pack-answer-sheets = Answer sheets
pack-make = Make Pack
pack-no-grade = Choose at least one grade.
pack-bad-count = The number of boards is a whole number from 1 to { $most }.
# $cause is a whole sentence about the code in the link.
pack-bad-link = That link gives no pack. { $cause } You can make a new one here.
pack-code-other-kind = Its code is for something else, or its first letter is mistyped.
pack-code-impossible = Its code describes a pack that cannot exist.

## Making it

pack-making = Making board { $number } of { $count }…
pack-drawing = Drawing page { $number } of { $count }…
pack-cancelled = Cancelled.
pack-ready =
    { $pages ->
        [one] Your pack is ready: { $pages } page, in black and white.
       *[other] Your pack is ready: { $pages } pages, in black and white.
    }
pack-not-ready = The pack is not ready yet.
pack-pages = Pages
pack-no-pages = Your pages will appear here.
# Sent with the pack's link. $name is a puzzle or an island.
pack-shared = Wellspring · { $name }: boards to print

## On its pages. Room is short here, so keep the rules as brief as these.

# $name is a puzzle or an island.
pack-page-title = Wellspring · { $name }
pack-answers-title = Answers · { $name }
# Before a line on which a pupil writes their name.
pack-name = Name:
pack-page-number = Page { $number } of { $count }
pack-scan = For hints, scan a board’s QR code, or enter its code at { $address }
pack-scan-link = For hints, scan a board’s QR code, or type its link.
# Before the pack's link.
pack-again = This pack again:
pack-board = Board { $number }
pack-graded = { $name } · { $grade }
pack-play = Play board { $number }
pack-rules-basin =
    Circle the hidden springs. The numbers are heights. Water runs to every lower neighbour that
    shares a side. Together the springs wet every boxed shore cell and no other shore. No spring is
    on the shore.
pack-rules-gauges =
    Circle the hidden springs. Plain numbers are heights. Water runs to every lower neighbour that
    shares a side. Each gauge shows how many springs reach it. Together they wet every boxed
    shore cell and no dotted one. No spring is on the shore or on a gauge.
pack-rules-villages =
    Shade cells to join every village to the well, side to side. Ground costs 1 drop and rock 2.
    Canals and villages carry water for nothing. Par is the fewest drops that will do.
pack-rules-path =
    Draw one path from the well to the village, stepping up, down, left or right. Each cell of ground
    uses 1 drop, and canals are free.
pack-goal-springs =
    { $count ->
        [one] Find { $count } spring.
       *[other] Find { $count } springs.
    }
pack-goal-springs-in-mist =
    { $count ->
        [one] Find { $count } spring. In mist the shore tells nothing.
       *[other] Find { $count } springs. In mist the shore tells nothing.
    }
pack-goal-par =
    { $par ->
        [one] Par is { $par } drop.
       *[other] Par is { $par } drops.
    }
pack-goal-budget =
    { $budget ->
        [one] Use at most { $budget } drop.
       *[other] Use at most { $budget } drops.
    }
pack-key-wet = Wet shore
pack-key-gauge = Gauge
pack-key-well = Well: start here
pack-key-village = Village: end here
pack-key-obstacle = Obstacle: no way through

## Answers. $cells is a list such as "B3, C5 and F2".

pack-answer-springs =
    { $count ->
        [one] The spring is at { $cells }.
       *[other] The springs are at { $cells }.
    }
pack-answer-one-of-several = This board may have several answers. One is { $cells }.
pack-answer-network = One way to reach the par of { $par }: { $cells }.
# $directions is a whole sentence: "From the well: east 3 and south 2."
pack-answer-route =
    { $best ->
        [one] A cheapest route uses { $best } drop. { $directions }
       *[other] A cheapest route uses { $best } drops. { $directions }
    }
