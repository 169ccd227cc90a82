//! What the app and `<tower-scene>` say to each other. The other end is `public/js/tower/element.js`.

use engine::games::tower::{Block, Motion};
use serde::{Deserialize, Serialize};

use crate::platform::page;

/// What a finger on the scene may do.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub enum Mode {
    /// Only turn the view: the phone is being passed.
    Locked,
    Choose,
    Hold,
    Lay,
    Fall,
}

/// The element's `data-turn`.
#[derive(Serialize)]
pub struct Turn {
    pub mode: Mode,
    /// In layers.
    pub height: usize,
    pub chosen: Option<Block>,
    pub slot: u8,
    /// The free slots while a block is out, and otherwise the blocks in the chosen one's layer.
    pub free: Vec<u8>,
}

#[derive(Serialize)]
pub enum Order {
    Knock(Block),
    /// Pull it at an even pace.
    Draw(Block),
    Release(()),
    /// Turn the view by this many quarters.
    Turn(i8),
    /// Choose the block or slot to the right, 1, or to the left.
    Step(i8),
}

impl Order {
    pub fn give(self) {
        page::signal_with("tower", &serde_json::to_string(&self).unwrap_or_default());
    }
}

#[derive(Deserialize)]
pub enum Report {
    Ready,
    /// A worker didn't start, has died, or has stopped answering.
    Failed,
    Tapped(Block),
    /// The answer to [`Order::Step`].
    Picked(Block),
    /// How much a knock moved the block, from 0 to 1.
    Gave(f32),
    Grabbed,
    /// The player looked away, and the hand let go.
    Released,
    Moved(Motion),
    Out(Block),
    Aimed(u8),
    Lay(u8),
    /// The block that is being laid has met the tower.
    Touchdown,
    Fell,
    Rested,
}
