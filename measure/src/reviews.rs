//! Reviews of whole games, in which a bot stands in for the person.

use engine::review::{Decision, Review};
use engine::{BotContext, Game, Input, Level, Player, PromptKind, Referee, Seat, Setup, bot};

/// A game that takes more steps than this is reviewed as far as it got.
const LONGEST_GAME: u64 = 3000;

/// A game that has reviews, at one size of table.
pub struct Reviewer {
    pub game: &'static str,
    seats: usize,
    review: fn(usize, Level, u64) -> Reviewed,
}

/// What one review asked of the worker, and found.
pub struct Reviewed {
    pub choices: usize,
    pub questions: Vec<String>,
    pub marks: usize,
}

impl Reviewer {
    pub fn of<G: Game>(seats: usize) -> Reviewer {
        Reviewer { game: G::META.id, seats, review: review::<G> }
    }

    /// Reviews the first seat, played by a bot of `level` against plain ones.
    pub fn review(&self, level: Level, deal: u64) -> Reviewed {
        (self.review)(self.seats, level, deal)
    }
}

fn review<G: Game>(seats: usize, level: Level, deal: u64) -> Reviewed {
    let decisions = play::<G>(seats, level, deal);
    let (choices, mut review, mut questions) = (decisions.len(), Review::new(decisions), Vec::new());
    while let Some(question) = review.question() {
        review.take(&bot::answer::<G>(&question).expect("the worker answers"));
        questions.push(question);
    }
    Reviewed { choices, questions, marks: review.turning_points().len() }
}

fn play<G: Game>(seats: usize, level: Level, deal: u64) -> Vec<Decision> {
    let setup = Setup::new(&G::META, vec![Player::default(); seats]);
    let (mut referee, mut decisions) = (Referee::<G>::new(setup, deal).expect("the first preset fits"), Vec::new());
    for step in 1..LONGEST_GAME {
        let waiting = referee.waiting();
        let prompt = waiting.prompts().iter().find(|prompt| prompt.seat.is_some() || prompt.kind != PromptKind::Open);
        let input = match (prompt, waiting.deadline()) {
            (Some(prompt), _) => {
                let (by, view) = (prompt.actor(), referee.view(prompt.actor()));
                let events: Vec<_> = referee.history(by).filter_map(|told| told.event()).cloned().collect();
                let level = if prompt.seat == Some(Seat(0)) { level } else { Level::Plain };
                let think = |_| (G::EXTRAS.bot)(&view, &events, &mut BotContext::new(level, deal << 16 | step));
                let action = prompt.seat.and_then(think).or_else(|| G::actions(&view).into_iter().next());
                let action = action.expect("whoever is asked has a move");
                decisions.extend(Decision::of(&referee, Seat(0), by, &action, step as usize));
                Input::Act { by, action }
            }
            (None, Some(deadline)) => {
                referee.pass_time_until(deadline);
                Input::Deadline
            }
            (None, None) => break,
        };
        referee.apply(input).expect("bots make legal moves");
    }
    decisions
}
