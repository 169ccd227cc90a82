//! The bots, and long games at random.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::{Input, Level, Referee};

fn bots(preset: &str, levels: &[Level], seed: u64) -> Board {
    let mut setup = Setup::new(&Labyrinth::META, levels.iter().copied().map(Player::bot).collect());
    setup.choose(&Labyrinth::META, preset);
    Match::dealt(&setup, seed).run(seed).view().board
}

/// Anna is a plain bot who has been walked through `route`.
fn led(start: &str, route: &[Dir]) -> Match {
    let mut setup = table(HALLS, 2, &[]);
    setup.players[0] = Player::bot(Level::Plain);
    let mut game = Match::dealt(&setup, 0);
    game.act(ANNA, Action::Name(cell(start))).act(BORIS, Action::Name(cell("D3"))).walks(ANNA, route);
    game.until(ANNA);
    game
}

fn how_often(game: &Match, action: Action) -> usize {
    (0..100).filter(|&seed| game.thought(ANNA, seed) == Some(action)).count()
}

#[test]
fn both_bots_carry_the_treasure_out_on_every_preset() {
    for preset in Labyrinth::META.presets {
        for level in [Level::Easy, Level::Plain] {
            let carried = |&seed: &u64| matches!(bots(preset.id, &[level; 2], seed).end, Some(End::Treasure(_)));
            let games = (0..20).filter(carried).count();
            // The rest end with one left alive, and the tick kills many.
            assert!(
                games >= if preset.id == "everything" { 3 } else { 12 },
                "{level:?} on {}: {games} of 20",
                preset.id
            );
        }
    }
}

#[test]
fn plain_beats_easy_more_often_than_not() {
    let won = |&seed: &u64| {
        let (mut levels, plain) = ([Level::Easy; 2], Seat((seed % 2) as u8));
        levels[plain.index()] = Level::Plain;
        [Some(End::Treasure(plain)), Some(End::Survivor(plain))].contains(&bots("classic", &levels, seed).end)
    };
    let wins = (0..200).filter(won).count();
    assert!(wins >= 110, "{wins} of 200");
}

#[test]
fn plain_takes_a_treasure_back_to_an_exit_that_it_remembers() {
    assert!(how_often(&led("A4", &[Left, Right, Right]), Action::step(Left)) > 85);
}

#[test]
fn plain_flees_to_a_hospital_that_it_can_place() {
    let mut game = led("C2", &[Down, Up, Up, Right]);
    game.does(BORIS, Action::Shoot(Up));
    assert_eq!(how_often(game.until(ANNA), Action::Name(cell("C3"))), 100);
}

#[test]
fn bots_give_up_a_hopeless_map_but_never_call_a_draw_on_a_person() {
    let patient = |neighbour: Player| {
        let mut setup = table(HALLS, 2, &[]);
        setup.players = vec![Player::bot(Level::Plain), neighbour];
        Match::arranged(&setup, |state| state.board.round = 1000).thought(ANNA, 0) != Some(Action::Draw)
    };
    assert!(patient(Player::default()) && !patient(Player::bot(Level::Easy)));
}

#[test]
fn bots_give_up_once_the_last_person_has_left_and_play_on_when_one_is_back() {
    let game = Match::arranged(&table(HALLS, 2, &[]), |state| state.board.round = 1000);
    let mut referee = Referee::<Labyrinth>::load(&game.referee().save()).unwrap();
    let calls_a_draw = |referee: &Referee<Labyrinth>| {
        let question = crate::bot::question(referee, ANNA, 0).unwrap();
        crate::json::parse(&crate::bot::answer::<Labyrinth>(&question).unwrap()).ok() == Some(Action::Draw)
    };
    referee.apply(Input::Leave(ANNA)).unwrap();
    assert!(!calls_a_draw(&referee));
    referee.apply(Input::Leave(BORIS)).unwrap();
    assert!(calls_a_draw(&referee));
    referee.come_back(BORIS).unwrap();
    assert!(!calls_a_draw(&referee));
}

#[test]
fn whoever_takes_a_seat_back_has_their_notes_and_the_cell_and_the_reports_of_its_bot() {
    let mut referee = Referee::<Labyrinth>::new(table(HALLS, 2, &["private"]), 1).unwrap();
    let mut note = Note::default();
    note.borrowed.push(BORIS);
    referee.set_note(ANNA, note.clone());
    referee.apply(Input::Leave(ANNA)).unwrap();
    for (seat, action) in
        [(ANNA, Action::Name(cell("A1"))), (BORIS, Action::Name(cell("D3"))), (ANNA, Action::step(Right))]
    {
        referee.apply(Input::Act { by: Viewer::Seat(seat), action }).unwrap();
    }
    referee.come_back(ANNA).unwrap();

    let cells_drawn = |viewer| {
        let told: Vec<Event> = referee.history(viewer).filter_map(|told| told.event()).copied().collect();
        sketch(ANNA, &told).iter().map(|scrap| scrap.patches.len()).sum::<usize>()
    };
    assert_eq!([Viewer::Seat(ANNA), Viewer::Seat(BORIS), Viewer::Table].map(cells_drawn), [2, 0, 0]);
    assert_eq!((referee.view(Viewer::Seat(ANNA)).named, referee.note(ANNA)), (Some(cell("A1")), note));
}

#[test]
fn long_games_at_random_keep_the_invariants() {
    for seed in 0..60 {
        let mut setup = Setup::new(&Labyrinth::META, vec![Player::default(); 2 + seed as usize % 7]);
        setup.choose(&Labyrinth::META, "everything");
        setup.options.insert("size".into(), OptionValue::Number(4));
        let (mut game, mut rng) = (Match::dealt(&setup, seed), Rng::seed_from_u64(seed));
        for _ in 0..1500 {
            let seat = game.view().board.turn;
            let mut actions = Labyrinth::actions(&game.view_of(seat));
            actions.retain(|&action| action != Action::Draw);
            let Some(&action) = actions.choose(&mut rng) else { break };
            game.act(seat, action);
        }
    }
}

#[test]
fn bots_of_every_level_find_the_treasure_with_no_shooting() {
    for (level, seed) in [Level::Easy, Level::Plain, Level::Strong].into_iter().zip(1..) {
        let end = bots("peaceful", &[level; 2], seed).end;
        assert!(matches!(end, Some(End::Treasure(_))), "{level:?}: {end:?}");
    }
}
