use super::*;
use crate::testing::highlights;

/// A rook each, and a lull that has lasted this many plies.
fn in_a_lull(plies: u64) -> Scene {
    Scene::arranged(&pair("casual"), |table| {
        let mut line = serde_json::json!(Line::new("7k/8/6K1/8/8/7r/8/R7 w - -".parse().unwrap()));
        line["earlier"] = (0..plies).collect();
        table.line = serde_json::from_value(line).unwrap();
    })
}

#[test]
fn mate_wins() {
    let mut game = start("casual");
    game.moves("f2f3 e7e5 g2g4 d8h4");
    assert_eq!((game.ending(), game.outcome().places), (Some(Ending::Mate(Colour::White)), vec![2, 1]));
}

#[test]
fn stalemate_and_dead_material_draw_at_once() {
    assert_eq!(at("casual", "7k/8/8/6Q1/8/8/8/K7 w - -").moves("g5g6").ending(), Some(Ending::Stalemate));
    let mut game = at("casual", "7k/8/8/8/8/8/1r6/KB6 w - -");
    assert_eq!(game.moves("a1b2").ending(), Some(Ending::Dead));
    assert_eq!((game.outcome().places, game.outcome().winners), (vec![1, 1], vec![]));
}

#[test]
fn a_fallen_flag_loses_unless_the_other_side_could_never_mate() {
    let fen = "7k/8/8/8/8/8/R7/K7 w - -";
    assert_eq!(at("blitz", fen).moves("a2b2").wait().ending(), Some(Ending::Flag(Colour::Black)));
    assert_eq!(at("blitz", fen).moves("a2b2 h8g8").wait().ending(), Some(Ending::FlagDrawn));
    let late = start("blitz").moves("e2e4").after(180).moves("e7e5").view().table;
    assert_eq!((late.ending, late.line.moves().len()), (Some(Ending::Flag(Colour::Black)), 1));
}

#[test]
fn the_mover_may_claim_a_third_occurrence_or_the_move_that_makes_one() {
    let mut game = start("casual");
    assert_eq!(game.moves(THERE_AND_BACK).moves("g1f3 g8f6").refusal(WHITE, Action::Claim), Refusal::NotNow);
    assert_eq!(game.moves("f3g1").refusal(WHITE, Action::Claim), Refusal::NotNow);
    let table = game.act(BLACK, Action::Claim).view().table;
    assert_eq!((table.ending, *table.line.position()), (Some(Ending::Repetition), Position::START));

    let table = start("casual").moves(THERE_AND_BACK).moves(THERE_AND_BACK).act(WHITE, Action::Claim).view().table;
    assert_eq!((table.ending, table.line.moves().len()), (Some(Ending::Repetition), 8));
}

#[test]
fn the_fifth_occurrence_draws_unasked() {
    let mut game = start("casual");
    (0..3).for_each(|_| _ = game.moves(THERE_AND_BACK));
    assert_eq!(game.moves("g1f3 g8f6 f3g1").ending(), None);
    assert_eq!(game.moves("f6g8").ending(), Some(Ending::Fivefold));
}

#[test]
fn fifty_moves_may_be_claimed_and_seventy_five_draw_unless_the_last_mates() {
    assert_eq!(in_a_lull(98).refusal(WHITE, Action::Claim), Refusal::NotNow);
    assert_eq!(in_a_lull(99).act(WHITE, Action::Claim).ending(), Some(Ending::FiftyMoves));
    assert_eq!(in_a_lull(148).moves("a1b1").ending(), None);
    assert_eq!(in_a_lull(149).moves("a1b1").ending(), Some(Ending::SeventyFiveMoves));
    assert_eq!(in_a_lull(149).moves("a1a8").ending(), Some(Ending::Mate(Colour::Black)));
}

#[test]
fn the_history_remembers_a_mate_and_a_comeback_which_an_exchange_is_not() {
    let remembered = |game: &mut Scene| highlights::of::<Chess>(&game.view(), &[]);
    // Légal's mate gives a queen for a pawn, and wins a second.
    let legal = "e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 g7g6 f3e5 g4d1 c4f7 e8e7 c3d5";
    assert_eq!(remembered(start("casual").moves(legal)), ["mate [0] 7", "comeback [0] 7"]);
    let queens_off = "e2e4 d7d5 d2d3 d5e4 d3e4 d8d1 e1d1";
    assert_eq!(remembered(start("casual").moves(queens_off).act(BLACK, Action::Resign)), [""; 0]);
}
