//! What speaks for a move, from the player's kit and the scrap that they are drawing.

use serde::{Deserialize, Serialize};

use super::{Action, Dir, Edge, Event, Item, Kit, Labyrinth, Status, Terrain, View, sketch};
use crate::{Reasons, Seat};

/// What a player has to find next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Their hands are free of one.
    Treasure,
    /// They carry a treasure.
    Exit,
    /// They are wounded or infected.
    Hospital,
}

/// Why a move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// Play has yet to begin.
    Start,
    /// Outside, the only move is back in.
    Outside,
    /// They carry a treasure, and that side is an exit.
    WayOut,
    /// That side is blank on their scrap.
    Untried(Aim),
    /// That side was open when they last knew.
    Open(Aim),
    /// Only what they have to find is certain.
    Seeks(Aim),
    /// Staying put in a river or a pit moves them on.
    Drifts,
    /// They have taken this turn's step.
    Stepped,
    /// This rival carries a treasure.
    Laden(Seat),
    /// This rival is wounded.
    Wounded(Seat),
    /// They met a wall on that side.
    Wall,
    /// It is a treasure that they pick up.
    Treasure,
    /// It doesn't use up the turn.
    Free,
}

impl Reasons for Labyrinth {
    type Reason = Reason;

    fn reason(view: &View, events: &[Event], action: &Action) -> Option<Reason> {
        let (board, seat) = (&view.board, view.seat?);
        let (kit, scrap) = (view.kit(seat)?, sketch(seat, events).pop());
        let here = scrap.as_ref().and_then(|scrap| scrap.patch(scrap.here()));
        let edge = |dir: Dir| here.map_or(Edge::Unknown, |patch| patch.edges[dir as usize]);
        let is_laden = |kit: &Kit| kit.load == Some(Item::Treasure);
        let aim = match kit {
            _ if !kit.is_fit() => Aim::Hospital,
            _ if is_laden(&kit) => Aim::Exit,
            _ => Aim::Treasure,
        };
        let rival = |is: &dyn Fn(&Kit) -> bool| {
            let mut others =
                Seat::all(board.status.len()).filter(|&it| it != seat && board.status(it) == Status::Walking);
            others.find(|&other| view.kit(other).is_some_and(|kit| is(&kit)))
        };
        Some(match *action {
            Action::Name(_) if board.status(seat) == Status::Arriving => Reason::Start,
            Action::Go { .. } if kit.outside.is_some() => Reason::Outside,
            Action::Go { way: Some(dir), .. } => match edge(dir) {
                Edge::Exit if aim == Aim::Exit => Reason::WayOut,
                Edge::Unknown => Reason::Untried(aim),
                Edge::Open => Reason::Open(aim),
                _ => Reason::Seeks(aim),
            },
            Action::Go { .. } if here.is_some_and(|patch| matches!(patch.terrain, Terrain::River | Terrain::Pit)) => {
                Reason::Drifts
            }
            Action::Go { .. } | Action::Name(_) | Action::Remain | Action::Draw => Reason::Seeks(aim),
            Action::End => Reason::Stepped,
            Action::Shoot(_) => {
                let wounded = || rival(&|kit| kit.wounded).map(Reason::Wounded);
                rival(&is_laden).map(Reason::Laden).or_else(wounded).unwrap_or(Reason::Free)
            }
            Action::Throw(dir) if edge(dir) == Edge::Wall => Reason::Wall,
            Action::Take(Item::Treasure) => Reason::Treasure,
            Action::Throw(_) | Action::Build(_) | Action::Take(_) | Action::Drop(_) => Reason::Free,
        })
    }
}
