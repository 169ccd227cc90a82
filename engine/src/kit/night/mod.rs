//! What games of hidden roles share: who runs the night, and the phone's way round the table.

pub mod role_game;

use serde::{Deserialize, Serialize};

use super::seat_set::SeatSet;
use crate::{Millis, Outcome, Passing, Plan, Preset, Prompt, PromptKind, Seat, Setup, Viewer, Waiting};

/// Who runs the night. The rules are the same in all three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hosting {
    /// The phone goes round.
    Pass,
    /// Eyes are closed, and the phone calls the night aloud. [`Viewer::Host`] is whoever it has
    /// told to open theirs.
    Middle,
    /// A person who doesn't play holds the phone.
    Host,
}

impl Hosting {
    /// One preset for each.
    pub(crate) const PRESETS: &[Preset] =
        &[Preset::new("pass", &[]), Preset::new("middle", &[]).aloud(), Preset::new("host", &[]).aloud()];

    /// For [`Meta::passing`](crate::Meta::passing). Even with a host, the phone goes round once to deal the roles.
    pub(crate) fn passing(plan: &Plan) -> Passing {
        if plan.preset == "pass" { Passing::EachRound } else { Passing::Rarely }
    }

    /// The one that set-up chose.
    pub fn of(setup: &Setup) -> Hosting {
        match setup.preset.as_str() {
            "middle" => Hosting::Middle,
            "host" => Hosting::Host,
            _ => Hosting::Pass,
        }
    }

    /// Who enters what happens in the open.
    pub fn clerk(self) -> Viewer {
        if self == Hosting::Host { Viewer::Host } else { Viewer::Table }
    }

    /// Waiting for the clerk.
    pub(crate) fn ask_clerk(self) -> Waiting {
        Waiting::on([Prompt::shared(PromptKind::Turn, self.clerk())])
    }
}

/// One round of the table, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lap {
    /// Whose turn is still to come, or to end.
    pub left: SeatSet,
    from: Seat,
    /// The player whose turn it is has chosen, and has yet to put the phone down.
    pub chosen: bool,
}

impl Lap {
    /// A round of `seats` that starts at `from`, or the first of them after it.
    pub fn new(seats: SeatSet, from: Seat) -> Lap {
        Lap { left: seats, from, chosen: false }
    }

    /// Whose turn it is; `None` once it has gone round.
    pub fn current(&self) -> Option<Seat> {
        self.left.first_from(self.from)
    }

    /// Ends the current turn.
    pub fn step(&mut self) {
        self.skip(self.current().into_iter().collect());
    }

    /// Leaves these seats out.
    pub fn skip(&mut self, seats: SeatSet) {
        self.chosen &= !self.current().is_some_and(|seat| seats.contains(seat));
        self.left = self.left - seats;
    }

    /// Waiting for the next player to take the phone; and after the last, for the clerk, so that
    /// nothing is decided in anybody's hand.
    pub fn ask(&self, hosting: Hosting) -> Waiting {
        self.current().map_or(hosting.ask_clerk(), |seat| Waiting::on([Prompt::private(PromptKind::Sealed, seat)]))
    }
}

/// Where a night that is called aloud has got to. Eyes are closed before each call and after the
/// last, and for the same time whoever is in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calling {
    /// The call that is on, or that comes next.
    pub call: u8,
    /// Whether those called have their eyes open.
    pub awake: bool,
    /// When this step ends. A human host ends it with a tap instead.
    pub until: Millis,
}

impl Calling {
    /// Long enough to say "close your eyes", and to sit back.
    const LULL: Millis = 6_000;

    /// Everybody closes their eyes, ahead of `call`.
    pub(crate) fn lull(call: u8, now: Millis) -> Calling {
        Calling { call, awake: false, until: now.saturating_add(Self::LULL) }
    }

    /// The step after this one, unless the night is over. `lengths` has one for each call.
    pub fn next(self, lengths: &[Millis], now: Millis) -> Option<Calling> {
        if self.awake {
            return Some(Calling::lull(self.call.saturating_add(1), now));
        }
        let length = lengths.get(usize::from(self.call))?;
        Some(Calling { awake: true, until: now.saturating_add(*length), ..self })
    }
}

/// One side has won; with no `winners`, it is a draw.
pub fn outcome(seats: usize, winners: SeatSet) -> Outcome {
    let losers = if winners.is_empty() { SeatSet::NONE } else { SeatSet::all(seats) - winners };
    let place = |seat| if losers.contains(seat) { winners.len() as u8 + 1 } else { 1 };
    Outcome::new(Seat::all(seats).map(place).collect(), winners.iter().collect(), losers.iter().collect())
}

/// A number in set-up, or a word such as "usual" that leaves it to the game.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub(crate) enum Amount {
    /// This many.
    Number(u8),
    /// The name of a choice.
    Word(String),
}

impl Amount {
    /// The number, if it is one.
    pub fn number(&self) -> Option<u8> {
        match self {
            Amount::Number(number) => Some(*number),
            Amount::Word(_) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::hidden_roles::{ANNA, BORIS, GLEB, VERA, seat_set};

    #[test]
    fn a_lap_goes_once_round_and_then_returns_to_the_clerk() {
        let mut lap = Lap::new(seat_set(&[ANNA, BORIS, GLEB]), VERA);
        for seat in [GLEB, ANNA, BORIS] {
            assert_eq!(lap.ask(Hosting::Pass).prompts(), [Prompt::private(PromptKind::Sealed, seat)]);
            lap.step();
        }
        assert_eq!(lap.ask(Hosting::Pass).prompts(), [Prompt::shared(PromptKind::Turn, Viewer::Table)]);
        assert_eq!(lap.ask(Hosting::Host).prompts(), [Prompt::shared(PromptKind::Turn, Viewer::Host)]);
    }

    #[test]
    fn a_choice_is_forgotten_only_when_its_maker_drops_out_of_the_lap() {
        let mut lap = Lap { chosen: true, ..Lap::new(SeatSet::all(4), ANNA) };
        lap.skip(BORIS.into());
        assert_eq!((lap.current(), lap.chosen), (Some(ANNA), true));
        lap.skip(ANNA.into());
        assert_eq!((lap.current(), lap.chosen), (Some(VERA), false));
    }

    #[test]
    fn eyes_are_closed_before_each_call_and_after_the_last() {
        let next = |step: &Calling| step.next(&[10_000, 20_000], step.until);
        let steps = std::iter::successors(Some(Calling::lull(0, 0)), next);
        let night: Vec<_> = steps.map(|step| (step.call, step.awake, step.until / 1000)).collect();
        assert_eq!(night, [(0, false, 6), (0, true, 16), (1, false, 22), (1, true, 42), (2, false, 48)]);
    }

    #[test]
    fn a_side_shares_its_place_and_a_draw_has_no_losers() {
        assert_eq!(outcome(3, seat_set(&[ANNA, VERA])), Outcome::new(vec![1, 3, 1], vec![ANNA, VERA], vec![BORIS]));
        assert_eq!(outcome(3, SeatSet::NONE), Outcome::new(vec![1; 3], Vec::new(), Vec::new()));
    }
}
