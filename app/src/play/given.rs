use std::sync::Arc;

use leptos::prelude::*;

use crate::common::QueryLink;

/// A board that another screen has made, and what that screen has to say about it.
#[derive(Clone)]
pub struct Given<B> {
    pub board: Arc<B>,
    pub title: String,
    /// Takes the place of the goal, and stays in view.
    pub caption: Option<String>,
    /// Takes the place of the praise once the board is solved.
    pub moral: Option<String>,
    /// The query at which someone else can play the board.
    pub query: String,
    /// In place of a new board of the same grade.
    pub onward: Onward,
}

/// The way on from a result.
#[derive(Clone)]
pub struct Onward {
    pub query: String,
    pub label: String,
}

impl Onward {
    pub fn view(self) -> AnyView {
        view! { <QueryLink query=self.query class="button primary">{self.label}</QueryLink> }
            .into_any()
    }
}
