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
/// always somebody new. Nobody joins the company until [`welcome`].
pub fn named(roster: &mut Roster, players: &[Player], name: &str, seed: u64) -> String {
    let is_them = |person: &Player| is_named(person) && fold(&person.name) == fold(name);
    known(roster, players).into_iter().find(is_them).map(|person| person.id).unwrap_or_else(|| {
        let id = roster.add(Player::default(), seed);
        roster.rename(&id, name.trim());
        // Guests and bots have pictures that the company doesn't know of.
        let others: Vec<Player> = roster.seated.iter().chain(players).filter(|other| other.id != id).cloned().collect();
        roster.set_avatar(&id, &avatars::next("", &others));
        roster.leave(&id);
        id
    })
}

/// Brings a known person into the company, and gives them as a player whose picture none of `players` has.
pub fn welcome(roster: &mut Roster, players: &[Player], id: &str) -> Option<Player> {
    roster.latecomers.retain(|late| late != id);
    if roster.person(id).is_some() && !roster.is_here(id) {
        roster.latecomers.push(id.into());
    }
    roster.join(id);
    let mut player = roster.person(id)?.clone();
    player.avatar = avatars::free(&player.avatar, players);
    Some(player)
}

/// Follows a match whose players went from `before` to `after` as an arrival was taken back: whoever that arrival
/// brought into the company leaves it again. Returns whether anybody did.
pub fn take_back(roster: &mut Roster, before: &[Player], after: &[Player]) -> bool {
    let has = |players: &[Player], id: &str| players.iter().any(|player| player.id == id);
    let mut gone = roster.latecomers.clone();
    gone.retain(|id| has(before, id) && !has(after, id));
    gone.iter().for_each(|id| roster.leave(id));
    !gone.is_empty()
}
