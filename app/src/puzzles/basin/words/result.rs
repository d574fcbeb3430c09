//! A finish, for the player and for sharing.

use game_core::basin::{Board, Game};
use game_core::puzzle::Finish;

use super::board::{grade, tally};
use crate::i18n::{phrases, t};

/// The counts are always those of the first finish, so a replay is never praised for them.
pub fn praise(game: &Game, is_replay: bool) -> String {
    match (is_replay, game.gave_up()) {
        (true, true) => t!(basin_praise_again_gave_up),
        (true, false) => t!(basin_praise_again, tally = tally(game)),
        (false, true) => t!(basin_praise_gave_up),
        (false, false) if game.stars() == Some(3) => t!(basin_praise_pure),
        (false, false) => t!(basin_praise_helped, tally = tally(game)),
    }
}

/// Two lines with no spoiler: the board, and its first result or a challenge.
pub fn shared(title: &str, board: &Board, first: Option<Finish>) -> String {
    let heading = t!(
        basin_share_heading,
        title,
        size = board.size(),
        grade = grade(board)
    );
    let result = match first.map(|finish| (finish, phrases::stars_seen(finish.stars.unwrap_or(1))))
    {
        None => t!(basin_share_unsolved, count = board.springs().len()),
        Some((finish, stars)) if finish.gave_up => t!(basin_share_gave_up, stars),
        Some((finish, stars)) => {
            let tally = t!(basin_tally, taps = finish.mistakes, hints = finish.hints);
            t!(basin_share_result, stars, tally)
        }
    };
    format!("{heading}\n{result}")
}
