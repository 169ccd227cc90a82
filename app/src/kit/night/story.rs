//! A game told in chapters: the public record during it, and the whole story at its end.

use engine::kit::seat_set::SeatSet;
use icondata_lu::{LuBookOpen, LuVolume2};
use leptos::prelude::*;

use crate::platform::sound;
use crate::ui::art;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::controls::Icon;
use crate::ui::narrator;
use crate::ui::sheet::Sheet;

/// Titles, each with its sentences.
#[derive(Clone, Default)]
pub struct Chapters(Vec<(String, Vec<String>)>);

impl Chapters {
    pub fn open(&mut self, title: String) {
        self.0.push((title, Vec::new()));
    }

    pub fn add(&mut self, sentences: impl IntoIterator<Item = String>) {
        if let Some((_, chapter)) = self.0.last_mut() {
            chapter.extend(sentences);
        }
    }

    pub fn latest_first(mut self) -> Chapters {
        self.0.reverse();
        self
    }

    pub fn view(&self) -> AnyView {
        let chapter = |(title, sentences): &(String, Vec<String>)| {
            let sentences = sentences.iter().map(|sentence| view! { <p>{sentence.clone()}</p> }).collect_view();
            view! { <section class="chapter"><h3>{title.clone()}</h3> {sentences}</section> }
        };
        self.told().map(chapter).collect_view().into_any()
    }

    /// A line for each sentence, since some voices give up on a long text.
    fn spoken(&self) -> String {
        self.told().map(|(title, sentences)| format!("{title}\n{}\n", sentences.join("\n"))).collect()
    }

    fn told(&self) -> impl Iterator<Item = &(String, Vec<String>)> {
        self.0.iter().filter(|(_, sentences)| !sentences.is_empty())
    }
}

/// The top of the result screen. The story stays closed until the table asks for it.
pub fn ending(winners: &[&'static str], headline: String, unmasked: AnyView, story: Chapters) -> AnyView {
    let (open, story) = (RwSignal::new(false), StoredValue::new(story));
    let close = move || {
        sound::hush();
        open.try_set(false);
    };
    let read = move |_| sound::say(&story.read_value().spoken());
    view! {
        <div class="victors">
            {winners.is_empty().then(|| art::picture("scenes", "draw"))}
            {winners.iter().map(|role| art::picture("roles", role)).collect_view()}
        </div>
        <h2>{headline}</h2>
        {unmasked}
        <button type="button" class="button" data-testid="story" on:click=move |_| open.set(true)>
            <span><Icon icon=LuBookOpen /> " " {t!("night-story")}</span>
        </button>
        <Show when=move || open.get()>
            <Sheet title=t!("night-story") on_close=close>
                <Show when=narrator::can_speak>
                    <button type="button" class="button" on:click=read><span><Icon icon=LuVolume2 /> " " {t!("night-story-aloud")}</span></button>
                </Show>
                {story.read_value().view()}
            </Sheet>
        </Show>
    }
    .into_any()
}

/// What the table most wants to know at the end, whoever has won: who the enemy was.
pub fn unmasked(title: String, enemy: SeatSet, players: &Players) -> AnyView {
    let one = |seat| view! { <li><Avatar player=players.get(seat) /> <b>{players.short_name(seat)}</b></li> };
    view! { <div class="unmasked"><h3>{title}</h3> <ul>{enemy.iter().map(one).collect_view()}</ul></div> }.into_any()
}

/// Role cards side by side, each with a few words: for set-up and the rules page.
pub fn cast(roles: impl IntoIterator<Item = (&'static str, String)>) -> AnyView {
    let one = |(role, words)| view! { <figure>{art::picture("roles", role)} <figcaption>{words}</figcaption></figure> };
    view! { <div class="cast">{roles.into_iter().map(one).collect_view()}</div> }.into_any()
}
