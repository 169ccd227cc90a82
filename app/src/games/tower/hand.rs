//! The player's side of a turn on the screen: what is chosen, and what the scene's reports lead to.

use engine::Seat;
use engine::games::tower::{Action, Block, Board, Phase, Stack, Tower};
use leptos::prelude::*;

use super::link::{Mode, Order, Report, Turn};
use crate::contract::Play;
use crate::platform::sound::{self, Tone};

const MIDDLE: u8 = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Physics {
    Starting,
    Running,
    Failed,
}

/// How a block answered a knock.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    Loose,
    Snug,
    Tight,
}

#[derive(Clone, Copy)]
pub struct Hand {
    pub play: Play<Tower>,
    pub physics: RwSignal<Physics>,
    /// How many blocks had been placed when the scene was last started again by itself.
    pub restarted: RwSignal<Option<u16>>,
    pub mode: Memo<Mode>,
    pub chosen: RwSignal<Option<Block>>,
    pub fit: RwSignal<Option<Fit>>,
    /// Whether a button's pull is under way.
    pub drawing: RwSignal<bool>,
    aimed: RwSignal<u8>,
    /// The turn whose player has taken the phone. It isn't saved, so a reload locks the tower.
    unlocked: RwSignal<Option<(Seat, u16, usize)>>,
}

/// It changes when somebody comes or goes too, so that the tower is locked and their news is in sight.
fn turn_of(board: &Board) -> (Seat, u16, usize) {
    (board.turn, board.blocks_placed(), board.present.len())
}

impl Hand {
    pub fn new(play: Play<Tower>) -> Hand {
        let unlocked = RwSignal::new(None);
        let mode = Memo::new(move |_| {
            let board = &play.view.read().board;
            match board.phase {
                Phase::Falling | Phase::Over => Mode::Fall,
                Phase::Laying => Mode::Lay,
                _ if !board.is_solo() && unlocked.get() != Some(turn_of(board)) => Mode::Locked,
                Phase::Choosing => Mode::Choose,
                Phase::Holding => Mode::Hold,
            }
        });
        Hand {
            play,
            physics: RwSignal::new(Physics::Starting),
            restarted: RwSignal::new(None),
            mode,
            chosen: RwSignal::new(None),
            fit: RwSignal::new(None),
            drawing: RwSignal::new(false),
            aimed: RwSignal::new(MIDDLE),
            unlocked,
        }
    }

    pub fn stack<R: Default>(self, read: impl FnOnce(&Stack) -> R) -> R {
        self.play.view.read().board.stack.as_ref().map(read).unwrap_or_default()
    }

    /// The chosen block's layer and slot.
    pub fn place(self) -> Option<(usize, usize)> {
        self.stack(|stack| stack.find(self.chosen.get()?))
    }

    /// The slot that the block in the hand is over, or is going into.
    pub fn slot(self) -> u8 {
        self.stack(|stack| {
            let free = stack.free_slots();
            let aimed = [self.aimed.get()].into_iter().chain(free.clone()).find(|slot| free.contains(slot));
            stack.hand.and_then(|block| stack.find(block)).map(|(_, slot)| slot as u8).or(aimed)
        })
        .unwrap_or(MIDDLE)
    }

    pub fn turn(self) -> Turn {
        let (mode, level) = (self.mode.get(), self.place().map(|(level, _)| level));
        let free = self.stack(|stack| match level {
            Some(level) if mode == Mode::Choose => stack.layers[level].into_iter().flatten().collect(),
            _ => stack.free_slots(),
        });
        Turn {
            mode,
            height: self.stack(|stack| stack.layers.len()),
            chosen: self.chosen.get(),
            slot: self.slot(),
            free,
        }
    }

    pub fn unlock(self) {
        self.choose(None);
        self.unlocked.set(Some(turn_of(&self.play.view.read().board)));
    }

    /// Chooses a block one layer up, 1, or down. The first choice is half way up.
    pub fn climb(self, way: isize) {
        let strict = self.play.view.read().board.options.strict;
        let block = self.stack(|stack| {
            let half_way = (stack.layers.len() / 2, MIDDLE.into());
            let (level, slot) = self.place().map_or(half_way, |(level, slot)| (level.wrapping_add_signed(way), slot));
            let layer = stack.layers.get(level)?;
            layer[slot]
                .into_iter()
                .chain(layer.iter().flatten().copied())
                .find(|&block| stack.may_take(block, strict).is_ok())
        });
        if block.is_some() {
            self.choose(block);
        }
    }

    /// Chooses the block or the slot to the right, 1, or to the left.
    pub fn step(self, way: i8) {
        match (self.mode.get(), self.chosen.get()) {
            (Mode::Choose, None) => self.climb(0),
            _ => Order::Step(way).give(),
        }
    }

    pub fn knock(self) {
        if let Some(block) = self.chosen.get() {
            self.fit.set(None);
            self.drawing.set(false);
            Order::Knock(block).give();
        }
    }

    /// Starts an even pull, or stops one.
    pub fn draw(self) {
        let Some(block) = self.chosen.get() else { return };
        let starts = !self.drawing.get();
        self.drawing.set(starts);
        if starts { Order::Draw(block) } else { Order::Release(()) }.give();
    }

    pub fn lay(self) {
        self.play.act(Action::Lay(self.slot()));
    }

    pub fn hear(self, report: Report) {
        let play = self.play;
        match report {
            Report::Ready => self.physics.set(Physics::Running),
            Report::Failed => self.recover(),
            Report::Tapped(block) => {
                let strict = play.view.read().board.options.strict;
                match self.stack(|stack| stack.may_take(block, strict).err()) {
                    Some(refusal) => play.refuse(&refusal),
                    None => {
                        self.choose(Some(block));
                        self.knock();
                    }
                }
            }
            Report::Picked(block) => self.choose(Some(block)),
            Report::Gave(give) => {
                let (fit, tone) = match give {
                    0.7.. => (Fit::Loose, Tone::Hollow),
                    0.3.. => (Fit::Snug, Tone::Clack),
                    _ => (Fit::Tight, Tone::Thud),
                };
                self.fit.set(Some(fit));
                sound::play(tone);
            }
            Report::Grabbed | Report::Released => self.drawing.set(false),
            Report::Moved(motion) => play.act(Action::Shift(motion)),
            Report::Out(block) => {
                self.choose(None);
                self.aimed.set(MIDDLE);
                play.act(Action::Take(block));
            }
            Report::Aimed(slot) => self.aimed.set(slot),
            Report::Lay(slot) => play.act(Action::Lay(slot)),
            Report::Touchdown => sound::play(Tone::Clack),
            Report::Fell => play.act(Action::Fall),
            Report::Rested if self.mode.get() == Mode::Lay => {
                play.act(Action::Stand);
                sound::play(Tone::Right);
            }
            Report::Rested => {}
        }
    }

    /// A scene that was running starts again from the saved poses, but only once a turn: the fault may be in them.
    fn recover(self) {
        let turn = Some(self.play.view.read().board.blocks_placed());
        self.drawing.set(false);
        if self.physics.get() == Physics::Running && self.restarted.get() != turn {
            self.restarted.set(turn);
            self.physics.set(Physics::Starting);
        } else {
            self.physics.set(Physics::Failed);
        }
    }

    fn choose(self, block: Option<Block>) {
        if self.drawing.get() {
            self.draw();
        }
        self.chosen.set(block);
        self.fit.set(None);
    }
}
