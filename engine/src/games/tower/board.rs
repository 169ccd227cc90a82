//! What everybody knows, and what follows from it.

use serde::{Deserialize, Serialize};

use super::{Action, BLOCKS, Options, Refusal, Stack, TASKS, Tasks};
use crate::outcome::places;
use crate::{Broken, Effect, Outcome, Request, Seat};

/// What everybody knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// The house rules.
    pub options: Options,
    /// Those who haven't left, clockwise.
    pub present: Vec<Seat>,
    /// Whose turn it is.
    pub turn: Seat,
    /// How far that turn has got.
    pub phase: Phase,
    /// `None` if the tower is a wooden one.
    pub stack: Option<Stack>,
    /// What the block in the hand says.
    pub task: Option<String>,
    /// How many blocks each seat has placed.
    pub placed: Vec<u16>,
    /// Who placed the last one.
    pub last: Option<Seat>,
    /// Who placed one before that, each once, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Seat>,
    /// Who brought the tower down.
    pub loser: Option<Seat>,
    /// A lone player's greatest height before this game.
    pub record: Option<u16>,
    /// Who left in their turn with the tower moving. Until it is still, the next player doesn't answer for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub abandoned: Option<Seat>,
    /// Whether people have joined a lone player's game, and none of them has had a turn yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub newcomers_wait: bool,
}

/// A part of a turn, or of the ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Blocks are being tested and pulled.
    Choosing,
    /// A block is out.
    Holding,
    /// It is on top, and the tower has yet to come to rest.
    Laying,
    /// The game is lost, and the players watch it come down.
    Falling,
    /// The game is over.
    Over,
}

impl Board {
    /// The layers that have stood, an unfinished top among them.
    pub fn height(&self) -> u16 {
        self.blocks_placed().div_ceil(3) + u16::from(BLOCKS / 3)
    }

    /// How many blocks everybody has placed together.
    pub fn blocks_placed(&self) -> u16 {
        self.placed.iter().fold(0, |sum: u16, &placed| sum.saturating_add(placed))
    }

    /// Whether the game has one seat.
    pub fn is_solo(&self) -> bool {
        self.placed.len() == 1
    }

    /// Whether there is somebody to beat. A lone player's game becomes a contest at a latecomer's first turn.
    pub fn is_contest(&self) -> bool {
        !self.is_solo() && !self.newcomers_wait
    }

    /// Whether the tower is down, or coming down.
    pub fn has_fallen(&self) -> bool {
        matches!(self.phase, Phase::Falling | Phase::Over) && (self.loser.is_some() || self.abandoned.is_some())
    }

    /// Whether its height may be a record: a lone player has added to the tower on the screen.
    pub(crate) fn is_for_record(&self) -> bool {
        self.is_solo() && self.stack.is_some() && self.last.is_some()
    }

    /// Whether this game has set a record.
    pub fn is_record(&self) -> bool {
        self.is_for_record() && Some(self.height()) > self.record
    }

    /// Whether `action` may be done now.
    pub fn judge(&self, action: &Action) -> Result<(), Refusal> {
        let has_tasks = self.options.tasks != Tasks::None;
        let allowed = match (action, self.phase, &self.stack) {
            (_, Phase::Over, _) => false,
            (Action::Shift(motion), _, Some(_)) => motion.is_whole(),
            (Action::Finish, phase, _) => phase == Phase::Falling,
            (_, Phase::Falling, _) => false,
            (Action::Fall, ..) | (Action::GoWooden, _, Some(_)) => true,
            (Action::Swap, Phase::Holding, _) => self.task.is_some(),
            (Action::Take(block), Phase::Choosing, Some(stack)) => return stack.may_take(*block, self.options.strict),
            (Action::Lay(slot), Phase::Holding, Some(stack)) => stack.free_slots().contains(slot),
            (Action::Stand, Phase::Laying, Some(stack)) => stack.motion.resting && !stack.hangs(),
            (Action::Draw, Phase::Choosing, None) => has_tasks,
            (Action::Stand, phase, None) => phase != Phase::Choosing || !has_tasks,
            _ => false,
        };
        if allowed { Ok(()) } else { Err(Refusal::NotNow) }
    }

    pub(super) fn request(&self) -> Option<Request> {
        let tags = self.options.tags().filter(|_| self.phase == Phase::Holding && self.task.is_none())?;
        Some(Request::new(&TASKS, 1, tags.into()))
    }

    pub(super) fn pass_turn(&mut self) {
        let next = self.turn.lap(self.placed.len()).skip(1).find(|seat| self.present.contains(seat));
        if let Some(next) = next.filter(|&next| next != self.turn) {
            (self.turn, self.newcomers_wait) = (next, false);
        }
    }

    pub(super) fn credit_block(&mut self, seat: Seat) {
        let placed = &mut self.placed[seat.index()];
        *placed = placed.saturating_add(1);
        if let Some(before) = self.last.replace(seat) {
            self.earlier.insert(0, before);
        }
        self.earlier.retain(|&other| other != seat);
    }

    /// Whether what the last hand did to the tower has yet to play out.
    pub(super) fn is_unsettled(&self) -> bool {
        self.phase == Phase::Laying || self.stack.as_ref().is_some_and(|stack| !stack.motion.resting || stack.hangs())
    }

    /// What the leaving of `seat` would do to the game.
    pub(super) fn departure(&self, seat: Seat) -> Option<Effect> {
        Some(match self.phase {
            Phase::Over => return None,
            Phase::Falling => Effect::GameEnds,
            _ if !self.present.contains(&seat) => return None,
            _ if seat != self.turn && !self.is_contest() => Effect::PlayGoesOn,
            _ if self.present.len() <= 2 => Effect::GameEnds,
            _ if seat == self.turn => Effect::RoundEnds,
            _ => Effect::PlayGoesOn,
        })
    }

    /// A fall is won by the last to have placed a block, of those who saw it. With no fall, whoever is left wins.
    pub(super) fn outcome(&self) -> Outcome {
        if !self.is_contest() {
            return Outcome::new(vec![1; self.placed.len()], Vec::new(), Vec::new());
        }
        let may_win = |&&seat: &&Seat| self.present.contains(&seat) && Some(seat) != self.loser;
        let last_to_place = self.last.iter().chain(&self.earlier).find(may_win);
        let winner = if self.has_fallen() { last_to_place } else { self.present.first() }.copied();
        let merit = |seat| match Some(seat) {
            seat if seat == winner => 3,
            seat if seat == self.loser => 0,
            _ => 1 + u8::from(self.present.contains(&seat)),
        };
        let merits: Vec<u8> = Seat::all(self.placed.len()).map(merit).collect();
        Outcome::new(places(&merits), Vec::from_iter(winner), Vec::from_iter(self.loser))
    }

    pub(super) fn check(&self, seats: usize) -> Result<(), Broken> {
        Broken::unless(self.placed.len() == seats, "every seat has a count")?;
        let mut named =
            self.present.iter().chain(&self.last).chain(&self.earlier).chain(&self.loser).chain(&self.abandoned);
        Broken::unless(named.all(|seat| seat.index() < seats), "whoever is named has a seat")?;
        Broken::unless(self.present.is_sorted_by(|a, b| a < b), "those present have a seat each")?;
        Broken::unless(self.phase == Phase::Over || self.present.contains(&self.turn), "the mover is present")?;
        Broken::unless(self.phase != Phase::Falling || self.has_fallen(), "a fall is somebody's")?;
        let Some(stack) = &self.stack else { return Ok(()) };
        stack.check()?;
        let fits = match (self.phase, stack.hand.map(|block| stack.find(block))) {
            (Phase::Choosing, None) | (Phase::Holding, Some(None)) | (Phase::Falling | Phase::Over, _) => true,
            (Phase::Laying, Some(Some((level, _)))) => level + 1 == stack.layers.len(),
            _ => false,
        };
        Broken::unless(fits, "the hand holds what the turn says")
    }
}
