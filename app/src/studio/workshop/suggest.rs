//! **Suggest Gauges**.

use game_core::gauges::Setup;
use game_core::made::NoGauges;
use game_core::puzzle::Grade;
use game_core::workshop::Action;
use leptos::prelude::*;

use super::bench::Bench;
use crate::i18n::t;
use crate::platform::entropy;
use crate::play::panel::{self, Problem};
use crate::widgets::{Actions, Button, Popup};

#[component]
pub fn SuggestDialog(bench: Bench) -> impl IntoView {
    let problem = RwSignal::new(String::new());
    let percent = RwSignal::new(0);
    let close = move || bench.close_dialog();
    let suggest = move |wanted: Grade| {
        problem.set(String::new());
        percent.set(0);
        let plan = bench.canvas.read_untracked().plan();
        let job = plan.suggest_gauges(wanted, entropy::draw() as u32, move |done| {
            percent.set(done)
        });
        bench.making.run(job, move |found| {
            let grade = panel::words::grade(wanted);
            problem.set(match found {
                Ok(cells) if cells.is_empty() => t!(workshop_suggest_has_grade, grade),
                Ok(cells) => {
                    bench.act(Action::AddGauges(cells));
                    return close();
                }
                Err(NoGauges::NotABoard) => {
                    t!(workshop_not_ready, why = untrack(|| bench.judgement()).why)
                }
                Err(NoGauges::TooMany) => t!(workshop_suggest_too_many, most = Setup::MAX_GAUGES),
                Err(NoGauges::AlreadySolved) => t!(workshop_suggest_solved, grade),
                Err(NoGauges::TooEasy) => t!(workshop_suggest_too_easy, grade),
            });
        });
    };
    let button = move |grade| view! { <Button label=panel::words::grade(grade) on_press=move || suggest(grade) /> };
    view! {
        <Popup title=t!(workshop_suggest) on_close=close>
            <p class="gist">{t!(workshop_suggest_text)}</p>
            <Show when=move || bench.making.is_slow()>
                <label class="suggesting">
                    <span>{t!(workshop_suggesting)}</span>
                    <progress max="100" value=percent></progress>
                </label>
            </Show>
            <Problem text=problem />
            <Actions slot>
                {Grade::ALL.map(button)}
                <Button label=t!(common_cancel) class="quiet" on_press=close />
            </Actions>
        </Popup>
    }
}
