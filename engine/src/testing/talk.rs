//! For the tests of talking games: a table at which the test plays the app's part.

use serde_json::Value;

use crate::kit::talk::Refusal;
use crate::pack::Entry;
use crate::{Departure, Effect, Game, Input, Player, Referee, Refused, Seat, Setup, Viewer};

pub const TABLE: Viewer = Viewer::Table;
pub const ANNA: Seat = Seat(0);
pub const BORIS: Seat = Seat(1);
pub const VERA: Seat = Seat(2);
pub const GLEB: Seat = Seat(3);

/// A departure that shows a secret.
pub fn revealing(effect: Effect) -> Departure {
    Departure { effect, reveals: true }
}

/// `options` is a JSON object of those that differ from the first preset's.
pub fn setup<G: Game>(seats: usize, options: Value) -> Setup {
    let mut setup = Setup::new(&G::META, vec![Player::default(); seats]);
    setup.options.extend(serde_json::from_value::<crate::OptionValues>(options).unwrap());
    setup
}

pub fn deal<G: Game>(seats: usize, options: Value) -> Referee<G> {
    Referee::new(setup::<G>(seats, options), 1).unwrap()
}

/// A deal at which those in `children` can't read.
pub fn deal_with_children<G: Game>(seats: usize, children: &[Seat], options: Value) -> Referee<G> {
    let mut setup = setup::<G>(seats, options);
    children.iter().for_each(|seat| setup.players[seat.index()].cant_read = true);
    Referee::new(setup, 1).unwrap()
}

impl<G: Game<Refusal = Refusal>> Referee<G> {
    #[track_caller]
    pub(crate) fn does(&mut self, by: Viewer, action: G::Action) {
        self.takes(Input::Act { by, action });
    }

    #[track_caller]
    pub(crate) fn takes(&mut self, input: Input<G::Action>) {
        assert_eq!((self.apply(input), self.check()), (Ok(()), Ok(())));
    }

    #[track_caller]
    pub(crate) fn refuses(&mut self, by: Viewer, action: G::Action, why: Refusal) {
        assert_eq!(self.apply(Input::Act { by, action }), Err(Refused::Rule(why)));
    }

    #[track_caller]
    pub(crate) fn is_dealt(&mut self, words: &[&str]) {
        self.takes(Input::Supply(words.iter().map(|word| Entry::of(word)).collect()));
    }

    /// `seat` leaves, and this is what the table was told that it would do.
    #[track_caller]
    pub(crate) fn loses(&mut self, seat: Seat, foretold: Departure) {
        assert_eq!(self.departure(seat), Some(foretold));
        self.takes(Input::Leave(seat));
    }

    #[track_caller]
    pub(crate) fn regains(&mut self, seat: Seat) {
        assert_eq!((self.come_back(seat), self.check()), (Ok(()), Ok(())));
    }

    /// Returns the latecomer's seat.
    #[track_caller]
    pub(crate) fn gains_a_player(&mut self) -> Seat {
        assert_eq!((self.arrive(Player::default()), self.check()), (Ok(()), Ok(())));
        Seat(self.seats() as u8 - 1)
    }

    pub(crate) fn time_left(&self) -> Option<u64> {
        self.waiting().deadline().map(|deadline| deadline - self.time())
    }

    #[track_caller]
    pub(crate) fn runs_out(&mut self) {
        let left = self.time_left().unwrap();
        self.pass_time(left);
        self.takes(Input::Deadline);
    }

    pub(crate) fn tags(&self) -> Vec<&'static str> {
        self.waiting().request().unwrap().tags.clone()
    }

    pub(crate) fn asks_for_a_picture(&self) -> bool {
        self.waiting().request().unwrap().is_pictured
    }

    pub(crate) fn winners(&self) -> Option<Vec<Seat>> {
        self.waiting().outcome().map(|outcome| outcome.winners.clone())
    }

    /// Whether `text` is anywhere in what `viewer` sees or has been told.
    pub(crate) fn shows(&self, viewer: Viewer, text: &str) -> bool {
        format!("{:?} {:?}", self.view(viewer), self.history(viewer).collect::<Vec<_>>()).contains(text)
    }
}
