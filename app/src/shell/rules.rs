//! A game's rules: the short version with a picture, everything, tips, and the options in force.

use engine::{Pace, Setup};
use leptos::prelude::*;

use super::route::Route;
use super::{catalog, content, intro, offers, option_words};
use crate::contract::Entry;
use crate::platform::page;
use crate::text;
use crate::ui::screen::{Bar, Screen};

pub fn page(game: &'static Entry) -> AnyView {
    let mut setup = offers::setup(game, catalog::wishes());
    setup.brought = game.code().brought.as_ref().map(|brought| (brought.chosen)()).unwrap_or_default();
    view! {
        <Screen name="rules" class="menu">
            <Bar title=t!("rules-of", game = game.word("name")) back=Route::New(game).href() />
            <Rules game setup />
            <a class="button main" href=Route::New(game).href()>{t!("rules-play")}</a>
        </Screen>
    }
    .into_any()
}

/// The rules page. It is drawn from what is public in the set-up, so in play it gives nothing away.
#[component]
pub fn Rules(game: &'static Entry, setup: Setup) -> impl IntoView {
    let html = RwSignal::new(String::new());
    leptos::task::spawn_local(async move {
        let page_of = page::fetch_texts(format!("rules/{}.json", text::language().code())).await;
        html.try_set(page_of(game.meta.id).unwrap_or_else(|| t!("rules-missing")));
    });

    let (mut in_force, mut values) = (Vec::new(), setup.options.clone());
    if let Some(brought) = game.brought_to(&setup) {
        in_force.push((brought.title)());
        values.extend((brought.options)(&setup));
    }
    in_force.extend(option_words::in_force(game, &values));
    in_force.extend(content::in_force(game, &values));
    if setup.pace == Pace::Quick {
        in_force.push(t!("pace-quick"));
    }
    view! {
        <article class="rules" data-styles=game.meta.id>
            <div class="diagram" data-table=game.meta.id>{(game.code().diagram)()}</div>
            {intro::folded(game)}
            <div inner_html=html />
            <section class="in-force">
                <h2>{t!("rules-in-force")}</h2>
                <h3>{game.title(&setup.preset)}</h3>
                <ul>{in_force.into_iter().map(|option| view! { <li>{option}</li> }).collect_view()}</ul>
            </section>
        </article>
    }
}
