use game_core::Cell;
use game_core::basin::{Axis, HintStage};
use game_core::gauges::{Action, Clue, Code, Config, Game, Outcome, Refusal};
use game_core::puzzle::Finish;
use game_core::save::Refresh;
use game_core::source::Source;
use leptos::prelude::*;

use super::{chosen, help, input, learn, look, words};
use crate::art::Legend;
use crate::i18n::t;
use crate::play::MapSettings;
use crate::play::{Fact, Field, Introduced, Offer, Settings, Shown, Table, Told, Verdict};
use crate::widgets::grid::{Drag, Input, Looks};
use crate::widgets::{Announced, Button, Icon};
use art::gauges as marks;
use art::relief::Key;

const LEGEND: &[Key] = &[
    Key::GaugeShort,
    Key::GaugeMet,
    Key::GaugeOver,
    Key::Lit(1),
    Key::Lit(3),
    Key::Fed,
    Key::GoldAmongGauges,
    Key::Dry,
    Key::Wrong,
    Key::Mist,
    Key::Spring,
    Key::Struck,
    Key::RuledOut,
    Key::Note(0),
    Key::Height,
    Key::Flow,
    Key::Level,
    Key::Sea,
    Key::Wall,
];

impl Introduced for Game {
    fn goal(&self) -> String {
        words::board::goal(self)
    }

    fn cost(&self) -> String {
        t!(guide_cost_gauges)
    }
}

impl Told for Game {
    /// The clue whose open cells the keys step through.
    type Hand = Option<Clue>;

    fn names() -> [String; 2] {
        [t!(gauges_title), t!(gauges_daily)]
    }

    fn accepted(table: Table<Game>, action: Action, outcome: Outcome) {
        match (outcome, action) {
            (Outcome::Hinted | Outcome::GaveUp, _) => return table.repeat_help(),
            (Outcome::Pinned(clue), _) => table.set_hand(Some(clue)),
            (
                Outcome::Stroked(stroke),
                Action::StartStroke(cell, _) | Action::ContinueStroke(cell),
            ) => {
                table.marker.follow(Some((stroke, cell)));
            }
            _ => {}
        }
        let game = table.game();
        let is_pin = matches!(
            outcome,
            Outcome::Pinned(_) | Outcome::Unpinned(_) | Outcome::UnpinnedAll
        );
        table.status.say(match game.is_solved() && !is_pin {
            true => t!(gauges_all_met),
            false => words::moves::outcome(&game, outcome),
        });
    }

    fn refused(table: Table<Game>, refusal: Refusal) {
        table.refuse(
            words::moves::refusal(&table.game(), refusal),
            refusal.cell(),
        );
    }
}

impl Shown for Table<Game> {
    fn field(&self) -> Field {
        Field {
            points: true,
            drag: Drag::Pans,
            selectable: false,
        }
    }

    fn looks(&self) -> Looks {
        let table = *self;
        let is_long = self.saves.setting(|settings| settings.long_names);
        (move || look::looks(&table.game(), is_long.get())).into()
    }

    fn input(&self, input: Input) -> bool {
        input::handle(*self, input)
    }

    fn label(&self) -> String {
        t!(
            gauges_board_name,
            size = self.game().board().terrain().size()
        )
    }

    fn facts(&self) -> AnyView {
        let (table, is_taught) = (
            *self,
            matches!(self.source(), Source::Atlas(_) | Source::Tiny(_)),
        );
        let grade = move || (!is_taught).then(|| words::board::grade(table.game().board()));
        let hints = move || {
            let game = table.game();
            (game.stars().is_none() && game.hints() > 0)
                .then(|| t!(gauges_hints, hints = game.hints()))
        };
        let chosen = Memo::new(move |_| chosen::entries(&table.game()));
        view! {
            <Announced class="lead" heard=Signal::derive(move || words::board::placed(&table.game())) />
            {move || chosen::view(chosen.get())}
            <Fact text=move || grade().unwrap_or_default() />
            <Fact text=move || hints().unwrap_or_default() />
        }
        .into_any()
    }

    fn summary(&self) -> String {
        let board = self.game().board().clone();
        t!(
            frame_summary,
            size = board.terrain().size(),
            grade = words::board::grade(&board)
        )
    }

    fn news(&self) -> String {
        words::board::new_board(self.game().board())
    }

    fn help(&self) -> Option<(String, Option<Cell>)> {
        let game = self.game();
        let words = words::hint::help(&game)?;
        let (answers, hinted) = (marks::marks(&game).answers, marks::hinted(&game));
        Some((words, answers.first().or(hinted.first()).copied()))
    }

    fn verdict(&self, finish: Finish) -> Verdict {
        let gist = match finish.hints {
            _ if finish.gave_up => t!(basin_praise_gave_up),
            0 => t!(gauges_praise_unaided),
            _ => t!(basin_praise_helped, tally = self.score(finish)),
        };
        Verdict {
            title: t!(basin_solved),
            gist: [gist, learn::craft(&self.game())].join(" "),
            badge: None,
        }
    }

    fn score(&self, finish: Finish) -> String {
        match finish.gave_up {
            true => t!(frame_after_answer),
            false => t!(gauges_hints, hints = finish.hints),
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
        help::GaugesRules().into_any()
    }

    fn keys(&self) -> Vec<(String, String)> {
        help::keys()
    }

    fn tools(&self) -> Option<(String, bool)> {
        Some((t!(gauges_tool), true))
    }

    /// The one free action that is most use now. A phone has room for no more.
    fn offer(&self) -> Option<Offer> {
        let (game, key) = (self.game(), |letter| Input::Key(letter, false));
        if game
            .hint()
            .is_some_and(|hint| hint.stage == HintStage::Reveal)
        {
            Some(Offer::quiet(t!(gauges_follow_hint), Icon::DONE, key('a')))
        } else if !game.is_solved() && !game.dry_land().is_empty() {
            Some(Offer::quiet(
                t!(gauges_cross_out_dry_land),
                Icon::CROSS_OUT,
                key('e'),
            ))
        } else {
            (!game.pins().is_empty())
                .then(|| Offer::quiet(t!(gauges_unpin), Icon::CLOSE, Input::Escape))
        }
    }

    fn more(&self) -> Option<AnyView> {
        let table = *self;
        let unpin = (!self.game().pins().is_empty()).then(|| {
            view! { <Button label=t!(gauges_unpin) icon=Icon::CLOSE on_press=move || _ = table.act(Action::Unpin) /> }
        });
        Some(
            view! { {unpin} {learn::practice()} <div class="switches"><MapSettings screen=**self /></div> <Legend keys=LEGEND /> }
                .into_any(),
        )
    }

    fn details(&self) -> Option<AnyView> {
        Some(learn::offers(&self.game()))
    }

    fn arrived(&self, _: Option<Refresh>) {
        if let Some(reminder) = learn::reminder(&self.game()) {
            self.status.say(reminder);
        }
    }

    /// Mist has no lock, because nothing rolls it.
    fn settings(&self, code: &str) -> Option<Settings> {
        let config = code.parse::<Code>().ok()?.config();
        Some(Settings {
            values: Axis::ALL.map(|axis| config.get(axis)),
            limits: Config::range,
            mist: Some(config.is_misty()),
            advice: None,
        })
    }
}
