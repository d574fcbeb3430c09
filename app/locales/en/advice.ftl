### Hints in Villages, in three stages: where drops are lost, how many, and the cell and why.
### $cell, $village and $from are cells, and $cells is a list. $apart and $could are drops.

villages-hint-spare-by-well = Hint: you have dug more than you need near the well.
villages-hint-spare-by-village = Hint: you have dug more than you need near village { $cell }.
villages-hint-spare-cost =
    That digging costs { $drops ->
        [one] { $drops } drop
       *[other] { $drops } drops
    }, and could cost none.
villages-hint-fill = Fill in { $cells }: no village needs that digging.
villages-hint-costly =
    { $count ->
        [one] Hint: your way to village { $cells } costs too much.
       *[other] Hint: your way to villages { $cells } costs too much.
    }
villages-hint-costly-cost =
    Digging { $cells } costs { $drops ->
        [one] { $drops } drop
       *[other] { $drops } drops
    }{ $unfinished ->
        [0] {"."}
       *[other] , and finishing that way takes { $unfinished } more.
    } Another way takes only { $could }.
villages-hint-instead = That way does without { $cells }.
villages-hint-on-course =
    { $count ->
        [one] Hint: no drop is wasted yet. Think about village { $cells } next.
       *[other] Hint: no drop is wasted yet. Think about villages { $cells } together.
    }
villages-hint-share =
    By separate ways they take another { $apart ->
        [one] { $apart } drop
       *[other] { $apart } drops
    }. Sharing a trench, they take only { $could }.
villages-hint-detour =
    The shortest way there takes another { $apart ->
        [one] { $apart } drop
       *[other] { $apart } drops
    }, but a way of { $could } leads on to par.
villages-hint-direct =
    Bringing water there takes another { $could ->
        [one] { $could } drop
       *[other] { $could } drops
    }.
villages-hint-fork = Dig { $cell }: the water can fork there, and reach { $cells }.
villages-hint-shared = Dig { $cell }: one trench there serves { $cells }.
villages-hint-canal = Dig { $cell }: it joins a canal, which is free on the way to { $village }.
villages-hint-onward = Dig { $cell }: village { $from } can pass its water on to { $village }.
villages-hint-way = Dig { $cell }: a best way to { $village } runs through it.

## Putting a network aside

villages-keep = Keep This Attempt
villages-return =
    Return to Kept Attempt ({ $drops ->
        [one] { $drops } drop
       *[other] { $drops } drops
    })
villages-kept =
    This attempt of { $drops ->
        [one] { $drops } drop
       *[other] { $drops } drops
    } is kept. Try another, and return to it under More.
villages-returned = Back at the kept attempt.
villages-nothing-kept = No other attempt is kept.
villages-key-keep = Keep this attempt; return to it
