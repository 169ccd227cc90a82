//! What the players settle before a game starts.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::challenge::Challenge;
use crate::{Meta, OptionValues, Outcome, Player};

/// A table that is ready to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// Clockwise.
    pub players: Vec<Player>,
    /// The preset that the options started from.
    pub preset: String,
    /// Every option's value.
    pub options: OptionValues,
    /// Who is listed in a window.
    pub pace: Pace,
    /// How the earlier games of this run of rematches ended, oldest first.
    pub series: Vec<Outcome>,
    /// What these players' last game left for this one; see [`CarryOver`](crate::CarryOver).
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub carried: Value,
    /// What the players bring to the game, such as a map that they drew. A rematch keeps it.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub brought: Value,
    /// Marks a match that counts for nothing: it is in no tally, history, standings or record, takes nobody's turn to
    /// play, and isn't kept among past games. The text is for whoever dealt it, to know it by. A rematch is for real.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<String>,
    /// The position to start from, if this is a [daily challenge](crate::Challenges).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Challenge>,
}

/// Who is listed in a window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    /// Everybody with the right to step in, so that the list gives nothing away.
    #[default]
    Discreet,
    /// Only those who can, which tells the table something of their hands.
    Quick,
}

/// Why a game can't start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSetup {
    /// Too few or too many players for the game.
    #[error("the game doesn't take this many players")]
    Seats,
    /// An option, a value or a bot that the game doesn't have.
    #[error("the game has no {0}")]
    Unknown(String),
    /// The options don't fit this table; the game names the reason, and the app words it.
    #[error("the options don't fit this table: {0}")]
    Misfit(&'static str),
}

impl Setup {
    /// These players, with the game's first preset.
    pub fn new(meta: &Meta, players: Vec<Player>) -> Setup {
        let preset = meta.presets.first().map_or("", |preset| preset.id);
        let options = meta.values(preset);
        Setup {
            players,
            preset: preset.into(),
            options,
            pace: Pace::default(),
            series: Vec::new(),
            carried: Value::Null,
            brought: Value::Null,
            practice: None,
            challenge: None,
        }
    }

    /// Switches to a preset. The players' own changes stay, wherever it doesn't set that option itself.
    pub fn choose(&mut self, meta: &Meta, preset: &str) {
        self.choose_keeping(meta, preset, &mut OptionValues::new());
    }

    /// The same, with their changes kept in `own` from one call to the next, so that one which a preset
    /// overrules comes back with a preset that doesn't.
    pub fn choose_keeping(&mut self, meta: &Meta, preset: &str, own: &mut OptionValues) {
        let sets = |preset: &str, id: &str| {
            meta.preset(preset).is_some_and(|preset| preset.values.iter().any(|(set, _)| *set == id))
        };
        for (id, usual) in meta.values(&self.preset) {
            match self.options.get(&id) {
                Some(value) if *value != usual => _ = own.insert(id, value.clone()),
                _ if !sets(&self.preset, &id) => _ = own.remove(&id),
                _ => {}
            }
        }
        self.preset = preset.into();
        self.options = meta.values(preset);
        let kept = own.iter().filter(|(id, _)| !sets(preset, id));
        self.options.extend(kept.map(|(id, value)| (id.clone(), value.clone())));
    }

    /// How the game before this rematch ended.
    pub fn previous(&self) -> Option<&Outcome> {
        self.series.last()
    }

    /// Whether the game can have this many seats. A challenge may be for one.
    pub(crate) fn takes(&self, meta: &Meta, seats: usize) -> bool {
        meta.seats.contains(&seats) || (seats == 1 && self.challenge.is_some())
    }

    pub(crate) fn check(&self, meta: &Meta) -> Result<(), BadSetup> {
        let seats = self.players.len();
        if !self.takes(meta, seats) || !self.series.iter().all(|outcome| outcome.fits(seats)) {
            return Err(BadSetup::Seats);
        }
        if let Some(level) =
            self.players.iter().filter_map(|player| player.bot).find(|level| !meta.bots.contains(level))
        {
            return Err(BadSetup::Unknown(format!("{} bot", level.id())));
        }
        if !meta.presets.is_empty() && meta.preset(&self.preset).is_none() {
            return Err(BadSetup::Unknown(format!("preset {}", self.preset)));
        }
        for (id, value) in &self.options {
            if !meta.options.iter().any(|option| option.id == id && option.values().contains(value)) {
                return Err(BadSetup::Unknown(format!("{id} = {value:?}")));
            }
        }
        Ok(())
    }

    /// Fills in options that are missing and resets those that don't apply, so that the rules
    /// never see a trump pass without transfers.
    pub(crate) fn resolve<T: DeserializeOwned>(&mut self, meta: &Meta) -> Result<T, BadSetup> {
        self.check(meta)?;
        for option in meta.options {
            if !self.options.contains_key(option.id) || !option.applies(meta, &self.options) {
                self.options.insert(option.id.into(), option.default_value());
            }
        }
        crate::json::read(&serde_json::json!(self.options)).map_err(|_| BadSetup::Unknown("such options".into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::OptionValue::{self, Number};
    use crate::{OptionSpec, Preset};

    const META: Meta = Meta {
        options: &[
            OptionSpec::switch("quick"),
            OptionSpec::switch("wild"),
            OptionSpec::choice("laps", &[Number(1), Number(2), Number(3)], 0),
        ],
        presets: &[Preset::new("plain", &[]), Preset::new("quick", &[("quick", OptionValue::ON), ("laps", Number(2))])],
        ..Meta::new("test", 1..=2)
    };

    fn changed() -> Setup {
        let mut setup = Setup::new(&META, Vec::new());
        setup.options.extend([("wild".into(), OptionValue::ON), ("laps".into(), Number(3))]);
        setup
    }

    #[test]
    fn house_rules_survive_a_preset_that_does_not_set_them_and_a_preset_takes_its_own_away() {
        let mut setup = changed();
        setup.choose(&META, "quick");
        assert_eq!(serde_json::json!(setup.options), serde_json::json!({ "quick": true, "wild": true, "laps": 2 }));
        setup.choose(&META, "plain");
        assert_eq!(serde_json::json!(setup.options), serde_json::json!({ "quick": false, "wild": true, "laps": 1 }));
    }

    #[test]
    fn an_overruled_house_rule_comes_back_and_one_that_was_switched_off_does_not() {
        let (mut setup, mut own) = (changed(), OptionValues::new());
        setup.choose_keeping(&META, "quick", &mut own);
        setup.options.insert("wild".into(), OptionValue::OFF);
        setup.choose_keeping(&META, "plain", &mut own);
        assert_eq!(serde_json::json!(setup.options), serde_json::json!({ "quick": false, "wild": false, "laps": 3 }));
    }
}
