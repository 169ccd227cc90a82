//! What just happened. On a private screen it is the recap since that player last looked.

use engine::Viewer;
use icondata_lu::LuList;
use leptos::prelude::*;

use crate::contract::{NEWS_ON_SHOW, Stage};
use crate::ui::card_words::Sentence;
use crate::ui::controls::Icon;
use crate::ui::sheet::Sheet;

#[component]
pub fn News(stage: Stage) -> impl IntoView {
    let private = stage.viewer != Viewer::Table;
    let lines = Memo::new(move |_| stage.presenter().news());
    let earlier = Memo::new(move |_| lines.read().len().saturating_sub(NEWS_ON_SHOW));
    let open = RwSignal::new(false);
    stage.stop_clock_while(open.into());

    let headline = Memo::new(move |_| stage.presenter().headline());
    let latest = move || {
        let mut shown: Vec<String> = lines.get().into_iter().skip(earlier.get()).collect();
        if let Some(headline) = headline.get().filter(|headline| !shown.contains(headline)) {
            shown.drain(..(shown.len() + 1).saturating_sub(NEWS_ON_SHOW));
            shown.insert(0, headline);
        }
        shown.into_iter().map(|line| view! { <p><Sentence text=line /></p> }).collect_view()
    };
    view! {
        <section class="news" data-secret=private>
            <div role="status">{latest}</div>
            <Show when=move || { private && earlier.get() > 0 }>
                <button type="button" aria-label=move || format!("{} +{}", t!("recap"), earlier.get()) on:click=move |_| open.set(true)>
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
