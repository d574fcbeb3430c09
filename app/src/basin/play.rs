//! Sends actions to the core, and tells the player what came of them.

use std::sync::Arc;

use game_core::basin::{Action, Board, Config, Game, Lesson, Mark, Outcome};
use game_core::link::Link;
use game_core::save::Refresh;
use leptos::prelude::*;

use super::look::{self, BasinLook};
use super::{Mode, dialogs, source};
use crate::browser::jobs::Runner;
use crate::grid::GridHandle;
use crate::state::App;
use crate::words::{basin as words, basin_hints, common};

/// How many cells of each kind a pour names. The `P` key names them all.
const NAMED_IN_PREVIEW: usize = 3;

#[derive(Clone, Copy)]
pub struct Play {
    pub app: App,
    pub mode: Mode,
    pub grid: GridHandle,
    pub runner: Runner,
    /// The mark that a tap makes, or none if it pours.
    pub tool: RwSignal<Option<Mark>>,
    /// None until the first board has been made.
    game: RwSignal<Option<Game>>,
    /// The cells before any move. Views that depend on the board alone follow this.
    terrain: RwSignal<Vec<BasinLook>>,
    /// The settings on the panel, which the board follows.
    pub config: RwSignal<Option<Config>>,
}

impl Play {
    pub fn new(app: App, mode: Mode) -> Play {
        Play {
            app,
            mode,
            grid: GridHandle::new(),
            runner: Runner::new(),
            tool: RwSignal::new(None),
            game: RwSignal::new(None),
            terrain: RwSignal::new(Vec::new()),
            config: RwSignal::new(None),
        }
    }

    /// Reads the game, following every move.
    pub fn read<R: Default>(self, read: impl FnOnce(&Game) -> R) -> R {
        self.game.read().as_ref().map(read).unwrap_or_default()
    }

    /// Reads the board, following only a change of board.
    pub fn board<R: Default>(self, read: impl FnOnce(&Board) -> R) -> R {
        self.terrain.track();
        let game = self.game.read_untracked();
        game.as_ref()
            .map(|game| read(game.board()))
            .unwrap_or_default()
    }

    /// How each cell looks, following every move.
    pub fn looks(self) -> Vec<BasinLook> {
        self.read(|game| look::looks(game, self.terrain.get_untracked()))
    }

    /// The game as it stands.
    pub fn game(self) -> Option<Game> {
        self.game.get_untracked()
    }

    fn daily(self) -> Option<game_core::Date> {
        match self.mode {
            Mode::Daily(date) => Some(date),
            _ => None,
        }
    }

    /// Puts `board` on the table, with whatever progress is saved for it.
    pub fn open(self, board: Board) {
        match self.game.read_untracked().is_some() {
            true => self.app.voice.say(&words::new_board(&board)),
            false => self.app.voice.say(words::FIRST_MOVE),
        }
        self.terrain.set(look::terrain(&board));
        let board = Arc::new(board);
        self.game
            .set(Some(self.app.saves.with(|store, now| match self.daily() {
                Some(date) => store.open_daily_basin(board, date, now),
                None => store.basin(board),
            })));
    }

    pub fn act(self, action: Action) {
        let Some(mut game) = self.game() else {
            return;
        };
        let saves = self.app.saves;
        match saves.with(|store, now| store.play_basin(&mut game, action, self.daily(), now)) {
            Ok(outcome) => self.app.voice.say(&self.report(&game, outcome)),
            Err(refusal) => {
                self.app.voice.refuse(&refusal);
                if let Some(cell) = refusal.cell() {
                    self.grid.flash(cell);
                }
            }
        }
        self.game.set(Some(game));
    }

    fn report(self, game: &Game, outcome: Outcome) -> String {
        let message = match outcome {
            Outcome::Solved { .. } => {
                dialogs::solved(self, game);
                None
            }
            Outcome::Locked { cell, .. } => {
                let river = game.board().river(cell);
                let gold = river.iter().filter(|&&cell| game.board().is_gold(cell));
                Some(words::locked(cell, gold.count()))
            }
            Outcome::Previewed => {
                (game.preview()).map(|preview| words::preview(preview, NAMED_IN_PREVIEW))
            }
            Outcome::Marked { cell, mark } => Some(words::marked(cell, mark)),
            Outcome::Undone => Some(common::UNDONE.to_owned()),
            Outcome::Redone => Some(common::REDONE.to_owned()),
            Outcome::Restarted => Some(words::RESTARTED.to_owned()),
            Outcome::Hinted => game.hint().map(|hint| {
                self.grid.reveal(hint.spring.unwrap_or(hint.gold));
                basin_hints::hint(hint)
            }),
            Outcome::GaveUp => game.revealed().map(words::answer),
            _ => None,
        };
        message.unwrap_or_default()
    }

    /// The label of [`Play::go_on`].
    pub fn way_on(self) -> &'static str {
        match self.mode {
            Mode::Lesson(_) if self.next_lesson().is_some() => words::NEXT_LESSON,
            Mode::Lesson(_) => words::PLAY_BASIN,
            _ => words::NEXT_BOARD,
        }
    }

    fn next_lesson(self) -> Option<Link> {
        match self.mode {
            Mode::Lesson(lesson) => Lesson::new(lesson.number() + 1).map(Link::Lesson),
            _ => None,
        }
    }

    /// Leaves this board for the next lesson, or for a new board of the same grade.
    pub fn go_on(self) {
        self.app.dialogs.close();
        match self.mode {
            Mode::Lesson(_) => self
                .app
                .nav
                .go(self.next_lesson().unwrap_or(Link::BasinHome)),
            _ => source::next_board(self),
        }
    }

    /// A result with no spoiler, and the link at which someone else can play this board.
    pub fn to_share(self) -> (String, Link) {
        let link = untrack(|| self.app.nav.link());
        let result = |game: Game| words::shared_result(&self.mode.title(), &game);
        (self.game().map(result).unwrap_or_default(), link)
    }

    /// Follows what another tab has done.
    pub fn catch_up(self) {
        if let Some(mut game) = self.game()
            && self
                .app
                .saves
                .with(|store, _| store.refresh_basin(&mut game))
                == Refresh::Updated
        {
            self.game.set(Some(game));
            self.app.voice.say(common::CAUGHT_UP);
        }
    }
}
