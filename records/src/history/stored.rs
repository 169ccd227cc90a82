//! The history's two records, which have one format. The catalogue, and the end of most games, need only the small one.

use engine::{Highlight, Player, Seat};
use serde::{Deserialize, Serialize};

use super::{BotRecord, Decision, Finish, History, Part, Played, PlayedId, medals};
use crate::limits::is_short;
use crate::merge::Records;
use crate::storage::quarantine::Reason;
use crate::storage::{Storage, record};

/// The key of the last evening, of who has ever played what, and of how they did against bots.
pub const LATEST: &str = "history:latest";
/// The key of all the evenings before it.
pub const EARLIER: &str = "history:earlier";
/// Both, oldest first.
pub const KEYS: [&str; 2] = [EARLIER, LATEST];

/// The last time that JavaScript has a date for. Adding to it can't overflow.
const END_OF_TIME: u64 = 8_640_000_000_000_000;

/// Rows have no field names, and a player is an index into `players`, so that a year of games stays small.
#[derive(Default, Serialize, Deserialize)]
struct Stored {
    players: Vec<Player>,
    games: Vec<Row>,
    deleted: Vec<IdRow>,
    ends: Vec<u64>,
    trips: Vec<(u64, u64)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    decisions: Vec<Decision>,
    regulars: Vec<(String, Vec<usize>)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    against_bots: Option<Vec<(String, usize, BotRecord)>>,
}

/// The fields of a [`PlayedId`].
type IdRow = (u64, u64, u16);

/// The fields of a [`Played`], of each of its [`Part`]s and of each [`Highlight`].
#[derive(Serialize, Deserialize)]
struct Row(IdRow, String, String, u32, Vec<(usize, u8, Finish)>, Vec<(String, Vec<Seat>, u32, String)>);

impl History {
    /// Only the last evening, and enough of the rest for [`History::has_played`].
    pub fn latest(storage: &Storage) -> History {
        read(storage, LATEST)
    }

    /// The same, and enough for [`History::against_bots`]. Earlier games that were never summed are summed now, once.
    pub fn latest_with_medals(storage: &Storage, now: u64) -> History {
        let latest = History::latest(storage);
        if latest.earlier_against_bots.is_some() || latest.regulars.is_empty() {
            return latest;
        }
        History::change(storage, now, &mut |_| ());
        History::latest(storage)
    }

    /// All of it.
    pub fn load(storage: &Storage) -> History {
        whole(KEYS.map(|key| read(storage, key)))
    }

    /// One record's part of it.
    pub fn parse(text: &str) -> Result<History, Reason> {
        record::parse(text, Stored::is_valid).map(Stored::unpack)
    }

    /// Changes all of it, as it is stored at this moment: another tab may have added to it. Returns the result.
    pub fn change(storage: &Storage, now: u64, change: &mut dyn FnMut(&mut History)) -> History {
        let stored = KEYS.map(|key| read(storage, key));
        let last_earlier = stored[0].games.last().map(|played| played.id);
        let mut history = whole(stored);
        change(&mut history);
        let [earlier, latest] = history.parts(now, &[]);
        // An evening comes back from the earlier record when the last one is deleted, or the clock is put back.
        let comes_back = latest.games.first().is_some_and(|first| Some(first.id) <= last_earlier);
        let (earlier, latest) = ((EARLIER, earlier), (LATEST, latest));
        let [(taker, taken), (giver, left)] = if comes_back { [latest, earlier] } else { [earlier, latest] };
        if !taken.store(storage, taker) {
            // An evening that is on its way from one record to the other would otherwise be stored in neither.
            storage.freeze(giver, taker);
        }
        left.store(storage, giver);
        history
    }

    /// Stores a game that has just ended.
    pub fn record(storage: &Storage, played: Played) {
        let (mut latest, now) = (History::latest(storage), played.id.at);
        if latest.tonight(now).is_empty() {
            History::change(storage, now, &mut |history| history.push(played.clone()));
        } else {
            latest.push(played);
            latest.store(storage, LATEST);
        }
    }

    /// What goes under each of [`KEYS`]. The games in `staying` go with the last evening, however old they are.
    fn parts(&self, now: u64, staying: &[Played]) -> [History; 2] {
        let start = self.last_evening(now).first().map_or(0, |first| first.id.at);
        let (mut earlier, mut latest) =
            (History { trips: self.trips.clone(), ..History::default() }, History::default());
        for played in self.games.iter().cloned() {
            if played.id.at >= start || staying.iter().any(|other| other.id == played.id) {
                latest.games.push(played);
                continue;
            }
            for Part { player, .. } in played.parts.iter().filter(|part| part.player.bot.is_none()) {
                if !latest.regulars.iter().any(|(game, known)| known == player && *game == played.game) {
                    latest.regulars.push((played.game.clone(), player.clone()));
                }
            }
            earlier.games.push(played);
        }
        latest.earlier_against_bots = (!earlier.games.is_empty()).then(|| medals::count(Vec::new(), &earlier.games));
        let start = latest.games.first().map_or(0, |first| first.id.at);
        (earlier.deleted, latest.deleted) = self.deleted.iter().copied().partition(|id| id.at < start);
        (earlier.ends, latest.ends) = self.ends.iter().copied().partition(|&end| end < start);
        (earlier.decisions, latest.decisions) =
            self.decisions.iter().copied().partition(|&Decision(.., to)| to < start);
        [earlier, latest]
    }

    /// Returns whether it will outlive the page.
    fn store(&self, storage: &Storage, key: &str) -> bool {
        let text = self.text();
        (storage.get(key) == text && !storage.is_unsaved(key)) || storage.set(key, text.as_deref())
    }

    /// `None` if there is nothing to store.
    fn text(&self) -> Option<String> {
        (*self != History::default()).then(|| record::text(&Stored::pack(self)))?
    }
}

/// The records that hold both phones' histories; none if the backup adds nothing. People need no matching here:
/// the roster's merge has noted who is who.
pub(crate) fn merged(here: &Records, there: &Records, now: u64) -> Vec<(String, String)> {
    let parts =
        |phone: &Records| KEYS.map(|key| phone.get(key).and_then(|text| History::parse(text).ok()).unwrap_or_default());
    let ours = parts(here);
    // Undoing a restore may take back one record and not the other, so the phone's last evening stays where it is.
    let staying = ours[1].games.clone();
    let before = whole(ours);
    let mut after = before.clone();
    after.absorb(whole(parts(there)));
    if after == before {
        return Vec::new();
    }
    let written = |(key, part): (&str, History)| {
        // A restore removes no key, so a record that it empties is written empty.
        let text = part.text().or_else(|| here.get(key).and(record::text(&Stored::default())))?;
        Some((key.into(), text))
    };
    KEYS.into_iter().zip(after.parts(now, &staying)).filter_map(written).collect()
}

fn read(storage: &Storage, key: &str) -> History {
    record::read_if(storage, key, Stored::is_valid).map(Stored::unpack).unwrap_or_default()
}

fn whole([earlier, mut latest]: [History; 2]) -> History {
    // The latest part's ending of a match stands: recording a game in mid-evening doesn't look among the earlier ones
    // for the ending that a copy of its match had on another phone.
    latest.absorb(earlier);
    (latest.regulars, latest.earlier_against_bots) = (Vec::new(), None);
    latest
}

impl Stored {
    fn pack(history: &History) -> Stored {
        let id = |id: &PlayedId| (id.at, id.deal, id.copy);
        let mut stored = Stored {
            deleted: history.deleted.iter().map(id).collect(),
            ends: history.ends.clone(),
            trips: history.trips.clone(),
            decisions: history.decisions.clone(),
            ..Stored::default()
        };
        for played in &history.games {
            let parts = played.parts.iter().map(|part| (stored.index(&part.player), part.place, part.finish)).collect();
            let highlights = played.highlights.iter().cloned().map(|one| (one.kind, one.seats, one.number, one.word));
            let (game, preset) = (played.game.clone(), played.preset.clone());
            stored.games.push(Row(id(&played.id), game, preset, played.seconds, parts, highlights.collect()));
        }
        for (game, player) in &history.regulars {
            let index = stored.index(player);
            match stored.regulars.iter_mut().find(|(id, _)| id == game) {
                Some((_, players)) => players.push(index),
                None => stored.regulars.push((game.clone(), vec![index])),
            }
        }
        let row = |(game, player, record): &medals::Row| (game.clone(), stored.index(player), *record);
        stored.against_bots = history.earlier_against_bots.as_ref().map(|rows| rows.iter().map(row).collect());
        stored
    }

    fn index(&mut self, player: &Player) -> usize {
        self.players.iter().position(|known| known == player).unwrap_or_else(|| {
            self.players.push(player.clone());
            self.players.len() - 1
        })
    }

    /// Whether the app could have written it. Nothing that passes can make the rest of this module panic.
    fn is_valid(&self) -> bool {
        let is_player = |index: &usize| *index < self.players.len();
        let is_game = |Row(_, _, _, _, parts, highlights): &Row| {
            let mut named = highlights.iter().flat_map(|(_, seats, ..)| seats);
            (1..=usize::from(u8::MAX)).contains(&parts.len())
                && parts.iter().all(|(index, ..)| is_player(index))
                && named.all(|seat| seat.index() < parts.len())
        };
        let ids = self.games.iter().map(|row| &row.0).chain(&self.deleted);
        let decided = self.decisions.iter().map(|Decision(_, _, from, _)| from);
        self.players.iter().all(|player| is_short(&player.name))
            && self.games.iter().all(is_game)
            && self.regulars.iter().flat_map(|(_, players)| players).all(is_player)
            && self.against_bots.iter().flatten().all(|(_, player, _)| is_player(player))
            && ids.map(|(at, ..)| at).chain(&self.ends).chain(decided).all(|&at| at <= END_OF_TIME)
            && self.games.is_sorted_by(|one, next| one.0 < next.0)
            && self.deleted.is_sorted()
            && self.ends.is_sorted()
            && self.trips.is_sorted()
            && self.decisions.is_sorted()
    }

    fn unpack(self) -> History {
        let id = |(at, deal, copy): IdRow| PlayedId { at, deal, copy };
        let player = |index: usize| self.players[index].clone();
        let part = |(index, place, finish)| Part { player: player(index), place, finish };
        let highlight = |(kind, seats, number, word)| Highlight { kind, seats, number, word };
        let played = |Row(row_id, game, preset, seconds, parts, highlights)| Played {
            id: id(row_id),
            game,
            preset,
            seconds,
            parts: parts.into_iter().map(part).collect(),
            highlights: highlights.into_iter().map(highlight).collect(),
        };
        let mut regulars = Vec::new();
        for (game, players) in self.regulars {
            regulars.extend(players.into_iter().map(|index| (game.clone(), player(index))));
        }
        let row = |(game, index, record)| (game, player(index), record);
        History {
            earlier_against_bots: self.against_bots.map(|rows| rows.into_iter().map(row).collect()),
            games: self.games.into_iter().map(played).collect(),
            deleted: self.deleted.into_iter().map(id).collect(),
            ends: self.ends,
            trips: self.trips,
            decisions: self.decisions,
            regulars,
        }
    }
}
