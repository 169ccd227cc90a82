//! For the referee's checks: what always holds, and what a viewer can't know.

use rand::seq::SliceRandom;

use super::{Ballot, Phase, Role, Setting, State};
use crate::kit::night::Hosting;
use crate::kit::seat_set::SeatSet;
use crate::{Broken, Rng, Seat, Viewer};

impl State {
    pub(crate) fn check(&self, setting: Setting, seats: usize) -> Result<(), Broken> {
        let (board, everybody) = (&self.board, SeatSet::all(seats));
        let mut dealt = self.roles.clone();
        dealt.sort();
        Broken::unless(dealt.len() == seats && dealt == board.cast, "the cast was dealt, a role to each seat")?;
        Broken::unless(dealt.iter().all(|role| role.setting() == setting), "the roles are this game's")?;
        let named = self.deeds.iter().all(|deed| everybody.covers(deed.at) && everybody.contains(deed.by));
        Broken::unless(named && everybody.covers(board.present), "only those at the table act and are picked")?;
        Broken::unless(self.ticked.iter().flatten().all(|&seat| everybody.contains(seat)), "only they are ticked")?;
        let are_up = |some: SeatSet, of: SeatSet| {
            Broken::unless(!some.is_empty() && of.covers(some), "nominees who are present are up")
        };
        match board.phase {
            Phase::Deal(lap) | Phase::Night(lap) => {
                Broken::unless(board.present.covers(lap.left), "the lap is of those present")
            }
            Phase::Calls(_) => Broken::unless(board.hosting != Hosting::Pass, "somebody calls the night"),
            Phase::LastWords(left) => are_up(left, board.nominees()),
            Phase::Vote(Ballot { nominees, left, .. }) => {
                are_up(left, nominees).and(are_up(nominees, board.nominees()))
            }
            Phase::Verdict(seat) => Broken::unless(board.present.contains(seat), "the vote fell on somebody present"),
            _ => Ok(()),
        }
    }

    /// Deals again every role that `viewer` doesn't know, and forgets every deed that isn't theirs to know.
    pub(crate) fn scramble(&mut self, viewer: Viewer, rng: &mut Rng) {
        let view = self.view(viewer);
        let called = view.board.called().filter(|_| viewer == Viewer::Host);
        let own = view.card.into_iter().flat_map(|card| [Some(card.role), card.inherited]).flatten();
        let duties: Vec<Role> = own.chain(called).collect();
        self.deeds.retain(|deed| view.deeds.contains(deed) || duties.contains(&deed.duty));
        self.ticked.clone_from(&view.ticked);
        self.inherited = self.inherited.filter(|duty| duties.contains(duty));

        if view.roles.is_empty() {
            let known = match (viewer.seat(), view.card, called) {
                (Some(seat), Some(card), _) => card.allies | seat.into(),
                (.., Some(duty)) => self.holders(duty) | self.those(|role| role == duty || role.clan() == Some(duty)),
                _ => SeatSet::NONE,
            };
            let unseen: SeatSet =
                Seat::all(self.roles.len()).filter(|&seat| view.board.shown(seat).is_none()).collect();
            let unknown = unseen - known;
            let mut roles: Vec<Role> = unknown.iter().map(|seat| self.role(seat)).collect();
            roles.shuffle(rng);
            unknown.iter().zip(roles).for_each(|(seat, role)| self.roles[seat.index()] = role);
        }
    }
}
