//! Words that more than one screen uses.

use game_core::{Cell, Date, Side};

pub const MAIN_MENU: &str = "Main Menu";
pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const HINT: &str = "Hint";
pub const KEYS: &str = "Keys";
pub const SHARE: &str = "Share";
pub const CLOSE: &str = "Close";
pub const CANCEL: &str = "Cancel";
pub const DISMISS: &str = "Dismiss";
pub const OVERVIEW: &str = "Overview";
pub const PAST_DAYS: &str = "Past Days";
pub const COPIED: &str = "Copied. Paste it anywhere.";
pub const COPY_THIS: &str = "Copy this to share";
pub const TEXT_TO_COPY: &str = "Text to share";
pub const UNDONE: &str = "Undone.";
pub const REDONE: &str = "Redone.";
pub const CAUGHT_UP: &str = "Caught up with your other tab.";
pub const FRESH_BOARD_INSTEAD: &str = "Here is a fresh board instead.";
pub const MENU_INSTEAD: &str = "Here is the main menu instead.";

/// What is asked before something that costs the player.
pub struct Question {
    pub title: &'static str,
    pub text: &'static str,
    pub agree: &'static str,
}

pub fn page_title(screen: &str) -> String {
    match screen {
        "" => "Wellspring".to_owned(),
        _ => [screen, " – Wellspring"].concat(),
    }
}

pub fn day_not_begun(date: Date) -> String {
    format!("The boards of {} are not out yet.", long_date(date))
}

/// "Fri 25 Dec".
pub fn short_date(date: Date) -> String {
    const DAYS: &str = "MonTueWedThuFriSatSun";
    const MONTHS: &str = "JanFebMarAprMayJunJulAugSepOctNovDec";
    let name = |names: &'static str, index: u32| &names[index as usize * 3..][..3];
    let (_, month, day) = date.parts();
    format!(
        "{} {day} {}",
        name(DAYS, date.weekday()),
        name(MONTHS, month - 1)
    )
}

/// "Fri 25 Dec 2026".
pub fn long_date(date: Date) -> String {
    format!("{} {}", short_date(date), date.parts().0)
}

pub fn side(side: Side) -> &'static str {
    match side {
        Side::North => "north",
        Side::East => "east",
        Side::South => "south",
        Side::West => "west",
    }
}

/// "1 drop", "2 drops".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "A, B and C".
pub fn and_list(items: &[String]) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        text += match (index, items.len() - index) {
            (0, _) => "",
            (_, 1) => " and ",
            _ => ", ",
        };
        text += item;
    }
    text
}

/// The names of `cells`, cut short after `most`.
pub fn cell_list(cells: &[Cell], most: usize) -> String {
    let shown = if cells.len() > most.saturating_add(1) {
        most
    } else {
        cells.len()
    };
    let mut names: Vec<String> = cells[..shown].iter().map(Cell::to_string).collect();
    if shown < cells.len() {
        names.push(format!("{} more", cells.len() - shown));
    }
    and_list(&names)
}

/// What lies on each side of `cell`: "north, ground; east, edge…".
pub fn neighbours(describe: &dyn Fn(Side) -> String) -> String {
    let mut text = String::new();
    for towards in Side::ALL {
        text += &format!("{}: {}. ", capital(side(towards)), describe(towards));
    }
    text.trim_end().to_owned()
}

/// A row or column, with like cells in a run said once: "A1 to C1, ground. D1, canal."
pub fn line(cells: &mut dyn Iterator<Item = Cell>, describe: &dyn Fn(Cell) -> String) -> String {
    let cells: Vec<(Cell, String)> = cells.map(|cell| (cell, describe(cell))).collect();
    let mut text = String::new();
    for run in cells.chunk_by(|a, b| a.1 == b.1) {
        text += &format!("{}, {}. ", span(run[0].0, run[run.len() - 1].0), run[0].1);
    }
    text.trim_end().to_owned()
}

/// "C1 to F1", or "C1" alone.
pub fn span(from: Cell, to: Cell) -> String {
    match from == to {
        true => from.to_string(),
        false => format!("{from} to {to}"),
    }
}

pub fn capital(word: &str) -> String {
    let mut word = word.to_owned();
    if let Some(first) = word.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    word
}

pub fn stars_seen(stars: u8) -> String {
    (0..3)
        .map(|star| if star < stars { '★' } else { '☆' })
        .collect()
}

pub fn stars_heard(stars: u8) -> String {
    format!("{stars} of 3 stars")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_cut_short_only_when_that_saves_words() {
        let cells: Vec<Cell> = Cell::all(2).collect();
        assert_eq!(cell_list(&cells, 3), "A1, B1, A2 and B2");
        assert_eq!(cell_list(&cells, 2), "A1, B1 and 2 more");
        assert_eq!(cell_list(&cells[..1], 2), "A1");
    }

    #[test]
    fn like_cells_in_a_line_are_said_once() {
        let describe = |cell: Cell| if cell.col < 3 { "ground" } else { "canal" }.to_owned();
        let said = line(&mut Cell::all(4).take(4), &describe);
        assert_eq!(said, "A1 to C1, ground. D1, canal.");
    }

    #[test]
    fn dates_name_their_weekday() {
        assert_eq!(
            long_date(Date::new(2026, 12, 25).unwrap()),
            "Fri 25 Dec 2026"
        );
    }
}
