//! The strong bot: what it believes, and what it does with that.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::super::strong::{Belief, choose};
use super::super::{Ending, State, View};
use super::*;
use crate::kit::chess::{Colour, Kind};
use crate::{BotContext, Cx, Input, Level, Rng};

/// A game on the bare rules, with all that White has been told.
struct Bout {
    start: Position,
    state: State,
    cx: Cx<Kriegspiel>,
    told: Vec<Event>,
    rng: Rng,
}

impl Bout {
    fn new(setup: &Setup, start: Position, seed: u64) -> Bout {
        let mut board = Scene::dealt(setup, 0).view().board;
        board.turn = start.turn();
        let state = State { board, position: start, refused: Vec::new(), earlier: Vec::new() };
        Bout { start, state, cx: Cx::new(Rng::seed_from_u64(0), 0), told: Vec::new(), rng: Rng::seed_from_u64(seed) }
    }

    fn at(fen: &str, seed: u64) -> Bout {
        Bout::new(&table(&[]), fen.parse().unwrap(), seed)
    }

    fn view(&self) -> View {
        Kriegspiel::view(&self.state, Viewer::Seat(self.state.board.seat(self.state.board.turn)))
    }

    fn act(&mut self, action: Action) {
        let by = Viewer::Seat(self.state.board.seat(self.state.board.turn));
        Kriegspiel::apply(&mut self.state, Input::Act { by, action }, &mut self.cx).unwrap();
        let heard = self.cx.events.drain(..).filter(|told| Viewer::Seat(WHITE).hears(told.audience));
        self.told.extend(heard.map(|told| told.event));
    }

    fn act_at_random(&mut self) {
        let action = *Kriegspiel::actions(&self.view()).choose(&mut self.rng).unwrap();
        self.act(action);
    }

    fn thought(&self, seed: u64) -> Move {
        choose(&self.start, &self.view(), &self.told, &mut BotContext::new(Level::Strong, seed)).unwrap()
    }
}

#[test]
fn the_true_king_is_never_ruled_out_and_imagined_boards_fit_what_was_said() {
    let (mut asked, mut imagined) = (0, 0);
    for seed in 0..12 {
        let pawns = OptionValue::word(["told", "counted", "asked", "silent"][seed % 4]);
        let captures = OptionValue::word(["square", "kind", "silent"][seed % 3]);
        let setup = table(&[("pawn-captures", pawns), ("captures", captures)]);
        let mut bout = Bout::new(&setup, Position::START, seed as u64);
        while bout.state.board.ending.is_none() {
            if bout.state.board.turn == Colour::White {
                let (view, truth) = (bout.view(), bout.state.position);
                let belief = Belief::new(&bout.start, &view, &bout.told, 8).unwrap();
                let men = truth.side(Colour::Black).len();
                assert!(belief.facts.kings.has(truth.king(Colour::Black)), "{truth}");
                assert!(belief.facts.men + 1 == men || !belief.facts.counted && belief.facts.men >= men, "{truth}");
                assert!(belief.facts.pawns >= truth.pieces(Colour::Black, Kind::Pawn).len(), "{truth}");
                assert!(belief.facts.intruder.is_none_or(|square| truth.side(Colour::Black).has(square)), "{truth}");
                asked += 1;
                for position in belief.boards(&view, 1, &mut bout.rng) {
                    let world = State { position, ..bout.state.clone() };
                    assert_eq!(Kriegspiel::check(&world, 2), Ok(()), "{position}");
                    assert_eq!(Kriegspiel::view(&world, Viewer::Seat(WHITE)), view);
                    assert_eq!(world.outlook(&position.threats()), Report { taken: None, ..view.board.report.clone() });
                    assert!(belief.facts.kings.has(position.king(Colour::Black)));
                    assert!(!belief.facts.counted || position.side(Colour::Black).len() == men);
                    imagined += 1;
                }
            }
            bout.act_at_random();
        }
    }
    assert!(imagined * 4 > asked * 3, "a board was imagined at {imagined} of {asked} tries");
}

#[test]
fn it_takes_back_with_a_pawn_rather_than_the_queen() {
    let mut bout = Bout::at("3rk3/8/1b6/8/3N4/2P5/8/3Q3K b - -", 0);
    bout.act(trying("d8d4"));
    assert!((0..10).all(|seed| bout.thought(seed) == uci("c3d4")));
}

#[test]
fn it_does_not_promote_into_a_stalemate() {
    let bout = Bout::at("8/k1P5/8/1K6/8/8/8/8 w - -", 0);
    assert!((0..10).all(|seed| bout.thought(seed) != uci("c7c8q")));
}

#[test]
fn it_queens_its_pawns_and_mates_a_bare_king_that_it_cannot_see() {
    let mates = (0..10).filter(|&seed| {
        let mut bout = Bout::at("4k3/8/8/8/8/8/PP6/R3K3 w - -", seed);
        while bout.state.board.ending.is_none() {
            match bout.state.board.turn {
                Colour::White => bout.act(Action::Try(bout.thought(bout.told.len() as u64))),
                Colour::Black => bout.act_at_random(),
            }
        }
        bout.state.board.ending == Some(Ending::Mate(Colour::Black))
    });
    assert!(mates.count() >= 8);
}

#[test]
fn a_log_that_does_not_lead_to_the_view_leaves_the_move_to_plain() {
    let mut setup = table(&[]);
    setup.players[0] = Player::bot(Level::Strong);
    let mut scene = at_table(&setup, "3rk3/8/8/8/3N4/2P5/8/3QK3 b - -");
    assert_eq!(scene.tries("d8d4").thought(WHITE, 0), Some(trying("c3d4")));
}
