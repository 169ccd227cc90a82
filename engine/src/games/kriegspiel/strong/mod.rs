//! The strong bot. It plays each try on boards that it imagines, and adds what the try does to the net
//! round the enemy king. A refused try costs nothing, so a try is judged only where it would stand.

mod belief;
mod chance_map;
mod facts;

use rand::RngExt;

pub(super) use belief::Belief;
use chance_map::ChanceMap;
use facts::Facts;

use super::{Action, Army, Event, State, View};
use crate::kit::chess::{Colour, Kind, Move, Position, Square, Squares};
use crate::{BotContext, Rng};

/// The budget for one try: boards to imagine, and events to weigh. A debug build is that much slower.
const BOARDS: u32 = if cfg!(debug_assertions) { FEW_BOARDS } else { 2000 };
const FEW_BOARDS: u32 = 48;
const RECALL: u32 = 1500;

/// What each piece is worth, by [`Kind::index`]. All scores are in pawns.
const WORTH: [f32; 6] = [1.0, 3.0, 3.0, 5.0, 9.0, 0.0];
const MATE: f32 = 20.0;
const STALEMATE: f32 = 60.0;
/// The bonus for any capture: a man taken is also one fewer to shield the king.
const CAPTURE_BONUS: f32 = 1.0;
/// The chance that the enemy takes what it can: where the umpire has named the square, and elsewhere.
const RECAPTURE_CHANCE: f32 = 1.0;
const CAPTURE_CHANCE: f32 = 0.5;
/// The bonus for a pawn's step, and the extra for it as the enemy dwindles.
const PAWN_STEP: f32 = 0.1;
const LATE_PAWN_STEP: f32 = 0.5;
/// The penalties for each square that the enemy king can wander to, each that it can step to, and each between
/// the kings.
const ROOM: f32 = 0.06;
const EXIT: f32 = 0.1;
const GAP: f32 = 0.25;
/// The penalty for each time that our men have stood just so since the last capture or pawn move.
const REPETITION: f32 = 0.3;
const NOISE: f32 = 0.08;

/// The strong bot's try; `None` if no board that it imagines fits.
pub(super) fn choose(start: &Position, view: &View, events: &[Event], context: &mut BotContext) -> Option<Move> {
    let belief = Belief::new(start, view, events, context.steps(RECALL) as usize)?;
    let boards = belief.boards(view, context.steps(BOARDS), &mut context.rng);
    let perils: Vec<f32> = boards.iter().map(|board| peril(board, board.turn(), None)).collect();
    let net_now = net(&belief, &belief.facts.army, Squares::NONE).0;

    let doubt = (boards.len() as f32 / FEW_BOARDS as f32).max(1.0);

    let mut best: Option<(f32, Move)> = None;
    for action in view.actions() {
        let Action::Try(tried) = action else { continue };
        let (mut sum, mut stood) = (0.0, 0.0);
        for (board, peril) in boards.iter().zip(&perils).filter(|(board, _)| board.allows(tried)) {
            sum += peril + outcome(board, tried);
            stood += 1.0;
        }
        if stood > 0.0 {
            // A try that stands on few boards is judged on little evidence.
            let score =
                sum / (stood + doubt) + prospects(&belief, tried, net_now) + NOISE * context.rng.random::<f32>();
            best = best.filter(|&(most, _)| most >= score).or(Some((score, tried)));
        }
    }
    best.map(|(_, tried)| tried)
}

pub(super) fn imagine(view: &View, events: &[Event], rng: &mut Rng) -> Option<State> {
    let position = Belief::new(&Position::START, view, events, RECALL as usize)?.boards(view, FEW_BOARDS, rng).pop()?;
    Some(State { board: view.board.clone(), position, refused: view.refused().to_vec(), earlier: Vec::new() })
}

/// What a legal move wins and risks on one board.
fn outcome(board: &Position, played: Move) -> f32 {
    let mut after = *board;
    let capture = after.play(played);
    let threats = after.threats();
    if after.steps(&threats).all(|(_, targets)| targets.is_empty()) {
        return if threats.checkers.is_empty() { -STALEMATE } else { MATE };
    }
    let gain = capture.map_or(0.0, |capture| CAPTURE_BONUS + WORTH[capture.kind.index()]);
    let promotion = played.promotion.map_or(0.0, |kind| WORTH[kind.index()] / 2.0);
    gain + promotion - peril(&after, board.turn(), capture.map(|_| played.to))
}

/// What `colour` can expect to lose to the enemy's next move.
fn peril(board: &Position, colour: Colour, announced: Option<Square>) -> f32 {
    let mut peril = 0.0;
    for kind in Kind::SPARE {
        for square in board.pieces(colour, kind).iter() {
            let attackers = board.attackers(square, !colour, board.occupied());
            let Some(cheapest) = Kind::ALL.into_iter().find(|&kind| attackers.meets(board.all(kind))) else { continue };
            // A pawn counts for more, since it may become a queen.
            let worth =
                WORTH[kind.index()] + if kind == Kind::Pawn { 0.3 * f32::from(colour.advance(square)) } else { 0.0 };
            let loss = match board.attackers(square, colour, board.occupied()).is_empty() {
                true => worth,
                false if cheapest == Kind::King => 0.0,
                false => (worth - WORTH[cheapest.index()]).max(0.0),
            };
            let is_noticed = announced == Some(square) || cheapest == Kind::Pawn || board.side(!colour).len() == 1;
            peril += loss * if is_noticed { RECAPTURE_CHANCE } else { CAPTURE_CHANCE };
        }
    }
    peril
}

/// What a try is worth wherever the enemy's men are: it runs a pawn, draws the net in, or repeats itself.
fn prospects(belief: &Belief, tried: Move, net_now: f32) -> f32 {
    let (facts, after) = (&belief.facts, belief.facts.army.after(tried));
    let bareness = 1.0 / (1.0 + belief.chance_map.men / 2.0);
    let march = match tried.source().filter(|&from| facts.army.pieces(Kind::Pawn).has(from)) {
        // A pawn's move also starts the fifty moves afresh.
        Some(_) => {
            let advance = f32::from(after.colour().advance(tried.to)) / 4.0;
            PAWN_STEP + LATE_PAWN_STEP * bareness * advance + facts.lull.len() as f32 / 50.0
        }
        None => 0.0,
    };
    let (net, stalemate) = net(belief, &after, facts.army.path(tried));
    let repeats = facts.lull.iter().filter(|&&earlier| earlier == after).count() as f32;
    march + bareness * (net - net_now - bareness * STALEMATE * stalemate) - REPETITION * repeats * repeats
}

/// How tightly `army` holds a bare king that isn't on `empty`, and the risk that it has no move.
fn net(belief: &Belief, army: &Army, empty: Squares) -> (f32, f32) {
    /// Each square that the king can be on counts for at least this, since a person may choose the least likely.
    const LEAST_WEIGHT: f32 = 0.01;
    let (guarded, ours) = (army.guards(army.occupied()), army.pieces(Kind::King).first());
    let mut pens = Vec::new();
    let mut open = !guarded;
    while let Some(seed) = open.first() {
        let (mut pen, mut grown) = (Squares::NONE, seed.alone());
        while pen != grown {
            (pen, grown) = (grown, grown.widened() & open);
        }
        open -= pen;
        pens.push(pen);
    }

    let (mut tightness, mut stalemate, mut total) = (0.0, 0.0, f32::MIN_POSITIVE);
    for king in (belief.facts.kings - empty - army.occupied()).iter() {
        let weight = LEAST_WEIGHT + belief.chance_map.chance(Kind::King, king);
        let exits = king.alone().widened() - king.alone() - guarded;
        let room: usize = pens.iter().filter(|pen| pen.meets(exits)).map(|pen| pen.len()).sum();
        let gap = ours.map_or(0, |ours| ours.distance(king));
        tightness -= weight * (ROOM * room as f32 + EXIT * exits.len() as f32 + GAP * f32::from(gap));
        stalemate += if exits.is_empty() && !guarded.has(king) { weight } else { 0.0 };
        total += weight;
    }
    (tightness / total, stalemate / total)
}
