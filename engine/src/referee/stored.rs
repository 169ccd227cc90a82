//! Reading a save's `match`: the referee's own parts first, and then the game's, by its rules.

use serde::Deserialize;
use serde_json::Value;

use super::{AnyReferee, Snapshot};
use crate::json::{self, BadJson};
use crate::log::Log;
use crate::rules::Rules;
use crate::{Millis, Player, Rng, Seat, Setup};

/// The fields of [`AnyReferee`].
#[derive(Deserialize)]
struct Stored {
    setup: Setup,
    state: Value,
    rng: Rng,
    time: Millis,
    log: Log<Value>,
    notes: Vec<Value>,
    undo: Vec<Snapshot<Value>>,
    #[serde(default)]
    untouched: bool,
    #[serde(default)]
    left: Vec<Seat>,
    #[serde(default)]
    latecomers: Vec<Player>,
    #[serde(default)]
    yet_to_look: Vec<Seat>,
}

impl AnyReferee {
    /// The match is yet to be checked.
    pub(crate) fn read(rules: &'static dyn Rules, stored: &Value) -> Result<Self, BadJson> {
        let Stored { setup, state, rng, time, log, notes, undo, untouched, left, latecomers, yet_to_look } =
            json::read(stored)?;
        let state = rules.read_state(&state).map_err(|error| error.within("state"))?;
        let log = log.read(&|line| rules.read_line(line)).map_err(|error| error.within("log"))?;
        let notes = each("notes", notes, |note| rules.read_note(&note))?;
        let undo = each("undo", undo, |Snapshot { state, rng, time, log_len, journal_len, untouched, seating }| {
            let state = rules.read_state(&state).map_err(|error| error.within("state"))?;
            Ok(Snapshot { state, rng, time, log_len, journal_len, untouched, seating })
        })?;
        let journal = None;
        Ok(AnyReferee {
            rules,
            setup,
            state,
            rng,
            time,
            log,
            notes,
            undo,
            untouched,
            left,
            latecomers,
            yet_to_look,
            journal,
        })
    }
}

fn each<A, B>(field: &str, items: Vec<A>, read: impl Fn(A) -> Result<B, BadJson>) -> Result<Vec<B>, BadJson> {
    let item = |(index, item)| read(item).map_err(|error| error.within(&format!("{field}[{index}]")));
    items.into_iter().enumerate().map(item).collect()
}
