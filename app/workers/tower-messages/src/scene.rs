//! Between the app and the `<tower-scene>` element.

use serde::{Deserialize, Serialize};

/// The tower that the scene starts from: its `data-stack` attribute.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SavedTower {
    /// How much thinner than the standard each block is, in thousandths.
    pub thinness: Vec<u8>,
    /// The blocks in each layer's three slots, from the table up.
    pub layers: Vec<[Option<u8>; 3]>,
    /// The block that is out of the tower, or is being laid.
    pub held: Option<u8>,
    pub motion: Motion,
}

/// Where the blocks are, for a save.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Motion {
    /// Each block's centre and quaternion, in 100,000ths; empty until the tower is touched.
    pub poses: Vec<i32>,
    pub resting: bool,
    /// The block that was last handled.
    // Without the attribute, serde would read a missing field as `None`.
    #[serde(deserialize_with = "Option::deserialize")]
    pub touched: Option<u8>,
}

/// What a finger on the scene may do.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Mode {
    /// Only turn the view: the phone is being passed.
    Locked,
    Choose,
    Hold,
    Lay,
    Fall,
}

/// The state of the turn, which the app keeps up to date in the scene's `data-turn` attribute.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SceneState {
    pub mode: Mode,
    /// The tower's height, in layers.
    pub height: usize,
    pub chosen: Option<u8>,
    /// The slot that the held block is over.
    pub slot: u8,
    /// The free slots while a block is out, and otherwise the blocks in the chosen one's layer.
    pub free: Vec<u8>,
    /// The blocks that may not be taken.
    pub barred: Vec<u8>,
}

/// What a button or a key asks of the scene: the detail of an `igroteka:tower` event.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub enum SceneCommand {
    Knock {
        block: u8,
    },
    /// Pull the block out at an even pace.
    Pull {
        block: u8,
    },
    Release,
    /// Turn the view by quarters of a circle.
    Rotate {
        quarters: i8,
    },
    /// Choose the block or slot to the right, 1, or to the left, −1.
    SelectNext {
        direction: i8,
    },
}

/// What the scene tells the app: the detail of its `report` event.
#[derive(Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum SceneEvent {
    Ready,
    /// A worker didn't start, has died or has stopped answering, or a message couldn't be read.
    Failed,
    Tapped(u8),
    /// The block that a finger has begun to pull, or that [`SceneCommand::SelectNext`] chose.
    Selected(u8),
    /// How far a knock moved the block: 0 is stuck, and 1 is free.
    Knocked(f32),
    Grabbed,
    /// The page lost the focus, so the block was let go.
    Released,
    Moved(Motion),
    /// This block is clear of the tower.
    Out(u8),
    /// The held block is now over this slot.
    Aimed(u8),
    /// The player has tapped this slot, to lay the held block in it.
    Lay(u8),
    /// The block that is being laid has met the tower.
    Touchdown,
    Fell,
    Rested,
}
