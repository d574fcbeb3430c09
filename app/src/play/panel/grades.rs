use game_core::basin::Grade;
use leptos::prelude::*;

use super::problem::Problem;
use super::words;
use crate::i18n::t;
use crate::widgets::Button;

/// **Easy**, **Medium** and **Hard**, and **Random** if there is a use for it.
#[component]
pub fn GradeButtons(
    #[prop(into)] on_grade: Callback<Grade>,
    #[prop(optional, into)] on_random: Option<Callback<()>>,
    /// Why the last press brought no board.
    #[prop(optional, into)]
    problem: Signal<String>,
) -> impl IntoView {
    let button = |grade| view! { <Button label=words::grade(grade) on_press=move |()| on_grade.run(grade) /> };
    view! {
        <div role="group" class="toolbar" aria-label=t!(panel_new_board)>
            {Grade::ALL.map(button)}
            {on_random.map(|on_press| view! { <Button label=t!(panel_random) on_press /> })}
        </div>
        <Problem text=problem />
    }
}
