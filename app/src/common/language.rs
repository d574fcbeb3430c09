use leptos::html;
use leptos::prelude::*;

use crate::i18n::{Language, t};
use crate::state::Locale;

thread_local! {
    /// A new language rebuilds the screen, and the new picker takes the focus of the old.
    static WAS_USED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

#[component]
pub fn LanguagePicker(
    /// Whether its help is seen as well as heard.
    #[prop(optional)]
    shows_help: bool,
) -> impl IntoView {
    let locale = Locale::get();
    let select = NodeRef::<html::Select>::new();
    let was_used = WAS_USED.take();
    select.on_load(move |select| {
        if was_used {
            _ = select.focus();
        }
    });
    let choose = move |event| {
        if let Some(language) = Language::find(&event_target_value(&event)) {
            WAS_USED.set(true);
            locale.choose(language);
        }
    };
    let option = move |&language: &Language| {
        view! {
            <option value=language.tag lang=language.tag prop:selected=move || locale.language() == language>
                {language.name}
            </option>
        }
    };
    let is_translated = untrack(|| locale.language()) != Language::ENGLISH;
    view! {
        <div class="language">
            <label>
                <span>{t!(shell_language)}</span>
                <select node_ref=select aria-describedby="language-help" on:change=choose>
                    {Language::ALL.iter().map(option).collect_view()}
                </select>
            </label>
            <p id="language-help" class="aside" hidden=!(shows_help || is_translated)>
                {t!(shell_language_help)}
            </p>
        </div>
    }
}
