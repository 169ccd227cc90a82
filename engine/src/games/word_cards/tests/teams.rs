//! Who plays with whom.

use super::*;

#[test]
fn two_to_four_teams_need_two_players_each() {
    for teams in 2..=4 {
        let table = |seats| Table::new(setup::<WordCards>(seats, json!({ "teams": teams })), 0);
        assert_eq!(table(2 * teams - 1).err(), Some(BadSetup::Misfit("small-teams")));
        assert_eq!(members(&table(2 * teams).unwrap()).iter().map(Vec::len).collect::<Vec<_>>(), vec![2; teams]);
    }
}

#[test]
fn players_can_change_teams_but_none_starts_with_fewer_than_two() {
    let mut game: Table = deal(4, json!({}));
    game.does(TABLE, Move(VERA));
    game.refuses(TABLE, Begin, Refusal::SmallTeam);
    game.does(TABLE, Move(BORIS));
    game.does(TABLE, Begin);
    assert_eq!(members(&game), [[ANNA, BORIS], [GLEB, VERA]]);
    game.refuses(TABLE, Move(ANNA), Refusal::NotNow);
}

#[test]
fn teams_drawn_at_random_are_even() {
    let mut game: Table = deal(9, json!({ "teams": 4 }));
    let before = members(&game);
    game.does(TABLE, Shuffle);
    assert_ne!(members(&game), before);
    assert_eq!(members(&game).iter().map(Vec::len).collect::<Vec<_>>(), [3, 2, 2, 2]);
}

#[test]
fn a_team_may_have_a_name_and_any_team_may_start() {
    let mut game: Table = deal(4, json!({}));
    game.refuses(TABLE, Name(1, "o".repeat(25)), Refusal::TooLong(LONGEST_NAME));
    game.does(TABLE, Name(1, " Owls ".into()));
    game.does(TABLE, First(1));
    game.does(TABLE, Begin);
    assert_eq!((&board(&game).team().badge.name[..], performer(&game)), ("Owls", Viewer::Seat(BORIS)));
}

#[test]
fn performers_rotate_within_a_team() {
    let (mut game, mut order) = (begun(5, json!({})), Vec::new());
    for _ in 0..7 {
        order.push(board(&game).performer().0);
        play(&mut game, &[false]);
    }
    assert_eq!(order, [0, 1, 2, 3, 4, 1, 0]);
}

#[test]
fn a_rematch_keeps_the_teams_and_their_names_and_the_next_team_starts() {
    let mut game: Table = deal(5, json!({ "length": "laps", "laps": 1 }));
    [Move(ANNA), Name(1, "Owls".into()), Begin].into_iter().for_each(|action| game.does(TABLE, action));
    play(&mut game, &[true, false]);
    let mut next = game.rematch().unwrap();
    let again = Table::new(next.clone(), 0).unwrap();
    assert_eq!((&board(&again).team().badge.name[..], cards(&again)), ("Owls", vec![0, 0]));
    assert_eq!(members(&again), [vec![GLEB, ANNA, BORIS], vec![Seat(4), VERA]]);

    next.players.pop();
    next.series.clear();
    assert_eq!(members(&Table::new(next, 0).unwrap()), [[ANNA, VERA], [BORIS, GLEB]]);
}
