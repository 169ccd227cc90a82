//! Asking a bot for a move. Questions and answers are text, so that they can cross to a worker,
//! and a question holds a view and its events: the state never gets there.

use serde::{Deserialize, Serialize};

use crate::{AnyReferee, BotContext, Game, Level, Referee, Seat, Viewer, json};

#[derive(Serialize, Deserialize)]
struct Question<V, E> {
    level: Level,
    seed: u64,
    #[serde(default)]
    people: Vec<Seat>,
    #[serde(default)]
    is_challenge: bool,
    view: V,
    events: Vec<E>,
}

/// What the bot in `seat` is asked; `None` if a person sits there.
pub fn question<G: Game>(referee: &Referee<G>, seat: Seat, seed: u64) -> Option<String> {
    // A game without bots then needs no code to write its views.
    if const { G::META.bots.is_empty() } {
        return None;
    }
    ask(referee, seat, referee.bot(seat)?, seed)
}

/// What a strong bot is asked, to give `seat` a hint; `None` if the game has none. Asking again
/// before anything has happened gets the same answer.
pub fn hint<G: Game>(referee: &Referee<G>, seat: Seat) -> Option<String> {
    let level = G::META.bots.iter().copied().find(|&level| level == Level::Strong)?;
    let mut view = referee.view(Viewer::Seat(seat));
    (G::EXTRAS.veil_for_hint)(&mut view);
    pose(referee, seat, level, 0, view)
}

/// What a bot of `level` would be asked in `seat`, whoever sits there.
pub fn ask<G: Game>(referee: &Referee<G>, seat: Seat, level: Level, seed: u64) -> Option<String> {
    pose(referee, seat, level, seed, referee.view(Viewer::Seat(seat)))
}

fn pose<G: Game>(referee: &Referee<G>, seat: Seat, level: Level, seed: u64, view: G::View) -> Option<String> {
    let events = referee.history(Viewer::Seat(seat)).filter_map(|happening| happening.event()).collect();
    let is_challenge = referee.setup().challenge.is_some();
    serde_json::to_string(&Question { level, seed, people: people(referee), is_challenge, view, events }).ok()
}

pub(crate) fn people(referee: &AnyReferee) -> Vec<Seat> {
    Seat::all(referee.seats()).filter(|&seat| referee.bot(seat).is_none()).collect()
}

/// The action, as JSON, with which a bot answers a [`question`].
pub fn answer<G: Game>(question: &str) -> Option<String> {
    let Question::<G::View, G::Event> { level, seed, people, is_challenge, view, events } =
        json::parse(question).ok()?;
    if is_challenge {
        return serde_json::to_string(&(G::EXTRAS.defend)(&view, &events)?).ok();
    }
    serde_json::to_string(&(G::EXTRAS.bot)(&view, &events, &mut BotContext::new(level, seed).among(people))?).ok()
}
