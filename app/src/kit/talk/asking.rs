//! What the talking games ask of players: to pick somebody, to type a secret, to read one.

use std::sync::Arc;

use engine::Seat;
use icondata_lu::{LuChevronLeft, LuFlag};
use leptos::ev::SubmitEvent;
use leptos::html::Form;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::{Scene, Tap, composed, heading};
use crate::ui::controls::Icon;
use crate::ui::hold::HoldToSee;
use crate::ui::ring::{Ring, RingLook};

/// One thing to type.
#[derive(Clone)]
pub struct Field {
    pub label: String,
    /// Sentences rather than a word.
    pub long: bool,
}

impl Scene {
    /// Asks which of `seats` it was, unless there is only one.
    pub fn pick(self, question: String, seats: Vec<Seat>, then: impl Fn(Seat) + Send + Sync + 'static) -> Tap {
        self.pick_or(question, seats, Arc::new(then), Arc::new(|| None))
    }

    /// The same, with perhaps a button for some `other` answer under the ring.
    pub fn pick_or(
        self,
        question: String,
        seats: Vec<Seat>,
        then: Arc<dyn Fn(Seat) + Send + Sync>,
        other: Arc<dyn Fn() -> Option<AnyView> + Send + Sync>,
    ) -> Tap {
        if let [only] = seats[..] {
            return Arc::new(move || then(only));
        }
        self.question(move |scene| {
            let (seats, then, question) = (seats.clone(), then.clone(), question.clone());
            let look = Callback::new(move |seat| {
                let enabled = seats.contains(&seat) && scene.live.get();
                RingLook { enabled, is_move: enabled, ..RingLook::default() }
            });
            let ring = view! { <Ring players=scene.players look on_tap=Callback::new(move |seat| then(seat))><h2>{question}</h2></Ring> };
            scene.show("picking no-news", vec![ring.into_any()], [scene.back_button()].into_iter().chain(other()).collect())
        })
    }

    /// A secret can't be unread, so giving up takes a second tap.
    pub fn give_up(self, reveal: Tap) -> AnyView {
        let ask = self.question(move |scene| {
            let question = heading(t!("talk-give-up-sure"), Some(t!("talk-give-up-hint")));
            let tell = scene.main("reveal", t!("talk-reveal"), reveal.clone());
            let flag = view! { <Icon icon=LuFlag /> }.into_any();
            scene.show("time-up no-news", vec![flag, question], vec![scene.back_button(), tell])
        });
        self.other("give-up", t!("talk-give-up"), ask)
    }

    pub fn back_button(self) -> AnyView {
        self.extra("back", LuChevronLeft, t!("back"), Arc::new(move || self.back()))
    }

    /// A scene for typing secrets. What is typed is saved with the match, and comes back to the same viewer, until
    /// `submit` returns that the game has taken it.
    pub fn typing(
        self,
        title: String,
        fields: &[Field],
        done: String,
        submit: Arc<dyn Fn(Vec<String>) -> bool + Send + Sync>,
        other: Option<AnyView>,
    ) -> AnyView {
        let mut draft = self.draft.run(());
        draft.resize(fields.len(), String::new());
        let typed = StoredValue::new(draft.clone());
        let send: Tap = Arc::new(move || {
            if submit(typed.get_value().iter().map(|text| composed(text)).collect()) {
                self.keep_draft.try_run(Vec::new());
            }
        });
        let keep = move |index: usize, text: String| {
            if typed.try_update_value(|typed| typed[index] = text).is_some() {
                self.keep_draft.run(typed.get_value());
            }
        };
        let input = |(index, (field, text))| input(field, text, move |text| keep(index, text));
        let inputs = fields.iter().zip(draft).enumerate().map(input).collect_view();
        let form = NodeRef::<Form>::new();
        let focus = move |selector: &str| {
            let field = form.get()?.query_selector(selector).ok()??;
            field.dyn_into::<web_sys::HtmlElement>().ok()?.focus().ok()
        };
        Effect::new(move || _ = focus(".field"));
        // Enter goes on to the next field, and sends from the last.
        let enter = {
            let send = send.clone();
            move |event: SubmitEvent| {
                event.prevent_default();
                untrack(|| focus(".field:focus + .field").unwrap_or_else(|| send()));
            }
        };
        let form = view! { <form node_ref=form data-secret on:submit=enter>{inputs} <button hidden /></form> };
        let buttons = other.into_iter().chain([self.main("typed", done, send)]).collect();
        self.show("typing", vec![heading(title, None), form.into_any()], buttons)
    }

    /// A card to hold, and the scene again for buttons that wake only once it has shown the present `word`.
    /// Both wait while there is none.
    pub fn hold(
        self,
        label: String,
        word: Signal<Option<String>>,
        face: impl Fn() -> Option<AnyView> + Copy + Send + Sync + 'static,
    ) -> (AnyView, Scene) {
        self.only_while(Signal::derive(move || word.read().is_some())).hold_erased(label, word, Arc::new(face))
    }

    fn hold_erased(
        self,
        label: String,
        word: Signal<Option<String>>,
        face: Arc<dyn Fn() -> Option<AnyView> + Send + Sync>,
    ) -> (AnyView, Scene) {
        let (shown, live) = (RwSignal::new(None), self.live);
        let seen = Signal::derive(move || shown.read().is_some() && shown.get() == word.get());
        let children = move || {
            // The effect lives as long as the face, so a word that is swapped on an open card counts as seen.
            Effect::new(move || shown.set(word.get()));
            let face = face.clone();
            move || face()
        };
        let card = view! {
            <HoldToSee label awaited=Signal::derive(move || live.get() && !seen.get())>
                {children()}
            </HoldToSee>
        };
        (card.into_any(), self.only_while(seen))
    }

    /// The private screen of somebody who is looking out of turn.
    pub fn reminder(self, label: String, secret: Option<String>) -> AnyView {
        self.reminder_with(t!("talk-turn-away"), label, secret)
    }

    /// A [`Scene::reminder`] with its own `warning`, for a secret that isn't hidden from everybody.
    pub fn reminder_with(self, warning: String, label: String, secret: Option<String>) -> AnyView {
        let board = match secret {
            Some(secret) => {
                let (card, _) =
                    self.hold_erased(label, Some(secret.clone()).into(), Arc::new(move || Some(self.word(&secret))));
                vec![heading(warning, None), card]
            }
            None => vec![heading(t!("talk-no-secret"), None)],
        };
        self.show("reading", board, Vec::new())
    }
}

/// Each of these attributes stops some keyboard from learning a secret and suggesting it to the next player.
fn input(field: &Field, text: String, on_input: impl Fn(String) + Send + 'static) -> AnyView {
    leptos::html::custom(if field.long { "textarea" } else { "input" })
        .class("field")
        .attr("autocomplete", "off")
        .attr("autocapitalize", "off")
        .attr("autocorrect", "off")
        .attr("spellcheck", "false")
        .attr("writingsuggestions", "false")
        .attr("aria-label", field.label.clone())
        .attr("placeholder", field.label.clone())
        .prop("value", text)
        .on(leptos::ev::input, move |event| on_input(event_target_value(&event)))
        .into_any()
}
