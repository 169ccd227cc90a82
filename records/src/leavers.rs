//! The company is who is here now, so it follows those who leave a game and those who come back to one.

use engine::{Player, Seat};

use crate::roster::Roster;

/// The seats at which nobody is sitting: the bots', and those whose players have `left`. When everybody has left, that
/// was only their way to end the game, and they are all still there.
pub fn empty_seats(players: &[Player], left: &[Seat]) -> Vec<Seat> {
    let is_empty = |seat: &Seat| left.contains(seat) || players[seat.index()].bot.is_some();
    let mut empty: Vec<Seat> = Seat::all(players.len()).filter(is_empty).collect();
    if empty.len() == players.len() {
        empty.retain(|seat| !left.contains(seat));
    }
    empty
}

/// Follows a match whose [`empty_seats`] were `before` until just now.
pub fn follow(roster: &mut Roster, players: &[Player], left: &[Seat], before: &[Seat]) {
    let empty = empty_seats(players, left);
    for (seat, player) in Seat::all(players.len()).zip(players) {
        match (before.contains(&seat), empty.contains(&seat), roster.resolve(&player.id)) {
            (false, true, Some(id)) if left.contains(&seat) => roster.leave(&id),
            (true, false, _) => bring_back(roster, players, seat),
            _ => {}
        }
    }
}

/// Brings the player at `seat` into the company again, after the neighbour whom they have at this table. A match of
/// another company's brings nobody into this one.
pub fn bring_back(roster: &mut Roster, players: &[Player], seat: Seat) {
    let Some(id) = roster.resolve(&players[seat.index()].id).filter(|id| !roster.is_here(id)) else { return };
    if is_of_another_company(roster, players, &id) {
        return;
    }
    let place_of = |player: &Player| roster.seated.iter().position(|member| member.id == player.id);
    let place = players[..seat.index()].iter().rev().find_map(place_of).map_or(0, |neighbour| neighbour + 1);
    roster.join(&id);
    roster.seated[place..].rotate_right(1);
}

/// Whether another company has more of these players than the current one. Whoever is `returning` is in doubt, and
/// isn't counted.
fn is_of_another_company(roster: &Roster, players: &[Player], returning: &str) -> bool {
    let others: Vec<_> =
        players.iter().filter_map(|player| roster.resolve(&player.id)).filter(|id| id != returning).collect();
    let shared = |company| roster.members(company).iter().filter(|member| others.contains(&member.id)).count();
    (0..roster.companies.len()).any(|company| shared(company) > shared(roster.current))
}
