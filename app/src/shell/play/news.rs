//! What just happened. On a private screen it is the recap since that player last looked.

use engine::Viewer;
use icondata_lu::LuList;
use leptos::prelude::*;

use super::stage::Stage;
use crate::ui::card::Sentence;
use crate::ui::controls::Icon;
use crate::ui::sheet::Sheet;

pub const ON_SHOW: usize = 2;

#[component]
pub fn News(stage: Stage) -> impl IntoView {
    let private = stage.viewer != Viewer::Table;
    let lines = Memo::new(move |_| stage.handle.watch(|session| session.news(stage.viewer)));
    let earlier = Memo::new(move |_| lines.read().len().saturating_sub(ON_SHOW));
    let open = RwSignal::new(false);

    let latest = move || {
        lines.get().into_iter().skip(earlier.get()).map(|line| view! { <p><Sentence text=line /></p> }).collect_view()
    };
    view! {
        <section class="news" data-secret=private>
            <div role="status">{latest}</div>
            <Show when=move || { private && earlier.get() > 0 }>
                <button type="button" aria-label=t!("recap") on:click=move |_| open.set(true)>
                    <Icon icon=LuList />
                    "+" {earlier}
                </button>
            </Show>
            <Show when=move || open.get()>
                <Sheet title=t!("recap") on_close=move || _ = open.try_set(false)>
                    <ol class="recap">{move || lines.get().into_iter().map(|line| view! { <li><Sentence text=line /></li> }).collect_view()}</ol>
                </Sheet>
            </Show>
        </section>
    }
}
