//! Hints' reasons.

use super::super::{Action, Kriegspiel, Reason};
use crate::kit::chess::{Kind, Squares};
use crate::testing::advice::{Case, check_reasons};
use crate::{Game, Level, Player, Setup};

#[test]
fn every_reason_is_true_of_the_umpires_board() {
    let setup = |preset: &crate::Preset| {
        let mut setup = Setup::new(&Kriegspiel::META, vec![Player::default(); 2]);
        setup.choose(&Kriegspiel::META, preset.id);
        setup
    };
    let setups: Vec<Setup> = Kriegspiel::META.presets.iter().map(setup).collect();
    check_reasons::<Kriegspiel>(&setups, Level::Plain, 9, |Case { before, action, after, .. }, reason| {
        let Action::Try(tried) = *action else { return reason == Reason::Asks || matches!(reason, Reason::Men(_)) };
        let (board, next, us, to) = (&before.position, &after.position, before.position.turn(), tried.to);
        let (stood, pawns) = (board != next, board.pieces(us, Kind::Pawn));
        let defenders = |square| next.attackers(square, us, next.occupied());
        match reason {
            Reason::TakesBack => board.side(!us).has(to),
            Reason::InCheck => !board.checkers(us).is_empty(),
            Reason::PawnCanTake => board
                .moves()
                .iter()
                .any(|it| it.source().is_some_and(|from| pawns.has(from) && from.file() != it.to.file())),
            Reason::Probes => !stood || next.side(!us).len() < board.side(!us).len(),
            Reason::Promotes => tried.promotes(pawns),
            Reason::Castles => !stood || board.pieces(us, Kind::Rook) != next.pieces(us, Kind::Rook),
            Reason::Runs(steps) => pawns.has(tried.source().unwrap()) && us.advance(to) + steps as i8 == 7,
            Reason::Guarded(kind) => !stood || defenders(to).meets(next.all(kind)),
            Reason::Reaches(most) => {
                !stood || Squares::ALL.iter().filter(|&it| defenders(it).has(to)).count() <= usize::from(most)
            }
            Reason::Asks | Reason::Men(_) => false,
        }
    });
}
