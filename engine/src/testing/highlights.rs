//! A game's highlights, for an ending that a test makes up.

use crate::{Game, Highlight, Outcome, Player, Referee, Seat, Setup, Viewer};

/// The table's view of a fresh deal for so many, for a test to change.
pub fn table<G: Game>(seats: usize) -> G::View {
    let setup = Setup::new(&G::META, vec![Player::default(); seats]);
    Referee::<G>::new(setup, 1).expect("the game takes that table").view(Viewer::Table)
}

/// Each highlight as `kind [seats] number word`, where seat 0 has won and seat 1 has lost.
pub fn of<G: Game>(table: &G::View, told: &[G::Event]) -> Vec<String> {
    let outcome = Outcome::new(vec![1, 2], vec![Seat(0)], vec![Seat(1)]);
    let show = |Highlight { kind, seats, number, word }| {
        let seats: Vec<u8> = seats.iter().map(|seat| seat.0).collect();
        format!("{kind} {seats:?} {number} {word}").trim_end().to_owned()
    };
    (G::EXTRAS.highlights)(table, &told.iter().collect::<Vec<_>>(), &outcome).into_iter().flatten().map(show).collect()
}
