//! What a viewer knows, and what that lets them do.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Action, BELT, Cell, Dir, Heap, Item, MOST_SEATS, Options, Refusal, Replay};
use crate::outcome::places;
use crate::{Outcome, Prompt, PromptKind, Seat, Waiting};

/// What everybody knows, even when reports are private.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// The house rules.
    pub options: Options,
    /// By seat.
    pub status: ArrayVec<Status, MOST_SEATS>,
    /// Who begins each round.
    pub first: Seat,
    /// Whose turn it is.
    pub turn: Seat,
    /// Cells are named in round 0.
    pub round: u32,
    /// The last round in which somebody was wounded, died or carried a treasure out.
    pub eventful: u32,
    /// How it ended.
    pub end: Option<End>,
}

/// Where a player stands in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// Yet to name a starting cell.
    Arriving,
    /// In play.
    Walking,
    /// Just wounded, and out of reach until their turn.
    Fleeing,
    /// Out of the game.
    Dead,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// They carried out the true treasure.
    Treasure(Seat),
    /// They are the last alive.
    Survivor(Seat),
    /// It was agreed, or nobody is left.
    Draw,
}

/// What a player has been told of themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit {
    /// Up to three.
    pub bullets: u8,
    /// Up to three.
    pub grenades: u8,
    /// Charges for building a wall: one at most.
    pub bricks: u8,
    /// The treasure or body in their arms.
    pub load: Option<Item>,
    /// One more wound kills.
    pub wounded: bool,
    /// The turns that they have left to reach a Hospital.
    pub fever: Option<u8>,
    /// They were cured once.
    pub immune: bool,
    /// The way that they left the labyrinth.
    pub outside: Option<Dir>,
    /// What lay at their feet when they last looked.
    pub underfoot: Heap,
    /// They have taken this turn's step, and lingered.
    pub stepped: bool,
}

impl Kit {
    /// Whether they are well enough to carry things.
    pub fn is_fit(&self) -> bool {
        !self.wounded && self.fever.is_none()
    }

    /// How many of this they carry.
    pub fn count(&self, item: Item) -> u8 {
        match item {
            Item::Bullet => self.bullets,
            Item::Grenade => self.grenades,
            Item::Treasure | Item::Body => (self.load == Some(item)).into(),
        }
    }
}

impl Board {
    /// The status of `seat`.
    pub fn status(&self, seat: Seat) -> Status {
        self.status.get(seat.index()).copied().unwrap_or(Status::Dead)
    }

    /// Whether the player to move has a cell to name, which they do in secret.
    pub fn is_naming(&self) -> bool {
        matches!(self.status(self.turn), Status::Arriving | Status::Fleeing)
    }

    /// How many whole rounds have gone by since anybody was hurt or carried anything out.
    pub fn idle_rounds(&self) -> u32 {
        self.round.saturating_sub(self.eventful).saturating_sub(1)
    }

    /// Whether the host suggests a draw.
    pub fn offers_draw(&self) -> bool {
        self.status.len() > 1 && self.idle_rounds() >= u32::from(self.options.size).pow(2)
    }

    pub(super) fn waiting(&self, mover: &Kit) -> Waiting {
        let prompt = match self.end {
            Some(end) => return Waiting::over(self.outcome(end)),
            None if self.options.private || self.is_naming() => Prompt::private(PromptKind::Turn, self.turn),
            None if mover.outside.is_some() => Prompt::public(PromptKind::Forced, self.turn),
            // A turn on the explorer's own screen waits for no beat, and alone they have nobody to wait for.
            None if self.status.len() == 1 => Prompt::private(PromptKind::Turn, self.turn),
            None => Prompt::public(PromptKind::Turn, self.turn),
        };
        Waiting::on([prompt])
    }

    /// The winner, then the living, then the dead.
    fn outcome(&self, end: End) -> Outcome {
        let winner = match end {
            End::Treasure(seat) | End::Survivor(seat) => Some(seat),
            End::Draw => None,
        };
        let merit = |seat| (Some(seat) == winner, self.status(seat) != Status::Dead);
        let merits: Vec<_> = Seat::all(self.status.len()).map(merit).collect();
        Outcome::new(places(&merits), winner.into_iter().collect(), Vec::new())
    }
}

/// What one viewer knows now. Until the end a player's holds nothing of the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The public facts.
    pub board: Board,
    /// The viewer, if they are one player.
    pub seat: Option<Seat>,
    /// By seat: everybody's when reports are public, and otherwise just the viewer's.
    pub kits: ArrayVec<Option<Kit>, MOST_SEATS>,
    /// The cell that the viewer last named.
    pub named: Option<Cell>,
    /// The true map and every path: for the host, and for anybody once the game is over.
    pub replay: Option<Box<Replay>>,
}

impl View {
    /// What the viewer knows of `seat`.
    pub fn kit(&self, seat: Seat) -> Option<Kit> {
        self.kits.get(seat.index()).copied().flatten()
    }

    /// Whether the player to move may do this, as far as the viewer knows.
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        let unless = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        let (board, status) = (&self.board, self.board.status(self.board.turn));
        let kit = self.kit(board.turn).filter(|_| board.end.is_none()).ok_or(Refusal::NotNow)?;
        match action {
            Action::Draw => Ok(()),
            Action::Name(cell) if board.is_naming() => unless(cell.fits(board.options.size), Refusal::OffTheMap),
            Action::Name(_) => Err(Refusal::NotNow),
            Action::Remain => unless(status == Status::Fleeing, Refusal::NotNow),
            _ if board.is_naming() => Err(Refusal::NotNow),
            Action::Go { way, .. } if kit.outside.is_some() => {
                unless(way == kit.outside.map(Dir::back), Refusal::Outside)
            }
            _ if kit.outside.is_some() => Err(Refusal::Outside),
            Action::Go { .. } => unless(!kit.stepped, Refusal::Stepped),
            Action::End => unless(kit.stepped, Refusal::NotNow),
            Action::Shoot(_) => unless(kit.bullets > 0, Refusal::HaveNone),
            Action::Throw(_) => unless(kit.grenades > 0, Refusal::HaveNone),
            Action::Build(_) => unless(kit.bricks > 0, Refusal::HaveNone),
            Action::Drop(item) => unless(kit.count(item) > 0, Refusal::HaveNone),
            Action::Take(item) => {
                unless(kit.underfoot.count(item) > 0, Refusal::NoneHere)?;
                unless(kit.is_fit(), Refusal::TooWeak)?;
                unless(kit.count(item) < BELT, Refusal::BeltFull)
            }
        }
    }

    /// Whether the viewer may do this. Anybody may speak for the table in a draw.
    pub(super) fn judge(&self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Draw if self.board.end.is_none() => Ok(()),
            _ if self.seat == Some(self.board.turn) => self.allows(action),
            _ => Err(Refusal::NotNow),
        }
    }

    /// A sample of the moves: cells to name are taken along the diagonal, and a draw is left out until play has
    /// gone quiet for a while, so that a game played at random gets somewhere first.
    pub(super) fn actions(&self) -> Vec<Action> {
        let (board, mut all) = (&self.board, Vec::new());
        if self.seat != Some(board.turn) {
            return all;
        }
        let size = board.options.size;
        all.extend((0..size.into()).filter_map(|step| Cell::within(size, step, step)).map(Action::Name));
        all.extend([Action::Remain, Action::End, Action::Go { way: None, linger: false }]);
        for dir in Dir::ALL {
            let lingering = Action::Go { way: Some(dir), linger: true };
            all.extend([Action::step(dir), lingering, Action::Shoot(dir), Action::Throw(dir), Action::Build(dir)]);
        }
        all.extend(Item::ALL.into_iter().flat_map(|item| [Action::Take(item), Action::Drop(item)]));
        all.extend((board.idle_rounds() >= 4).then_some(Action::Draw));
        all.retain(|&action| self.allows(action).is_ok());
        all
    }

    /// The step back in, for a player who is outside on their turn.
    pub(super) fn way_back(&self) -> Option<Action> {
        let back = Action::step(self.kit(self.seat?)?.outside?.back());
        self.judge(back).ok().map(|()| back)
    }
}
