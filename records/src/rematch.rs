//! Who plays a rematch, when not everybody saw the game out.

use engine::{Level, Player, Seat, Setup};

use crate::roster::Roster;

/// Somebody who left a game, came too late for it, or whose seat a bot played from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absentee {
    /// Their seat in that game.
    pub seat: Seat,
    /// Whether they play the next one.
    pub is_back: bool,
    /// Whether they had no seat in it, and so have none to leave to a bot.
    pub is_late: bool,
}

/// Whether this is a person for whom a bot plays.
pub fn is_lent(roster: &Roster, player: &Player) -> bool {
    player.bot.is_some() && roster.person(&player.id).is_some_and(|known| known.bot.is_none())
}

/// Those of whom the table must say whether they play `next`, each with the likely answer. A bot takes a seat for
/// one game, so whoever `left` it one is back; whoever left a game that has no bots is gone. Those after the
/// last game's `seats` came late, and play.
pub fn absentees(roster: &Roster, next: &Setup, left: &[Seat], seats: usize, has_bots: bool) -> Vec<Absentee> {
    // When everybody has left, that was only their way to end the game.
    if !has_bots && left.len() == seats {
        return Vec::new();
    }
    let absentee = |seat: Seat| {
        let is_lent = is_lent(roster, &next.players[seat.index()]);
        let is_late = seat.index() >= seats;
        let is_back = is_late || (has_bots && !is_lent);
        (is_late || is_lent || left.contains(&seat)).then_some(Absentee { seat, is_back, is_late })
    };
    Seat::all(next.players.len()).filter_map(absentee).collect()
}

/// The rematch. Bots play for those who aren't back, or in a game that has none their seats go.
pub fn seat(mut next: Setup, absentees: &[Absentee], has_bots: bool) -> Setup {
    let mut gone = Vec::new();
    for &Absentee { seat, is_back, is_late } in absentees {
        let bot = &mut next.players[seat.index()].bot;
        if is_back {
            *bot = None;
        } else if has_bots && !is_late {
            *bot = bot.or(Some(Level::Plain));
        } else {
            gone.push(seat);
        }
    }
    let had: Vec<Option<Seat>> = Seat::all(next.players.len()).filter(|seat| !gone.contains(seat)).map(Some).collect();
    next.players = had.iter().flatten().map(|seat| next.players[seat.index()].clone()).collect();
    next.series = next.series.iter().map(|outcome| outcome.reseated(&had)).collect();
    next
}
