//! How much good or harm each player has done each other, which decides a bot's goodwill.

use super::{Event, MOST_SEATS, Target};
use crate::Seat;

/// What each player thinks of each other. It rests on public events.
#[derive(Clone, Default)]
pub(super) struct Regard {
    liking: [[i32; MOST_SEATS]; MOST_SEATS],
    /// Who made the last offer.
    offerer: Option<Seat>,
}

impl Regard {
    pub(super) fn after(events: &[Event]) -> Regard {
        let mut regard = Regard::default();
        events.iter().for_each(|event| regard.notice(event));
        regard
    }

    pub(super) fn notice(&mut self, event: &Event) {
        match (event, self.offerer) {
            (&Event::Offered { seat, to, .. }, _) => {
                self.offerer = Some(seat);
                if let Target::Player(to) = to {
                    self.change(to, seat, 4);
                }
            }
            (&Event::Accepted { who: Target::Player(seat), .. }, Some(mover)) => {
                self.change(mover, seat, 12);
                self.change(seat, mover, 8);
            }
            (&Event::Raided { seat, at: Target::Player(victim), .. }, _) => self.change(victim, seat, -12),
            (&Event::Replied { seat, against, .. }, _) => self.change(against, seat, -12),
            _ => {}
        }
    }

    /// What `judge` thinks of `seat`.
    pub(super) fn of(&self, judge: Seat, seat: Seat) -> i32 {
        self.liking.get(judge.index()).and_then(|row| row.get(seat.index())).copied().unwrap_or(0)
    }

    fn change(&mut self, judge: Seat, seat: Seat, by: i32) {
        if let Some(liking) = self.liking.get_mut(judge.index()).and_then(|row| row.get_mut(seat.index())) {
            *liking += by;
        }
    }
}
