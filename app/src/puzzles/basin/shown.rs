use game_core::Cell;
use game_core::basin::{Action, Axis, Config, Game, Lesson, Outcome, Refusal};
use game_core::puzzle::Finish;
use leptos::prelude::*;

use super::{help, input, look, words};
use crate::art::Legend;
use crate::i18n::t;
use crate::play::MapSettings;
use crate::play::{Fact, Field, Introduced, Offer, Settings, Shown, Table, Told, Verdict, panel};
use crate::widgets::grid::{Drag, Input, Looks};
use crate::widgets::{Announced, Icon, Switch};
use art::relief::Key;

/// The player's own marks come last, so that a lesson can leave them out.
const LEGEND: &[Key] = &[
    Key::Height,
    Key::Flow,
    Key::Level,
    Key::Gold,
    Key::Dry,
    Key::Sea,
    Key::Wall,
    Key::Spring,
    Key::Wrong,
    Key::Catchment,
    Key::RuledOut,
    Key::Note(0),
];

impl Introduced for Game {
    fn goal(&self) -> String {
        words::board::goal(self)
    }

    fn cost(&self) -> String {
        t!(guide_cost_basin)
    }

    fn lesson_words(&self, number: u8) -> Option<(String, Option<String>)> {
        let words = words::lesson::words(Lesson::new(number)?);
        Some((words.task, Some(words.moral)))
    }
}

impl Told for Game {
    /// The cell that awaits the second of two taps.
    type Hand = Option<Cell>;

    fn names() -> [String; 2] {
        [t!(basin_title), t!(common_daily_basin)]
    }

    fn accepted(table: Table<Game>, action: Action, outcome: Outcome) {
        table.set_hand(None);
        match (outcome, action) {
            (Outcome::Hinted | Outcome::GaveUp, _) => return table.repeat_help(),
            (
                Outcome::Stroked(stroke),
                Action::StartStroke(cell, _) | Action::ContinueStroke(cell),
            ) => {
                table.marker.follow(Some((stroke, cell)));
            }
            _ => {}
        }
        table
            .status
            .say(words::moves::outcome(&table.game(), outcome));
    }

    fn refused(table: Table<Game>, refusal: Refusal) {
        table.set_hand(None);
        table.refuse(words::moves::refusal(refusal), refusal.cell());
    }
}

impl Table<Game> {
    fn taught(self) -> Option<Lesson> {
        Lesson::new(self.source().lesson()?)
    }
}

impl Shown for Table<Game> {
    fn field(&self) -> Field {
        Field {
            points: false,
            drag: Drag::Pans,
            selectable: false,
        }
    }

    fn looks(&self) -> Looks {
        let table = *self;
        (move || look::looks(&table.game(), table.hand())).into()
    }

    fn armed(&self) -> Option<Cell> {
        self.hand()
    }

    fn input(&self, input: Input) -> bool {
        input::handle(*self, input)
    }

    fn label(&self) -> String {
        t!(basin_board_name, size = self.game().board().size())
    }

    fn facts(&self) -> AnyView {
        let table = *self;
        let about = move || match table.taught() {
            Some(lesson) => words::lesson::words(lesson).name,
            None => words::board::grade(table.game().board()),
        };
        let tally = move || {
            let game = table.game();
            let is_open = game.stars().is_none() && game.wrong_taps() + game.hints() > 0;
            (is_open && table.shows_stars()).then(|| words::board::tally(&game))
        };
        view! {
            <Announced class="lead" heard=Signal::derive(move || words::board::springs_left(&table.game())) />
            <Fact text=about />
            <Fact text=move || tally().unwrap_or_default() />
        }
        .into_any()
    }

    fn summary(&self) -> String {
        let board = self.game().board().clone();
        t!(
            frame_summary,
            size = board.size(),
            grade = words::board::grade(&board)
        )
    }

    fn news(&self) -> String {
        words::board::new_board(self.game().board())
    }

    fn help(&self) -> Option<(String, Option<Cell>)> {
        let game = self.game();
        let mut answer = game.revealed().unwrap_or_default().iter();
        let hidden = answer.find(|cell| !game.locked().contains(cell));
        let hinted = game
            .hint()
            .and_then(|hint| hint.cells.get(hint.cells.len() / 2));
        Some((words::moves::help(&game)?, hidden.or(hinted).copied()))
    }

    fn verdict(&self, finish: Finish) -> Verdict {
        let gist = match finish.stars {
            _ if finish.gave_up => t!(basin_praise_gave_up),
            Some(3) => t!(basin_praise_pure),
            _ => t!(basin_praise_helped, tally = self.score(finish)),
        };
        Verdict {
            title: t!(basin_solved),
            gist,
            badge: None,
        }
    }

    fn score(&self, finish: Finish) -> String {
        match finish.gave_up {
            true => t!(frame_after_answer),
            false => t!(basin_tally, taps = finish.mistakes, hints = finish.hints),
        }
    }

    fn challenge(&self) -> String {
        t!(
            basin_share_unsolved,
            count = self.game().board().springs().len()
        )
    }

    fn legend(&self) -> AnyView {
        view! { <Legend keys=LEGEND /> }.into_any()
    }

    fn rules(&self) -> AnyView {
        help::BasinRules().into_any()
    }

    fn keys(&self) -> Vec<(String, String)> {
        help::keys()
    }

    fn tools(&self) -> Option<(String, bool)> {
        let has_marks = self.taught().is_none_or(Lesson::has_marks);
        has_marks.then(|| (t!(basin_pour), self.shows_stars()))
    }

    fn offer(&self) -> Option<Offer> {
        let game = self.game();
        (game.preview().is_some() || game.asked().is_some())
            .then(|| Offer::quiet(t!(basin_dismiss_preview), Icon::CLOSE, Input::Escape))
    }

    fn more(&self) -> Option<AnyView> {
        let saves = self.saves;
        let unknown = usize::from(self.tools().is_none()) + usize::from(!self.shows_stars());
        let switches = || {
            view! {
                <div class="switches">
                    <MapSettings screen=**self />
                    <Switch
                        label=t!(basin_two_taps)
                        checked=saves.setting(|settings| settings.two_tap_pour)
                        on_change=move |on| saves.change_settings(|settings| settings.two_tap_pour = on)
                    />
                </div>
            }
        };
        let switches = self.taught().is_none().then(switches);
        Some(view! { {switches} <Legend keys=&LEGEND[..LEGEND.len() - unknown] /> }.into_any())
    }

    fn shows_stars(&self) -> bool {
        self.taught().is_none_or(Lesson::has_notes_and_stars)
    }

    fn settings(&self, code: &str) -> Option<Settings> {
        let config = Config::from_code(code).ok()?;
        Some(Settings {
            values: Axis::ALL.map(|axis| config.get(axis)),
            limits: Axis::range,
            mist: None,
            advice: config.advice().map(panel::words::tight),
        })
    }
}
