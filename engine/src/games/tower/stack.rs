//! The tower on the screen: which block is where, and how the physics last left them.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::{Broken, Rng};

/// How many blocks there are.
pub(crate) const BLOCKS: u8 = 54;
/// The most that a block is thinner than it should be, in thousandths.
const THINNEST: u8 = 30;

/// A block, counted from the bottom of the tower as it was built.
pub type Block = u8;

/// The tower.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    /// How much thinner than it should be each block is, in thousandths. It is what makes some loose.
    pub thinness: Vec<u8>,
    /// The three slots of each layer, from the table up. Each layer lies across the one below.
    pub layers: Vec<[Option<Block>; 3]>,
    /// The block that is out, or is being laid.
    pub hand: Option<Block>,
    /// The physics' last word.
    pub motion: Motion,
}

/// Where the blocks are. The rules keep it for the physics, and read only `resting`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Motion {
    /// For each block, its centre and its quaternion in 100,000ths; empty until the tower is touched.
    pub poses: Vec<i32>,
    /// Whether all is still.
    pub resting: bool,
    /// The block that was last handled.
    pub touched: Option<Block>,
}

impl Motion {
    pub(super) fn is_whole(&self) -> bool {
        let is_pose = |pose: &[i32]| {
            let length = pose[3..].iter().map(|&part| (f64::from(part) / 1e5).powi(2)).sum::<f64>();
            (length - 1.0).abs() < 0.01
        };
        [0, 7 * usize::from(BLOCKS)].contains(&self.poses.len())
            && self.poses.chunks(7).all(is_pose)
            && self.touched.is_none_or(|block| block < BLOCKS)
    }
}

impl Stack {
    pub(super) fn build(rng: &mut Rng) -> Stack {
        Stack {
            thinness: (0..BLOCKS).map(|_| rng.random_range(0..=THINNEST)).collect(),
            layers: (0..BLOCKS).step_by(3).map(|first| [Some(first), Some(first + 1), Some(first + 2)]).collect(),
            hand: None,
            motion: Motion { poses: Vec::new(), resting: true, touched: None },
        }
    }

    /// The layer and the slot of a block that is in the tower.
    pub fn find(&self, block: Block) -> Option<(usize, usize)> {
        let index = self.layers.iter().flatten().position(|&slot| slot == Some(block))?;
        Some((index / 3, index % 3))
    }

    /// Whether a block may be taken. `strict` is the option.
    pub fn may_take(&self, block: Block, strict: bool) -> Result<(), Refusal> {
        let (level, _) = self.find(block).ok_or(Refusal::NotNow)?;
        match self.layers.len() - level {
            1 => Err(Refusal::Top),
            2 if strict && !self.is_topped() => Err(Refusal::UnderTop),
            _ => Ok(()),
        }
    }

    /// The slots in which a block may be laid: the top layer's gaps, or any of a new one.
    pub fn free_slots(&self) -> Vec<u8> {
        let top = self.layers.last().filter(|_| !self.is_topped()).copied().unwrap_or_default();
        (0..3).filter(|&slot| top[usize::from(slot)].is_none()).collect()
    }

    /// Whether a layer has lost its last block, so that the tower can only fall.
    pub(super) fn hangs(&self) -> bool {
        self.layers.contains(&[None; 3])
    }

    pub(super) fn take(&mut self, block: Block) {
        self.layers.iter_mut().flatten().for_each(|slot| _ = slot.take_if(|lying| *lying == block));
        self.hand = Some(block);
    }

    pub(super) fn lay(&mut self, slot: u8) {
        if self.is_topped() {
            self.layers.push([None; 3]);
        }
        let top = self.layers.len() - 1;
        self.layers[top][usize::from(slot)] = self.hand;
        self.motion.resting = false;
    }

    pub(super) fn check(&self) -> Result<(), Broken> {
        let sized = self.thinness.len() == usize::from(BLOCKS) && self.thinness.iter().all(|&by| by <= THINNEST);
        Broken::unless(sized, "every block has its thickness")?;
        Broken::unless(self.motion.is_whole(), "every block has a pose, or none has")?;
        let out = self.hand.filter(|&block| self.find(block).is_none());
        let mut blocks: Vec<Block> = self.layers.iter().flatten().flatten().copied().chain(out).collect();
        blocks.sort_unstable();
        Broken::unless(blocks.into_iter().eq(0..BLOCKS), "every block is in one place")
    }

    fn is_topped(&self) -> bool {
        self.layers.last().is_none_or(|top| !top.contains(&None))
    }
}
