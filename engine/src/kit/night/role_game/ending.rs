//! Who has won, and who did well.

use serde::{Deserialize, Serialize};

use super::{Context, Event, Phase, Role, Setting, State, View};
use crate::kit::seat_set::SeatSet;
use crate::{Outcome, Seat};

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// No hostile player is left.
    Staff,
    /// Both clans together.
    Hostile,
    /// The Corrupt alone, when the clans are rivals.
    Corrupt,
    /// The Raiders alone, when the clans are rivals.
    Raiders,
    /// No mafioso or Maniac is left.
    Town,
    /// They equal the rest, and no Maniac is left.
    Mafia,
    /// With at most one other player left.
    Maniac,
    /// Nobody is left.
    Draw,
}

impl State {
    /// The end waits until the table has seen the cards that bring it about.
    pub(super) fn unless_over(&mut self, go_on: fn(&mut State, &mut dyn Context), cx: &mut dyn Context) {
        let Some(end) = self.end() else { return go_on(self, cx) };
        self.board.phase = Phase::Over(end);
        cx.cut_undo();
    }

    fn end(&self) -> Option<End> {
        let all = self.board.present.len();
        let left = |end| (self.winners(end) & self.board.present).len();
        let is_reached = |&end: &End| match end {
            End::Draw => all == 0,
            End::Staff | End::Town => left(end) == all,
            End::Hostile | End::Corrupt | End::Raiders => left(end) * 2 > all,
            End::Mafia => left(end) * 2 >= all && left(End::Maniac) == 0,
            End::Maniac => left(end) > 0 && all <= 2,
        };
        let ends: &[End] = match self.board.setting() {
            Setting::Office if self.board.rivals => &[End::Draw, End::Staff, End::Corrupt, End::Raiders],
            Setting::Office => &[End::Draw, End::Staff, End::Hostile],
            Setting::Town => &[End::Draw, End::Town, End::Mafia, End::Maniac],
        };
        ends.iter().copied().find(is_reached)
    }

    pub(crate) fn winners(&self, end: End) -> SeatSet {
        self.those(|role| match end {
            End::Staff | End::Town => role.clan().is_none(),
            End::Hostile => role.clan().is_some(),
            End::Corrupt => role.clan() == Some(Role::Corrupt),
            End::Raiders => role.clan() == Some(Role::Raider),
            End::Mafia => role.clan() == Some(Role::Mafioso),
            End::Maniac => role == Role::Maniac,
            End::Draw => false,
        })
    }
}

impl View {
    /// The hostile players, once the roles are known.
    pub fn hostile(&self) -> SeatSet {
        self.those(|role| role.clan().is_some())
    }

    /// The players with a `wanted` role, once the roles are known.
    pub fn those(&self, wanted: impl Fn(Role) -> bool) -> SeatSet {
        Seat::all(self.roles.len()).filter(|seat| wanted(self.roles[seat.index()])).collect()
    }

    /// The hostile players who won and were never put out.
    pub(crate) fn undetected(&self, outcome: &Outcome) -> Vec<Seat> {
        (self.board.present & self.hostile()).iter().filter(|seat| outcome.winners.contains(seat)).collect()
    }

    /// A point for each vote against a hostile player, by one who isn't.
    pub(crate) fn watchful_votes(&self) -> Vec<(Seat, usize)> {
        let hostile = self.hostile();
        let voters = |event: &Event| match *event {
            Event::Voted { nominee, voters } if hostile.contains(nominee) => voters - hostile,
            _ => SeatSet::NONE,
        };
        self.board.record.iter().flat_map(|event| voters(event).iter()).map(|voter| (voter, 1)).collect()
    }
}
