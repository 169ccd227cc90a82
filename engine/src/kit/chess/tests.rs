use super::{Colour, Move, Position, Unreadable};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";

fn at(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn after(mut position: Position, moves: &str) -> Position {
    for played in moves.split(' ').map(|text| text.parse().unwrap()) {
        assert!(position.allows(played), "{played} in {position}");
        position.play(played);
    }
    position
}

fn perft(position: &Position, depth: u32) -> usize {
    let moves = position.moves();
    let deeper = |&played: &Move| {
        let mut next = *position;
        next.play(played);
        perft(&next, depth - 1)
    };
    if depth == 1 { moves.len() } else { moves.iter().map(deeper).sum() }
}

#[test]
fn the_standard_perft_counts_match() {
    for (fen, depth, count) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4_865_609),
        (KIWIPETE, 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11_030_083),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 5, 15_833_292),
        ("r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ -", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2_103_487),
        ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -", 4, 3_894_594),
    ] {
        assert_eq!(at(fen).check(), Ok(()));
        assert_eq!(perft(&at(fen), depth), count, "{fen}");
    }
}

#[test]
fn a_position_is_small_enough_to_copy_in_a_search() {
    assert!(size_of::<Position>() <= 96 && size_of::<Move>() <= 4);
}

#[test]
fn positions_and_moves_read_back_as_they_were_written() {
    for fen in [KIWIPETE, "4k3/8/8/3pP3/8/8/8/Q~3K2R[PPNq] w K d6"] {
        assert_eq!(at(fen).to_string(), fen);
    }
    for text in ["e2e4", "a7b8n", "Q@h5"] {
        assert_eq!(text.parse::<Move>().unwrap().to_string(), text);
    }
}

#[test]
fn nonsense_is_unreadable() {
    for text in ["", "e2", "e2e9", "e7e8x", "Z@e4", "ёe4", "eёe4", "e2e4qq"] {
        assert_eq!(text.parse::<Move>(), Err(Unreadable), "{text}");
    }
    for fen in ["", "8/8/8/8/8/8/8 w - -", "88/8/8/8/8/8/8/8 w - -", "~8/8/8/8/8/8/8/8 w - -", "8/8/8/8/8/8/8/8 x - -"]
    {
        assert_eq!(fen.parse::<Position>(), Err(Unreadable), "{fen}");
    }
}

#[test]
fn an_impossible_position_fails_its_check() {
    for fen in [
        "8/8/8/8/8/8/8/4K3 w - -",
        "4k2P/8/8/8/8/8/8/4K3 w - -",
        "4k2R/8/8/8/8/8/8/4K3 w - -",
        "4k3/8/8/8/8/8/8/4K3 w K -",
        "4k3/8/8/8/8/8/8/3K3R w K -",
        "4k3/8/8/8/8/8/8/4K3 w - d6",
        "4k3/8/8/8/8/8/8/4K3[K] w - -",
    ] {
        assert!(at(fen).check().is_err(), "{fen}");
    }
}

#[test]
fn a_key_tells_apart_exactly_what_the_repetition_rule_does() {
    assert_eq!(after(Position::START, "g1f3 g8f6 f3g1 f6g8").key(), Position::START.key());
    let same = |one: &str, other: &str| at(one).key() == at(other).key();
    assert!(!same("4k3/8/8/8/8/8/8/4K2R w K -", "4k3/8/8/8/8/8/8/4K2R w - -"));
    assert!(!same("4k3/8/8/8/8/8/8/4K2R w - -", "4k3/8/8/8/8/8/8/4K2R b - -"));
    assert!(!same("4k3/8/8/8/8/8/8/4K3[N] w - -", "4k3/8/8/8/8/8/8/4K3[n] w - -"));
    assert!(!same("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "4k3/8/8/3pP3/8/8/8/4K3 w - -"));
    assert!(same("k3r3/8/8/3pP3/8/8/8/4K3 w - d6", "k3r3/8/8/3pP3/8/8/8/4K3 w - -"), "the pawn is pinned");
}

#[test]
fn keys_stay_as_saves_hold_them() {
    assert_eq!(Position::START.key(), 13_326_023_519_934_677_726);
}

#[test]
fn who_has_the_material_to_mate() {
    let can = |board: &str| Colour::BOTH.map(|colour| at(&format!("{board} w - -")).can_mate(colour));
    assert_eq!(can("k7/8/8/8/8/8/8/KN6"), [false, false]);
    assert_eq!(can("kn6/8/8/8/8/8/8/KN6"), [true, true]);
    assert_eq!(can("k1b5/8/8/8/8/8/8/KB6"), [false, false]);
    assert_eq!(can("kb6/8/8/8/8/8/8/KB6"), [true, true]);
    assert_eq!(can("k7/8/8/8/8/8/P7/K7"), [true, false]);
}

#[test]
fn moves_are_named_as_pgn_names_them() {
    let san = |fen: &str, played: &str| at(fen).san(played.parse().unwrap());
    assert_eq!(["e1g1", "e1c1", "d5e6", "e5f7"].map(|played| san(KIWIPETE, played)), ["O-O", "O-O-O", "dxe6", "Nxf7"]);
    let queens = "6k1/8/8/8/Q6Q/8/8/K6Q w - -";
    assert_eq!(["a4e4", "h1e4", "h4e4"].map(|played| san(queens, played)), ["Qae4", "Q1e4", "Qh4e4"]);
    assert_eq!(san("3r2k1/4Pppp/8/8/8/8/8/K7 w - -", "e7d8r"), "exd8=R#");
    assert_eq!(san("6k1/4P3/8/8/8/8/8/K7 w - -", "e7e8q"), "e8=Q+");
}
