//! The host's side: captions, the buttons under them, and a night that is called aloud.

use engine::kit::night::{Hosting, Lap};
use engine::{Millis, Seat, Viewer};
use leptos::prelude::*;

use super::exhibit::Exhibit;
use super::tones::Tones;
use crate::contract::Actions;
use crate::platform::sound::Tone;
use crate::ui::art;
use crate::ui::avatar::Players;
use crate::ui::controls::{Icon, MenuButton};
use crate::ui::narrator::{self, Line, Masking, SoundCheck, narrate};
use crate::ui::ring::{Ring, RingLook};
use crate::ui::timer::{Clock, Countdown};

/// A call ticks through its last seconds.
const WARNING_SECONDS: u64 = 4;

/// What the host says now, and what the table should do about it.
#[derive(Clone, Default, PartialEq)]
pub struct HostScene {
    /// A file in the site's `art/scenes`.
    pub picture: Option<&'static str>,
    /// Who or what the day is about, drawn over the words.
    exhibit: Option<Exhibit>,
    pub headline: String,
    pub hint: String,
    /// With a tone, the headline is also spoken where the phone is the host.
    pub tone: Option<Tone>,
    hint_aloud: bool,
    /// Whether the scene takes the whole board, in the ring's place.
    wide: bool,
    /// While the tones are taught, what the waking one means.
    lesson: Option<String>,
}

impl HostScene {
    pub fn new(headline: String, hint: String) -> HostScene {
        HostScene { headline, hint, ..HostScene::default() }
    }

    pub fn with(self, picture: &'static str) -> HostScene {
        HostScene { picture: Some(picture), ..self }
    }

    pub fn showing(self, exhibit: Exhibit) -> HostScene {
        HostScene { exhibit: Some(exhibit), ..self }
    }

    pub fn aloud(self, tone: Tone) -> HostScene {
        HostScene { tone: Some(tone), ..self }
    }

    pub fn with_hint_aloud(self) -> HostScene {
        HostScene { hint_aloud: true, ..self }
    }

    /// Gives the scene the whole board: for what must be read at a glance, or is too long for the middle of the ring.
    pub fn wide(self) -> HostScene {
        HostScene { wide: true, ..self }
    }

    /// Says what the ring is for once a host has laid the phone down.
    pub fn for_visitors(self, viewer: Viewer, hosting: Hosting, dealing: bool) -> HostScene {
        let laid_down = hosting == Hosting::Host && viewer != hosting.clerk() && !dealing;
        if laid_down { HostScene { hint: t!("night-visit-hint"), wide: false, ..self } } else { self }
    }
}

/// The scene while the cards are handed round, and once they have been. `wake` is as for [`Tones`].
pub fn deal(lap: Lap, hosting: Hosting, wake: String) -> HostScene {
    match (lap.current(), hosting) {
        (Some(_), _) => HostScene::new(t!("night-deal"), t!("night-lap-left", count = lap.left.len())),
        (None, Hosting::Host) => HostScene::new(t!("night-dealt"), t!("night-to-host")),
        (None, Hosting::Middle) if !narrator::can_speak() => {
            HostScene { lesson: Some(wake), ..HostScene::new(t!("night-tones"), t!("night-tones-hint")).wide() }
        }
        (None, _) => HostScene::new(t!("night-dealt"), t!("night-lay-down")),
    }
}

/// The ring round the host's words, or the words alone while eyes are closed. `children` are the [`Buttons`].
#[component]
pub fn Table(
    players: Memo<Players>,
    clock: Clock,
    hosting: Memo<Hosting>,
    scene: Memo<HostScene>,
    /// As for [`Narration`].
    step: Memo<Option<(Millis, bool)>>,
    #[prop(into)] again: Callback<()>,
    /// The deadline on show, and whether it ends without an alarm.
    timed: Memo<Option<(Millis, bool)>>,
    dark: Memo<bool>,
    /// While the sound is being checked, what a test says.
    sample: Memo<Option<String>>,
    look: Callback<Seat, RingLook>,
    on_seat: Callback<Seat>,
    /// What lies over the caption.
    #[prop(optional, into)]
    shown: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let shown = StoredValue::new(shown);
    let caption = move || {
        let timer = move || timed.get().map(|(until, quiet)| view! { <Countdown clock until quiet /> });
        view! { <Caption scene players>{shown.read_value().run()} {timer}</Caption> }
    };
    let narrated = Memo::new(move |_| hosting.get() == Hosting::Middle);
    let eyes_closed = Memo::new(move |_| narrated.get() && step.get().is_some());
    let buttons = move || (!eyes_closed.get()).then(&*children);
    let lesson = Memo::new(move |_| scene.read().lesson.clone());
    view! {
        <div class="daylight" hidden=dark />
        <section class="board night-board" class:dark=dark class:eyes-closed=eyes_closed>
            <Show
                when=move || eyes_closed.get() || scene.read().wide || sample.read().is_some()
                fallback=move || view! { <Ring players look on_tap=on_seat>{caption()}</Ring> }
            >
                <div class="announcement">
                    {caption()}
                    {move || sample.get().map(|sample| view! { <SoundCheck sample /> })}
                    {move || lesson.get().map(|wake| view! { <Tones wake /> })}
                </div>
            </Show>
        </section>
        <Actions>{buttons}</Actions>
        <Show when=move || narrated.get()><Narration clock scene step again /></Show>
    }
    .into_any()
}

#[component]
fn Caption(scene: Memo<HostScene>, players: Memo<Players>, children: Children) -> impl IntoView {
    let picture = Memo::new(move |_| scene.read().picture);
    let exhibit = Memo::new(move |_| scene.read().exhibit.clone());
    view! {
        {move || picture.get().map(|picture| art::picture("scenes", picture))}
        {move || exhibit.get().map(|exhibit| exhibit.draw(&players.read()))}
        {children()}
        <div class="caption" aria-live="polite">
            <h2 class:long=move || { scene.read().headline.chars().count() > 44 }>{move || scene.get().headline}</h2>
            <small>{move || scene.get().hint}</small>
        </div>
    }
}

/// Speaks the scenes when the phone is the host. `step` is the deadline of the call or lull that is on, and
/// whether eyes are open in it. Whoever ends a pause has their eyes open, so `again` then restarts the call.
#[component]
pub fn Narration(
    clock: Clock,
    scene: Memo<HostScene>,
    step: Memo<Option<(Millis, bool)>>,
    #[prop(into)] again: Callback<()>,
) -> impl IntoView {
    let interrupted = RwSignal::new(false);
    Effect::new(move || {
        if clock.is_paused() {
            interrupted.set(step.get().is_some());
        } else if interrupted.get_untracked() {
            again.run(());
            interrupted.set(false);
        }
    });
    let silent = Memo::new(move |_| interrupted.get() || (clock.is_paused() && step.get().is_some()));
    let calling = move || step.get().is_some() && !silent.get();

    let line = Memo::new(move |_| {
        let HostScene { headline, hint, hint_aloud, tone, .. } = scene.get();
        let text = if hint_aloud { format!("{headline}\n{hint}") } else { headline };
        Some(Line { text, tone: tone?, occasion: step.get().map_or(0, |(until, _)| until) })
    });
    let ending = Memo::new(move |_| step.get().filter(|(_, awake)| *awake).map(|(until, _)| until));
    let speak = move || {
        let left = ending.get().map(|until| clock.seconds_until(until.into()));
        narrate(move || match left.map(|left| left.get()) {
            _ if silent.get() => None,
            Some(left @ ..=WARNING_SECONDS) => {
                Some(Line { text: String::new(), tone: Tone::Tick, occasion: left.max(1) })
            }
            _ => line.get(),
        });
    };
    view! {
        {speak}
        <Show when=calling><Masking /></Show>
    }
}

/// The name of the choice that turns the voice off as it carries on.
const CAPTIONS: &str = "captions";

/// A button under the ring.
#[derive(Clone, PartialEq)]
struct Choice<T> {
    /// Its name for browser tests, if it carries the game forward.
    name: Option<&'static str>,
    label: String,
    tap: T,
}

/// The gold button, and the small ones above it.
#[derive(Clone, PartialEq)]
pub struct Choices<T> {
    main: Option<Choice<T>>,
    others: Vec<Choice<T>>,
    /// Stands where the gold button would, to say what to do instead.
    advice: Option<String>,
}

impl<T> Choices<T> {
    pub const NONE: Self = Choices { main: None, others: Vec::new(), advice: None };

    pub fn advice(advice: String) -> Self {
        Choices { advice: Some(advice), ..Self::NONE }
    }

    pub fn main(name: &'static str, label: String, tap: T) -> Self {
        Choices { main: Some(Choice { name: Some(name), label, tap }), ..Self::NONE }
    }

    /// The buttons after the sound check. Captions are offered beside a voice too, since a phone may list one
    /// that it lacks.
    pub fn hearing(carry_on: T, pass_round: T) -> Self
    where
        T: Clone,
    {
        let pass = t!("night-pass-instead");
        if narrator::can_speak() {
            let heard = Self::main("next", t!("night-can-hear"), carry_on.clone());
            heard.or(CAPTIONS, t!("night-captions"), carry_on).or("quiet", pass, pass_round)
        } else {
            // Tones alone can't say who is called.
            Self::main("quiet", pass, pass_round).or("next", t!("night-read-captions"), carry_on)
        }
    }

    /// Adds another button that carries the game forward.
    pub fn or(mut self, name: &'static str, label: String, tap: T) -> Self {
        self.others.push(Choice { name: Some(name), label, tap });
        self
    }

    /// Something that the game doesn't need, offered only `when` it applies.
    pub fn secondary(mut self, when: bool, label: String, tap: T) -> Self {
        self.others.extend(when.then_some(Choice { name: None, label, tap }));
        self
    }
}

#[component]
pub fn Buttons<T: Clone + PartialEq + Send + Sync + 'static>(
    choices: Memo<Choices<T>>,
    live: Signal<bool>,
    on_tap: Callback<T>,
    /// Raised by the button that opens the game's menu.
    menu: RwSignal<bool>,
) -> impl IntoView {
    let button = move |Choice { name, label, tap }: Choice<T>, main: bool| {
        let choose = move |_| {
            if name == Some(CAPTIONS) {
                narrator::keep_to_captions();
            }
            on_tap.run(tap.clone());
        };
        view! {
            <button
                type="button"
                class="button"
                class:main=main
                disabled=move || !live.get()
                data-move=move || name.filter(|_| live.get())
                on:click=choose
            >
                {label}
            </button>
        }
    };
    view! {
        <div class="buttons">
            {move || choices.get().others.into_iter().map(|choice| button(choice, false)).collect_view()}
            <MenuButton on_tap=move || menu.set(true) />
        </div>
        {move || choices.get().main.map(|choice| button(choice, true))}
        {move || choices.get().advice.map(|advice| view! { <p class="pause">{advice}</p> })}
    }
}

/// A line of a game's menu.
#[component]
pub fn MenuItem(icon: icondata_core::Icon, label: String, #[prop(into)] on_tap: Callback<()>) -> impl IntoView {
    view! { <button type="button" class="button menu-item" on:click=move |_| on_tap.run(())><Icon icon /> <span>{label}</span></button> }
}
