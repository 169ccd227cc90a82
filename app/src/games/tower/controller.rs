//! The player's side of a turn on the screen: what is chosen, and what the scene's events lead to.

use engine::Seat;
use engine::games::tower::{Action, Block, Board, Phase, Stack, Tower};
use leptos::prelude::*;
use tower_messages::{Mode, SceneCommand, SceneEvent, SceneState};

use super::bridge;
use crate::contract::Play;
use crate::platform::sound::{self, Tone};

const MIDDLE_SLOT: u8 = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum PhysicsStatus {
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

/// The screen's own state. It turns buttons, keys and the scene's events into commands and actions.
#[derive(Clone, Copy)]
pub struct Controller {
    pub play: Play<Tower>,
    pub physics: RwSignal<PhysicsStatus>,
    /// How many blocks had been placed when the scene was last started again by itself.
    pub restarted: RwSignal<Option<u16>>,
    pub mode: Memo<Mode>,
    pub chosen: RwSignal<Option<Block>>,
    pub fit: RwSignal<Option<Fit>>,
    /// Whether a button's pull is under way.
    pub pulling: RwSignal<bool>,
    /// Whether the buttons that stand in for a finger are on show.
    pub assisted: RwSignal<bool>,
    aimed: RwSignal<u8>,
    /// The turn whose player has taken the phone. It isn't saved, so a reload locks the tower.
    unlocked: RwSignal<Option<(Seat, u16, usize)>>,
}

/// What identifies a turn. The number of players is part of it, so that the tower locks when somebody comes or goes,
/// and the hint doesn't cover that news.
fn turn_key(board: &Board) -> (Seat, u16, usize) {
    (board.turn, board.blocks_placed(), board.present.len())
}

impl Controller {
    pub fn new(play: Play<Tower>) -> Controller {
        let unlocked = RwSignal::new(None);
        let mode = Memo::new(move |_| {
            let board = &play.view.read().board;
            match board.phase {
                Phase::Falling | Phase::Over => Mode::Fall,
                Phase::Laying => Mode::Lay,
                _ if !board.is_solo() && unlocked.get() != Some(turn_key(board)) => Mode::Locked,
                Phase::Choosing => Mode::Choose,
                Phase::Holding => Mode::Hold,
            }
        });
        Controller {
            play,
            physics: RwSignal::new(PhysicsStatus::Starting),
            restarted: RwSignal::new(None),
            mode,
            chosen: RwSignal::new(None),
            fit: RwSignal::new(None),
            pulling: RwSignal::new(false),
            assisted: RwSignal::new(false),
            aimed: RwSignal::new(MIDDLE_SLOT),
            unlocked,
        }
    }

    pub fn stack<R: Default>(self, read: impl FnOnce(&Stack) -> R) -> R {
        self.play.view.read().board.stack.as_ref().map(read).unwrap_or_default()
    }

    /// The chosen block's layer and slot.
    pub fn chosen_position(self) -> Option<(usize, usize)> {
        self.stack(|stack| stack.find(self.chosen.get()?))
    }

    /// The slot that the held block is over, or is going into.
    pub fn slot(self) -> u8 {
        self.stack(|stack| {
            let free = stack.free_slots();
            let aimed = [self.aimed.get()].into_iter().chain(free.clone()).find(|slot| free.contains(slot));
            stack.hand.and_then(|block| stack.find(block)).map(|(_, slot)| slot as u8).or(aimed)
        })
        .unwrap_or(MIDDLE_SLOT)
    }

    pub fn scene_state(self) -> SceneState {
        let (mode, level) = (self.mode.get(), self.chosen_position().map(|(level, _)| level));
        let free = self.stack(|stack| match level {
            Some(level) if mode == Mode::Choose => stack.layers[level].into_iter().flatten().collect(),
            _ => stack.free_slots(),
        });
        let strict = self.play.view.read().board.options.strict;
        let barred = self.stack(|stack| {
            let blocks = stack.layers.iter().flatten().flatten().copied();
            blocks.filter(|&block| stack.may_take(block, strict).is_err()).collect()
        });
        SceneState {
            mode,
            height: self.stack(|stack| stack.layers.len()),
            chosen: self.chosen.get(),
            slot: self.slot(),
            free,
            barred,
        }
    }

    pub fn unlock(self) {
        self.choose(None);
        self.unlocked.set(Some(turn_key(&self.play.view.read().board)));
    }

    /// Chooses a block one layer up, 1, or down, −1. The first choice is half way up.
    pub fn select_layer(self, direction: isize) {
        let strict = self.play.view.read().board.options.strict;
        let block = self.stack(|stack| {
            let half_way = (stack.layers.len() / 2, MIDDLE_SLOT.into());
            let (level, slot) =
                self.chosen_position().map_or(half_way, |(level, slot)| (level.wrapping_add_signed(direction), slot));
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

    /// Chooses the block or the slot to the right, 1, or to the left, −1.
    pub fn select_next(self, direction: i8) {
        match (self.mode.get(), self.chosen.get()) {
            (Mode::Choose, None) => self.select_layer(0),
            _ => bridge::send(SceneCommand::SelectNext { direction }),
        }
    }

    pub fn knock(self) {
        if let Some(block) = self.chosen.get() {
            self.fit.set(None);
            self.pulling.set(false);
            bridge::send(SceneCommand::Knock { block });
        }
    }

    /// Starts an even pull, or stops one.
    pub fn toggle_pull(self) {
        let Some(block) = self.chosen.get() else { return };
        let starts = !self.pulling.get();
        self.pulling.set(starts);
        bridge::send(if starts { SceneCommand::Pull { block } } else { SceneCommand::Release });
    }

    pub fn lay(self) {
        self.play.act(Action::Lay(self.slot()));
    }

    pub fn handle(self, event: SceneEvent) {
        let play = self.play;
        match event {
            SceneEvent::Ready => self.physics.set(PhysicsStatus::Running),
            SceneEvent::Failed => self.recover(),
            SceneEvent::Tapped(block) => {
                let strict = play.view.read().board.options.strict;
                match self.stack(|stack| stack.may_take(block, strict).err()) {
                    Some(refusal) => play.refuse(&refusal),
                    None => {
                        self.choose(Some(block));
                        self.knock();
                    }
                }
            }
            SceneEvent::Selected(block) => self.choose(Some(block)),
            SceneEvent::Knocked(looseness) => {
                let (fit, tone) = match looseness {
                    0.7.. => (Fit::Loose, Tone::Hollow),
                    0.3.. => (Fit::Snug, Tone::Clack),
                    _ => (Fit::Tight, Tone::Thud),
                };
                self.fit.set(Some(fit));
                sound::play(tone);
            }
            SceneEvent::Grabbed | SceneEvent::Released => self.pulling.set(false),
            SceneEvent::Moved(motion) => play.act(Action::Shift(bridge::engine_motion(motion))),
            SceneEvent::Out(block) => {
                self.choose(None);
                self.aimed.set(MIDDLE_SLOT);
                play.act(Action::Take(block));
            }
            SceneEvent::Aimed(slot) => self.aimed.set(slot),
            SceneEvent::Lay(slot) => play.act(Action::Lay(slot)),
            SceneEvent::Touchdown => sound::play(Tone::Clack),
            SceneEvent::Fell => play.act(Action::Fall),
            SceneEvent::Rested if self.mode.get() == Mode::Lay => {
                play.act(Action::Stand);
                sound::play(Tone::Right);
            }
            SceneEvent::Rested => {}
        }
    }

    /// A scene that was running starts again from the saved poses, but only once a turn, since the poses may be the fault.
    fn recover(self) {
        let turn = Some(self.play.view.read().board.blocks_placed());
        self.pulling.set(false);
        if self.physics.get() == PhysicsStatus::Running && self.restarted.get() != turn {
            self.restarted.set(turn);
            self.physics.set(PhysicsStatus::Starting);
        } else {
            self.physics.set(PhysicsStatus::Failed);
        }
    }

    fn choose(self, block: Option<Block>) {
        if self.pulling.get() {
            self.toggle_pull();
        }
        self.chosen.set(block);
        self.fit.set(None);
    }
}
