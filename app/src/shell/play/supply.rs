//! Meets a game's requests for content.

use engine::Request;
use leptos::prelude::*;

use super::Handle;
use crate::contract::Stage;
use crate::shell::content::shortage;
use crate::store::{packs, pictures};

/// Deals whatever this screen waits for, and says so if that can't be done.
pub fn serve(stage: Stage, handle: Handle) -> AnyView {
    let failed = RwSignal::new(false);
    let wanted = move || -> Option<Request> {
        let driver = handle.try_get_value()?;
        (driver.frames.status().viewer == stage.viewer).then(|| driver.request())?
    };
    Effect::new(move || {
        let Some(request) = wanted() else { return };
        if failed.get() {
            return;
        }
        wasm_bindgen_futures::spawn_local(async move {
            let pack = packs::open(request.pack).await;
            if request.is_pictured {
                pictures::open().await;
            }
            if !failed.is_disposed() && untrack(wanted).as_ref() == Some(&request) {
                let supply = |entries| handle.get_value().supply(entries);
                if !pack.deal(&request).is_some_and(supply) {
                    failed.set(true);
                }
            }
        });
    });
    let trouble = move || {
        let request = failed.get().then(wanted)??;
        let (words, label) = shortage::of(&request).unwrap_or_else(|| (t!("content-missing"), t!("content-retry")));
        let mend = move |_| {
            shortage::add_built_in(&request);
            failed.set(false);
        };
        Some(view! {
            <div class="no-supply" role="alert">
                <p>{words}</p>
                <button type="button" class="button main" on:click=mend>{label}</button>
            </div>
        })
    };
    let is_dealing = move || !failed.get() && wanted().is_some();
    (trouble, move || is_dealing().then(|| view! { <i hidden data-dealing /> })).into_any()
}
