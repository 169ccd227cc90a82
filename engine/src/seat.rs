//! Who is at the table, and who is looking.

use serde::{Deserialize, Serialize};

/// A place at the table, counted clockwise from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// Every seat of a table of `count`.
    #[inline]
    pub fn all(count: usize) -> impl Iterator<Item = Seat> + Clone {
        (0..count).map(|index| Seat(index as u8))
    }

    /// One lap of a table of `count`, clockwise, starting with this seat.
    #[inline]
    pub fn lap(self, count: usize) -> impl Iterator<Item = Seat> + Clone {
        // Playouts go round the table all the time, and a division at each step would show.
        let start = if self.index() < count { self.index() } else { self.index() % count.max(1) };
        (0..count).map(move |step| Seat((start + step - if start + step < count { 0 } else { count }) as u8))
    }

    /// The next seat clockwise at a table of `count`.
    #[inline]
    pub fn left(self, count: usize) -> Seat {
        Seat(((self.index() + 1) % count) as u8)
    }

    /// The seat's position in any per-seat list.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Whose eyes are on the screen. It also names who acts, and who is told of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Viewer {
    /// Everybody: the phone lies in the middle.
    Table,
    /// One player.
    Seat(Seat),
    /// Everybody except one player.
    AllBut(Seat),
    /// A person who runs the game and doesn't play.
    Host,
}

impl Viewer {
    /// Whether this viewer learns of an event that was told to `audience`.
    pub fn hears(self, audience: Viewer) -> bool {
        match (audience, self) {
            (Viewer::Table, _) | (Viewer::AllBut(_), Viewer::Host) => true,
            (Viewer::AllBut(absent), Viewer::Seat(seat)) => seat != absent,
            _ => self == audience,
        }
    }

    /// The player, if this viewer is just one.
    #[inline]
    pub fn seat(self) -> Option<Seat> {
        match self {
            Viewer::Seat(seat) => Some(seat),
            _ => None,
        }
    }

    pub(crate) fn fits(self, seats: usize) -> bool {
        match self {
            Viewer::Seat(seat) | Viewer::AllBut(seat) => seat.index() < seats,
            Viewer::Table | Viewer::Host => true,
        }
    }
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Makes a beginner's mistakes.
    Easy,
    /// Follows the usual rules of thumb.
    Plain,
    /// Remembers what it has seen, and looks ahead. It gives the hints too.
    Strong,
}

impl Level {
    /// The level's name in saves and message keys.
    pub fn id(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Plain => "plain",
            Level::Strong => "strong",
        }
    }
}

/// Whoever fills a seat. The rules never read the id, the name or the avatar.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// Who they are from game to game; empty for a guest, and for a bot that only makes up the number.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    /// As typed; empty for somebody who goes by their avatar.
    pub name: String,
    /// The name of a picture.
    pub avatar: String,
    /// `None` for a person.
    pub bot: Option<Level>,
    /// A small child, who is dealt pictures and never given a part that needs reading.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cant_read: bool,
}

impl Player {
    /// A person.
    pub fn named(name: &str) -> Player {
        Player { name: name.into(), ..Player::default() }
    }

    /// A bot.
    pub fn bot(level: Level) -> Player {
        Player { bot: Some(level), ..Player::default() }
    }
}
