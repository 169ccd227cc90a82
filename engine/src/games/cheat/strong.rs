//! The strong bot: it follows the cards from hand to hand, and bluffs where that is likely to pay.

use rand::seq::{IndexedRandom, SliceRandom};

use super::memory::{self, DISCARD, Layout, STACKS};
use super::view::first;
use super::{Action, Cheat, Event, MOST_LAID, Phase, Spot, State, View, bot};
use crate::kit::cards::{Card, Cards, Rank};
use crate::kit::search::{self, Model};
use crate::{BotContext, Cx, Game, Rng, Seat, Viewer};

/// How many layouts of the cards the bot follows.
const LAYOUTS: u32 = 64;
/// How many of its largest groups the bot considers opening with.
const OPENINGS: usize = 3;

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    let moves = candidates(view);
    let layouts = if moves.len() > 1 { context.steps(LAYOUTS) } else { return moves.first().copied() };
    let guess = Guess::new(view, events, layouts as usize, &mut context.rng)?;
    search::best(&guess, guess.seat, &moves, context)
}

/// The moves to search: the truth, the truth padded with odd cards, and odd cards alone.
fn candidates(view: &View) -> Vec<Action> {
    let board = &view.board;
    let lays = |rank: Option<Rank>| {
        let truth = first(view.hand & board.true_as(rank), MOST_LAID);
        let padded = |cards: &Cards| Some(*cards | bot::stray(view, *cards | truth));
        let padded = move |start: Cards| std::iter::successors(Some(start), padded).take(MOST_LAID + 1);
        let bare = truth - Cards::of_rank(Rank::Joker);
        let three = first(truth, MOST_LAID - 1);
        padded(truth)
            .chain([bare, three | bot::stray(view, truth)])
            .chain(padded(Cards::NONE).take(2))
            .collect::<Vec<_>>()
    };
    let mut moves = vec![Action::Doubt, Action::Pass];
    match board.phase {
        Phase::Open => {
            let mut ranks: Vec<Rank> = view.groups().iter().take(OPENINGS).map(|&(rank, _)| rank).collect();
            ranks.extend(ranks.is_empty().then_some(Rank::Ace));
            for rank in ranks {
                moves.extend(lays(Some(rank)).into_iter().map(|cards| Action::Open(cards, rank)));
            }
        }
        Phase::Answer => moves.extend(lays(board.pile.rank).into_iter().map(Action::Believe)),
        // A stack's cards lie in a random order, so one of them stands for all.
        _ => moves.extend(board.pile.stacks.iter().map(|stack| Action::Turn(Spot(stack.seat, 0)))),
    }
    search::distinct(moves.into_iter().filter(|&action| view.allows(action)))
}

pub(super) struct Guess<'a> {
    pub(super) view: &'a View,
    pub(super) seat: Seat,
    layouts: Vec<Layout>,
}

impl<'a> Guess<'a> {
    pub(super) fn new(view: &'a View, events: &[Event], layouts: usize, rng: &mut Rng) -> Option<Self> {
        Some(Guess { view, seat: view.seat?, layouts: memory::layouts(view, events, layouts, rng) })
    }
}

impl Model<Cheat> for Guess<'_> {
    const STEPS: u32 = 60_000;

    fn sample(&self, rng: &mut Rng) -> State {
        let (layout, seats) = (self.layouts.choose(rng).copied().unwrap_or_default(), self.view.board.places.len());
        let stack = |cards: &Cards| {
            let mut stack: Vec<Card> = cards.iter().collect();
            stack.shuffle(rng);
            stack
        };
        let laid = layout[STACKS..][..seats].iter().map(stack).collect();
        let mut lays = vec![Vec::new(); seats];
        lays[self.seat.index()].clone_from(&self.view.lays);
        State { board: self.view.board.clone(), hands: layout[..seats].to_vec(), laid, discard: layout[DISCARD], lays }
    }

    fn play(&self, world: &mut State, _: Seat, action: Action, cx: &mut Cx<Cheat>) {
        world.play(action, cx);
        // A playout drops the last round and the lays: no plain bot reads them, and every view would copy them.
        world.board.settled = None;
        world.lays.clear();
    }

    /// Plays to the end of the round.
    fn next(&self, world: &State, plain: &mut BotContext) -> Option<(Seat, Action)> {
        let board = &world.board;
        if board.phase == Phase::Open || board.places[self.seat.index()].out.is_some() {
            return None;
        }
        let think = || bot::choose(&Cheat::view(world, Viewer::Seat(board.turn)), &[], plain);
        Some((board.turn, board.forced().or_else(think)?))
    }

    /// Each place is worth a third of the one before. The lighter a hand, the likelier it is out next.
    fn worth(&self, world: &State) -> f32 {
        let board = &world.board;
        let prize = |place: usize| if place < board.places.len() { 3f32.powi(1 - place as i32) } else { 0.0 };
        if let Some(place) = board.places[self.seat.index()].out {
            return prize(place.into());
        }
        let odds = |seat: Seat| {
            let hand = world.hands[seat.index()];
            let ranks = Rank::ALL.iter().filter(|&&rank| !(hand & Cards::of_rank(rank)).is_empty()).count();
            let lead = if seat == board.turn { 0.7 } else { 0.0 };
            (1.0 + ranks as f32 + 0.3 * hand.len() as f32 - lead).powi(-2)
        };
        let playing = board.playing_from(self.seat);
        let next = board.places.len() + 1 - playing.clone().count();
        let chance = odds(self.seat) / playing.map(odds).sum::<f32>();
        chance * prize(next) + (1.0 - chance) * prize(next + 1) / 2.0
    }
}
