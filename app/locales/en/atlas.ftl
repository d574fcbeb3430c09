### The Atlas: Gauges boards on real islands, which teach that puzzle. Use the terms and the names
### of buttons that gauges.ftl and tools.ftl have.

atlas-title = Atlas
# The button at the end of Basin’s last lesson.
atlas-after-lessons = On to the Atlas
atlas-intro = Twelve real islands teach Gauges, one idea at a time. Play them in any order.
atlas-progress = { $solved } of { $boards } boards solved
atlas-start = Start on { $island }
# $board is atlas-board-title.
atlas-continue = Next: { $board }
atlas-complete = Every island has its rivers.
atlas-board-title = { $island } · { $place } of { $places }
# The name of a link to a board, for a screen reader.
atlas-board-unsolved = { $island }, board { $place }
atlas-board-suggested = { $island }, board { $place }, try next
atlas-board-solved = { $island }, board { $place }, { $stars } of 3 stars
atlas-scale = { $kilometres } km
# What a screen reader says of an island's picture.
atlas-map = Map of { $island }, { $kilometres } km across
atlas-map-watered = Map of { $island }, { $kilometres } km across, with the rivers that you found
atlas-all-islands = All Islands
atlas-next-island = On to { $island }
atlas-truth =
    The heights are real, and the springs are invented. Real rivers mostly merge where these split.
# Keep the names ETOPO5 and NOAA National Geophysical Data Center as they are.
atlas-credit = Heights from ETOPO5, NOAA National Geophysical Data Center, averaged over each cell.
atlas-no-such-board = That link asks for an Atlas board that does not exist.

## Each island has its name, the idea that it teaches, a caption for each of its three boards, and
## a moral that is shown when the first is solved. A caption must fit three lines on a phone, which
## is about 130 letters. "A 1" is a gauge that reads 1, and a clue's "land" is all that drains to it.

atlas-hawaii = Hawaiʻi
atlas-hawaii-idea = The coast
atlas-hawaii-1 =
    Arrows point to lower land, and water follows every one. Tap to place a spring that wets all the
    gold shore, and no other.
atlas-hawaii-moral = Trying is free: choose a spring again to lift it. Only hints and giving up cost stars.
atlas-hawaii-2 =
    Two springs now, both inland. Choose a gold cell to light the land that drains to it: a spring
    lies there.
atlas-hawaii-3 =
    Press Cross Out Dry Land. Cells with no cross or spring are open. Find gold whose land has just
    one open cell.

atlas-sri-lanka = Sri Lanka
atlas-sri-lanka-idea = Gauges
atlas-sri-lanka-1 =
    Gold says only that water arrives. A gauge, the number in a frame, counts the springs that reach
    it. Tap it to see its land.
atlas-sri-lanka-moral = A gauge counts each spring once, however many of its branches arrive.
atlas-sri-lanka-2 =
    A gauge that has all its springs is met, and the rest of its land is empty. Tap it to see that
    land, and again to cross it out.
atlas-sri-lanka-3 =
    Gold needs at least one spring, and a gauge exactly its number. Look for a clue that needs all
    its open cells.

atlas-madagascar = Madagascar
atlas-madagascar-idea = A reading of 0
atlas-madagascar-1 = A 0 is a reading too: no spring drains to it. Cross Out Dry Land clears its land as well.
atlas-madagascar-moral = Knowing where the springs are not is half of finding them.
atlas-madagascar-2 =
    To cross out cells yourself, choose Rule out, then tap or drag. Choose Spring to go back to
    placing.
atlas-madagascar-3 =
    You never need to guess. If you are stuck, Hint starts from where you are, and first says only
    where to look.

atlas-sicily = Sicily
atlas-sicily-idea = A spring in a river
atlas-sicily-1 =
    A spring may stand in another’s river. It wets no new shore, so the coast cannot give it away.
atlas-sicily-moral = Wet land is still open land. The coast cannot count springs, but a gauge can.
atlas-sicily-2 = All the gold can be wet while a gauge is still short. Look downstream as well as up.
atlas-sicily-3 =
    Rivers may lie three deep. Cross out the land of each gauge as you meet it, and see what is
    left for the others.

atlas-sardinia = Sardinia
atlas-sardinia-idea = Nested clues
atlas-sardinia-1 =
    Choose two gauges at once. If one 1’s open cells all lie inside another 1’s, they share a spring.
    Rule out the rest.
atlas-sardinia-moral = When the inner clue takes all that the outer one needs, the cells outside it are empty.
atlas-sardinia-2 =
    Gold needs a spring, so it can be the inner clue too. Compare only open cells: crosses do not
    count.
atlas-sardinia-3 =
    One nest opens up the next. Up to three clues stay lit, and Clear Shading starts afresh.

atlas-hokkaido = Hokkaido
atlas-hokkaido-idea = Subtracting
atlas-hokkaido-1 =
    When a 1 lies inside a 2, subtract. How many springs are left for the open cells outside it?
atlas-hokkaido-moral = If as many cells lie outside as springs are left over, each of them holds one.
atlas-hokkaido-2 =
    Go by what a gauge still needs, not by its number. With one spring above it, a 3 works like a 2.
atlas-hokkaido-3 =
    Some nests empty the cells outside, and some fill them. Choose Maybe to mark cells that you are
    weighing up.

atlas-iceland = Iceland
atlas-iceland-idea = The total
atlas-iceland-1 =
    The number of springs is a clue over the whole island. If one clue needs all that are left, they
    lie nowhere else.
atlas-iceland-moral = The total is a gauge whose land is everything, so every other clue is nested in it.
atlas-iceland-2 =
    Subtract from the total too. The springs that a gauge cannot take must lie outside its land.
atlas-iceland-3 = Each spring that you find changes what is left. Keep coming back to the total.

atlas-ireland = Ireland
atlas-ireland-idea = Overlap
atlas-ireland-1 =
    A 2 and a 1 share only some open cells. At most one spring lies in those, so where is the 2’s
    other one?
atlas-ireland-moral = The 2 had to take the 1’s spring as well, so the rest of the 1’s land was empty.
atlas-ireland-2 =
    When no nest helps, choose two gauges that overlap. Can the needier one be met without sharing?
atlas-ireland-3 = An overlap settles both sides: one gauge’s own cells are full, and the other’s are empty.

atlas-borneo = Borneo
atlas-borneo-idea = Adding up
atlas-borneo-1 =
    Clues with no open cell in common need separate springs. Add up their needs. Is any spring left
    for other land?
atlas-borneo-moral = Separate clues can use up a larger one between them, just as one nested clue does.
atlas-borneo-2 = It can take three clues to use up the total. Choose them, to be sure that they share no open cell.
atlas-borneo-3 = Any large gauge can be used up like the total. Try the simple steps first, and add up when they run out.

atlas-viti-levu = Viti Levu
atlas-viti-levu-idea = Mist
atlas-viti-levu-1 = Mist hides the coast, so any shore may be wet or dry. Only the gauges and the total are left.
atlas-viti-levu-moral = Mist takes clues away, but it changes no way of reasoning.
atlas-viti-levu-2 = With no dry shore to go by, most crosses come from nests. Start with gauges that lie close together.
atlas-viti-levu-3 = A gauge downstream of another counts all of its springs too. Follow the water, and subtract.

atlas-tasmania = Tasmania
atlas-tasmania-idea = Hard boards
atlas-tasmania-1 = This is a Hard board. It needs nothing new: single clues first, then nests, then overlaps and sums.
atlas-tasmania-moral = After every hard step, look for easy ones again. One cross often starts a chain.
atlas-tasmania-2 = Start from the clues with the fewest open cells. They have the most to say about their neighbours.
atlas-tasmania-3 = A spring that meets many clues may still be wrong. Place one only when you can say why.

atlas-hainan = Hainan
atlas-hainan-idea = Hard boards in mist
atlas-hainan-1 = Hard, and in mist, as Daily Gauges is at the weekend. The total is often the way in.
atlas-hainan-moral = If you can solve that, you can solve any Daily Gauges.
atlas-hainan-2 = Count what each gauge still needs, and look for two whose needs differ by one.
atlas-hainan-3 = The last board takes everything that the islands have taught. Take your time.

# Shown when the last board is solved.
atlas-farewell =
    That was the last island. Daily Gauges has a new board every day: Easy on Monday, and Hard from
    Friday.
