//! A match as one JSON value. Loading is parse, upgrade, check: it never replays moves, so a rule
//! fix can't strand a game. `docs/saves.md` describes the format.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::json::{self, BadJson};
use crate::rules::{self, Rules};
use crate::{AnyReferee, Broken, Game, Referee, Setup};

/// The version of everything in a save but the game's own types.
const FORMAT: u32 = 1;

/// Why a save can't be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// A later release wrote it.
    #[error("the save is from a newer release")]
    Newer,
    /// It is cut short, wrongly shaped, or describes a game that can't be.
    #[error("the save is damaged: {0}")]
    Damaged(String),
}

impl From<BadJson> for LoadError {
    fn from(error: BadJson) -> Self {
        LoadError::Damaged(error.to_string())
    }
}

impl From<Broken> for LoadError {
    fn from(broken: Broken) -> Self {
        LoadError::Damaged(broken.to_string())
    }
}

/// Read on its own first, since a newer release may have changed the shape of everything else.
#[derive(Deserialize)]
struct Header {
    format: u32,
    game: String,
    version: u32,
}

#[derive(Serialize)]
struct Save<'a> {
    format: u32,
    game: &'a str,
    version: u32,
    #[serde(rename = "match")]
    referee: &'a AnyReferee,
    /// It is read apart from the rest, which no damage to it may cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    journal: Option<Keepsake>,
}

/// See [`without_keepsakes`].
#[derive(Serialize)]
struct Keepsake {
    keepsake: String,
}

impl<G: Game> Referee<G> {
    /// Opens what [`AnyReferee::save`] wrote, in this release or an earlier one.
    pub fn load(text: &str) -> Result<Self, LoadError> {
        AnyReferee::load(rules::of::<G>(), text).map(Referee::of)
    }
}

impl AnyReferee {
    /// The whole match as JSON.
    pub fn save(&self) -> String {
        let journal = self.journal_text().map(|keepsake| Keepsake { keepsake });
        let save = Save { format: FORMAT, game: self.meta().id, version: self.meta().version, referee: self, journal };
        serde_json::to_string(&save).expect("a game's types have only maps with string keys")
    }

    fn load(rules: &'static dyn Rules, text: &str) -> Result<Self, LoadError> {
        let save = brought_up_to_date(text, rules)?;
        let mut referee = AnyReferee::read(rules, &save["match"]).map_err(|error| error.within("match"))?;
        referee.check()?;
        referee.read_journal(save["journal"]["keepsake"].as_str().unwrap_or_default());
        Ok(referee)
    }
}

/// What can be told of a save without its game's code, and without building all of it. Nothing of it is checked.
pub struct Glance {
    /// The players and the options in force.
    pub setup: Setup,
    /// See [`Finished::deal`](crate::Finished::deal).
    pub deal: u64,
    /// Whether its journal is still there.
    pub has_journal: bool,
}

/// The parts of a save that a [`Glance`] reads. `serde_json` skips the rest, where [`json`] would build all of it.
#[derive(Deserialize)]
struct Outline {
    #[serde(rename = "match")]
    referee: MatchOutline,
    #[serde(default)]
    journal: Value,
}

#[derive(Deserialize)]
struct MatchOutline {
    setup: Value,
    rng: Value,
}

impl Glance {
    /// Of what [`AnyReferee::save`] wrote.
    pub fn at(save: &str) -> Option<Glance> {
        let Outline { referee, journal } = serde_json::from_str(save).ok()?;
        Some(Glance {
            setup: json::read(&referee.setup).ok()?,
            deal: referee.rng["increment"].as_u64()?,
            has_journal: journal["keepsake"].as_str().is_some_and(|text| !text.is_empty()),
        })
    }
}

/// A save with every text field named `keepsake` emptied, which is how a game marks what it can play on without, such
/// as a past turn's drawing or the journal. Such a text has no quotation marks, and those of any other are escaped.
pub fn without_keepsakes(save: &str) -> String {
    const FIELD: &str = r#""keepsake":""#;
    let mut parts = save.split(FIELD);
    let mut lighter = parts.next().unwrap_or_default().to_owned();
    parts.for_each(|part| lighter.extend([FIELD, part.trim_start_matches(|letter| letter != '"')]));
    lighter
}

fn brought_up_to_date(text: &str, rules: &dyn Rules) -> Result<Value, LoadError> {
    let (meta, mut save) = (rules.meta(), json::value(text)?);
    let header: Header = json::read(&save)?;
    Broken::unless(header.game == meta.id, "it is a save of this game")?;
    if header.format > FORMAT || header.version > meta.version {
        return Err(LoadError::Newer);
    }
    Broken::unless(header.format == FORMAT, "its format was ever written")?;
    (header.version..meta.version).try_for_each(|version| rules.upgrade(version, &mut save))?;
    Ok(save)
}
