//! A finish, for the player and for sharing.

use game_core::gauges::{Board, Game};
use game_core::puzzle::Finish;

use super::board::grade;
use crate::i18n::{phrases, t};

/// The count is always that of the first finish, so a replay is never praised for it.
pub fn praise(game: &Game, is_replay: bool) -> String {
    let tally = t!(gauges_hints, hints = game.hints());
    match (is_replay, game.gave_up()) {
        (true, true) => t!(basin_praise_again_gave_up),
        (true, false) => t!(basin_praise_again, tally),
        (false, true) => t!(basin_praise_gave_up),
        (false, false) if game.hints() == 0 => t!(gauges_praise_unaided),
        (false, false) => t!(basin_praise_helped, tally),
    }
}

/// Two lines with no spoiler: the board, and its first result or a challenge.
pub fn shared(title: &str, board: &Board, first: Option<Finish>) -> String {
    let (size, grade) = (board.terrain().size(), grade(board));
    let stars = phrases::stars_seen(first.and_then(|finish| finish.stars).unwrap_or(1));
    let result = match first {
        None => t!(basin_share_unsolved, count = board.springs().len()),
        Some(finish) if finish.gave_up => t!(basin_share_gave_up, stars),
        Some(finish) => t!(
            basin_share_result,
            stars,
            tally = t!(gauges_hints, hints = finish.hints)
        ),
    };
    format!("{}\n{result}", t!(basin_share_heading, title, size, grade))
}
