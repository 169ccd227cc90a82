use super::*;
use crate::{BotContext, Bots, Level};

fn thought(game: &Scene, seat: Seat, level: Level, seed: u64) -> Action {
    // A tenth of the strong bot's budget does for these positions.
    let mut context = BotContext::new(level, seed).hurried(if level == Level::Strong { 10 } else { 1 });
    Chess::bot(&game.view_of(seat), &[], &mut context).unwrap()
}

fn play_out(game: &mut Scene, levels: [Level; 2], seed: u64) -> Ending {
    while game.ending().is_none() {
        let table = game.view().table;
        let (seat, ply) = (table.mover(), table.line.moves().len() as u64);
        let action = thought(game, seat, levels[seat.index()], seed * 1000 + ply);
        game.act(seat, action);
    }
    game.ending().unwrap()
}

#[test]
fn a_bot_allows_a_takeback_with_no_more_asked_of_the_person() {
    let mut setup = pair("casual");
    setup.players[1] = Player::bot(Level::Plain);
    let mut game = Scene::dealt(&setup, 0);
    assert_eq!(game.moves("e2e4").run(0).view().table.line.moves().len(), 2);
    assert_eq!(game.act(WHITE, TAKEBACK).run(0).view(), start("casual").view());
    assert_eq!(game.moves("e2e4").act(WHITE, TAKEBACK).run(0).view(), start("casual").view());
}

#[test]
fn a_hint_is_a_move_even_while_a_takeback_is_asked_for() {
    let mut view = start("casual").moves("e2e4").act(WHITE, TAKEBACK).view_of(BLACK);
    Chess::veil_for_hint(&mut view);
    assert!(matches!(Chess::bot(&view, &[], &mut BotContext::new(Level::Plain, 0)), Some(Action::Move(_))));
}

#[test]
fn a_bot_takes_a_draw_when_it_is_behind_and_not_when_it_is_ahead() {
    let fen = "6k1/5ppp/8/8/8/8/1Q3PPP/6K1 w - -";
    assert_eq!(thought(at("casual", fen).act(WHITE, DRAW), BLACK, Level::Plain, 0), Action::Accept);
    assert_eq!(thought(at("casual", fen).act(BLACK, DRAW), WHITE, Level::Plain, 0), Action::Decline);

    let mut game = at("casual", "6k1/5pp1/7p/8/8/8/1Q3PPP/6K1 w - -");
    game.moves("b2c2 g8f8 c2b2 f8g8 b2c2 g8f8 c2b2");
    assert_eq!(thought(&game, BLACK, Level::Strong, 0), Action::Claim);
    assert!(matches!(thought(game.moves("f8g8"), WHITE, Level::Strong, 0), Action::Move(_)));
}

#[test]
fn strong_finds_a_sacrifice_an_underpromotion_and_a_perpetual_check() {
    for (fen, best) in [
        // Smothered mate.
        ("r6k/6pp/7N/8/8/1Q6/6PP/6K1 w - -", "b3g8"),
        // A knight forks the king and queen.
        ("8/2q1P1k1/8/8/8/8/P7/K7 w - -", "e7e8n"),
        // Two rooks down, only checks from e8 and h5 hold.
        ("6k1/6p1/8/7Q/8/1q6/rr4PP/7K w - -", "h5e8"),
    ] {
        assert_eq!(thought(&at("casual", fen), WHITE, Level::Strong, 0), moving(best), "{fen}");
    }
}

#[test]
fn strong_mates_with_a_rook_against_its_own_defence() {
    let mut game = at("casual", "8/8/8/4k3/8/8/8/R3K3 w - -");
    assert_eq!(play_out(&mut game, [Level::Strong; 2], 0), Ending::Mate(Colour::Black));
    assert!(game.view().table.line.moves().len() < 60);
}

#[test]
fn easy_sometimes_gives_its_queen_for_a_pawn_and_plain_never_does() {
    let game = at("casual", "6k1/5ppp/4p3/3p4/8/8/5PPP/3Q2K1 w - -");
    let blunders = |level| (0..40).filter(|&seed| thought(&game, WHITE, level, seed) == moving("d1d5")).count();
    assert!((4..24).contains(&blunders(Level::Easy)));
    assert_eq!(blunders(Level::Plain), 0);
}

#[test]
fn plain_beats_easy_with_either_colour() {
    assert_eq!(play_out(&mut start("casual"), [Level::Plain, Level::Easy], 1), Ending::Mate(Colour::Black));
    assert_eq!(play_out(&mut start("casual"), [Level::Easy, Level::Plain], 2), Ending::Mate(Colour::White));
}
