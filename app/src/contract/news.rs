//! What a viewer has been told, in words.

use engine::Happening;

use super::Screens;
use crate::ui::avatar::Players;

/// How many lines a screen has room for.
pub const NEWS_ON_SHOW: usize = 2;
/// For how many of the game's events it stays news that somebody came, watched, or gave a seat to a bot.
const SEAT_NEWS: usize = 4;
/// How far back a headline is looked for: a lap of a full table, with all that its moves bring about.
const HEADLINE_MEMORY: usize = 64;

/// The whole `recap`; or, if there is none, as much of the latest `public` news as there is room for.
pub fn lines<G: Screens>(
    recap: &[Happening<G::Event>],
    public: &[Happening<G::Event>],
    players: &Players,
) -> Vec<String> {
    if !recap.is_empty() {
        return worded::<G>(recap.iter().collect(), players);
    }
    let mut lines = worded::<G>(fresh(public), players);
    lines.drain(..lines.len().saturating_sub(NEWS_ON_SHOW));
    lines
}

/// The events that a headline is chosen from.
pub fn for_headline<E: Clone>(history: &[Happening<E>]) -> Vec<E> {
    events(history[history.len().saturating_sub(HEADLINE_MEMORY)..].iter())
}

/// The game's own events among what was `told`.
fn events<'a, E: Clone + 'a>(told: impl Iterator<Item = &'a Happening<E>>) -> Vec<E> {
    told.filter_map(Happening::event).cloned().collect()
}

/// A line for each of `told` that needs one.
pub fn worded<G: Screens>(told: Vec<&Happening<G::Event>>, players: &Players) -> Vec<String> {
    let events = events(told.iter().copied());
    let mut later = events.as_slice();
    let word = |happening: &Happening<G::Event>| match happening {
        Happening::Game(event) => {
            later = &later[1..];
            G::tell(event, later, players)
        }
        Happening::Looked(seat) => Some(looked::<G>(&players.name(*seat))),
        Happening::Replaced(seat) => Some(t!("news-replaced", name = players.name(*seat))),
        Happening::Joined(seat) => Some(t!("news-joined", name = players.name(*seat))),
        Happening::CameBack(seat) => Some(t!("news-came-back", name = players.name(*seat))),
        Happening::HostLooked => Some(t!("night-host-looked")),
        Happening::Watched => Some(t!("news-watched")),
        _ => None,
    };
    told.into_iter().filter_map(word).collect()
}

/// Leaves out the looks and changes of seats that the game has moved on from. Its own events are left to
/// [`Screens::tell`].
fn fresh<E>(told: &[Happening<E>]) -> Vec<&Happening<E>> {
    let mut later = told.iter().filter_map(Happening::event).count();
    let is_fresh = |happening: &&Happening<E>| match happening {
        Happening::Game(_) => {
            later -= 1;
            true
        }
        Happening::Looked(_) => later == 0,
        _ => later < SEAT_NEWS,
    };
    told.iter().filter(is_fresh).collect()
}

/// A game of words has no cards to look at.
fn looked<G: Screens>(name: &str) -> String {
    (G::SCREEN_EXTRAS.looked)(name).unwrap_or_else(|| match G::META.packs.is_empty() {
        true => t!("news-looked", name = name),
        false => t!("news-peeked", name = name),
    })
}
