//! Asking a bot for a move. Questions and answers are text, so that they can cross to a worker,
//! and a question holds a view and its events: the state never gets there. A question that wants more
//! than a move says so in a first line, its [`Task`].

use serde::{Deserialize, Serialize};

use crate::{AnyReferee, BotContext, Comparison, Game, Level, Referee, Seat, Viewer, json};

/// What is wanted besides a move.
#[derive(Serialize, Deserialize)]
pub(crate) enum Task {
    /// The move with its reason: an [`Advice`](crate::Advice).
    Hint,
    /// A [`Verdict`] on the move that was played, on a budget that is `haste` times smaller than the full one.
    Judge { haste: u32 },
}

impl Task {
    pub(crate) fn about(&self, question: &str) -> Option<String> {
        Some(format!("{}\n{question}", serde_json::to_string(self).ok()?))
    }
}

/// How a move that was played stands beside the strong bot's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The strong bot's move, as the JSON of an [`Advice`](crate::Advice).
    pub advice: String,
    /// The played move's chances, and then that one's.
    pub comparison: Comparison,
}

#[derive(Serialize, Deserialize)]
struct Question<V, E, A> {
    level: Level,
    seed: u64,
    #[serde(default)]
    people: Vec<Seat>,
    #[serde(default)]
    is_challenge: bool,
    view: V,
    events: Vec<E>,
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<A>,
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
    Task::Hint.about(&consult(referee, seat, None)?)
}

/// What a strong bot is told in `seat`'s place, perhaps with the move that was then `played`.
pub(crate) fn consult<G: Game>(referee: &Referee<G>, seat: Seat, played: Option<&G::Action>) -> Option<String> {
    let level = G::META.bots.iter().copied().find(|&level| level == Level::Strong)?;
    let mut view = referee.view(Viewer::Seat(seat));
    (G::EXTRAS.veil_for_hint)(&mut view);
    pose(referee, seat, level, 0, view, played)
}

/// What a bot of `level` would be asked in `seat`, whoever sits there.
pub fn ask<G: Game>(referee: &Referee<G>, seat: Seat, level: Level, seed: u64) -> Option<String> {
    pose(referee, seat, level, seed, referee.view(Viewer::Seat(seat)), None)
}

fn pose<G: Game>(
    referee: &Referee<G>,
    seat: Seat,
    level: Level,
    seed: u64,
    view: G::View,
    played: Option<&G::Action>,
) -> Option<String> {
    let events = referee.history(Viewer::Seat(seat)).filter_map(|happening| happening.event()).collect();
    let is_challenge = referee.setup().challenge.is_some();
    serde_json::to_string(&Question { level, seed, people: people(referee), is_challenge, view, events, played }).ok()
}

pub(crate) fn people(referee: &AnyReferee) -> Vec<Seat> {
    Seat::all(referee.seats()).filter(|&seat| referee.bot(seat).is_none()).collect()
}

/// The answer, as JSON: to a [`question`] an action, to a [`hint`] an [`Advice`](crate::Advice), and for a review
/// a [`Verdict`] or null.
pub fn answer<G: Game>(question: &str) -> Option<String> {
    if const { G::META.bots.is_empty() } {
        return None;
    }
    let (task, question) = match question.split_once('\n') {
        Some((task, question)) => (Some(json::parse(task).ok()?), question),
        None => (None, question),
    };
    let Question::<G::View, G::Event, G::Action> { level, seed, people, is_challenge, view, events, played } =
        json::parse(question).ok()?;
    let mut context = BotContext::new(level, seed).among(people);
    match task {
        None if is_challenge => serde_json::to_string(&(G::EXTRAS.defend)(&view, &events)?).ok(),
        None => serde_json::to_string(&(G::EXTRAS.bot)(&view, &events, &mut context)?).ok(),
        Some(Task::Hint) => {
            let action = (G::EXTRAS.guided)(&view).or_else(|| (G::EXTRAS.bot)(&view, &events, &mut context))?;
            (G::EXTRAS.advice)(&view, &events, action)
        }
        Some(Task::Judge { haste }) => {
            serde_json::to_string(&judge::<G>(&view, &events, played?, context.hurried(haste), haste)).ok()
        }
    }
}

/// `None` where the strong bot agrees, or the moves can't be weighed.
fn judge<G: Game>(
    view: &G::View,
    events: &[G::Event],
    played: G::Action,
    mut strong: BotContext,
    haste: u32,
) -> Option<Verdict> {
    let better = (G::EXTRAS.bot)(view, events, &mut strong).filter(|better| *better != played)?;
    // The worlds in which a move was picked flatter it, so each weighing has a seed of its own.
    let mut fresh = BotContext::new(Level::Strong, haste.into()).hurried(haste);
    let comparison = (G::EXTRAS.compare)(view, events, [played, better.clone()], &mut fresh)?;
    Some(Verdict { advice: (G::EXTRAS.advice)(view, events, better)?, comparison })
}
