//! A scene, its buttons, and the change from one to the next.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use engine::kit::talk::Draft;
use engine::{Happening, Seat, Viewer};
use icondata_lu::LuEye;
use leptos::prelude::*;

use super::signs::signed;
use crate::contract::{Actions, Play, Screens};
use crate::ui::avatar::{Avatar, Players};
use crate::ui::controls::{Icon, Move};
use crate::ui::reveal::Reveal;
use crate::ui::screen::{keyed, landing};
use crate::ui::sheet::Sheet;
use crate::ui::timer::Clock;

/// What a button does. Unlike a `Callback`, it outlives the scene that made it.
pub type Tap = Arc<dyn Fn() + Send + Sync>;
type Draw = Arc<dyn Fn(Scene) -> AnyView + Send + Sync>;

/// A [`Tap`] that makes a move.
pub fn tap<G: Screens>(play: Play<G>, action: G::Action) -> Tap {
    Arc::new(move || play.act(action.clone()))
}

/// Tells one scene from another.
pub fn key(facts: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    facts.hash(&mut hasher);
    hasher.finish()
}

/// The parts of a [`Play`] that are the same in every game.
#[derive(Clone, Copy)]
pub struct Scene {
    pub players: Memo<Players>,
    pub clock: Clock,
    /// Whether its buttons work now.
    pub live: Signal<bool>,
    /// A question that takes the scene's place until it is answered, after how many others in a row.
    open_question: RwSignal<Option<(u8, Draw)>>,
    /// Whether the sheet of lesser buttons is open.
    menu: RwSignal<bool>,
    /// Gives back what this viewer had typed of a secret.
    pub(super) draft: Callback<(), Vec<String>>,
    pub(super) keep_draft: Callback<Vec<String>>,
    hand_to: Callback<Viewer>,
    /// Whether somebody has just come or gone. Even a scene that hides the news line shows that.
    has_seat_news: bool,
}

/// Draws a game's screen, and again whenever the `key` of its view changes. `is_seat_news` picks the events
/// that tell of somebody leaving or changing sides.
pub fn scenes<G: Screens<Note = Draft>>(
    play: Play<G>,
    key: fn(&G::View) -> u64,
    is_seat_news: fn(&G::Event) -> bool,
    draw: impl Fn(Play<G>, Scene, &G::View) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let scene = Scene {
        players: play.players,
        clock: play.clock,
        live: play.live,
        open_question: RwSignal::new(None),
        menu: RwSignal::new(false),
        draft: Callback::new(move |()| play.draft()),
        keep_draft: Callback::new(move |fields| play.keep_draft(fields)),
        hand_to: Callback::new(move |viewer| play.hand_to(viewer)),
        has_seat_news: false,
    };
    play.stop_clock_while(scene.menu);
    let key = Signal::derive(move || key(&play.view.read()));
    let draw = Arc::new(move |scene| {
        let has_seat_news = match play.history().last() {
            Some(Happening::Game(event)) => is_seat_news(event),
            last => matches!(last, Some(Happening::Joined(_) | Happening::CameBack(_))),
        };
        draw(play, Scene { has_seat_news, ..scene }, &play.view.get_untracked())
    });
    let is_private = play.seat_opener().is_none();
    scene.run(key, is_private.then_some(play.asked), Arc::new(move || play.put_down()), draw)
}

impl Scene {
    fn run(self, key: Signal<u64>, asked_in_private: Option<Signal<bool>>, put_down: Tap, draw: Draw) -> AnyView {
        // The phone is put down as soon as a private move is made: nothing is left to read, and the table's
        // clock may already be running.
        if let Some(asked) = asked_in_private.filter(|asked| asked.get_untracked()) {
            Effect::new(move || {
                if !asked.get() {
                    untrack(&*put_down);
                }
            });
        }
        let key = Memo::new(move |_| key.get());
        Effect::watch(move || key.get(), move |_, _, _| self.back(), false);
        let is_asking = Memo::new(move |_| self.open_question.read().is_some());
        Effect::watch(move || is_asking.get(), move |&held, _, _| untrack(|| self.clock.hold.run(held)), true);
        keyed(
            move || (key.get(), self.open_question.read().as_ref().map(|question| question.0)),
            move |_| untrack(|| self.open_question.get().map_or(draw.clone(), |question| question.1)(self)),
        )
    }

    /// Opens a question in this scene's place. The clock waits for the answer.
    pub fn question(self, draw: impl Fn(Scene) -> AnyView + Send + Sync + 'static) -> Tap {
        let draw: Draw = Arc::new(draw);
        Arc::new(move || {
            let before = self.open_question.get_untracked().map_or(0, |question| question.0.wrapping_add(1));
            self.menu.set(false);
            self.open_question.set(Some((before, draw.clone())));
        })
    }

    /// Closes that question, or the [menu](Scene::menu).
    pub fn back(self) {
        self.menu.try_set(false);
        self.open_question.try_set(None);
    }

    /// The same scene, for buttons that also wait for `ready`.
    pub fn only_while(self, ready: Signal<bool>) -> Scene {
        Scene { live: Signal::derive(move || self.live.get() && ready.get()), ..self }
    }

    pub fn name(self, seat: Seat) -> String {
        self.players.read_untracked().name(seat)
    }

    pub fn portrait(self, seat: Seat) -> AnyView {
        view! { <Avatar player=self.players.read_untracked().get(seat) /> }.into_any()
    }

    /// The board and the buttons under it.
    pub fn show(self, class: &'static str, board: Vec<AnyView>, buttons: Vec<AnyView>) -> AnyView {
        let class = class.replace("no-news", if self.has_seat_news { "seat-news" } else { "no-news" });
        view! {
            <section node_ref=landing() class=format!("board talk {class}") tabindex="-1">{board}</section>
            <Actions>{buttons}</Actions>
        }
        .into_any()
    }

    /// The gold button.
    pub fn main(self, name: &'static str, label: String, tap: Tap) -> AnyView {
        view! { <Move name main=true enabled=self.live on_tap=move || tap()>{signed(name, label)}</Move> }.into_any()
    }

    /// Another button that carries the game forward.
    pub fn other(self, name: &'static str, label: String, tap: Tap) -> AnyView {
        view! { <Move name enabled=self.live on_tap=move || tap()>{signed(name, label)}</Move> }.into_any()
    }

    /// A button that doesn't carry the game forward.
    pub fn extra(self, name: &'static str, icon: icondata_core::Icon, label: String, tap: Tap) -> AnyView {
        view! {
            <button type="button" class="button extra" data-testid=name disabled=move || !self.live.get() on:click=move |_| tap()>
                <Icon icon />
                <span>{label}</span>
            </button>
        }
        .into_any()
    }

    /// A button that opens a sheet of what the table needs only now and then. The clock waits meanwhile.
    pub fn menu(
        self,
        icon: icondata_core::Icon,
        label: String,
        items: impl Fn() -> Vec<AnyView> + Send + Sync + 'static,
    ) -> AnyView {
        let button = self.extra("more", icon, label.clone(), Arc::new(move || self.menu.set(true)));
        let items: Arc<dyn Fn() -> Vec<AnyView> + Send + Sync> = Arc::new(items);
        // A pause hides all that is among the buttons, and a hidden sheet would still block the screen.
        let is_open = Memo::new(move |_| self.menu.get() && !self.clock.is_paused());
        let sheet = move || {
            is_open.get().then(|| {
                let items = untrack(&*items);
                view! { <Sheet title=label.clone() on_close=move || _ = self.menu.try_set(false)><div class="talk-menu">{items}</div></Sheet> }
            })
        };
        (button, sheet).into_any()
    }

    /// Lets `viewer` see their secret again.
    pub fn peek(self, name: &'static str, viewer: Viewer, label: String) -> AnyView {
        view! {
            <Reveal class="button extra" testid=name enabled=self.live on_open=move || self.hand_to.run(viewer)>
                <Icon icon=LuEye />
                <span>{label}</span>
            </Reveal>
        }
        .into_any()
    }
}
