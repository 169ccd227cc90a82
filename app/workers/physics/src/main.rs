//! The physics, in a wasm of its own. `public/tower-worker.js` starts it, and gives it a clock.

use physics::{Layout, Tower};
use tower_messages::{PhysicsCommand, PhysicsEvent, PhysicsFrame};
use wasm_bindgen::prelude::wasm_bindgen;

/// A [`Tower`] for JavaScript: [`PhysicsCommand`]s in and [`PhysicsFrame`]s out, both as JSON.
#[wasm_bindgen]
#[derive(Default)]
pub struct Simulation {
    tower: Option<Tower>,
    applied: u32,
}

const NOT_LOADED: &str = "the physics has no tower yet";

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Simulation {
        Simulation::default()
    }

    /// Applies a command. Returns a frame if there is news that no step will bring.
    pub fn apply(&mut self, command: &str) -> Result<Option<String>, String> {
        let command = serde_json::from_str(command).map_err(|error| format!("unreadable physics command: {error}"))?;
        let mut event = None;
        match (command, &mut self.tower) {
            (PhysicsCommand::Load { thinness, layers, poses }, tower) => {
                event = settle(tower.insert(Tower::new(Layout { thinness, layers, poses })));
            }
            (_, None) => return Err(NOT_LOADED.into()),
            (PhysicsCommand::Wake(touched), Some(tower)) => tower.wake(touched),
            (PhysicsCommand::Fall, Some(tower)) => tower.let_fall(),
            (PhysicsCommand::Knock { block, direction }, Some(tower)) => tower.knock(block, direction),
            (PhysicsCommand::Pull { block, direction }, Some(tower)) => tower.pull(block, direction),
            (PhysicsCommand::Grab(block), Some(tower)) => tower.grab(block),
            (PhysicsCommand::Drag { along, across }, Some(tower)) => tower.drag(along, across),
            (PhysicsCommand::Release, Some(tower)) => tower.release(),
            (PhysicsCommand::Lay(slot), Some(tower)) => tower.lay(slot),
        }
        self.applied += 1;
        (event.is_some() || self.resting()).then(|| self.frame(event)).transpose()
    }

    /// Moves on by one step, and returns its frame.
    pub fn step(&mut self) -> Result<String, String> {
        let event = self.tower.as_mut().and_then(Tower::step);
        self.frame(event)
    }

    /// Whether a step would do nothing.
    pub fn resting(&self) -> bool {
        self.tower.as_ref().is_none_or(Tower::is_resting)
    }

    fn frame(&self, event: Option<PhysicsEvent>) -> Result<String, String> {
        let tower = self.tower.as_ref().ok_or(NOT_LOADED)?;
        let frame = PhysicsFrame {
            event,
            resting: tower.is_resting(),
            applied: self.applied,
            poses: tower.layout().poses,
            slots: tower.slots(),
            feedback: tower.feedback(),
        };
        serde_json::to_string(&frame).map_err(|error| error.to_string())
    }
}

/// Lets a newly built tower come to rest before it is first shown. Returns the event of its fall, if it falls instead.
fn settle(tower: &mut Tower) -> Option<PhysicsEvent> {
    while !tower.is_resting() {
        if let fell @ Some(PhysicsEvent::Fell) = tower.step() {
            return fell;
        }
    }
    None
}

fn main() {}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::Simulation;

    fn load(simulation: &mut Simulation, layers: Value) -> Value {
        let command = json!({ "Load": { "thinness": [0, 0, 0], "layers": layers, "poses": [] } });
        simulation.apply(&command.to_string()).unwrap().unwrap().parse().unwrap()
    }

    #[test]
    fn a_command_that_is_malformed_or_comes_before_the_tower_is_an_error() {
        let mut simulation = Simulation::new();
        assert!(simulation.apply(r#"{"Grab":0}"#).unwrap_err().contains("no tower"));
        load(&mut simulation, json!([[0, 1, 2]]));
        assert!(simulation.apply(r#"{"Grab":"0"}"#).unwrap_err().contains("unreadable"));
        assert!(simulation.resting());

        assert_eq!(simulation.apply(r#"{"Grab":0}"#), Ok(None));
        let frame: Value = simulation.step().unwrap().parse().unwrap();
        assert_eq!((&frame["applied"], &frame["resting"]), (&json!(2), &json!(false)));
    }

    #[test]
    fn a_new_tower_is_first_shown_at_rest_or_as_it_falls() {
        let frame = load(&mut Simulation::new(), json!([[0, 1, 2]]));
        assert_eq!((&frame["event"], &frame["resting"]), (&Value::Null, &json!(true)));
        let frame = load(&mut Simulation::new(), json!([[null, null, null], [0, 1, 2]]));
        assert_eq!((&frame["event"], &frame["resting"]), (&json!({ "type": "Fell" }), &json!(false)));
    }
}
