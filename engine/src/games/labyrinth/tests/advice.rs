//! Hints' reasons.

use super::super::{Action, Aim, Item, Labyrinth, Reason, Side, Terrain};
use crate::testing::advice::{Case, check_reasons};
use crate::{Game, Level, Player, Seat, Setup};

#[test]
fn every_reason_is_true_of_the_map() {
    let setups = [(2, "first"), (3, "classic"), (4, "first"), (2, "peaceful"), (3, "first"), (4, "classic")].map(
        |(count, preset)| {
            let mut setup = Setup::new(&Labyrinth::META, vec![Player::default(); count]);
            setup.choose(&Labyrinth::META, preset);
            setup
        },
    );
    check_reasons::<Labyrinth>(&setups, Level::Plain, 11, |Case { before, seat, action, after }, reason| {
        let (me, kit) = (before.explorers[seat.index()], |seat: Seat| before.kit(seat));
        let is_laden = |seat| kit(seat).load == Some(Item::Treasure);
        let needs = |aim| match aim {
            Aim::Hospital => !kit(*seat).is_fit(),
            Aim::Exit => is_laden(*seat),
            Aim::Treasure => !is_laden(*seat) && kit(*seat).is_fit(),
        };
        match (reason, *action) {
            (Reason::Start, _) => before.board.round == 0,
            (Reason::Outside, _) => me.kit.outside.is_some(),
            (Reason::WayOut, _) => is_laden(*seat) && (after.kit(*seat).outside.is_some() || after.board.end.is_some()),
            // Nobody builds walls in these games, so what was open still is.
            (Reason::Open(aim), Action::Go { way: Some(dir), .. }) => {
                needs(aim) && before.map.side(me.at, dir) == Side::Open
            }
            (Reason::Untried(aim) | Reason::Seeks(aim), _) => needs(aim),
            (Reason::Drifts, _) => matches!(before.map.ground(me.at).terrain(), Terrain::River | Terrain::Pit),
            (Reason::Stepped, _) => me.kit.stepped,
            (Reason::Laden(rival), _) => is_laden(rival),
            (Reason::Wounded(rival), _) => kit(rival).wounded,
            (Reason::Wall, Action::Throw(dir)) => before.replay.map.side(me.at, dir) != Side::Open,
            (Reason::Treasure, _) => after.kit(*seat).load == Some(Item::Treasure),
            (Reason::Free, _) => after.board.turn == *seat || after.board.end.is_some(),
            _ => false,
        }
    });
}
