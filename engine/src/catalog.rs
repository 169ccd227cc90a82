//! Every game in [`games`], whatever its types. Each gets the shared checks and a place in the bots' worker.

use crate::{Game, bot, daily, games};

include!(concat!(env!("OUT_DIR"), "/with_games.rs"));

/// Something to do with each game, whatever its types.
pub trait Visitor {
    /// Called once for each game.
    fn game<G: Game>(&mut self);
}

/// Shows `visitor` every game.
pub fn visit(visitor: &mut impl Visitor) {
    macro_rules! offer_each {
        ($($module:ident::$game:ident),*) => { $(offer::<games::$module::$game>(visitor);)* };
    }
    with_games!(offer_each);
}

fn offer<G: Game>(visitor: &mut impl Visitor) {
    if const { is_built(G::META.id) } {
        visitor.game::<G>();
    }
}

/// Every pack that a game of this build asks for, once each.
pub fn packs() -> Vec<&'static crate::pack::Pack> {
    struct Packs(Vec<&'static crate::pack::Pack>);

    impl Visitor for Packs {
        fn game<G: Game>(&mut self) {
            self.0.retain(|pack| !G::META.packs.contains(pack));
            self.0.extend(G::META.packs);
        }
    }

    let mut packs = Packs(Vec::new());
    visit(&mut packs);
    packs.0
}

/// The id of the game whose challenge falls on a `day`. Those that have [`Challenges`](crate::Challenges) take turns.
pub fn challenger(day: u32) -> Option<&'static str> {
    struct Ids(Vec<&'static str>);

    impl Visitor for Ids {
        fn game<G: Game>(&mut self) {
            if const { G::EXTRAS.challenge.is_some() } {
                self.0.push(G::META.id);
            }
        }
    }

    let mut ids = Ids(Vec::new());
    visit(&mut ids);
    let turn = (day as usize).checked_rem(ids.0.len())?;
    // By the alphabet, so that the catalogue's order is free to change.
    ids.0.iter().copied().find(|id| ids.0.iter().filter(|other| *other < id).count() == turn)
}

/// What the registered game `id` answers to a [`bot::question`] or a [`daily::question`], as JSON.
///
/// Being inline, it is compiled with its caller. So the worker's JSON is built for size, and only the bots for speed.
#[inline]
pub fn answer(id: &str, question: &str) -> Option<String> {
    struct Thinker<'a> {
        id: &'a str,
        question: &'a str,
        answer: Option<String>,
    }

    impl Visitor for Thinker<'_> {
        fn game<G: Game>(&mut self) {
            if G::META.id == self.id {
                self.answer = daily::answer::<G>(self.question).or_else(|| bot::answer::<G>(self.question));
            }
        }
    }

    let mut thinker = Thinker { id, question, answer: None };
    visit(&mut thinker);
    thinker.answer
}

/// Whether this build has a game. To rebuild quickly, a development build made with
/// `IGROTEKA_GAME=<id>[,<id>]` leaves the others out. A release always has them all.
pub const fn is_built(id: &str) -> bool {
    match option_env!("IGROTEKA_GAME") {
        Some(wanted) if cfg!(debug_assertions) => lists(wanted.as_bytes(), id.as_bytes()),
        _ => true,
    }
}

/// Spelt out, since `split` and `==` can't run at compile time.
const fn lists(list: &[u8], id: &[u8]) -> bool {
    let (mut start, mut at, mut same) = (0, 0, true);
    while at <= list.len() {
        if at == list.len() || list[at] == b',' {
            if same && at - start == id.len() {
                return true;
            }
            (start, same) = (at + 1, true);
        } else {
            same &= at - start < id.len() && list[at] == id[at - start];
        }
        at += 1;
    }
    false
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_whole_id_is_listed() {
        let listed =
            ["uno", "office-mafia", "mafia", "un", "uno2"].map(|id| super::lists(b"uno,office-mafia", id.as_bytes()));
        assert_eq!(listed, [true, true, false, false, false]);
    }
}
