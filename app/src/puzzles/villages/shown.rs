use game_core::Cell;
use game_core::path::Country;
use game_core::puzzle::{Boards, Finish, Puzzle};
use game_core::villages::{Action, Game, Lesson, Outcome, Refusal};
use leptos::prelude::*;

use super::input::{self, Stroke};
use super::{help, look, words};
use crate::art::country::{self, FactCard, Flag};
use crate::i18n::t;
use crate::play::{Fact, Field, Introduced, Offer, Shown, Table, Told, Verdict, panel};
use crate::widgets::grid::{Drag, Input, Looks};
use crate::widgets::{Button, Icon};

impl Introduced for Game {
    fn goal(&self) -> String {
        t!(villages_goal)
    }

    fn cost(&self) -> String {
        t!(guide_cost_villages)
    }

    fn lesson_words(&self, number: u8) -> Option<(String, Option<String>)> {
        Some((words::lesson(Lesson::new(number)?), None))
    }

    fn country(&self) -> Option<Country> {
        Some(self.board().country())
    }
}

impl Told for Game {
    type Hand = Option<Stroke>;

    fn names() -> [String; 2] {
        [t!(common_villages), t!(common_daily_villages)]
    }

    fn accepted(table: Table<Game>, action: Action, outcome: Outcome) {
        if let Some(words) = words::outcome(action, &outcome, &table.game()) {
            table.status.say(words);
        }
        if let (Outcome::Hinted, Some(&cell)) = (outcome, table.game().hinted_cells().first()) {
            table.grid.reveal(cell);
        }
    }

    fn refused(table: Table<Game>, refusal: Refusal) {
        let cell = match refusal {
            Refusal::CannotDig(cell, _) => Some(cell),
            _ => None,
        };
        table.refuse(words::refusal(refusal), cell);
    }
}

impl Table<Game> {
    fn grade(self) -> Option<String> {
        Game::grade(self.game().board()).map(panel::words::grade)
    }

    /// How many villages there are, and the par.
    fn task(self) -> (usize, u32) {
        let game = self.game();
        (game.board().setup().villages().len(), game.board().par())
    }
}

impl Shown for Table<Game> {
    fn field(&self) -> Field {
        Field {
            points: false,
            drag: Drag::Draws,
            selectable: false,
        }
    }

    fn looks(&self) -> Looks {
        let table = *self;
        (move || look::looks(&table.game())).into()
    }

    fn input(&self, input: Input) -> bool {
        input::handle(*self, input)
    }

    fn label(&self) -> String {
        t!(villages_grid, size = self.game().board().setup().size())
    }

    fn facts(&self) -> AnyView {
        let table = *self;
        let watered = move || {
            let (count, _) = table.task();
            t!(
                villages_watered,
                watered = count - table.game().dry_villages().len(),
                count
            )
        };
        let grade = move || table.grade().filter(|_| table.game().best().is_none());
        view! {
            <Fact text=move || t!(villages_drops, drops = table.game().drops()) attr:class="lead" />
            <Fact text=move || t!(villages_par, par = table.task().1) />
            <Fact text=watered />
            <Fact text=move || grade().unwrap_or_default() />
        }
        .into_any()
    }

    fn summary(&self) -> String {
        let size = self.game().board().setup().size();
        self.grade()
            .map(|grade| t!(frame_summary, size, grade))
            .unwrap_or_default()
    }

    fn news(&self) -> String {
        let (count, par) = self.task();
        t!(villages_new_board, count, par)
    }

    fn help(&self) -> Option<(String, Option<Cell>)> {
        let game = self.game();
        Some((
            words::reminder(&game)?,
            game.hinted_cells().first().copied(),
        ))
    }

    fn verdict(&self, finish: Finish) -> Verdict {
        let title = match finish.stars {
            Some(3) => t!(villages_result_par),
            _ => t!(villages_result_watered),
        };
        Verdict {
            title,
            gist: self.score(finish),
            badge: None,
        }
    }

    fn score(&self, finish: Finish) -> String {
        let (_, par) = self.task();
        let drops = finish.drops.unwrap_or(par);
        match finish.gave_up {
            true => t!(villages_score_gave_up, drops, par),
            false => t!(villages_score, drops, par, hints = finish.hints),
        }
    }

    fn challenge(&self) -> String {
        let (count, par) = self.task();
        t!(villages_share_board, count, par)
    }

    fn legend(&self) -> AnyView {
        help::Legend().into_any()
    }

    fn rules(&self) -> AnyView {
        help::RulesText().into_any()
    }

    fn keys(&self) -> Vec<(String, String)> {
        help::keys()
    }

    fn offer(&self) -> Option<Offer> {
        let game = self.game();
        (!game.is_over()).then(|| Offer {
            label: t!(villages_finish),
            icon: Icon::DONE,
            class: "villages-finish",
            input: Input::Key('s', false),
            is_dimmed: game.best().is_none(),
        })
    }

    fn more(&self) -> Option<AnyView> {
        let (table, game) = (*self, self.game());
        let button = |label, icon, action| {
            view! { <Button label icon on_press=move || _ = table.act(action) /> }
        };
        let keep =
            (!game.is_over()).then(|| button(t!(villages_keep), Icon::BOOKMARK, Action::Keep));
        let back = (game.kept_drops().filter(|_| !game.is_over()))
            .map(|drops| button(t!(villages_return, drops), Icon::BACK, Action::Return));
        Some(view! { {keep} {back} {help::Legend()} }.into_any())
    }

    fn details(&self) -> Option<AnyView> {
        let country = self.game().board().country();
        let details = view! {
            <div class="result-details">
                <p class="villages-country"><Flag country /> {country::name(country)}</p>
                <FactCard country />
            </div>
        };
        Some(details.into_any())
    }
}
