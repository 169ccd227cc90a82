//! What only some games have. A game implements a trait, and names it in [`Game::EXTRAS`]:
//!
//! ```text
//! const EXTRAS: Extras<Self> = Extras::NONE.with_bots().with_windows();
//! ```
//!
//! Naming a trait that isn't implemented doesn't compile, and nor does leaving out one that [`Game::META`] calls for.

use serde_json::Value;

use super::{Cx, Game};
use crate::challenge::Attempt;
use crate::{
    Advice, BotContext, Broken, Comparison, Data, Departure, Highlight, HighlightKind, Joining, Millis, Outcome, Rng,
    Seat, Setup, Viewer,
};

/// A game with the bots that [`Meta::bots`](crate::Meta::bots) lists. A plain one takes over from a player who leaves.
pub trait Bots: Game {
    /// A bot's move, from its own view and the events it was told.
    fn bot(view: &Self::View, events: &[Self::Event], context: &mut BotContext) -> Option<Self::Action>;

    /// The game time before which the bot in `seat` holds its move, where the usual beat would be too quick.
    fn due(_table: &Self::View, _seat: Seat) -> Millis {
        0
    }

    /// Whether `seat` has no more part in this game. Once every person is out, the rest can be skipped: any
    /// prompt for the table is then answered with the first of its [`Game::actions`].
    fn is_out(_table: &Self::View, _seat: Seat) -> bool {
        false
    }

    /// Takes out of a player's view what a hint mustn't rest on, because others may read the hint.
    fn veil_for_hint(_view: &mut Self::View) {}
}

/// A game whose strong bot searches guesses at the hidden state.
pub trait Guessing: Bots {
    /// One way that the hidden things might lie. It is asked only of a seat with a move to make, and the shared
    /// checks hold it to the view.
    fn imagine(view: &Self::View, events: &[Self::Event], rng: &mut Rng) -> Option<Self::State>;
}

/// A game with a strong bot, whose hints say why.
pub trait Reasons: Bots {
    /// Something that speaks for a move, for the app to word.
    type Reason: Data;

    /// The most telling thing that is certain about an allowed move. It is never a guess, nor the search's opinion.
    fn reason(view: &Self::View, events: &[Self::Event], action: &Self::Action) -> Option<Self::Reason>;

    /// A move that the screen already recommends, which a hint mustn't contradict.
    fn guided(_view: &Self::View) -> Option<Self::Action> {
        None
    }
}

/// A game whose search can put a move's chances in figures, for a [review](crate::review).
pub trait Reviews: Reasons {
    /// The chances after each of two moves, from the view and events alone. `None` if they can't be weighed.
    fn compare(
        view: &Self::View,
        events: &[Self::Event],
        moves: [Self::Action; 2],
        context: &mut BotContext,
    ) -> Option<Comparison>;
}

/// A game with [forced](crate::PromptKind::Forced) moves, which play themselves.
pub trait ForcedMoves: Game {
    /// The action that decides nothing: the forced move, or letting a window go by.
    fn idle(view: &Self::View) -> Option<Self::Action>;
}

/// A game that opens [windows](crate::PromptKind::Window).
pub trait Windows: ForcedMoves {
    /// What a player's standing order does in the window that is open.
    fn standing_order(view: &Self::View, note: &Self::Note) -> Standing<Self::Action>;

    /// The standing order that `seat` is offered at their first look. With `None` they aren't called for one, as
    /// when no window will ever list them.
    fn offered_order(_table: &Self::View, _seat: Seat) -> Option<Self::Note> {
        None
    }
}

/// A standing order's answer to a window.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing<A> {
    /// There is no order, so those later in priority wait for this player.
    Unset,
    /// The order has nothing to do here, and holds nobody up.
    Silent,
    /// The order answers: it steps in or, with [`ForcedMoves::idle`]'s move, passes.
    Acts(A),
}

/// A game with no bots, whose rules say what becomes of a player who leaves.
pub trait Leaving: Game {
    /// What [`Input::Leave`](crate::Input::Leave) would do, or `None` for a player who is out already.
    fn departure(table: &Self::View, seat: Seat) -> Option<Departure>;
}

/// A game that seats a latecomer before the rematch, as [`Meta::joining`](crate::Meta::joining) says.
pub trait Latecomers: Game {
    /// Takes a latecomer into `seat`: a new one after the last, or one whose player left. If it changes nothing and
    /// returns false, it is asked again after each input; with [`Joining::NextRound`] it never refuses.
    fn join(state: &mut Self::State, seat: Seat, cx: &mut Cx<Self>) -> bool;

    /// What a latecomer is promised now, where that can be later than usual.
    fn joining(_table: &Self::View) -> Joining {
        Self::META.joining
    }
}

/// A game whose notes aren't simply each player's own until they change them.
pub trait Notes: Game {
    /// Drops from a player's note what no longer applies, after each input.
    fn tidy_note(_view: &Self::View, _note: &mut Self::Note) {}

    /// Whether the notes hold no secret, so that any screen may show and change them, and give a hint.
    fn notes_are_open(_table: &Self::View) -> bool {
        false
    }

    /// The screen that a note was written on. A [group](Viewer::AllBut) keeps its note with one of its members,
    /// and is shown it only if this says that it is the group's.
    fn note_author(_note: &Self::Note) -> Option<Viewer> {
        None
    }
}

/// A game that leaves something for the same players' next, such as their teams.
pub trait CarryOver: Game {
    /// It holds no secret, and comes back as [`Setup::carried`](crate::Setup::carried), where it may no longer fit
    /// the options.
    fn carry(state: &Self::State) -> Value;

    /// Rewrites what was carried for the same players in another order. `moved` has each old seat's new one.
    fn reseat_carried(_carried: &mut Value, _moved: &[Seat]) {}

    /// Adds to what was carried whatever should outlast an `earlier` game of the same players, such as
    /// a better record. Several of their games may be under way at once, or on two phones.
    fn merge_carried(_carried: &mut Value, _earlier: &Value) {}
}

/// A game that gives the history a line worth remembering, and the evening its titles.
pub trait Highlights: Game {
    /// All that it may give, with the best title first.
    const KINDS: &'static [HighlightKind];

    /// From the final `table`, and the events that the host was `told`, which are no longer secret. The first
    /// highlight that there is becomes the line. A save's log isn't checked, so no event may make this panic.
    fn highlights(table: &Self::View, told: &[&Self::Event], outcome: &Outcome) -> [Option<Highlight>; 2];
}

/// A game whose snapshot says enough for a replay, where a save has no [journal](crate::Journal).
pub trait Recall: Game {
    /// The moves that led to `state`, given all that anybody was `told`; any that the rules refuse are left out. It
    /// changes `setup` so that any seed deals that game.
    fn recall(state: &Self::State, told: &[&Self::Event], setup: &mut Setup) -> Vec<(Seat, Self::Action)>;

    /// Whether they led to the `real` position, but for how the game was ended.
    fn is_recalled(recalled: &Self::State, real: &Self::State) -> bool;
}

/// A game that takes its turn at the daily challenge. Its [`Game::setup`] starts from [`Setup::challenge`].
///
/// A day's challenge must be the same on every phone and in every release. So nothing here may ask a bot, or draw
/// a `usize` from the generator.
pub trait Challenges: Game {
    /// A challenge for the person in [`SOLVER`](crate::challenge::SOLVER), with a bot in any other seat.
    fn challenge(rng: &mut Rng) -> Setup;

    /// The best defence, which that bot plays.
    fn defend(_view: &Self::View, _events: &[Self::Event]) -> Option<Self::Action> {
        None
    }

    /// How the try stands, from the table's view and the events that the solver was told.
    fn attempt(table: &Self::View, events: &[Self::Event]) -> Attempt;
}

/// A game whose saves have had more than one [version](crate::Meta::version).
pub trait Upgrades: Game {
    /// Rewrites a save of `version` as one of `version + 1`.
    fn upgrade(version: u32, save: &mut Value) -> Result<(), Broken>;
}

/// The methods of this module's traits as one game has them, for code that is written for every game. Where the
/// game lacks a trait, they do nothing.
#[allow(missing_docs, clippy::type_complexity, reason = "each field is the trait method of its name")]
#[non_exhaustive]
pub struct Extras<G: Game> {
    pub bot: fn(&G::View, &[G::Event], &mut BotContext) -> Option<G::Action>,
    pub due: fn(&G::View, Seat) -> Millis,
    pub is_out: fn(&G::View, Seat) -> bool,
    pub veil_for_hint: fn(&mut G::View),
    /// A move with its reason, as the JSON of an [`Advice`].
    pub advice: fn(&G::View, &[G::Event], G::Action) -> Option<String>,
    pub guided: fn(&G::View) -> Option<G::Action>,
    pub compare: fn(&G::View, &[G::Event], [G::Action; 2], &mut BotContext) -> Option<Comparison>,
    pub imagine: fn(&G::View, &[G::Event], &mut Rng) -> Option<G::State>,
    pub idle: fn(&G::View) -> Option<G::Action>,
    pub standing_order: fn(&G::View, &G::Note) -> Standing<G::Action>,
    pub offered_order: fn(&G::View, Seat) -> Option<G::Note>,
    pub departure: fn(&G::View, Seat) -> Option<Departure>,
    pub join: fn(&mut G::State, Seat, &mut Cx<G>) -> bool,
    pub joining: fn(&G::View) -> Joining,
    pub tidy_note: fn(&G::View, &mut G::Note),
    pub notes_are_open: fn(&G::View) -> bool,
    pub note_author: fn(&G::Note) -> Option<Viewer>,
    pub carry: fn(&G::State) -> Value,
    pub reseat_carried: fn(&mut Value, &[Seat]),
    pub merge_carried: fn(&mut Value, &Value),
    pub highlight_kinds: &'static [HighlightKind],
    pub highlights: fn(&G::View, &[&G::Event], &Outcome) -> [Option<Highlight>; 2],
    pub upgrade: fn(u32, &mut Value) -> Result<(), Broken>,
    pub recall: Option<fn(&G::State, &[&G::Event], &mut Setup) -> Vec<(Seat, G::Action)>>,
    pub is_recalled: fn(&G::State, &G::State) -> bool,
    pub challenge: Option<fn(&mut Rng) -> Setup>,
    pub defend: fn(&G::View, &[G::Event]) -> Option<G::Action>,
    pub attempt: Option<fn(&G::View, &[G::Event]) -> Attempt>,
    pub has_windows: bool,
    pub has_reviews: bool,
    has_bots: bool,
    has_leaving: bool,
    has_latecomers: bool,
    has_upgrades: bool,
}

impl<G: Game> Extras<G> {
    /// None of the traits.
    pub const NONE: Self = Extras {
        bot: |_, _, _| None,
        due: |_, _| 0,
        is_out: |_, _| false,
        veil_for_hint: |_| (),
        advice: |_, _, _| None,
        guided: |_| None,
        compare: |_, _, _, _| None,
        imagine: |_, _, _| None,
        idle: |_| None,
        standing_order: |_, _| Standing::Unset,
        offered_order: |_, _| None,
        departure: |_, _| None,
        join: |_, _, _| false,
        joining: |_| G::META.joining,
        tidy_note: |_, _| (),
        notes_are_open: |_| false,
        note_author: |_| None,
        carry: |_| Value::Null,
        reseat_carried: |_, _| (),
        merge_carried: |_, _| (),
        highlight_kinds: &[],
        highlights: |_, _, _| [None, None],
        upgrade: |_, _| Err(Broken("no such version was ever written")),
        recall: None,
        is_recalled: |_, _| false,
        challenge: None,
        defend: |_, _| None,
        attempt: None,
        has_windows: false,
        has_reviews: false,
        has_bots: false,
        has_leaving: false,
        has_latecomers: false,
        has_upgrades: false,
    };

    /// Stops the build of a game whose [`Game::META`] and [`Game::EXTRAS`] disagree.
    pub(crate) const fn assert_paired() {
        let (meta, extras) = (G::META, G::EXTRAS);
        assert!(extras.has_bots != meta.bots.is_empty(), "`Meta::bots` and `with_bots` go together");
        assert!(extras.has_leaving != extras.has_bots, "a game has either `with_bots` or `with_leaving`");
        assert!(extras.has_upgrades == (meta.version > 1), "a version past 1 and `with_upgrades` go together");
        assert!(!meta.replays || meta.packs.is_empty(), "a journal doesn't keep what packs supply");
        match meta.joining {
            Joining::NextRound => assert!(extras.has_latecomers, "`Joining::NextRound` needs `with_latecomers`"),
            Joining::NextDeal => {}
            Joining::NextGame => assert!(!extras.has_latecomers, "`with_latecomers` needs an earlier `Meta::joining`"),
        }
    }
}

impl<G: Bots> Extras<G> {
    /// Adds [`Bots`].
    pub const fn with_bots(self) -> Self {
        Extras { bot: G::bot, due: G::due, is_out: G::is_out, veil_for_hint: G::veil_for_hint, has_bots: true, ..self }
    }
}

impl<G: Guessing> Extras<G> {
    /// Adds [`Guessing`].
    pub const fn with_guessing(self) -> Self {
        Extras { imagine: G::imagine, ..self }
    }
}

impl<G: Reasons> Extras<G> {
    /// Adds [`Reasons`].
    pub const fn with_reasons(self) -> Self {
        Extras {
            advice: |view, events, action| {
                serde_json::to_string(&Advice { reason: G::reason(view, events, &action)?, action }).ok()
            },
            guided: G::guided,
            ..self
        }
    }
}

impl<G: Reviews> Extras<G> {
    /// Adds [`Reviews`], and the [`Reasons`] that they need.
    pub const fn with_reviews(self) -> Self {
        Extras { compare: G::compare, has_reviews: true, ..self.with_reasons() }
    }
}

impl<G: ForcedMoves> Extras<G> {
    /// Adds [`ForcedMoves`].
    pub const fn with_forced_moves(self) -> Self {
        Extras { idle: G::idle, ..self }
    }
}

impl<G: Windows> Extras<G> {
    /// Adds [`Windows`], and the [`ForcedMoves`] that they need.
    pub const fn with_windows(self) -> Self {
        Extras {
            standing_order: G::standing_order,
            offered_order: G::offered_order,
            has_windows: true,
            ..self.with_forced_moves()
        }
    }
}

impl<G: Leaving> Extras<G> {
    /// Adds [`Leaving`].
    pub const fn with_leaving(self) -> Self {
        Extras { departure: G::departure, has_leaving: true, ..self }
    }
}

impl<G: Latecomers> Extras<G> {
    /// Adds [`Latecomers`].
    pub const fn with_latecomers(self) -> Self {
        Extras { join: G::join, joining: G::joining, has_latecomers: true, ..self }
    }
}

impl<G: Notes> Extras<G> {
    /// Adds [`Notes`].
    pub const fn with_notes(self) -> Self {
        Extras { tidy_note: G::tidy_note, notes_are_open: G::notes_are_open, note_author: G::note_author, ..self }
    }
}

impl<G: CarryOver> Extras<G> {
    /// Adds [`CarryOver`].
    pub const fn with_carry_over(self) -> Self {
        Extras { carry: G::carry, reseat_carried: G::reseat_carried, merge_carried: G::merge_carried, ..self }
    }
}

impl<G: Highlights> Extras<G> {
    /// Adds [`Highlights`].
    pub const fn with_highlights(self) -> Self {
        Extras { highlight_kinds: G::KINDS, highlights: G::highlights, ..self }
    }
}

impl<G: Recall> Extras<G> {
    /// Adds [`Recall`].
    pub const fn with_recall(self) -> Self {
        Extras { recall: Some(G::recall), is_recalled: G::is_recalled, ..self }
    }
}

impl<G: Challenges> Extras<G> {
    /// Adds [`Challenges`].
    pub const fn with_challenges(self) -> Self {
        Extras { challenge: Some(G::challenge), defend: G::defend, attempt: Some(G::attempt), ..self }
    }
}

impl<G: Upgrades> Extras<G> {
    /// Adds [`Upgrades`].
    pub const fn with_upgrades(self) -> Self {
        Extras { upgrade: G::upgrade, has_upgrades: true, ..self }
    }
}
