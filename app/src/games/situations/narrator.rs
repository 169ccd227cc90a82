//! The narrator's screens: choosing a riddle, and checking its solution.

use std::sync::Arc;

use engine::games::situations::{Action, RIDDLES, Riddle, Situations};
use engine::pack::{Entry, TITLE};
use icondata_lu::{LuCheck, LuEye, LuKeyboard, LuList, LuRefreshCw};
use leptos::prelude::*;

use crate::contract::Play;
use crate::kit::talk::{self, Field, Scene, tap};
use crate::store::packs::{self, OpenPack};
use crate::ui::controls::Icon;

pub fn choosing(play: Play<Situations>, scene: Scene) -> AnyView {
    let dealt = scene.only_while(Signal::derive(move || play.view.read().riddle.is_some()));
    let read = RwSignal::new(false);
    if play.view.get_untracked().riddle.is_some_and(|riddle| super::is_hidden(riddle.grim)) {
        wasm_bindgen_futures::spawn_local(async move { play.act_without_tap(Action::Swap) });
    }
    let own = scene.question(move |scene| {
        let fields = [t!("situations-field-text"), t!("situations-solution")].map(|label| Field { label, long: true });
        let submit = Arc::new(move |typed: Vec<String>| {
            take(play, scene, Riddle { text: typed[0].clone(), solution: typed[1].clone(), ..Riddle::default() })
        });
        scene.typing(t!("situations-type"), &fields, t!("done"), submit, Some(scene.back_button()))
    });
    let buttons = vec![
        dealt.extra("swap", LuRefreshCw, t!("situations-swap"), tap(play, Action::Swap)),
        scene.extra("list", LuList, t!("situations-list"), scene.question(move |scene| list(play, scene))),
        scene.extra("own", LuKeyboard, t!("situations-own"), own),
        dealt.only_while(read.into()).main("start", t!("situations-begin"), Arc::new(move || read_out(play))),
    ];
    scene.show("riddle", vec![talk::heading(t!("situations-read-first"), None), story(play, scene, read)], buttons)
}

/// Starts the round, and only then marks the riddle as played in its pack.
fn read_out(play: Play<Situations>) {
    let Some(Riddle { title, text, .. }) = play.view.get_untracked().riddle else { return };
    if play.try_act(Action::Start) {
        let entry = Entry::of(&text).with(TITLE, &title);
        wasm_bindgen_futures::spawn_local(async move { packs::open(&RIDDLES).await.mark_played(&entry) });
    }
}

pub fn checking(play: Play<Situations>, scene: Scene) -> AnyView {
    scene.show(
        "riddle",
        vec![talk::heading(t!("talk-turn-away"), None), story(play, scene, RwSignal::new(true))],
        Vec::new(),
    )
}

/// The solution is too long to hold a finger on, so once lifted it stays open, and counts as `read`.
fn story(play: Play<Situations>, scene: Scene, read: RwSignal<bool>) -> AnyView {
    let riddle = Memo::new(move |_| play.view.get().riddle.filter(|riddle| !super::is_hidden(riddle.grim)));
    Effect::watch(move || riddle.track(), move |_, _, _| read.set(false), false);
    let story = move |Riddle { title, text, solution, hints, facts, .. }| {
        let open = RwSignal::new(false);
        let toggle = move |_| {
            *open.write() ^= true;
            read.set(true);
        };
        let listed = |title: String, lines: &[String]| {
            let items = lines.iter().map(|line| view! { <li>{line.clone()}</li> }).collect_view();
            (!lines.is_empty()).then(|| view! { <h3>{title}</h3> <ul>{items}</ul> })
        };
        let explanation = move || {
            open.get().then(|| {
                view! {
                    <div class="solution">
                        <p>{solution.clone()}</p>
                        {listed(t!("situations-facts"), &facts)}
                        {listed(t!("situations-hints"), &hints)}
                    </div>
                }
            })
        };
        view! {
            <div class="story" data-secret lang=talk::language(&text) tabindex="0">
                {(!title.is_empty()).then(|| view! { <h2>{title.clone()}</h2> })}
                <p>{text.clone()}</p>
                <button
                    type="button"
                    class="button"
                    data-testid="solution"
                    data-move=move || (scene.live.get() && !read.get()).then_some("solution")
                    aria-expanded=move || open.get().to_string()
                    data-lift=move || (!open.get()).then_some("")
                    on:click=toggle
                >
                    <span><Icon icon=LuEye /> " " {move || if open.get() { t!("situations-close") } else { t!("situations-open") }}</span>
                    {move || (!open.get()).then(|| view! { <small aria-hidden="true">{t!("lift-hint")}</small> })}
                </button>
                {explanation}
            </div>
        }
    };
    (move || riddle.get().map(story)).into_any()
}

/// Titles alone, with those already played marked and last.
fn list(play: Play<Situations>, scene: Scene) -> AnyView {
    let pack = RwSignal::new_local(None);
    wasm_bindgen_futures::spawn_local(async move { _ = pack.try_set(Some(packs::open(&RIDDLES).await)) });
    let row = move |(entry, seen): (Entry, bool)| {
        let title = entry.name().to_owned();
        let pick = move |_| {
            pack.get_untracked().inspect(|pack: &OpenPack| pack.mark_dealt(&entry));
            take(play, scene, Riddle::of(&entry));
        };
        view! {
            <button type="button" class="button" disabled=move || !scene.live.get() on:click=pick>
                <span lang=talk::language(&title)>{title.clone()}</span>
                {seen.then(|| view! { <small><Icon icon=LuCheck /> " " {t!("situations-played")}</small> })}
            </button>
        }
    };
    let rows = move || {
        let (played, fresh): (Vec<_>, Vec<_>) = pack.get()?.contents().into_iter().partition(|(_, seen)| *seen);
        Some(fresh.into_iter().chain(played).map(row).collect_view())
    };
    let board =
        vec![talk::heading(t!("situations-list-title"), None), view! { <div class="riddles">{rows}</div> }.into_any()];
    scene.show("riddle", board, vec![scene.back_button()])
}

fn take(play: Play<Situations>, scene: Scene, riddle: Riddle) -> bool {
    let taken = play.try_act(Action::Take(riddle));
    if taken {
        scene.back();
    }
    taken
}
