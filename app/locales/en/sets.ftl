### Sets: many boards under one link.

## The maker

sets-title = Sets
sets-intro = Many boards under one link, to play or to print.
sets-yours = Your sets
sets-new = New Set
sets-all = All Sets
sets-untitled = Untitled set
sets-count =
    { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
sets-field-title = Title
sets-field-author = Author (optional)
sets-boards = Boards
sets-caption = Caption of board { $number }
sets-caption-hint = Caption (optional)
sets-up = Move board { $number } up
sets-down = Move board { $number } down
sets-remove = Remove board { $number }
sets-put-back = Put It Back
sets-moved = It is now board { $number } of { $count }.
sets-removed = Board { $number } was removed.
sets-unreadable = Cannot be opened
sets-used = { $count } of { $most } boards. The link uses { $length } of its { $limit } characters.
sets-guest = Ask for guest play, for shared computers
sets-play = Play
# Shares the link at which pupils play the boards. It shows no answer.
sets-play-link = Play Link
sets-from-pack = Edit as a Set
sets-shared = Wellspring · { $name }: boards to play
sets-empty = Add a board first.
sets-too-many = A set holds { $most } boards at most. Remove some.
sets-too-long = The link is too long. Remove a handmade board, or shorten some captions.
sets-bad-board = Board { $number } cannot be opened. Remove it, or reload to update.

## Adding boards

sets-add = Add Boards
sets-add-new = New boards
sets-add-grade = Grade
sets-add-generated = Add New Boards
sets-add-atlas = Atlas board
sets-add-from-atlas = Add from Atlas
sets-add-code = Code or link of a board, a pack or a set
sets-add-pasted = Add from Link
sets-add-drafts = Your drafts
sets-adding = Adding…
sets-added =
    { $count ->
        [one] Added { $count } board. The set has { $total }.
       *[other] Added { $count } boards. The set has { $total }.
    }
sets-no-board = That link names no board.
sets-draft-unready = That draft is not ready. Finish it in the Workshop first.
sets-full = A set holds { $most } boards, so there is room for { $room } more.

## Playing

sets-by = By { $author }
# The title of a board of a set.
sets-place = { $number } of { $count } · { $name }
sets-overview = All Boards
sets-next = Next
sets-skip = Skip This Board
sets-to-result = See Your Result
sets-start = Start
sets-continue = Continue with Board { $number }
sets-progress = { $solved } of { $count } solved
sets-result = Your result
sets-your-name = Your name (optional)
sets-copy = Copy
sets-solved = solved
sets-unsolved = not solved
sets-gave-up = answer shown
sets-drops =
    { $count ->
        [one] { $count } drop
       *[other] { $count } drops
    }
sets-hints =
    { $count ->
        [0] no hints
        [one] { $count } hint
       *[other] { $count } hints
    }

## Why a link does not open

sets-link-cut = The link to that set is cut short. Ask its sender for all of it.
sets-link-changed = The link to that set is mistyped, or was changed on its way.
sets-link-long = That link is too long to be a set’s, which has { $limit } characters at most.
sets-link-newer = That set comes from a newer Wellspring. Reload to update.
sets-link-impossible = That link describes a set that cannot exist.
sets-link-place = That link asks for a board that its set does not have.
