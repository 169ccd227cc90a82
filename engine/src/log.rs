//! A match's history: what happened, who was told, and how far each seat has read.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::erased::Erased;
use crate::json::BadJson;
use crate::{Broken, Data, Seat, Viewer};

/// One line of a match's history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Happening<E> {
    /// An event of the game.
    Game(E),
    /// A player looked at their own screen out of turn.
    Looked(Seat),
    /// A player left, and a bot took the seat.
    Replaced(Seat),
    /// A spectator looked at the host's screen.
    Watched,
    /// Somebody opened the screen of a person who hosts. It may not have been that person.
    HostLooked,
    /// A latecomer got this seat.
    Joined(Seat),
    /// A player who had left has their seat again.
    CameBack(Seat),
}

impl<E> Happening<E> {
    /// The game's event, if this is one.
    pub fn event(&self) -> Option<&E> {
        match self {
            Happening::Game(event) => Some(event),
            _ => None,
        }
    }

    /// The same for another game, unless it is an event.
    pub(crate) fn without_event<F>(&self) -> Option<Happening<F>> {
        Some(match *self {
            Happening::Game(_) => return None,
            Happening::Looked(seat) => Happening::Looked(seat),
            Happening::Replaced(seat) => Happening::Replaced(seat),
            Happening::Watched => Happening::Watched,
            Happening::HostLooked => Happening::HostLooked,
            Happening::Joined(seat) => Happening::Joined(seat),
            Happening::CameBack(seat) => Happening::CameBack(seat),
        })
    }
}

/// A [`Happening`] of any game.
#[derive(Clone, PartialEq, Serialize)]
#[serde(transparent)]
pub(crate) struct Line {
    #[serde(skip)]
    pub kind: Happening<()>,
    happening: Erased,
}

impl Line {
    pub fn new<E: Data>(happening: Happening<E>) -> Line {
        Line { kind: happening.without_event().unwrap_or(Happening::Game(())), happening: Erased::new(happening) }
    }

    pub fn happening<E: Data>(&self) -> &Happening<E> {
        self.happening.get()
    }
}

/// Its lines are plain JSON only while a save is being read.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Log<L = Line> {
    /// The latest, each with its audience. Marks and lengths count only these.
    entries: Vec<(Viewer, L)>,
    /// For each seat, how many entries there were when they last looked.
    seen: Vec<usize>,
    /// One of each entry that has been packed.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    phrases: Vec<(Viewer, L)>,
    /// What came before `entries`, as positions in `phrases`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    packed: Vec<usize>,
    /// How many entries of each audience have been forgotten since the match was opened.
    #[serde(skip)]
    forgotten: Vec<(Viewer, usize)>,
}

impl Log<Value> {
    pub fn read(self, read: &dyn Fn(&Value) -> Result<Line, BadJson>) -> Result<Log, BadJson> {
        let lines = |name: &str, lines: &[(Viewer, Value)]| -> Result<_, BadJson> {
            let line = |(index, (audience, line)): (usize, &(Viewer, Value))| {
                Ok((*audience, read(line).map_err(|error| error.within(&format!("{name}[{index}][1]")))?))
            };
            lines.iter().enumerate().map(line).collect()
        };
        let (entries, phrases) = (lines("entries", &self.entries)?, lines("phrases", &self.phrases)?);
        Ok(Log { entries, phrases, seen: self.seen, packed: self.packed, forgotten: self.forgotten })
    }
}

impl Log {
    pub fn new(seats: usize) -> Self {
        Log {
            entries: Vec::new(),
            seen: vec![0; seats],
            phrases: Vec::new(),
            packed: Vec::new(),
            forgotten: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn push(&mut self, audience: Viewer, line: Line) {
        self.entries.push((audience, line));
    }

    /// Forgets what happened after the first `len` entries. That somebody looked stays true.
    pub fn rewind(&mut self, len: usize) {
        let undone = self.entries.split_off(len.min(self.len()));
        let is_a_look =
            |line: &Line| matches!(line.kind, Happening::Looked(_) | Happening::Watched | Happening::HostLooked);
        self.entries.extend(undone.into_iter().filter(|(_, line)| is_a_look(line)));
        self.seen.iter_mut().for_each(|seen| *seen = len.min(*seen));
    }

    /// Follows a change in the number of seats. A new one has nothing to catch up on.
    pub fn resize(&mut self, seats: usize) {
        self.seen.resize(seats, self.len());
    }

    /// Drops the first `count` entries.
    pub fn forget(&mut self, count: usize) {
        for (audience, _) in self.entries.drain(..count) {
            match self.forgotten.iter_mut().find(|(other, _)| *other == audience) {
                Some((_, lines)) => *lines += 1,
                None => self.forgotten.push((audience, 1)),
            }
        }
        self.seen.iter_mut().for_each(|seen| *seen = seen.saturating_sub(count));
    }

    /// Moves the first `count` entries to where a repeat costs only a number.
    pub fn pack(&mut self, count: usize) {
        for entry in self.entries.drain(..count) {
            let known = self.phrases.iter().position(|phrase| *phrase == entry);
            self.packed.push(known.unwrap_or(self.phrases.len()));
            self.phrases.extend(known.is_none().then_some(entry));
        }
        self.seen.iter_mut().for_each(|seen| *seen = seen.saturating_sub(count));
    }

    pub fn told_long_ago(&self, viewer: Viewer) -> impl Iterator<Item = &Line> {
        let entries = self.packed.iter().filter_map(|&phrase| self.phrases.get(phrase));
        entries.filter(move |(audience, _)| viewer.hears(*audience)).map(|(_, line)| line)
    }

    /// All of them, whoever was told.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        let packed = self.packed.iter().filter_map(|&phrase| self.phrases.get(phrase));
        packed.chain(&self.entries).map(|(_, line)| line)
    }

    pub fn forgotten(&self, viewer: Viewer) -> usize {
        self.forgotten.iter().filter(|(audience, _)| viewer.hears(*audience)).map(|(_, lines)| lines).sum()
    }

    pub fn told(&self, viewer: Viewer, from: usize) -> impl Iterator<Item = &Line> {
        let heard = self.entries.iter().skip(from).filter(move |(audience, _)| viewer.hears(*audience));
        heard.map(|(_, line)| line)
    }

    pub fn seen(&self, seat: Seat) -> usize {
        self.seen.get(seat.index()).copied().unwrap_or(0)
    }

    pub fn mark(&mut self, seat: Seat, len: usize) {
        if let Some(seen) = self.seen.get_mut(seat.index()) {
            *seen = len;
        }
    }

    pub fn check(&self, seats: usize) -> Result<(), Broken> {
        Broken::unless(self.seen.len() == seats, "every seat has a last-looked mark")?;
        Broken::unless(self.packed.iter().all(|&phrase| phrase < self.phrases.len()), "what is packed can be read")?;
        Broken::unless(self.seen.iter().all(|&seen| seen <= self.len()), "marks lie within the log")
    }
}
