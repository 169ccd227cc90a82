//! Running the game: moves, the clock, offers and claims.

use super::{Action, Chess, Event, Offer, Proposal, Refusal, Table};
use crate::kit::chess::{Ending, Move};
use crate::{Cx, Millis, Seat};

impl Table {
    pub(super) fn act(&mut self, seat: Seat, action: Action, cx: &mut Cx<Chess>) -> Result<(), Refusal> {
        let colour = self.colour(seat);
        let theirs = self.offer.filter(|offer| offer.by != colour);
        match action {
            _ if self.deadline().is_some_and(|deadline| deadline <= cx.now()) => self.flag(cx),
            Action::Move(_) | Action::Claim if colour != self.turn() => return Err(Refusal::NotNow),
            Action::Move(played) => {
                self.line.judge(played)?;
                self.play(played, cx);
                self.end_if(self.line.ending(), cx);
            }
            Action::Claim => {
                let claim = self.line.claim().ok_or(Refusal::NotNow)?;
                claim.by_playing.into_iter().for_each(|played| self.play(played, cx));
                self.end_if(Some(claim.ending), cx);
            }
            Action::Offer(Proposal::Draw) if theirs.is_some_and(|offer| offer.proposal == Proposal::Draw) => {
                self.end_if(Some(Ending::Agreed), cx);
            }
            Action::Offer(proposal) if self.may_offer(seat, proposal) => {
                self.offer = Some(Offer { by: colour, proposal });
                cx.announce(Event::Offered(seat, proposal));
            }
            Action::Offer(_) => return Err(Refusal::NotNow),
            Action::Accept => self.agree(theirs.ok_or(Refusal::NotNow)?, cx),
            Action::Decline => {
                cx.announce(Event::Declined(seat, theirs.ok_or(Refusal::NotNow)?.proposal));
                self.offer = None;
            }
            Action::Resign => self.end_if(Some(Ending::Resigned(colour)), cx),
        }
        Ok(())
    }

    /// Whether a player may ask for this: not while the same offer stands, nor for a move that they haven't made.
    pub fn may_offer(&self, seat: Seat, proposal: Proposal) -> bool {
        let by = self.colour(seat);
        self.offer != Some(Offer { by, proposal }) && (proposal == Proposal::Draw || self.line.takeback(by).is_some())
    }

    pub(super) fn flag(&mut self, cx: &mut Cx<Chess>) {
        self.end_if(Some(Ending::on_time(self.line.position())), cx);
    }

    fn play(&mut self, played: Move, cx: &mut Cx<Chess>) {
        let (seat, by) = (self.mover(), self.turn());
        self.press_clock(Millis::from(self.increment) * 1000, cx.now());
        // A player may offer a draw and then move. Any other offer lapses.
        self.offer = self.offer.filter(|&offer| offer == Offer { by, proposal: Proposal::Draw });
        cx.announce(Event::Moved(seat, self.line.play(played)));
    }

    fn agree(&mut self, Offer { by, proposal }: Offer, cx: &mut Cx<Chess>) {
        if proposal == Proposal::Draw {
            return self.end_if(Some(Ending::Agreed), cx);
        }
        self.press_clock(0, cx.now());
        self.line.rewind(self.line.takeback(by).unwrap_or(0));
        self.offer = None;
        cx.announce(Event::TookBack(self.seat(by)));
        // Only a damaged save's moves lead back to a finished game.
        self.end_if(self.line.ending(), cx);
    }

    /// Charges the mover for their time and gives them a `bonus`, or starts a clock that isn't running.
    fn press_clock(&mut self, bonus: Millis, now: Millis) {
        let (mover, is_running) = (self.turn(), self.deadline().is_some());
        let Some(clock) = &mut self.clock else { return };
        if is_running {
            clock.press(mover, now);
            clock.left[mover.index()] = clock.left[mover.index()].saturating_add(bonus);
        }
        clock.since = now;
    }

    fn end_if(&mut self, ending: Option<Ending>, cx: &mut Cx<Chess>) {
        if let Some(ending) = ending {
            (self.ending, self.offer) = (Some(ending), None);
            cx.announce(Event::Over(ending));
        }
    }
}
