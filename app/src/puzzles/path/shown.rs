use game_core::Cell;
use game_core::link::Link;
use game_core::path::{Attempt, Country, Run};
use game_core::puzzle::{Command, Finish};
use game_core::save::Refresh;
use game_core::source::Source;
use leptos::prelude::*;

use super::dashboard::{Dashboard, NextLevel};
use super::dialogs::PathDialogs;
use super::moves::Dialog;
use super::result::Details;
use super::{help, input, look, words};
use crate::art::country::{self, Flag};
use crate::i18n::t;
use crate::play::{Fact, Field, Introduced, Shown, Table, Terms, Verdict, panel};
use crate::widgets::grid::{Drag, Input, Looks};
use crate::widgets::{Button, Icon};

impl Introduced for Attempt {
    fn goal(&self) -> String {
        match self.won() {
            Some(_) => t!(path_delivered),
            None => t!(guide_goal_path, budget = self.board().budget()),
        }
    }

    fn cost(&self) -> String {
        words::tip(self.board().level())
    }

    fn title(&self, source: &Source) -> Option<String> {
        let level = source.code().map(|_| self.board().level())?;
        let (level, country) = (level.number(), country::name(level.country()));
        Some(t!(path_practice_title, level, country))
    }

    fn country(&self) -> Option<Country> {
        Some(self.board().level().country())
    }
}

impl Shown for Table<Attempt> {
    fn field(&self) -> Field {
        Field {
            points: false,
            drag: Drag::Draws,
            selectable: true,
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
        let (level, country) = (self.level().number(), country::name(self.level().country()));
        match self.source() {
            Source::Run => t!(path_run_board, country),
            _ => t!(path_board, level, country),
        }
    }

    fn facts(&self) -> AnyView {
        let table = *self;
        let country = Memo::new(move |_| table.level().country());
        // Every other title names the country.
        let place = move || match table.source().date() {
            Some(_) => country::name(country.get()),
            None => t!(
                path_obstacle_count,
                count = table.game().board().obstacles()
            ),
        };
        let grade = move || table.source().code().and(table.level().grade());
        view! {
            <span class="path-country"><Flag country /> <Fact text=place /></span>
            <Fact text=move || grade().map(panel::words::grade).unwrap_or_default() />
        }
        .into_any()
    }

    fn summary(&self) -> String {
        let (level, country) = (self.level().number(), country::name(self.level().country()));
        match self.source().date() {
            Some(_) => country,
            None => t!(path_level_title, level, country),
        }
    }

    fn news(&self) -> String {
        [self.game().goal(), self.game().cost()].join(" ")
    }

    fn help(&self) -> Option<(String, Option<Cell>)> {
        Some((
            words::hint(self.game().hint()?, self.is_run_that(Run::is_strict)),
            None,
        ))
    }

    fn verdict(&self, finish: Finish) -> Verdict {
        let board = self.game().board().clone();
        let (used, country) = (finish.drops.unwrap_or_default(), board.level().country());
        Verdict {
            title: t!(path_delivered),
            gist: words::delivery(&board, used),
            badge: Some(view! { <span class="mark"></span> <Flag country /> }.into_any()),
        }
    }

    fn score(&self, finish: Finish) -> String {
        let board = self.game().board().clone();
        let (used, budget, hints) = (
            finish.drops.unwrap_or_default(),
            board.budget(),
            finish.hints,
        );
        match used == board.best() {
            true => t!(path_share_cheapest, used, budget, hints),
            false => t!(path_share_won, used, budget, hints),
        }
    }

    fn challenge(&self) -> String {
        match self.run().filter(Run::is_over) {
            Some(run) => t!(path_share_run, score = run.score(), level = run.level()),
            None => t!(path_share_open),
        }
    }

    fn legend(&self) -> AnyView {
        help::legend().into_any()
    }

    fn rules(&self) -> AnyView {
        help::Logic().into_any()
    }

    fn keys(&self) -> Vec<(String, String)> {
        help::keys()
    }

    fn run_title(&self) -> Option<String> {
        let (level, country) = (self.level().number(), country::name(self.level().country()));
        Some(match self.run()?.is_strict() {
            true => t!(path_strict_title, level, country),
            false => t!(path_level_title, level, country),
        })
    }

    fn run_end(&self) -> Option<String> {
        self.is_run_that(Run::is_over).then(|| t!(path_run_over))
    }

    fn desk(&self) -> Option<AnyView> {
        let table = *self;
        Some(view! { <Dashboard table /> <PathDialogs table /> }.into_any())
    }

    fn more(&self) -> Option<AnyView> {
        let frame = self.frame;
        (self.is_won() && !frame.has_result()).then(|| {
            view! { <Button label=t!(path_show_result) icon=Icon::DONE on_press=move || frame.show_result() /> }.into_any()
        })
    }

    fn way_on(&self) -> Option<AnyView> {
        let table = *self;
        Some(view! { <NextLevel table /> }.into_any())
    }

    fn details(&self) -> Option<AnyView> {
        let table = *self;
        Some(view! { <Details table /> }.into_any())
    }

    fn asks_before(&self, command: Command) -> bool {
        let dialog = match command {
            Command::Hint if self.is_run_that(Run::hint_costs_life) => Dialog::BuyHint,
            Command::Restart if self.is_run_that(Run::reset_ends_run) => Dialog::LastLife,
            _ => return false,
        };
        self.set_hand(Some(dialog));
        true
    }

    /// There is no Give Up here, so a board whose result counts keeps its answer until it is won.
    fn terms(&self) -> Option<Terms> {
        let attempt = self.game();
        Some(
            if self.saves.with(|store, _| store.guards(attempt.board())) {
                Terms::Withheld(t!(path_route_withheld))
            } else if self.finish().is_some() || self.run().is_some() {
                // A run that does not guard its board has won it, or is over.
                Terms::Free
            } else if self.source().date().is_some() {
                Terms::Withheld(t!(pack_single_daily_path))
            } else if attempt.hints() > 0 || attempt.is_cheapest() {
                Terms::Free
            } else {
                Terms::Costs(t!(pack_single_hint), Command::Hint)
            },
        )
    }

    fn public_source(&self) -> Option<Source> {
        self.run().and_then(|_| Link::from(self.level()).source())
    }

    fn arrived(&self, refresh: Option<Refresh>) {
        match refresh {
            None if self.is_won() => self.frame.show_result(),
            None => {}
            Some(Refresh::Ended) => self.leave_ended_run(),
            Some(_) => {
                self.frame.reset();
                self.guard.settle();
            }
        }
    }
}
