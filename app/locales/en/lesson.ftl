### The ready lesson, for pupils of about eleven. The same words serve the screen and paper, so none
### may name a colour. Keep the cells' names as they are.

lesson-title = Where does water go?
lesson-pitch = A ready lesson of 40 minutes for pupils of about eleven, on screen or on paper.
lesson-example = Worked example
lesson-task = Your turn
lesson-answer-line = Answer:
# On screen alone, after a board's words.
lesson-choose = Choose { $cells }.
lesson-choose-answer = Choose cells to answer.
lesson-key-well = Well
lesson-key-village = Village
lesson-online = Play it on screen: { $address }

## Each step has a title, the words that it needs, a worked example and a task.

lesson-1 = Trace a raindrop
lesson-1-words =
    Each number is a height. Water runs to every lower neighbour: a cell that shares a side, not a
    corner. The shore is the row beside the sea.
lesson-1-example = Numbers are heights. From C2 a drop runs to each lower neighbour, B2 and D2, and on down to B5 and D5.
lesson-1-task = A drop fell on B2, D2 or D3. Trace each. Which reaches the shore only at C6, E6 and F6?
lesson-2 = Shade a catchment
lesson-2-words =
    A gauge measures the water that reaches it, and shows its count in a frame, with its height in the corner. Its catchment is all
    the land whose water reaches it.
lesson-2-example = Climb from the gauge at D3 to higher neighbours: D2, then D1 and E2, then E1. That is its catchment.
lesson-2-task = The water of 7 cells reaches the gauge at B4. Climb from it, and shade its catchment.
lesson-3 = Find where it entered the river
lesson-3-words =
    Some dye entered the river at one cell, and ran downhill with the water. A gauge reads 1 if the
    dye reached it, and 0 if it did not.
lesson-3-example = Dye reached C4, so it entered at C1, C2 or C3. But C1 and C2 also feed E3, which reads 0. That leaves C3.
lesson-3-task = Dye reached the gauges at B3 and D4, but not the one at B2. At which cell did it enter?
lesson-4 = Join three villages
lesson-4-words =
    A trench is a line of dug cells, side to side. Shade cells to join every village to the well.
    Each costs 1 drop. Water passes through a village.
lesson-4-example = Three separate trenches would cost 9 drops. A shared one costs 5: dig C4, C3, C2, B3 and D3.
lesson-4-task = Join all three villages to the well with the least digging. Can you do it with 8 drops?

## The teacher's page

lesson-teacher = Teacher’s page
lesson-timings = Timings
lesson-minutes = { $minutes } min
lesson-opening = Ask where the rain on the school’s roof goes
lesson-discuss = Discuss
lesson-method =
    In each step, read its words and go through the example together. Pupils then do the task in
    pairs.
lesson-answers = Answers
lesson-1-answer = D3. From B2 or D2, water also reaches A6.
lesson-2-answer = A1, A2, B2, A3, B3, A4 and C4. C3 is close, but drains elsewhere.
lesson-3-answer = C3. C1, D1, C2 and D2 feed B3 and D4 too, but also B2.
lesson-4-answer = 8 drops: C5, C4, B4, C3, C2, D3, E3 and F3.
lesson-question-1 = Why can something spilt far from a river still end up in it?
lesson-question-2 = What did a gauge that read 0 tell you? Where would you put one more gauge?
lesson-question-3 = A shared trench takes less digging. What could go wrong with sharing it?
lesson-differences = Where the model differs from real rivers
lesson-differences-text =
    Here water takes every way down, so rivers split and catchments overlap. Real rivers mostly merge.
    Here no water soaks in or dries up, dye never fades, and a gauge only counts. Trenches ignore
    slopes. These maps are invented. For real heights, from NOAA’s ETOPO5, open the game’s Atlas.
lesson-guest = On shared computers, this link starts each pupil afresh: { $address }
lesson-caveat = This lesson and its translations are model-made. It has not been tried in a class.
