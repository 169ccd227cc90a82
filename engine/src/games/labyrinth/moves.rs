//! What players do, what the host tells them, and why it may refuse.

use serde::{Deserialize, Serialize};

use super::{Cell, Dir, Prize, Terrain};
use crate::Seat;

/// Something that can lie on a cell, as the players see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Item {
    Treasure,
    Body,
    Bullet,
    Grenade,
}

impl Item {
    /// In the order that the host lists them.
    pub const ALL: [Item; 4] = [Item::Treasure, Item::Body, Item::Bullet, Item::Grenade];
}

/// How many of each [`Item`] lie on a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heap([u8; 4]);

impl Heap {
    /// How many of this kind.
    pub fn count(self, item: Item) -> u8 {
        self.0[item as usize]
    }

    /// Whether nothing is there.
    pub fn is_empty(self) -> bool {
        self == Heap::default()
    }

    /// The kinds that are there, each with its count.
    pub fn items(self) -> impl Iterator<Item = (Item, u8)> {
        Item::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }

    pub(super) fn plus(mut self, item: Item, change: i8) -> Heap {
        self.0[item as usize] = self.count(item).saturating_add_signed(change);
        self
    }
}

/// Something that a player does. Only `Name`, `Go` and `End` can end a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Names the cell to start on, or to flee to.
    Name(Cell),
    /// Doesn't flee, and takes an ordinary turn instead.
    Remain,
    /// The turn's one step.
    Go {
        /// `None` stays put.
        way: Option<Dir>,
        /// Keeps the turn, to shoot or throw afterwards.
        linger: bool,
    },
    /// Ends a turn that lingered.
    End,
    /// Fires a bullet.
    Shoot(Dir),
    /// Throws a grenade at that side of the cell.
    Throw(Dir),
    /// Builds a wall on that side of the cell.
    Build(Dir),
    /// Picks one up. A treasure or a body is swapped for the one that is being carried.
    Take(Item),
    /// Leaves one on the cell.
    Drop(Item),
    /// The table agrees a draw.
    Draw,
}

impl Action {
    /// A step that ends the turn.
    pub fn step(dir: Dir) -> Action {
        Action::Go { way: Some(dir), linger: false }
    }
}

/// A report, and the player whom it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event(pub Seat, pub Report);

/// What the host says. No report holds a cell, a flow or a pit's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// They named a cell, and this is its kind.
    Placed(Terrain),
    /// They chose not to flee.
    Remained,
    /// The step went through.
    Moved(Dir, Terrain),
    /// A wall stopped the step, where they stood on this.
    Blocked(Dir, Terrain),
    /// They stayed put on this.
    Stayed(Terrain),
    /// They stepped out through an exit.
    Left(Dir),
    /// They stepped back in.
    Returned(Dir, Terrain),
    /// These things lie where they landed.
    Found(Heap),
    /// The things at their feet have changed, through no step of theirs.
    Noticed(Heap),
    /// They landed on a treasure with their hands free.
    Lifted,
    /// They picked this up.
    Took(Item),
    /// They put this down.
    Dropped(Item),
    /// What the hill shows, clockwise from above; `None` is the world outside.
    Saw([Option<Sight>; 4]),
    /// An Arsenal filled their belt.
    Refilled,
    /// A Hospital healed their wound.
    Healed,
    /// A Hospital cured their fever, for good.
    Cured,
    /// They were the first on the tick's cell.
    WokeTick,
    /// They have this many turns to reach a Hospital.
    Infected(u8),
    /// They fired, and hit these players.
    Shot(Dir, Victims),
    /// They threw a grenade, and a wall did or didn't fall.
    Threw(Dir, bool),
    /// They tried to build a wall.
    Built(Dir, Masonry),
    /// Everybody hears that they are wounded.
    Wounded,
    /// Everybody hears that they are dead.
    Died,
    /// Everybody hears what they carried out.
    CarriedOut(Prize),
    /// Their turn is over, which is all that the table hears of it when reports are private.
    Passed,
}

impl Report {
    /// Whether it is the first thing that the host answers to an action.
    pub fn is_lead(self) -> bool {
        use Report::*;
        matches!(self, Placed(_) | Remained | Moved(..) | Blocked(..) | Stayed(_) | Left(_) | Returned(..))
            || matches!(self, Shot(..) | Threw(..) | Built(..) | Took(_) | Dropped(_))
    }

    /// Whether the table hears it even when reports are private.
    pub fn is_public(self) -> bool {
        matches!(self, Report::Wounded | Report::Died | Report::CarriedOut(_) | Report::Passed)
    }
}

/// A cell as it looks from a hill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sight {
    /// Its kind.
    pub terrain: Terrain,
    /// What lies there.
    pub heap: Heap,
    /// Whether anybody stands there.
    pub someone: bool,
}

/// The players whom a shot hit, a bit for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Victims(u8);

impl Victims {
    pub(super) fn of(seats: &[Seat]) -> Victims {
        Victims(seats.iter().map(|seat| 1 << seat.0).sum())
    }

    /// In seat order.
    pub fn seats(self) -> Vec<Seat> {
        Seat::all(super::MOST_SEATS).filter(|seat| self.0 >> seat.0 & 1 == 1).collect()
    }
}

/// What came of building a wall. The charge is spent either way, or it would be a free look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Masonry {
    /// It stands.
    Stands,
    /// There was one already.
    Needless,
    /// It would have closed an exit, cut a river or made the map unfair; the host doesn't say which.
    Crumbles,
}

/// Why an action isn't allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It isn't their turn, or not that part of it.
    NotNow,
    /// The map has no such cell.
    OffTheMap,
    /// They have taken this turn's step.
    Stepped,
    /// Outside, the only move is back in.
    Outside,
    /// They have none of what that takes.
    HaveNone,
    /// None lies here.
    NoneHere,
    /// They have three already.
    BeltFull,
    /// The wounded and the infected carry nothing.
    TooWeak,
}
