//! The result of a board, beside or below it.

use game_core::link::Link;
use game_core::puzzle::Grade;
use leptos::prelude::*;

use super::progress::Progress;
use super::{Screen, Verdict, WayOn, words};
use crate::common::{ScreenLink, ShareButton};
use crate::i18n::t;
use crate::widgets::{Actions, Button, Card, Icon, Stars, Tone};

#[component]
pub fn ResultCard(screen: Screen) -> impl IntoView {
    let (shown, finish) = (screen.shown(), screen.finish().unwrap_or_default());
    let Verdict { title, gist, badge } = shown.verdict(finish);
    let gist = match screen.is_replay() {
        true => t!(
            frame_replayed,
            score = shown.score(finish).trim_end_matches('.')
        ),
        false => words::moral(screen).unwrap_or(gist),
    };
    let stars = finish.stars.filter(|_| screen.shows_stars());
    let is_recorded = screen.result().is_some() && screen.source().lesson().is_none();
    let close = move || screen.frame.close_result();
    let way_on = move || {
        let own = screen.shown().way_on();
        own.unwrap_or_else(|| view! { <WayOn screen /> }.into_any())
    };
    let others = move || match screen.is_tiny() {
        true => {
            let to = Link::Fresh(screen.kind, Grade::Easy);
            view! { <ScreenLink to class="button">{t!(guide_try_easy)}</ScreenLink> }.into_any()
        }
        false => view! { <ShareResult screen /> {screen.shown().details()} }.into_any(),
    };
    view! {
        <Card title tone=Tone::Success on_close=close>
            <div class="gist">
                {stars.map(|count| view! { <Stars count /> })}
                <div class="delivery">{badge} <p>{gist}</p></div>
            </div>
            {is_recorded.then(|| view! { <Progress screen /> })}
            <Actions slot>
                {untrack(way_on)}
                {untrack(others)}
                <Button label=t!(common_close) icon=Icon::CLOSE class="icon-only" on_press=close />
            </Actions>
        </Card>
    }
}

#[component]
pub fn ShareResult(screen: Screen) -> impl IntoView {
    view! { <ShareButton result=move || words::shared(screen) /> }
}
