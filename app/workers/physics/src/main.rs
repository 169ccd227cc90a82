//! The physics, in a wasm of its own. `public/tower-worker.js` starts it, and gives it a clock.

use physics::{Event, Layout, Tower};
use wasm_bindgen::prelude::wasm_bindgen;

/// A [`Tower`], for JavaScript.
#[wasm_bindgen]
pub struct Simulation {
    tower: Tower,
    detail: f32,
}

#[wasm_bindgen]
impl Simulation {
    /// `slots` is the layers end to end, with −1 for a gap.
    #[wasm_bindgen(constructor)]
    pub fn new(thinness: Vec<u8>, slots: Vec<i32>, poses: Vec<i32>) -> Simulation {
        let layers = slots.as_chunks().0.iter().map(|layer| layer.map(|block| block.try_into().ok())).collect();
        Simulation { tower: Tower::new(Layout { thinness, layers, poses }), detail: 0.0 }
    }

    /// Returns the name of the step's event, if it had one. [`Simulation::detail`] has its number.
    pub fn step(&mut self) -> Option<String> {
        let (name, detail) = match self.tower.step()? {
            Event::Gave(give) => ("gave", give),
            Event::Out(block) => ("out", block as f32),
            Event::Fell => ("fell", 0.0),
            Event::Rested => ("rested", 0.0),
        };
        self.detail = detail;
        Some(name.into())
    }

    pub fn detail(&self) -> f32 {
        self.detail
    }

    pub fn resting(&self) -> bool {
        self.tower.is_resting()
    }

    pub fn poses(&self) -> Vec<i32> {
        self.tower.layout().poses
    }

    pub fn slots(&self) -> Vec<i32> {
        self.tower.slots()
    }

    /// Strain, slip and clatter.
    pub fn feel(&self) -> Vec<f32> {
        let feel = self.tower.feel();
        vec![feel.strain, feel.slip, feel.clatter]
    }

    pub fn wake(&mut self, touched: Option<usize>) {
        self.tower.wake(touched);
    }

    pub fn fall(&mut self) {
        self.tower.let_fall();
    }

    pub fn knock(&mut self, block: usize, way: f32) {
        self.tower.knock(block, way);
    }

    pub fn draw(&mut self, block: usize, way: f32) {
        self.tower.draw(block, way);
    }

    pub fn grab(&mut self, block: usize) {
        self.tower.grab(block);
    }

    pub fn drag(&mut self, along: f32, across: f32) {
        self.tower.drag(along, across);
    }

    pub fn release(&mut self) {
        self.tower.let_go();
    }

    pub fn lay(&mut self, slot: usize) {
        self.tower.lay(slot);
    }
}

fn main() {}
