//! Longer help, as markup.

pub const FOOTER: &str = "<p>Wellspring is an independent game. It supports charity: water, \
but is not made or endorsed by the charity.</p>";

pub const HOW_TO_PLAY: &str = "<h2>How to Play</h2><ol>\
<li>In Water Path, start at the well, in the top left corner.\
<li>Tap or drag from cell to cell, around the obstacles.\
<li>Reach the village, then choose <b>Submit Path</b>.</ol>";

pub const IMPORTANT_RULES: &str = "<h2>Important Rules</h2><ul>\
<li>Dry ground uses one drop. Canals are free.\
<li>Each level gives you less water, down to 6 drops.\
<li>You have 3 lives. <b>Reset Path</b> and <b>Hint</b> cost one each. Tapping your path to \
shorten it is free.</ul>";

pub const LOGIC: &[&str] = &[
    "<h3>The path</h3><p>Start at the well and step up, down, left or \
right until you reach the village. Obstacles block the way. Choose a cell of your path to take \
it back, with every cell after it.\
<h3>Water</h3><p>Each cell of dry ground uses one drop. The well, the village and canals are free. \
The budget is 16 minus the level, and never under 6. Corner to corner is at least 13 cells, so \
from level 4 you need the canals, and the cheapest route is seldom the shortest.\
<h3>Points</h3><p>100, plus 10 for each spare drop, plus 50 times the level, minus 5 for each \
obstacle on the board.\
<h3>Lives</h3><p>A run has 3. Reset Path and Hint cost one each, and a failed submit costs none. \
In a strict run only Reset Path takes cells back. Practice and daily boards have no lives.",
];

pub const BASIN_RULES: &str = "<p>Hidden springs feed this land. Gold marks every shore \
cell that their water reaches. Find the springs.<ul>\
<li>Water runs to <b>every lower neighbour</b>: north, east, south and west. It never crosses to \
a level cell or through the mountains.\
<li>Together the springs wet <b>all the gold and no other shore</b>.\
<li>No spring is on the shore.\
<li>Tap a cell to pour water on it. A spring locks in. Any other cell shows where its water goes, \
with red on shore that should be dry.</ul>\
<p><b>A good start:</b> pick a gold cell and climb against the arrows, as far as you can without \
spilling onto dry shore.\
<p>Exploring never loses the game. A first finish with no wrong tap and no hint earns three \
stars; with up to three of those, two. Marks are free: choose <b>Rule out</b> or <b>Maybe</b>, \
or right-click.";

pub const LEGEND: &str = "<ul aria-label=Legend>\
<li><i class=key-height></i>Low to high<li><i class=key-gold></i>Gold shore\
<li><i class=key-spring></i>Spring<li><i class=key-wrong></i>Wrongly wet\
<li><i class=key-sea></i>Sea<li><i class=key-wall></i>Mountains</ul>";

const KEYS_START: &str = "<p>These work while the board has focus. With a screen reader, use its \
focus or forms mode.<dl>\
<dt>Arrows<dd>Move\
<dt>Home, End<dd>Start or end of the row; with Ctrl, of the board\
<dt>Page Up, Page Down<dd>Move eight rows";

const KEYS_END: &str = "<dt>Z, Y<dd>Undo, redo\
<dt>H<dd>Hint\
<dt>N<dd>Read the neighbours\
<dt>R, C<dd>Read the row or the column\
<dt>?<dd>This list</dl>";

pub const PATH_KEYS: &[&str] = &[
    KEYS_START,
    "<dt>Enter, Space<dd>Lay this cell, or take it back\
<dt>Shift + arrow<dd>Lay or retract the path\
<dt>S<dd>Submit the path\
<dt>W<dd>Where the path ends, and the water left\
<dt>E<dd>Go to the end of the path\
<dt>J<dd>Jump to the next canal; with Shift, the previous",
    KEYS_END,
];

pub const BASIN_KEYS: &[&str] = &[
    KEYS_START,
    "<dt>Enter, Space<dd>Pour on this cell\
<dt>X, M<dd>Mark as ruled out, or as maybe\
<dt>L<dd>List the gold shore\
<dt>G, S, J<dd>Jump to the next gold cell, spring, or marked or hinted cell; with Shift, the previous\
<dt>U, D<dd>Step to the highest or the lowest neighbour\
<dt>P<dd>Sum up the last preview\
<dt>W<dd>Sum up the board",
    KEYS_END,
];
