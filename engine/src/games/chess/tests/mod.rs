//! Scenario tests: one for each rule and option. How pieces move is held to python-chess in `engine/tests/vectors`.

mod advice;
mod bots;
mod endings;
mod offers;

use super::{Action, Chess, Event, Line, Proposal, Refusal};
use crate::kit::chess::{Colour, Ending, Position};
use crate::{Game, OptionValue, Player, Referee, Seat, Setup, Viewer};

type Scene = crate::testing::scene::Scene<Chess>;

const WHITE: Seat = Seat(0);
const BLACK: Seat = Seat(1);
const TAKEBACK: Action = Action::Offer(Proposal::Takeback);
const DRAW: Action = Action::Offer(Proposal::Draw);
/// Both knights go out and come home.
const THERE_AND_BACK: &str = "g1f3 g8f6 f3g1 f6g8";

fn pair(preset: &str) -> Setup {
    let mut setup = Setup::new(&Chess::META, vec![Player::named("Anna"), Player::named("Boris")]);
    setup.choose(&Chess::META, preset);
    setup
}

fn start(preset: &str) -> Scene {
    Scene::dealt(&pair(preset), 0)
}

fn at(preset: &str, fen: &str) -> Scene {
    Scene::arranged(&pair(preset), |table| table.line = Line::new(fen.parse().unwrap()))
}

fn moving(text: &str) -> Action {
    Action::Move(text.parse().unwrap())
}

impl Scene {
    /// Each is made by whoever is to move.
    #[track_caller]
    fn moves(&mut self, moves: &str) -> &mut Self {
        for text in moves.split(' ') {
            self.act(self.view().table.mover(), moving(text));
        }
        self
    }

    fn after(&mut self, seconds: u64) -> &mut Self {
        self.phone.referee_mut().pass_time(seconds * 1000);
        self
    }

    fn ending(&self) -> Option<Ending> {
        self.view().table.ending
    }

    fn seconds_left(&self) -> [u64; 2] {
        self.view().table.clock.unwrap().left.map(|left| left / 1000)
    }
}

#[test]
fn a_refused_move_says_why() {
    let mut game = at("casual", "4kr2/4r3/8/8/8/8/4N2P/4K2R w K -");
    assert_eq!(game.refusal(WHITE, moving("h2h5")), Refusal::Impossible);
    assert_eq!(game.refusal(WHITE, moving("h2h3q")), Refusal::Impossible);
    assert_eq!(game.refusal(WHITE, moving("e2c3")), Refusal::KingInCheck);
    assert_eq!(game.refusal(WHITE, moving("e1g1")), Refusal::CastlingUnderAttack);
    assert_eq!(game.refusal(BLACK, moving("e7e2")), Refusal::NotNow);
}

#[test]
fn colours_change_in_a_rematch() {
    let rematch = start("casual").act(WHITE, Action::Resign).referee().rematch().unwrap();
    let mut game = Scene::dealt(&rematch, 0);
    game.act(Seat(1), moving("e2e4")).act(Seat(0), Action::Resign);
    assert_eq!((game.ending(), game.outcome().winners), (Some(Ending::Resigned(Colour::Black)), vec![Seat(1)]));
}

#[test]
fn the_clock_starts_with_the_first_move_and_each_later_one_adds_the_increment() {
    assert_eq!(start("casual").moves("e2e4").referee().waiting().deadline(), None);
    let mut game = start("blitz");
    assert_eq!(game.after(500).referee().waiting().deadline(), None);
    game.moves("e2e4").after(10).moves("e7e5").after(30).moves("g1f3");
    assert_eq!(game.seconds_left(), [152, 172]);

    let mut setup = pair("rapid");
    setup.options.extend([("minutes".into(), OptionValue::Number(30)), ("increment".into(), OptionValue::Number(0))]);
    assert_eq!(Scene::dealt(&setup, 0).moves("e2e4").after(10).moves("e7e5").seconds_left(), [1800, 1790]);
}

#[test]
fn the_pgn_has_the_moves_that_stand_and_the_result() {
    let mut game = start("casual");
    game.moves("f2f3 e7e5 d2d4").act(WHITE, TAKEBACK).act(BLACK, Action::Accept).moves("g2g4 d8h4");
    let expected = "[Event \"Casual game\"]\n[Site \"Igroteka\"]\n[Date \"2026.12.31\"]\n[Round \"-\"]\n\
        [White \"\\\"Anna\\\"\"]\n[Black \"Борис\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
    assert_eq!(game.view().table.pgn(["\"Anna\"", "Борис"], "2026.12.31"), expected);

    let pgn = at("casual", "4k3/8/8/8/8/8/8/R3K3 b Q -").moves("e8e7 e1c1").view().table.pgn(["", ""], "");
    assert!(pgn.ends_with("[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 1\"]\n\n1... Ke7 2. O-O-O *\n"), "{pgn}");
}

/// With `--nocapture` it prints a save to freeze in `saves/`.
#[test]
fn a_save_to_freeze() {
    let mut game = start("rapid");
    game.moves("e2e4 d7d5").after(7).moves("e4d5 d8d5 b1c3").after(12).moves("d5e5 f1e2").act(WHITE, TAKEBACK);
    let save = game.referee().save();
    assert_eq!(Referee::<Chess>::load(&save).unwrap().view(Viewer::Table), game.view());
    println!("\n{save}");
}
