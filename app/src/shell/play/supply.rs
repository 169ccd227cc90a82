//! Meets a game's requests for content.

use engine::Request;
use leptos::prelude::*;

use super::Session;
use super::stage::Stage;
use crate::shell::content::shortage;
use crate::store::packs::Pack;

/// Deals whatever this screen waits for, and says so if that can't be done.
pub fn serve(stage: Stage) -> AnyView {
    let failed = RwSignal::new(false);
    // Nothing is used up before somebody has picked the phone up to see it.
    let wanted = move |session: &dyn Session| -> Option<Request> {
        let waiting = session.waiting();
        let prompts = waiting.prompts();
        let is_here = prompts.is_empty() || prompts.iter().any(|prompt| prompt.screen == stage.viewer);
        waiting.request().filter(|_| is_here && session.holder() == stage.viewer).cloned()
    };
    Effect::new(move || {
        let Some(request) = stage.handle.watch(wanted) else { return };
        if failed.get() {
            return;
        }
        wasm_bindgen_futures::spawn_local(async move {
            let pack = Pack::open(request.pack).await;
            if !failed.is_disposed() && wanted(&*stage.handle.get().session).as_ref() == Some(&request) {
                let supply = |items| stage.handle.get().change(|session| session.supply(items));
                if !pack.deal(&request).is_some_and(supply) {
                    failed.set(true);
                }
            }
        });
    });
    let trouble = move || {
        let request = failed.get().then(|| stage.handle.watch(wanted))??;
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
    trouble.into_any()
}
