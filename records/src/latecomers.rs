//! Who it is that comes to a game under way.

use engine::Player;
use engine::kit::talk::fold;

use crate::avatars;
use crate::roster::{Roster, is_named};

/// The people whom the phone knows and who aren't among `players`: those who are here first.
pub fn known(roster: &Roster, players: &[Player]) -> Vec<Player> {
    let playing = roster.identify(players);
    let people = [roster.members(roster.current), roster.absent()].concat();
    people.into_iter().filter(|person| !playing.contains(&person.id)).collect()
}

/// Whoever gives this name: somebody known who isn't among `players`, or else a new person. With no name it is
/// always somebody new.
pub fn named(roster: &mut Roster, players: &[Player], name: &str, seed: u64) -> String {
    let is_them = |person: &Player| is_named(person) && fold(&person.name) == fold(name);
    known(roster, players).into_iter().find(is_them).map(|person| person.id).unwrap_or_else(|| {
        let id = roster.add(Player::default(), seed);
        roster.rename(&id, name.trim());
        // Guests and bots have pictures that the company doesn't know of.
        let others: Vec<Player> = roster.seated.iter().chain(players).filter(|other| other.id != id).cloned().collect();
        roster.set_avatar(&id, &avatars::next("", &others));
        id
    })
}

/// Brings a known person into the company, and gives them as a player whose picture none of `players` has.
pub fn welcome(roster: &mut Roster, players: &[Player], id: &str) -> Option<Player> {
    roster.join(id);
    let mut player = roster.person(id)?.clone();
    player.avatar = avatars::free(&player.avatar, players);
    Some(player)
}
