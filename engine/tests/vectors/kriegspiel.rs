use engine::games::kriegspiel::{Action, Ending, Kriegspiel, Sight, View};
use engine::kit::chess::{Colour, Move, Square};
use engine::{Game, Input, Player, Referee, Setup, Viewer};
use serde::Deserialize;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Try {
    #[serde(rename = "try")]
    tried: Move,
    legal: bool,
    capture: Option<Square>,
    #[serde(default)]
    checks: Vec<String>,
    #[serde(default)]
    pawn_capture: bool,
    end: Option<String>,
}

#[test]
fn the_umpire_says_what_python_chess_says() {
    for (line, tries) in super::lines::<Vec<Try>>("kriegspiel.jsonl") {
        let setup = Setup::new(&Kriegspiel::META, vec![Player::default(); 2]);
        let mut referee = Referee::<Kriegspiel>::new(setup, 0).unwrap();
        for (index, expected) in tries.iter().enumerate() {
            let place = format!("line {line}, try {}", index + 1);
            let by = referee.waiting().prompts().first().unwrap_or_else(|| panic!("{place}: it is over")).actor();
            let (before, action) = (referee.view(by), Action::Try(expected.tried));
            assert!(Kriegspiel::actions(&before).contains(&action), "{place}: {action:?} isn't listed");
            assert_eq!(referee.apply(Input::Act { by, action }), Ok(()), "{place}");
            let after = referee.view(Viewer::Table);
            assert_eq!(&heard(expected, after.board.turn != before.board.turn, &after), expected, "{place}");
        }
    }
}

fn heard(expected: &Try, legal: bool, table: &View) -> Try {
    let report = if legal { table.board.report.clone() } else { Default::default() };
    let is_dead =
        matches!(table.sight, Sight::All(position) if !Colour::BOTH.iter().any(|&side| position.can_mate(side)));
    let end = table.board.ending.map(|ending| match ending {
        Ending::Mate(_) => "mate".to_owned(),
        // A stalemate with dead material is both, and the rules don't say which is named.
        Ending::Stalemate if is_dead && expected.end.as_deref() == Some("dead") => "dead".to_owned(),
        other => format!("{other:?}").to_lowercase(),
    });
    Try {
        tried: expected.tried,
        legal,
        capture: report.taken.map(|taken| taken.square()),
        checks: report.checks.iter().map(|direction| format!("{direction:?}").to_lowercase()).collect(),
        pawn_capture: report.pawns.is_some(),
        end,
    }
}
