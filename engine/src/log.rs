//! A match's history: what happened, who was told, and how far each seat has read.

use serde::{Deserialize, Serialize};

use crate::{Broken, Seat, Viewer};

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
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Log<E> {
    /// The latest, each with its audience. Marks and lengths count only these.
    entries: Vec<(Viewer, Happening<E>)>,
    /// For each seat, how many entries there were when they last looked.
    seen: Vec<usize>,
    /// One of each entry that has been packed.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    phrases: Vec<(Viewer, Happening<E>)>,
    /// What came before `entries`, as positions in `phrases`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    packed: Vec<usize>,
    /// How many entries of each audience have been forgotten since the match was opened.
    #[serde(skip)]
    forgotten: Vec<(Viewer, usize)>,
}

impl<E: PartialEq> Log<E> {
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

    pub fn push(&mut self, audience: Viewer, happening: Happening<E>) {
        self.entries.push((audience, happening));
    }

    /// Forgets what happened after the first `len` entries. That somebody looked stays true.
    pub fn rewind(&mut self, len: usize) {
        let undone = self.entries.split_off(len.min(self.len()));
        let is_a_look = |happening: &Happening<E>| {
            matches!(happening, Happening::Looked(_) | Happening::Watched | Happening::HostLooked)
        };
        self.entries.extend(undone.into_iter().filter(|(_, happening)| is_a_look(happening)));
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

    pub fn told_long_ago(&self, viewer: Viewer) -> impl Iterator<Item = &Happening<E>> {
        let entries = self.packed.iter().filter_map(|&phrase| self.phrases.get(phrase));
        entries.filter(move |(audience, _)| viewer.hears(*audience)).map(|(_, happening)| happening)
    }

    /// The game's events, whoever was told.
    pub fn events(&self) -> impl Iterator<Item = &E> {
        let packed = self.packed.iter().filter_map(|&phrase| self.phrases.get(phrase));
        packed.chain(&self.entries).filter_map(|(_, happening)| happening.event())
    }

    pub fn forgotten(&self, viewer: Viewer) -> usize {
        self.forgotten.iter().filter(|(audience, _)| viewer.hears(*audience)).map(|(_, lines)| lines).sum()
    }

    pub fn told(&self, viewer: Viewer, from: usize) -> impl Iterator<Item = &Happening<E>> {
        let heard = self.entries.iter().skip(from).filter(move |(audience, _)| viewer.hears(*audience));
        heard.map(|(_, happening)| happening)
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
