//! What a game is waiting for. All of it is public.

use serde::{Deserialize, Serialize};

use crate::pack::Pack;
use crate::{Millis, Outcome, Seat, Viewer};

/// How a prompt is put to the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PromptKind {
    /// One seat acts.
    Turn,
    /// The phone goes round in the order of the prompts; nothing resolves until all have answered.
    Sealed,
    /// The seats, listed in order of priority, may step in. The number tells one window from the
    /// next, so that closing this one can't close another.
    Window(u32),
    /// Anyone may tap at any time. A bot is asked at once, so where it may let the chance go by, the
    /// game gives it an action that withdraws its prompt.
    Open,
    /// Public facts leave no choice, so [`ForcedMoves::idle`](crate::ForcedMoves::idle) plays itself.
    Forced,
}

/// One thing that somebody may do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prompt {
    /// How it is put.
    pub kind: PromptKind,
    /// Whose move it is; `None` if it is the table's or the host's.
    pub seat: Option<Seat>,
    /// The screen on which it is answered. Anything but the table needs a hand-off.
    pub screen: Viewer,
}

impl Prompt {
    /// A prompt that `seat` answers on their private screen.
    #[inline]
    pub fn private(kind: PromptKind, seat: Seat) -> Prompt {
        Prompt { kind, seat: Some(seat), screen: Viewer::Seat(seat) }
    }

    /// A prompt that `seat` answers on the table, since nothing about it is secret.
    pub fn public(kind: PromptKind, seat: Seat) -> Prompt {
        Prompt { kind, seat: Some(seat), screen: Viewer::Table }
    }

    /// A prompt for whoever may see `screen`: the table, the host, or all but one.
    pub fn shared(kind: PromptKind, screen: Viewer) -> Prompt {
        Prompt { kind, seat: None, screen }
    }

    /// The viewer whose actions answer it.
    #[inline]
    pub fn actor(&self) -> Viewer {
        self.seat.map_or(self.screen, Viewer::Seat)
    }
}

/// A game's wish for content, which the app meets with [`Input::Supply`](crate::Input::Supply).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The pack to draw from.
    pub pack: &'static Pack,
    /// How many entries.
    pub count: usize,
    /// The position of the only one that will be played, as on a card. The others aren't used up.
    pub played: Option<usize>,
    /// Tags that each entry must have.
    pub tags: Vec<&'static str>,
    /// Whether each must have a picture, for somebody who can't read. The level and players' lists then don't count.
    pub is_pictured: bool,
}

impl Request {
    /// `count` entries of `pack` that have all of `tags`.
    pub fn new(pack: &'static Pack, count: usize, tags: Vec<&'static str>) -> Request {
        Request { pack, count, played: None, tags, is_pictured: false }
    }

    /// The same, but if `is_pictured`, only of entries that have a picture.
    pub fn pictured(self, is_pictured: bool) -> Request {
        Request { is_pictured, ..self }
    }

    /// Whether an entry with this text could serve, whatever its labels.
    pub fn fits(&self, text: &str) -> bool {
        (self.pack.fits)(text, &self.tags)
    }

    /// The same, but if there is a position, only the entry there will be played.
    pub fn playing(self, played: Option<usize>) -> Request {
        Request { played, ..self }
    }
}

/// The prompts that are open and the next deadline; or the outcome.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Waiting {
    /// Most turns have one prompt, which is kept here so that it needs no allocation.
    only: Option<Prompt>,
    several: Vec<Prompt>,
    standby: Option<Seat>,
    next_turn: Option<Seat>,
    deadline: Option<Millis>,
    regardless: bool,
    request: Option<Request>,
    outcome: Option<Outcome>,
}

impl Waiting {
    /// Waiting on these prompts, which are all open at once.
    #[inline]
    pub fn on(prompts: impl IntoIterator<Item = Prompt>) -> Waiting {
        let mut prompts = prompts.into_iter().fuse();
        match (prompts.next(), prompts.next()) {
            (Some(first), Some(second)) => {
                Waiting { several: [first, second].into_iter().chain(prompts).collect(), ..Waiting::default() }
            }
            (only, _) => Waiting { only, ..Waiting::default() },
        }
    }

    /// Waiting on just this prompt.
    #[inline]
    pub(crate) fn on_one(prompt: Prompt) -> Waiting {
        Waiting { only: Some(prompt), ..Waiting::default() }
    }

    /// The game is over.
    pub fn over(outcome: Outcome) -> Waiting {
        Waiting { outcome: Some(outcome), ..Waiting::default() }
    }

    /// Asks for content while the prompts stay open, so that whoever wants it keeps the phone.
    pub(crate) fn asking(self, request: Option<Request>) -> Waiting {
        Waiting { request, ..self }
    }

    /// Adds a deadline.
    #[inline]
    pub fn until(self, deadline: Millis) -> Waiting {
        Waiting { deadline: Some(deadline), ..self }
    }

    /// Lets game time run whether or not anybody takes the phone, so that its length tells nothing.
    pub(crate) fn regardless(self) -> Waiting {
        Waiting { regardless: true, ..self }
    }

    /// Names who is likely to be asked next. If they hold the phone, they keep it while bots and
    /// standing orders answer.
    pub fn then(self, seat: Option<Seat>) -> Waiting {
        Waiting { standby: seat, ..self }
    }

    /// Names whose turn is sure to follow this turn, or this window if it goes unused. Their "your turn" closes a
    /// window, they keep the phone meanwhile, and their first look waits for that turn.
    pub(crate) fn before_turn_of(self, seat: Option<Seat>) -> Waiting {
        Waiting { next_turn: seat, standby: seat, ..self }
    }

    /// The open prompts.
    #[inline]
    pub fn prompts(&self) -> &[Prompt] {
        if self.only.is_some() { self.only.as_slice() } else { &self.several }
    }

    /// The seat named by [`Waiting::then`].
    pub(crate) fn standby(&self) -> Option<Seat> {
        self.standby
    }

    /// The game time at which [`Input::Deadline`](crate::Input::Deadline) is due.
    pub fn deadline(&self) -> Option<Millis> {
        self.deadline
    }

    /// The content that the game needs before it can go on.
    pub fn request(&self) -> Option<&Request> {
        self.request.as_ref()
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Whether a window is open.
    pub(crate) fn is_window(&self) -> bool {
        self.window().is_some()
    }

    /// Whether game time runs while `holder` has the phone.
    pub(crate) fn runs_for(&self, holder: Viewer) -> bool {
        let answerable = |prompt: &Prompt| [Viewer::Table, holder].contains(&prompt.screen);
        self.outcome.is_none()
            && (self.regardless || self.prompts().is_empty() || self.prompts().iter().any(answerable))
    }

    /// The number of the window that is open, if one is.
    pub(crate) fn window(&self) -> Option<u32> {
        self.prompts().iter().find_map(|prompt| match prompt.kind {
            PromptKind::Window(number) => Some(number),
            _ => None,
        })
    }

    /// The seat named by `Waiting::before_turn_of`.
    pub(crate) fn next_turn(&self) -> Option<Seat> {
        self.next_turn
    }

    /// The seats that the open window lists, in order of priority.
    pub(crate) fn listed(&self) -> impl Iterator<Item = Seat> {
        self.prompts()
            .iter()
            .filter(|prompt| matches!(prompt.kind, PromptKind::Window(_)))
            .filter_map(|prompt| prompt.seat)
    }
}
