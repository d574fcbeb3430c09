use leptos::prelude::*;

fn main() {
    if let Some(loading) = document().get_element_by_id("loading") {
        loading.remove();
    }
}
