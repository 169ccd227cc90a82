//! What the players settle before a game starts.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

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
    /// What these players' last game left for this one; see [`Game::carry`](crate::Game::carry).
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub carried: Value,
    /// What the players bring to the game, such as a map that they drew. A rematch keeps it.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub brought: Value,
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
        }
    }

    /// Switches to a preset, and drops any changes made to the last one.
    pub fn choose(&mut self, meta: &Meta, preset: &str) {
        self.preset = preset.into();
        self.options = meta.values(preset);
    }

    /// How the game before this rematch ended.
    pub fn previous(&self) -> Option<&Outcome> {
        self.series.last()
    }

    pub(crate) fn check(&self, meta: &Meta) -> Result<(), BadSetup> {
        let seats = self.players.len();
        if !meta.seats.contains(&seats) || !self.series.iter().all(|outcome| outcome.fits(seats)) {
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
