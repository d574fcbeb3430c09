### What leads a newcomer in: How to Play, and each puzzle’s tiny board.

guide-how-to-play = How to Play
guide-legend = Legend
guide-rules = The full rules
guide-lessons = Lessons
guide-try-tiny = Try a Tiny One
# Stands before the button above.
guide-new-here = New to this?
guide-no-thanks = No Thanks
guide-tiny-title = { $puzzle } · A tiny one
guide-back = Back to Your Board
guide-try-easy = Try an Easy One
# At the foot of a phone’s screen.
guide-below = Below: a new Easy, Medium or Hard board

## The three pictures of each puzzle

guide-sentence =
    { $picture ->
        [path-1]
            Start at the well, and tap or drag from cell to cell. Each cell of dry ground uses one
            drop.
        [path-2] Blue canals use no water, so the long way round is often the cheap way.
        [path-3] Reach the village before your drops run out, then press Submit Path.
        [villages-1]
            Every village needs water from the well. Dry canals are not walls: they carry water for
            free.
        [villages-2] Tap ground to dig it for one drop, and tap it again to get the drop back.
        [villages-3]
            Let villages share a trench. Par is the fewest drops that will do, and earns three
            stars.
        [basin-1]
            The numbers are heights. A hidden spring’s water runs to every lower neighbour, and the
            shore that it reaches is gold.
        [basin-2] Tap gold, for free, to shade all the land that drains to it. A spring is in there.
        [basin-3]
            Tap land to pour on it. If the water reaches shore that is not gold, that was no spring,
            and it can cost a star.
        [gauges-1]
            A spring’s water follows every arrow, down to the shore. A gauge, the number in a frame,
            counts the springs whose water reaches it.
        [gauges-2]
            Tap a gauge, or gold shore, to light the land that drains to it. A gauge needs exactly
            its number of springs there, and gold at least one.
       *[gauges-3]
            Other shore must stay dry, so press Cross Out Dry Land. Then tap the cells that a clue
            still needs, to place springs.
    }
# What each picture shows, for a screen reader.
guide-picture =
    { $picture ->
        [path-1]
            A path leaves the well at A1 and crosses ground at B1 and C1. That is 2 of its 6 drops.
        [path-2] The path follows six canal cells, from D1 to F4, and has still used only 2 drops.
        [path-3]
            It crosses ground at F5 to a second canal, and reaches the village at H8 with 3 drops
            used.
        [villages-1]
            The well is at A5, and a dry canal at C5 and C4. The villages at B2 and D2 have no
            water.
        [villages-2]
            B5 is dug, between the well and the canal. Water fills it, and the whole canal too.
        [villages-3]
            C3 and C2 are dug too. C2 lies between the villages and waters both, for 3 drops in all.
        [basin-1]
            A spring of height 6 runs both west and east, down heights 4, 2 and 1, to two gold shore
            cells. It does not enter the level 6 to its south.
        [basin-2]
            The gold at B5 is chosen. Every cell from which water runs down to it is shaded, the
            spring at C3 among them.
        [basin-3]
            Water poured on C2, just above the spring, reaches the gold, but also the dry shore at
            A5 and E5, which turns red.
        [gauges-1]
            Springs at heights 6 and 4 both run down to a gauge that reads 2, and on to the gold
            shore. The higher one also feeds a second gold cell.
        [gauges-2] The gauge at B4 is chosen. Every cell from which water runs down to it is lit.
       *[gauges-3]
            Every cell that drains to dry shore is crossed out. The 2 has only B3 and C3 left, so
            both are springs.
    }

## The steps of each tiny board. Each must fit four lines on a phone. The cell to choose has a ring.

guide-step =
    { $step ->
        [path-start] Water must get from the well to the village. Tap the well, in the ring.
        [path-step] Tap or drag to the next cell. Dry ground uses one of your 6 drops.
        [path-canal] Blue canals use no water. Follow them towards the village.
        [path-back]
            That way cannot get there on 6 drops. Tap your path at the ring to take it back, for
            free.
        [path-submit] You have reached the village. Press Submit Path.
        [villages-dig]
            Both villages need water from the well. Tap the ring to dig there. It costs one drop.
        [villages-canal] The canal filled by itself, for free. Dig on from its end.
        [villages-par]
            Par is the fewest drops that will do: 3 here. One more cell can water both villages.
        [villages-fill]
            The ringed cell is not needed. Tap it again to fill it in, and get the drop back.
        [basin-gold]
            The numbers are heights. A hidden spring’s water ran downhill to the two gold cells. Tap
            the gold in the ring.
        [basin-pour]
            The shaded land drains to that gold, so the spring is in it. Is it the 8? Tap the ring
            to pour there, and see.
        [basin-spring]
            No: a spring’s water reaches only gold shore. On a real board a wrong pour can cost a
            star. Now try the ring.
        [gauges-gauge]
            Water follows the arrows downhill. The framed 2 is a gauge: water from two hidden
            springs reaches it. Tap it.
        [gauges-dry]
            Its springs are in the lit land. But water may reach only gold shore, and the rest stays
            dry. Press Cross Out Dry Land.
        [gauges-place]
            Only two cells that drain to the 2 are left, so both are springs. Tap the ring to place
            one.
        [gauges-second]
            The gauge needs one more, and every gold cell needs water. Place the other spring.
        [gauges-lift] The spring in the ring cannot be right. Tap it again to lift it, for free.
       *[done] That is the whole idea.
    }
# Heard after a step.
guide-ring = The ring is on { $cell }.
## Before the first move: the goal, and what a move costs. Together they must fit four lines on a phone.

guide-goal-path = Lay a path from the well to the village on { $budget } drops or fewer.
guide-cost-path = Dry ground uses one drop. Blue canals are free.
guide-cost-villages =
    Ground costs 1 drop and rock 2. Canals and villages pass water on for free. Par is the fewest that will do.
guide-cost-basin =
    Numbers are heights. Tapping gold is free. Tap land to pour: a first miss or hint costs a star.
guide-cost-gauges =
    Framed numbers are gauges. Water follows every arrow downhill. Only hints cost stars.
## Water Path’s legend

guide-legend-village = Village: the path ends here
guide-legend-obstacle = Obstacle: no way through
