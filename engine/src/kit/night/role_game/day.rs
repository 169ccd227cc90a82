//! The day: the discussion, nominations, last words and the vote.

use super::{Ballot, Context, Event, Phase, Role, State};
use crate::kit::seat_set::SeatSet;
use crate::{Millis, Seat};

const MINUTE: Millis = 60_000;

impl State {
    pub(super) fn begin_talk(&mut self, cx: &mut dyn Context) {
        self.board.phase = Phase::Talk(cx.now().saturating_add(Millis::from(self.board.talk_minutes) * MINUTE));
    }

    pub(super) fn extend_talk(&mut self) {
        if let Phase::Talk(until) = &mut self.board.phase {
            *until = until.saturating_add(MINUTE);
        }
    }

    /// The floor goes to the first of `speakers`; after the last comes the vote.
    pub(super) fn next_word(&mut self, speakers: SeatSet, cx: &mut dyn Context) {
        let nominees = self.board.nominees();
        if speakers.is_empty() {
            self.poll(Ballot { nominees, left: nominees, second: false, reopened: false }, cx);
        } else {
            self.board.phase = Phase::LastWords(speakers);
        }
    }

    pub(super) fn count_hands(&mut self, voters: SeatSet, cx: &mut dyn Context) {
        let (Phase::Vote(ballot), Some(nominee)) = (self.board.phase, self.board.speaker()) else { return };
        // A second asking that adds no hand would read as if the first had had none.
        if !voters.is_empty() || self.board.hands(nominee).is_none() {
            self.tell(Event::Voted { nominee, voters }, cx);
        }
        self.poll(Ballot { left: ballot.left - nominee.into(), ..ballot }, cx);
    }

    /// Goes on with a round of voting, or counts it.
    fn poll(&mut self, ballot: Ballot, cx: &mut dyn Context) {
        let board = &self.board;
        if !ballot.left.is_empty() && !board.voters().is_empty() {
            self.board.phase = Phase::Vote(ballot);
            return;
        }
        let (leaders, most) = ballot.nominees.leaders(|seat| board.hands(seat).unwrap_or(0));
        if let Some(seat) = leaders.only().filter(|_| most > 0) {
            self.board.phase = Phase::Verdict(seat);
        } else if most > 0 && leaders.len() > 1 && !ballot.second {
            self.tell(Event::Tie(leaders), cx);
            self.poll(Ballot { nominees: leaders, left: leaders, second: true, reopened: false }, cx);
        } else {
            self.tell(Event::NobodyDismissed, cx);
            self.board.phase = Phase::Evening;
        }
    }

    pub(super) fn carry_out(&mut self, seat: Seat, cx: &mut dyn Context) {
        cx.cut_undo();
        if self.picked(Role::Head, self.board.day).contains(seat) {
            self.tell(Event::Vouched(seat), cx);
        } else {
            self.dismiss(seat, cx);
        }
        self.board.phase = Phase::Evening;
    }

    /// The day goes on without a player who has left.
    pub(super) fn day_without(&mut self, seat: Seat, cx: &mut dyn Context) {
        let gone = SeatSet::from(seat);
        match self.board.phase {
            Phase::LastWords(speakers) => self.next_word(speakers - gone, cx),
            // Those who voted for a nominee who has gone, or were waiting to, get to vote on the others.
            Phase::Vote(ballot) if ballot.nominees.contains(seat) => {
                let (nominees, reopened) = (ballot.nominees - gone, ballot.reopened || ballot.left != ballot.nominees);
                self.poll(Ballot { nominees, left: nominees, reopened, ..ballot }, cx);
            }
            Phase::Vote(ballot) => self.poll(ballot, cx),
            Phase::Verdict(doomed) if doomed == seat => self.board.phase = Phase::Evening,
            _ => {}
        }
    }
}
