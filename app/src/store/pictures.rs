//! Fetches the pictures of words and tasks, once somebody who can't read needs them.

use std::sync::Arc;

use leptos::prelude::*;
use records::packs::pictures::{PATH, Pictures};

use crate::platform::page;

thread_local! {
    static PICTURES: ArcRwSignal<Arc<Pictures>> = ArcRwSignal::default();
}

/// The pictures, or none until they are [opened](open); reactive.
pub fn get() -> Arc<Pictures> {
    PICTURES.with(|pictures| pictures.get())
}

/// Fetches them, unless they are here. A file that can't be had is asked for again next time.
pub async fn open() {
    if untrack(get).is_empty()
        && let Some(file) = page::fetch(PATH.into()).await
    {
        PICTURES.with(|pictures| pictures.set(Arc::new(Pictures::parse(&file))));
    }
}
