### Getting better at Gauges, and playing it by ear.

## The result. $technique is an island’s idea, or one of the two below.

learn-clean = A clean solve: no spring lifted.
learn-hardest = Hardest technique: { $technique }.
learn-one-clue = One clue
learn-trial = Trial and error

## The solver’s steps

learn-show = Show Reasoning
learn-title = The reasoning
learn-step = Step { $number } of { $count }: { $technique }.
learn-back = Previous
learn-next = Next

## Practice

learn-practise = Practise
learn-practise-one = Practise: { $technique }
learn-practice-board = Practice: { $technique }
learn-no-such-technique = That link asks to practise a technique that does not exist.

## Items of a cell’s short name, which is heard on every arrow key. $cells has only spaces between.

learn-needs = needs { $needs }
learn-open = { $count } open
learn-feeds = feeds { $cells }
learn-feeds-nought = feeds a 0
learn-height = height { $height }
learn-wrong = wrong
learn-key-long-name = Read all about this cell
learn-long-names = Long cell names
learn-long-names-help =
    In Gauges, a screen reader says all about each cell, and not only when you press I.

## After giving up in Gauges, and after a pour on the shore in Basin

learn-lift-wrong =
    { $count ->
        [one] Your spring at { $cells } is wrong.
       *[other] Your springs at { $cells } are wrong.
    }
learn-shore-is-free = { $cell } is shore, and springs rise inland. That was no wrong tap.
