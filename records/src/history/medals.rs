//! Each person's record against each level of bot. A first win earns that level's medal.

use engine::{Level, Player};
use serde::{Deserialize, Serialize};

use super::{Finish, History, Part, Played, played};
use crate::roster::Roster;

/// The levels that have a medal, weakest first.
pub const LEVELS: [Level; 3] = [Level::Easy, Level::Plain, Level::Strong];

/// For each of [`LEVELS`], the games won and the games played against it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotRecord(pub [(u32, u32); 3]);

/// A game's id, and one person's record in it.
pub(super) type Row = (String, Player, BotRecord);

impl BotRecord {
    /// For each of [`LEVELS`], whether its medal is earned.
    pub fn medals(self) -> [bool; 3] {
        self.0.map(|(wins, _)| wins > 0)
    }

    /// Whether no game against a bot is counted.
    pub fn is_empty(self) -> bool {
        self == BotRecord::default()
    }

    fn plus(mut self, other: BotRecord) -> BotRecord {
        for (own, (wins, games)) in self.0.iter_mut().zip(other.0) {
            *own = (own.0.saturating_add(wins), own.1.saturating_add(games));
        }
        self
    }
}

/// Everybody's records against bots, in every game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BotRecords(Vec<Row>);

impl BotRecords {
    /// Of all the people on this phone together.
    pub fn of_all(&self, game: &str) -> BotRecord {
        self.sum(game, &|_| true)
    }

    /// Of one person, whatever they were called at the time.
    pub fn of(&self, roster: &Roster, game: &str, player: &Player) -> BotRecord {
        let id = |player: &Player| Some(played::people(roster, vec![player.clone()]).pop()??.id);
        id(player).map_or_else(BotRecord::default, |own| self.sum(game, &|other| id(other).as_ref() == Some(&own)))
    }

    fn sum(&self, game: &str, counts: &dyn Fn(&Player) -> bool) -> BotRecord {
        let rows = self.0.iter().filter(|(id, player, _)| id == game && counts(player));
        rows.fold(BotRecord::default(), |sum, &(.., record)| sum.plus(record))
    }
}

impl History {
    /// Over all the history, even if this is only its [latest](History::latest) part.
    pub fn against_bots(&self) -> BotRecords {
        BotRecords(count(self.earlier_against_bots.clone().unwrap_or_default(), &self.games))
    }
}

impl Played {
    /// The place in [`LEVELS`] of the strongest bot that a person's `part` was played against. A bot that wins or
    /// comes last with them is on their side.
    pub fn level_faced(&self, part: &Part) -> Option<usize> {
        let is_rival = |other: &&Part| other.finish != part.finish || part.finish == Finish::Between;
        let level = |other: &Part| LEVELS.iter().position(|&level| Some(level) == other.player.bot);
        let is_person = part.player.bot.is_none() && part.finish != Finish::Left;
        self.parts.iter().filter(is_rival).filter_map(level).max().filter(|_| is_person)
    }
}

/// Adds `games` to `rows`.
pub(super) fn count(mut rows: Vec<Row>, games: &[Played]) -> Vec<Row> {
    for played in games {
        for part in &played.parts {
            let Some(level) = played.level_faced(part) else { continue };
            let mut one = BotRecord::default();
            one.0[level] = ((part.finish == Finish::Won).into(), 1);
            match rows.iter_mut().find(|(game, player, _)| *game == played.game && *player == part.player) {
                Some((.., record)) => *record = record.plus(one),
                None => rows.push((played.game.clone(), part.player.clone(), one)),
            }
        }
    }
    rows
}
