use engine::games::chess::{Action, Chess, Table};
use engine::kit::chess::{Ending, Move, Position};
use engine::{Cx, Game, Input, Rng, Seat, Viewer};
use rand::SeedableRng;
use serde::Deserialize;
use serde_json::json;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Vector {
    fen: Position,
    plies: Vec<Ply>,
    ends: Vec<String>,
    movetext: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ply {
    #[serde(rename = "move")]
    played: Move,
    count: usize,
    legal: Option<String>,
    #[serde(default)]
    claims: Vec<String>,
    #[serde(default)]
    flag_draws: bool,
}

#[test]
fn moves_claims_endings_and_notation_are_those_of_python_chess() {
    let options = serde_json::from_value(json!(Chess::META.values("rapid"))).unwrap();
    for (line, expected) in super::lines::<Vector>("chess.jsonl") {
        let mut table = Table::new(options, Seat(0), expected.fen);
        for (index, ply) in expected.plies.iter().enumerate() {
            let (place, by) = (format!("line {line}, ply {}", index + 1), Viewer::Seat(table.mover()));
            let name = |action| if let Action::Move(listed) = action { listed.to_string() } else { panic!("{place}") };
            let mut legal: Vec<String> = Chess::actions(&Chess::view(&table, by)).into_iter().map(name).collect();
            legal.sort();
            assert_eq!(legal.len(), ply.count, "{place}");
            ply.legal.iter().for_each(|expected| assert_eq!(&legal.join(" "), expected, "{place}"));

            let claimed = after(&table, Input::Act { by, action: Action::Claim }).map(|table| ending(&table));
            assert!(claimed.map_or(ply.claims.is_empty(), |claimed| ply.claims.contains(&claimed)), "{place}");
            // The clock starts with the first move.
            let flag_draws = after(&table, Input::Deadline).map(|table| table.ending == Some(Ending::FlagDrawn));
            assert_eq!(flag_draws, (index > 0).then_some(ply.flag_draws), "{place}");

            table = after(&table, Input::Act { by, action: Action::Move(ply.played) }).expect(&place);
        }
        assert!(expected.ends.contains(&ending(&table)), "line {line}: {:?}", table.ending);
        let pgn = table.pgn(["", ""], "");
        assert_eq!(pgn.split_once("\n\n").unwrap().1.trim_end().replace('\n', " "), expected.movetext, "line {line}");
    }
}

/// The table after an input, unless that is refused.
fn after(table: &Table, input: Input<Action>) -> Option<Table> {
    let mut table = table.clone();
    Chess::apply(&mut table, input, &mut Cx::new(Rng::seed_from_u64(0), 0)).ok().map(|()| table)
}

fn ending(table: &Table) -> String {
    let name = match table.ending {
        Some(Ending::Mate(_)) => "mate",
        Some(Ending::Stalemate) => "stalemate",
        Some(Ending::Dead) => "dead",
        Some(Ending::Repetition) => "threefold",
        Some(Ending::Fivefold) => "fivefold",
        Some(Ending::FiftyMoves) => "fifty",
        Some(Ending::SeventyFiveMoves) => "seventy-five",
        _ => "none that a move brings",
    };
    name.to_owned()
}
