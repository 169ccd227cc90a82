//! What only some games' screens have. A game implements a trait, and names it in [`Screens::SCREEN_EXTRAS`]:
//!
//! ```text
//! const SCREEN_EXTRAS: ScreenExtras<Self> = ScreenExtras::NONE.with_sounds().with_hints();
//! ```
//!
//! Naming a trait that isn't implemented doesn't compile, and nor does leaving out one that the rules call for.

use engine::{Advice, Happening, Level, OptionValues, Reasons, Setup, Viewer, Windows, json};
use leptos::prelude::{AnyView, RwSignal};
use records::storage::quarantine::Reason;
use serde_json::Value;

use super::Screens;
use crate::contract::{End, EndParts, OwnHand, Play, WindowWords};
use crate::platform::sound::Tone;
use crate::ui::avatar::Players;
use crate::ui::card::Shown;
use crate::ui::orders::Offer;

/// A game whose events have sounds.
pub trait Sounds: Screens {
    /// It is asked only of what the table is told, so it can't give a secret away.
    fn tone(event: &Self::Event) -> Option<Tone>;
}

/// A game with a strong bot.
pub trait Hints: Screens + Reasons {
    /// The bot's move as advice, to follow "Hint:".
    fn advise(action: Self::Action, view: &Self::View, players: &Players) -> Option<String>;

    /// A sentence to follow that.
    fn why(reason: Self::Reason, players: &Players) -> String;

    /// What a review calls a move, be it the one that was played or a better one.
    fn name_move(action: Self::Action, view: &Self::View, players: &Players) -> Option<String> {
        Self::advise(action, view, players)
    }

    /// What is plainly wrong with a move that was played. A review says it in place of the better move's reason.
    fn flaw(_played: &Self::Action, _better: &Self::Action, _view: &Self::View) -> Option<String> {
        None
    }
}

/// A game with windows. Its table screen needs a `CardTable`, whose faces let people in.
pub trait WindowWording: Screens + Windows {
    /// The words of the open window, whose first right is `first`'s.
    fn window(table: &Self::View, first: &str) -> WindowWords;

    /// The viewer's first look at their hand, and the [offered order](Windows::offered_order) in words.
    fn offer(view: &Self::View) -> Offer;
}

/// A game with its own words for a viewer's screen.
pub trait Headings: Screens {
    /// The title of that screen and of the button that leads to it, where the usual one won't do.
    fn heading(table: &Self::View, viewer: Viewer) -> Option<String>;

    /// The news that a player has looked at their screen out of turn, where the usual line won't do.
    fn looked(_name: &str) -> Option<String> {
        None
    }
}

/// A game whose screens don't themselves say how each kind of move is made.
pub trait Coaching: Screens {
    /// The key of a short line that tells a newcomer what to do now and how. It is shown only while `viewer` is asked,
    /// and the first time or two. It is chosen from the table's view, so it can't tell a neighbour anything.
    fn coaching(table: &Self::View, viewer: Viewer) -> Option<&'static str>;
}

/// A game with news that stays on show while later lines come and go.
pub trait Headlines: Screens {
    /// From the latest events that a viewer was `told`.
    fn headline(told: &[Self::Event], players: &Players) -> Option<String>;
}

/// A game in which a clock or a narrated night may run for half a minute with nobody touching the phone. Set-up then
/// gives its advice on the screen lock.
pub trait Timed: Screens {
    fn is_timed(setup: &Setup) -> bool;
}

/// A game of which set-up shows the deal.
pub trait Preview: Screens {
    fn preview(table: &Self::View) -> Option<AnyView>;
}

/// What a game does for two people who sit opposite each other, with the phone flat between them.
#[derive(Clone, Copy, PartialEq)]
pub enum FaceToFace {
    /// The news, buttons and sheets turn toward whoever is to move, and the board stays. The screen has
    /// `data-turned="words"` while they face the far end, for the game's own words.
    TurnsWords,
    /// The whole screen turns, and has `data-turned="screen"`.
    TurnsScreen,
    /// Each has an end, with their hand on it. [`ScreenExtras::with_ends`] sets this.
    HasEnds,
}

/// A card game that two people can play face to face, and never pass the phone.
pub trait Ends: Screens {
    /// What lies between them.
    fn middle(table: Play<Self>) -> AnyView;

    fn end(end: End<Self>) -> EndParts<OwnHand<Self>>;
}

/// A game that is told again on its result screen.
pub trait Review: Screens {
    /// From all that the host was `told`, which is no longer secret.
    fn review(table: &Self::View, told: &[Self::Event], players: &Players) -> Option<AnyView>;
}

/// A card game with replays. With everything open it shows the table and each hand, where another game shows the host's
/// screen.
pub trait OpenHands: Screens {
    /// The viewer's cards, in order.
    fn open_hand(view: &Self::View) -> Vec<Shown>;
}

/// A game whose replay, with everything open, has more to tell than its news did.
pub trait TellsAll: Screens {
    /// The caption of the `latest` events, with which all that the host was `told` ends.
    fn tell_all(told: &[Happening<Self::Event>], latest: &[Self::Event], players: &Players) -> Option<Vec<String>>;
}

/// A game to which players can bring something of their own, such as a map, and which keeps such things for them.
pub trait Bringing: Screens {
    const BROUGHT: Brought;
    /// Where they are stored, so that backups carry that too.
    const RECORD: Record;

    /// A panel in set-up, which fills [`Setup::brought`].
    fn bring(setup: RwSignal<Setup>) -> AnyView;
}

/// Something that players bring as [`Setup::brought`], in place of what the options would make.
#[allow(clippy::type_complexity, reason = "each field is one function")]
pub struct Brought {
    /// The one that set-up last had, or null.
    pub chosen: fn() -> Value,
    /// The options that it overrules, with the values that are true of it. Every player may read them.
    pub options: fn(&Setup) -> OptionValues,
    /// Makes a set-up fit to be dealt without it.
    pub leave_out: fn(&mut Setup),
    /// Keeps and chooses the one in a file, and says so, or why not. `None` if the file is of some other kind.
    pub receive: fn(&[u8]) -> Option<Result<String, String>>,
    /// What it is, among the rules in force.
    pub title: fn() -> String,
    /// In place of a preset's hint.
    pub hint: fn() -> String,
    /// Under "Rematch", and on the button for a rematch without it.
    pub again: fn() -> String,
    pub without: fn() -> String,
}

/// What a game stores besides its matches, as a backup shows it.
pub struct Record {
    pub key: &'static str,
    pub title: fn() -> String,
    /// The same, to go in a sentence.
    pub name: fn() -> String,
    /// Opens the stored text, and sums it up.
    pub summary: fn(&str) -> Result<String, Reason>,
}

/// The methods of this module's traits as one game has them. Where it lacks a trait, they do nothing.
#[allow(clippy::type_complexity, reason = "each field is the trait method of its name")]
pub struct ScreenExtras<G: Screens> {
    pub(in crate::contract) tone: fn(&G::Event) -> Option<Tone>,
    pub(in crate::contract) advise: fn(G::Action, &G::View, &Players) -> Option<String>,
    pub(in crate::contract) name_move: fn(G::Action, &G::View, &Players) -> Option<String>,
    pub(in crate::contract) flaw: fn(&G::Action, &G::Action, &G::View) -> Option<String>,
    /// Reads the worker's [`Advice`], and words its reason.
    pub(in crate::contract) read_advice: fn(&str, &Players) -> Option<(G::Action, String)>,
    pub(in crate::contract) window: fn(&G::View, &str) -> WindowWords,
    pub(in crate::contract) offer: Option<fn(&G::View) -> Offer>,
    pub(in crate::contract) heading: fn(&G::View, Viewer) -> Option<String>,
    pub(in crate::contract) looked: fn(&str) -> Option<String>,
    pub(in crate::contract) headline: Option<fn(&[G::Event], &Players) -> Option<String>>,
    pub(in crate::contract) coaching: fn(&G::View, Viewer) -> Option<&'static str>,
    pub(in crate::contract) is_timed: fn(&Setup) -> bool,
    pub(in crate::contract) preview: fn(&G::View) -> Option<AnyView>,
    pub(in crate::contract) review: fn(&G::View, &[G::Event], &Players) -> Option<AnyView>,
    pub(in crate::contract) open_hand: Option<fn(&G::View) -> Vec<Shown>>,
    pub(in crate::contract) tell_all: Option<fn(&[Happening<G::Event>], &[G::Event], &Players) -> Option<Vec<String>>>,
    pub(in crate::contract) bring: Option<fn(RwSignal<Setup>) -> AnyView>,
    pub(in crate::contract) brought: Option<Brought>,
    pub(in crate::contract) record: Option<Record>,
    pub(in crate::contract) ends_on_a_verdict: bool,
    pub(in crate::contract) face_to_face: Option<FaceToFace>,
    pub(in crate::contract) ends: Option<(fn(Play<G>) -> AnyView, fn(End<G>) -> EndParts<OwnHand<G>>)>,
    has_hints: bool,
    has_window_wording: bool,
}

impl<G: Screens> ScreenExtras<G> {
    /// None of the traits.
    pub const NONE: Self = ScreenExtras {
        tone: |_| None,
        advise: |_, _, _| None,
        name_move: |_, _, _| None,
        flaw: |_, _, _| None,
        read_advice: |_, _| None,
        window: |_, _| WindowWords::default(),
        offer: None,
        heading: |_, _| None,
        looked: |_| None,
        headline: None,
        coaching: |_, _| None,
        is_timed: |_| false,
        preview: |_| None,
        review: |_, _, _| None,
        open_hand: None,
        tell_all: None,
        bring: None,
        brought: None,
        record: None,
        ends_on_a_verdict: false,
        face_to_face: None,
        ends: None,
        has_hints: false,
        has_window_wording: false,
    };

    /// The game ends on the table's verdict, which the result screen then offers to take back.
    pub const fn ending_on_a_verdict(self) -> Self {
        ScreenExtras { ends_on_a_verdict: true, ..self }
    }

    /// Two people can play it face to face.
    pub const fn face_to_face(self, way: FaceToFace) -> Self {
        ScreenExtras { face_to_face: Some(way), ..self }
    }

    /// Stops the build of a game whose screens lack what its rules call for.
    pub(in crate::contract) const fn assert_paired() {
        let (extras, has_strong_bot) = (G::SCREEN_EXTRAS, matches!(G::META.bots, [.., Level::Strong]));
        assert!(extras.has_hints == has_strong_bot, "a strong bot and `with_hints` go together");
        assert!(extras.has_window_wording == G::EXTRAS.has_windows, "windows need `with_window_wording`");
    }
}

impl<G: Sounds> ScreenExtras<G> {
    pub const fn with_sounds(self) -> Self {
        ScreenExtras { tone: G::tone, ..self }
    }
}

impl<G: Hints> ScreenExtras<G> {
    pub const fn with_hints(self) -> Self {
        ScreenExtras {
            advise: G::advise,
            name_move: G::name_move,
            flaw: G::flaw,
            read_advice: |text, players| {
                let Advice { action, reason } = json::parse(text).ok()?;
                Some((action, G::why(reason, players)))
            },
            has_hints: true,
            ..self
        }
    }
}

impl<G: WindowWording> ScreenExtras<G> {
    pub const fn with_window_wording(self) -> Self {
        ScreenExtras { window: G::window, offer: Some(G::offer), has_window_wording: true, ..self }
    }
}

impl<G: Headings> ScreenExtras<G> {
    pub const fn with_headings(self) -> Self {
        ScreenExtras { heading: G::heading, looked: G::looked, ..self }
    }
}

impl<G: Coaching> ScreenExtras<G> {
    pub const fn with_coaching(self) -> Self {
        ScreenExtras { coaching: G::coaching, ..self }
    }
}

impl<G: Headlines> ScreenExtras<G> {
    pub const fn with_headlines(self) -> Self {
        ScreenExtras { headline: Some(G::headline), ..self }
    }
}

impl<G: Timed> ScreenExtras<G> {
    pub const fn with_timed(self) -> Self {
        ScreenExtras { is_timed: G::is_timed, ..self }
    }
}

impl<G: Preview> ScreenExtras<G> {
    pub const fn with_preview(self) -> Self {
        ScreenExtras { preview: G::preview, ..self }
    }
}

impl<G: Ends> ScreenExtras<G> {
    pub const fn with_ends(self) -> Self {
        ScreenExtras { ends: Some((G::middle, G::end)), face_to_face: Some(FaceToFace::HasEnds), ..self }
    }
}

impl<G: Review> ScreenExtras<G> {
    pub const fn with_review(self) -> Self {
        ScreenExtras { review: G::review, ..self }
    }
}

impl<G: OpenHands> ScreenExtras<G> {
    pub const fn with_open_hands(self) -> Self {
        ScreenExtras { open_hand: Some(G::open_hand), ..self }
    }
}

impl<G: TellsAll> ScreenExtras<G> {
    pub const fn with_telling_all(self) -> Self {
        ScreenExtras { tell_all: Some(G::tell_all), ..self }
    }
}

impl<G: Bringing> ScreenExtras<G> {
    pub const fn with_bringing(self) -> Self {
        ScreenExtras { bring: Some(G::bring), brought: Some(G::BROUGHT), record: Some(G::RECORD), ..self }
    }
}
