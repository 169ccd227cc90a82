//! The facts that everybody knows, and whom the game is waiting for.

use serde::{Deserialize, Serialize};

use super::{Calling, Colour, Options, Sheet};
use crate::{Millis, Prompt, PromptKind, Seat, Viewer, Waiting};

/// How long the table is shown when somebody is down to one card.
pub const PAUSE_MS: Millis = 3500;

/// The public facts, but for the cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// The house rules.
    pub options: Options,
    /// How many play.
    pub seats: u8,
    /// Who dealt this round.
    pub dealer: Seat,
    /// Whose turn it is.
    pub turn: Seat,
    /// The order of play.
    pub clockwise: bool,
    /// The colour to match; none while the top card is a Wild that has named nothing.
    pub colour: Option<Colour>,
    /// What the turn is about.
    pub phase: Phase,
    /// Somebody is down to one card, and nobody plays on just yet.
    pub pause: Option<Pause>,
    /// A last card that hasn't been called, and can still be caught.
    pub silence: Option<Silence>,
    /// The score sheet.
    pub rounds: Sheet,
}

/// What the turn is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// A Wild opened the pile, and needs a colour.
    Name,
    /// Play or draw.
    Play,
    /// Play the card just drawn, or keep it.
    Drawn,
    /// A +2 or +4 may be stacked on or challenged.
    Facing {
        /// How many cards are at stake.
        cards: u8,
        /// What a challenge would test.
        claim: Option<Claim>,
    },
    /// The round is scored, and the table decides whether to go on.
    Scored,
    /// The match is over.
    Over,
}

/// What playing a +4 claims: that `seat` had nothing of `colour`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// Who played it.
    pub seat: Seat,
    /// The colour that was to be matched.
    pub colour: Colour,
    /// How many cards they had left. Any that a catch has added since are no evidence.
    pub held: u8,
}

/// The while for which the table is shown, whether or not the last card was called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pause {
    /// Who has one card.
    pub seat: Seat,
    /// When play goes on.
    pub until: Millis,
}

/// A last card that hasn't been called.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Silence {
    /// Whose it is.
    pub seat: Seat,
    /// Who has let it go by. It is saved, so that a reload gives no bot a second look.
    pub overlooked: Vec<Seat>,
    /// Whether the table is being asked if the call was made aloud.
    pub disputed: bool,
}

impl Board {
    /// Who plays after `seat`.
    #[inline]
    pub fn after(&self, seat: Seat) -> Seat {
        let step = if self.clockwise { 1 } else { self.seats - 1 };
        let next = seat.0 + step;
        Seat(if next < self.seats { next } else { next - self.seats })
    }

    /// Whether the hands lie open on the table.
    #[inline]
    pub fn is_between_rounds(&self) -> bool {
        matches!(self.phase, Phase::Scored | Phase::Over)
    }

    /// Whom the table is being asked about, if anybody.
    #[inline]
    pub fn accused(&self) -> Option<Seat> {
        self.silence.as_ref().filter(|silence| silence.disputed).map(|silence| silence.seat)
    }

    /// Who may move now: nobody during a pause, a dispute or the scoring.
    #[inline]
    pub fn mover(&self) -> Option<Seat> {
        (self.pause.is_none() && self.accused().is_none() && !self.is_between_rounds()).then_some(self.turn)
    }

    /// Whether `seat` is prompted about a silence. The others are prompted only after the pause, so
    /// that people always get in before the bots; and never about a call made aloud, which bots can't hear.
    #[inline]
    pub(super) fn is_watching(&self, seat: Seat) -> bool {
        self.options.calling == Calling::Button
            && self.silence.as_ref().is_some_and(|silence| {
                !silence.overlooked.contains(&seat) && (seat == silence.seat || self.pause.is_none())
            })
    }

    /// Every seat.
    pub fn all(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seats.into())
    }

    #[inline]
    pub(super) fn waiting(&self) -> Waiting {
        match (self.phase, &self.pause, &self.silence) {
            (Phase::Play | Phase::Drawn, None, None) => Waiting::on_one(Prompt::private(PromptKind::Turn, self.turn)),
            (Phase::Play | Phase::Drawn, Some(pause), None) => Waiting::default().until(pause.until),
            _ => self.waiting_out_of_the_ordinary(),
        }
    }

    fn waiting_out_of_the_ordinary(&self) -> Waiting {
        if self.phase == Phase::Over {
            return Waiting::over(self.outcome());
        }
        if self.phase == Phase::Scored || self.accused().is_some() {
            return Waiting::on([Prompt::shared(PromptKind::Turn, Viewer::Table)]);
        }
        let mut prompts = match (self.mover(), self.phase) {
            (None, _) => Vec::new(),
            // Accepting and challenging need no hand.
            (Some(seat), Phase::Facing { .. }) if !self.options.stacking => {
                vec![Prompt::public(PromptKind::Turn, seat)]
            }
            (Some(seat), Phase::Facing { .. }) => {
                vec![Prompt::private(PromptKind::Turn, seat), Prompt::public(PromptKind::Open, seat)]
            }
            (Some(seat), _) => vec![Prompt::private(PromptKind::Turn, seat)],
        };
        if let Some(silence) = &self.silence {
            let watchers = silence.seat.lap(self.seats.into()).filter(|&seat| self.is_watching(seat));
            prompts.extend(watchers.map(|seat| Prompt::public(PromptKind::Open, seat)));
            prompts.push(Prompt::shared(PromptKind::Open, Viewer::Table));
        }
        let waiting = Waiting::on(prompts);
        match self.pause {
            Some(pause) => waiting.until(pause.until),
            None => waiting,
        }
    }
}
