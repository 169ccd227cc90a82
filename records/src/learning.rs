//! Who is new to a game: whether a deal opens with its pictures, and which lines of coaching are still to be shown.

use engine::{BadSetup, Player, Setup, Viewer};
use serde::{Deserialize, Serialize};

use crate::roster::Roster;
use crate::saves::{GameEntry, Saves, open_key};
use crate::storage::{Storage, record};

/// How its keys start. The game's id follows.
pub const KIND: &str = "learnt";

/// Stands for a person's id where a screen is everybody's, or a group's.
const TABLE: &str = "table";

/// One game's record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Learnt {
    /// The ids of the people who have been dealt the game.
    dealt: Vec<String>,
    /// Who is in their first game, with the key of each line that they have been shown, once for each time.
    coached: Vec<(String, Vec<String>)>,
}

impl Learnt {
    /// Adds the people of another phone's record. Coaching goes with the open match, which stays this phone's.
    pub(crate) fn merged(mut self, other: Learnt) -> Learnt {
        other.dealt.into_iter().for_each(|id| self.note_dealt(id));
        self
    }

    fn load(storage: &Storage, game: &str) -> Learnt {
        record::read(storage, &key(game)).unwrap_or_default()
    }

    fn note_dealt(&mut self, id: String) {
        if !self.dealt.contains(&id) {
            self.dealt.push(id);
        }
    }

    fn newcomers(&self, roster: &Roster, people: &[String]) -> Vec<String> {
        // Somebody who came in a backup may be listed by the id that they had there.
        let dealt: Vec<String> = self.dealt.iter().map(|id| roster.resolve(id).unwrap_or_else(|| id.clone())).collect();
        people.iter().filter(|id| !dealt.contains(id)).cloned().collect()
    }

    fn shown_to(&mut self, id: &str) -> Option<&mut Vec<String>> {
        self.coached.iter_mut().find(|(pupil, _)| pupil == id).map(|(_, shown)| shown)
    }
}

impl<G: GameEntry> Saves<'_, G> {
    /// [Deals](Saves::deal), and has whoever is new to the game coached until a match of it is finished. Returns
    /// whether this is the company's first game: whether most of the people at the table are new.
    pub fn deal_with_coaching(&self, game: &'static G, setup: Setup, seed: u64) -> Result<bool, BadSetup> {
        let roster = Roster::load_or(self.storage, 0, self.id_seed);
        let people = people_among(&roster, &setup.players);
        let mut learnt = Learnt::load(self.storage, game.id());
        // Matches from before the record was kept count too, and so do seats that were taken late.
        if !learnt.newcomers(&roster, &people).is_empty() {
            let tables = self.stored_tables(game);
            tables.iter().flat_map(|table| people_among(&roster, table)).for_each(|id| learnt.note_dealt(id));
        }
        if !learnt.coached.is_empty() && self.is_open_match_over(game) {
            learnt.coached.clear();
        }
        self.deal(game, setup, seed)?;

        let newcomers = learnt.newcomers(&roster, &people);
        let is_first = newcomers.len() * 2 > people.len();
        learnt.coached.retain(|(id, _)| if id == TABLE { !is_first } else { people.contains(id) });
        learnt.coached.extend(is_first.then(|| (TABLE.into(), Vec::new())));
        for id in newcomers {
            learnt.coached.push((id.clone(), Vec::new()));
            learnt.note_dealt(id);
        }
        record::write(self.storage, &key(game.id()), &learnt);
        Ok(is_first)
    }

    fn is_open_match_over(&self, game: &G) -> bool {
        self.load(game, &open_key(game)).is_some_and(|open| G::summary(&open).outcome.is_some())
    }

    /// The players of each of the game's matches, results and carried records.
    fn stored_tables(&self, game: &'static G) -> Vec<Vec<Player>> {
        let matches = self.in_play(Some(game)).into_iter().chain(self.past(Some(game)));
        matches.map(|saved| G::summary(&saved.loaded).setup.players).chain(self.series(game).tables()).collect()
    }
}

/// Whoever looks at one screen of a game that is new to them.
#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    game: &'static str,
    id: String,
}

impl Pupil {
    /// `viewer` of a match among `players`, if they are being coached. `id_seed` is for [`Roster::load`].
    pub fn of(
        storage: &Storage,
        game: &'static str,
        players: &[Player],
        viewer: Viewer,
        id_seed: u64,
    ) -> Option<Pupil> {
        let mut learnt = Some(Learnt::load(storage, game)).filter(|learnt| !learnt.coached.is_empty())?;
        let id = match viewer.seat() {
            Some(seat) => Roster::load_or(storage, 0, id_seed).identify(players).get(seat.index())?.clone(),
            None => TABLE.into(),
        };
        learnt.shown_to(&id).is_some().then_some(Pupil { game, id })
    }

    /// Notes that they have met the decision which `line` explains, and returns whether to show it: twice to a person,
    /// and once on the table, where everybody reads it together.
    pub fn meets(&self, storage: &Storage, line: &str) -> bool {
        let (mut learnt, most) = (Learnt::load(storage, self.game), if self.id == TABLE { 1 } else { 2 });
        let Some(shown) = learnt.shown_to(&self.id) else { return false };
        let is_due = shown.iter().filter(|earlier| *earlier == line).count() < most;
        if is_due {
            shown.push(line.into());
            record::write(storage, &key(self.game), &learnt);
        }
        is_due
    }
}

/// The ids of those of `players` who aren't bots.
fn people_among(roster: &Roster, players: &[Player]) -> Vec<String> {
    let seats = roster.identify(players).into_iter().zip(players);
    seats.filter(|(_, player)| player.bot.is_none()).map(|(id, _)| id).collect()
}

fn key(game: &str) -> String {
    format!("{KIND}:{game}")
}
