//! A Chess bot's match against Stockfish, and the rating that its score implies.

use engine::games::chess::{Action, Chess};
use engine::{BotContext, Bots, Game, Input, Level, Player, Referee, Rng, Seat, Setup, Viewer};
use measure::contest::{Contender, Contest};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::arena::{interval, show_progress};
use crate::stockfish::Stockfish;

/// The rating against which the strong bot has to score [`FLOOR`].
pub const USUAL: u64 = 1800;
const FLOOR: f64 = 0.5;
/// The plain bot plays this many plies for both sides, so that each pair of games has an opening of its own.
const OPENING: usize = 4;

/// Plays `contest`'s bot and number of games against Stockfish at `elo`, with each colour in turn.
pub fn hold(contest: &Contest, elo: u64, seed: u64, json: bool) -> Result<(), String> {
    let (mut stockfish, mut rng) = (Stockfish::start(elo)?, Rng::seed_from_u64(seed));
    let (games, mut results) = (contest.games.next_multiple_of(2), [0_u64; 3]);
    let first_opening: u64 = rng.random();
    for number in 0..games {
        let (hero, opening) = (Seat(number as u8 % 2), first_opening.wrapping_add(number / 2));
        results[half_points(contest.bot, hero, opening, &mut stockfish, &mut rng)?] += 1;
        show_progress(contest.game, number + 1, games);
    }
    let ([losses, draws, wins], bot) = (results, contest.bot.id());
    let points = wins as f64 + draws as f64 / 2.0;
    let (score, (low, high)) = (points / games as f64, interval(points, games));
    let [estimate, lowest, highest] = [score, low, high].map(|score| rating(score, elo));
    // Another bot has lost its contest's floor already.
    let floor = contest.floor.and((elo == USUAL).then_some(FLOOR));
    let Stockfish { depth, nodes, moves, cut_short, .. } = stockfish;
    if json {
        let line = json!({
            "game": contest.game, "bot": bot, "against": "stockfish", "elo": elo, "games": games, "wins": wins,
            "draws": draws, "score": score, "low": low, "high": high, "floor": floor, "seed": seed,
            "rating": estimate, "rating_low": lowest, "rating_high": highest,
            "nodes": nodes, "moves": moves, "cut_short": cut_short,
        });
        println!("{line}");
        return Ok(());
    }
    let verdict = floor.map(|floor| if score < floor { ", floor 50% MISSED" } else { ", floor 50% met" });
    let [score, low, high] = [score, low, high].map(|share| 100.0 * share);
    let [estimate, lowest, highest] =
        [estimate, lowest, highest].map(|rating| rating.map_or("off the scale".into(), |rating| rating.to_string()));
    println!("{bot} against Stockfish at {elo}: won {wins}, drew {draws}, lost {losses}");
    println!("score {score:.1}% (95% interval {low:.1}–{high:.1}%){}", verdict.unwrap_or_default());
    println!("rating {estimate} (95% interval {lowest} to {highest})");
    println!("Stockfish picks at depth {depth}; its {nodes} nodes fell short of that on {cut_short} of {moves} moves");
    Ok(())
}

/// What the bot in the seat `hero` scores in one game.
fn half_points(
    bot: Contender,
    hero: Seat,
    opening: u64,
    stockfish: &mut Stockfish,
    rng: &mut Rng,
) -> Result<usize, String> {
    let setup = Setup::new(&Chess::META, vec![Player::default(); 2]);
    let mut referee = Referee::<Chess>::new(setup, 0).expect("the first preset fits the table");
    let mut opener = BotContext::new(Level::Plain, opening);
    stockfish.new_game()?;
    loop {
        if let Some(outcome) = referee.waiting().outcome() {
            return Ok(outcome.winners.first().map_or(1, |&winner| 2 * usize::from(winner == hero)));
        }
        let by = Viewer::Seat(referee.view(Viewer::Table).table.mover());
        let view = referee.view(by);
        let action = match bot {
            _ if view.table.line.moves().len() < OPENING => Chess::bot(&view, &[], &mut opener),
            // UCI has no word for a claim, and Stockfish takes it that repetition and fifty moves draw by themselves.
            _ if view.table.line.claim().is_some_and(|claim| claim.by_playing.is_none()) => Some(Action::Claim),
            _ if by != Viewer::Seat(hero) => Some(Action::Move(stockfish.choose(view.table.line.moves())?)),
            Contender::Bot(level) => Chess::bot(&view, &[], &mut BotContext::new(level, rng.random())),
            Contender::Random => Chess::actions(&view).choose(rng).copied(),
        };
        let action = action.expect("a bot that is asked answers");
        referee.apply(Input::Act { by, action }).map_err(|refusal| format!("{action:?} was refused: {refusal:?}"))?;
    }
}

/// The rating at which Elo's curve expects this score against `elo`. None expects all of the points, or none.
fn rating(score: f64, elo: u64) -> Option<i64> {
    (1e-9..1.0 - 1e-9).contains(&score).then(|| elo as i64 + (400.0 * (score / (1.0 - score)).log10()).round() as i64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_read_off_elos_curve() {
        let ratings = [0.0, 0.24, 0.5, 0.76, 1.0].map(|score| rating(score, 1800));
        assert_eq!(ratings, [None, Some(1600), Some(1800), Some(2000), None]);
    }
}
