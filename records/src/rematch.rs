//! Who plays a rematch, when not everybody saw the game out.

use engine::{Level, Seat, Setup};

use crate::roster::Roster;

/// Somebody who left a game, or whose seat a bot played from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absentee {
    /// Their seat in that game.
    pub seat: Seat,
    /// Whether they play the next one.
    pub is_back: bool,
}

/// Those of whom the table must say whether they play `next`, each with the likely answer. A bot takes a seat for
/// one game, so whoever `left` it one is back; whoever left a game that has no bots is gone.
pub fn absentees(roster: &Roster, next: &Setup, left: &[Seat], has_bots: bool) -> Vec<Absentee> {
    // When everybody has left, that was only their way to end the game.
    if !has_bots && left.len() == next.players.len() {
        return Vec::new();
    }
    let absentee = |seat: Seat| {
        let player = &next.players[seat.index()];
        let is_lent = player.bot.is_some() && roster.person(&player.id).is_some_and(|known| known.bot.is_none());
        (is_lent || left.contains(&seat)).then_some(Absentee { seat, is_back: has_bots && !is_lent })
    };
    Seat::all(next.players.len()).filter_map(absentee).collect()
}

/// The rematch. Bots play for those who aren't back, or in a game that has none their seats go.
pub fn seat(mut next: Setup, absentees: &[Absentee], has_bots: bool) -> Setup {
    if has_bots {
        for Absentee { seat, is_back } in absentees {
            let bot = &mut next.players[seat.index()].bot;
            *bot = if *is_back { None } else { bot.or(Some(Level::Plain)) };
        }
    } else {
        let stays = |&seat: &Seat| !absentees.contains(&Absentee { seat, is_back: false });
        let had: Vec<Option<Seat>> = Seat::all(next.players.len()).filter(stays).map(Some).collect();
        next.players = had.iter().flatten().map(|seat| next.players[seat.index()].clone()).collect();
        next.series = next.series.iter().map(|outcome| outcome.reseated(&had)).collect();
    }
    next
}
