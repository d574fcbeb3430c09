//! From the address to the board on screen, which therefore never disagree.

use game_core::basin::Locks;
use game_core::link::Link;
use game_core::made::ReadError;
use game_core::puzzle::{Grade, Kind, Wish};
use game_core::source::{NoBoard, Source};
use game_core::with_puzzle;
use leptos::prelude::*;

use super::Screen;
use super::seat::Seat;
use super::view::Played;
use crate::common::{Page, ScreenLink, link_errors};
use crate::i18n::t;
use crate::platform::{entropy, jobs};
use crate::state::{Entry, Nav, Saves, Status};

/// Plays whichever board of `kind` the address names.
#[component]
pub fn GameScreen(kind: Kind) -> impl IntoView {
    let (nav, saves, status) = (Nav::get(), Saves::get(), Status::get());
    let link = nav.link_of_screen();
    let wanted = Memo::new(move |_| link.read().source());
    let is_slow = RwSignal::new(false);
    let opened = LocalResource::new(move || {
        let asked = link.get();
        async move {
            let goes_on = |has_been_slow| {
                is_slow.try_set(has_been_slow);
                link.try_get_untracked().as_ref() == Some(&asked)
            };
            let Some(source) = asked.source() else {
                let found = jobs::work(fresh(kind, &asked), goes_on).await?;
                nav.visit(found.map_or(Link::Menu, Link::from), Entry::Replace);
                return None;
            };
            let job = with_puzzle!(kind, P => Seat::take::<P>(source, saves));
            match jobs::work(job, goes_on).await? {
                Ok(seat) => Some(Ok(seat)),
                Err(NoBoard::Made(error)) => Some(Err(error)),
                Err(NoBoard::Unknown) => {
                    status.notify(&t!(frame_no_such_board));
                    nav.visit(Link::Fresh(kind, Grade::Medium), Entry::Replace);
                    None
                }
            }
        }
    });
    // The last board stays in view while the next is made.
    let seat = Memo::new(move |last: Option<&Option<Seat>>| {
        let seat = opened.get().flatten().and_then(Result::ok);
        seat.or_else(|| last?.clone())
    });
    let stage = Memo::new(move |_| match opened.get().flatten() {
        Some(Err(error)) => Some(Err(error)),
        _ => seat.read().is_some().then_some(Ok(())),
    });
    move || match stage.get() {
        None => view! { <p class="loading">{t!(frame_making)}</p> }.into_any(),
        Some(Err(error)) => view! { <Refused error /> }.into_any(),
        Some(Ok(())) => untrack(|| {
            let seat = Memo::new(move |_| seat.get().expect("a seat is never given up"));
            let screen = Screen::new(seat, wanted);
            provide_context(screen);
            view! { <Played screen is_slow /> }.into_any()
        }),
    }
}

fn fresh(kind: Kind, link: &Link) -> game_core::Job<Option<Source>> {
    let grade = match *link {
        Link::Fresh(_, grade) => grade,
        Link::Practise(tactic) => return Source::practice(tactic, entropy::draw()),
        _ => Grade::Easy,
    };
    Source::search(
        kind,
        Wish::Grade(grade),
        None,
        Locks::default(),
        entropy::draw(),
    )
}

/// Why a handmade board does not open. Its link stays in the address, for a reload to try again.
#[component]
pub fn Refused(error: ReadError) -> impl IntoView {
    view! {
        <Page title=t!(made_refused_title) class="settings">
            <div class="card page-section">
                <p role="alert">{link_errors::made(error)}</p>
                <p class="aside">{t!(made_refused_advice)}</p>
                <ScreenLink to=Link::Workshop class="button">{t!(workshop_name)}</ScreenLink>
            </div>
        </Page>
    }
}
