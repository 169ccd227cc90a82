//! The tick, the forest, the hill and building walls.

use super::*;

/// The longest way to the Hospital is six steps, from A1.
const TAIGA: &[&str] = &[
    "+--+--+--+--+",
    "|.  T  .  . |",
    "+  +  +  +  +",
    "|.  .  .  . |",
    "+  +  +  +  +",
    "|A  M  .$ . |",
    "+  +  +  +  +",
    " .  .  .  H |",
    "+--+--+--+--+",
];

/// Anna has woken the tick and is on C1; it has bitten Boris, who is on it.
fn bitten() -> Match {
    let mut game = game(TAIGA, &["B1", "A1", "A2"]);
    game.walks(ANNA, &[Right]);
    game.walks(BORIS, &[Right]);
    game
}

#[test]
fn the_first_visitor_wakes_the_tick_and_later_ones_are_infected_and_drop_everything() {
    let game = bitten();
    assert_eq!(game.reports(ANNA)[..2], [Report::Placed(Terrain::Tick), Report::WokeTick]);
    assert!(game.kit(ANNA).is_fit());
    assert_eq!(game.reports(BORIS).last(), Some(&Report::Infected(6 + 3)));
    assert_eq!(game.kit(BORIS), Kit { fever: Some(9), ..Kit::default() });
    assert_eq!(game.state().heap(cell("B1")).count(Item::Grenade), 3);
}

#[test]
fn the_infected_die_when_their_turns_run_out() {
    let mut game = bitten();
    (0..8).for_each(|_| assert!(!game.does(BORIS, STAY).contains(&Report::Died)));
    assert_eq!(game.does(BORIS, STAY).last(), Some(&Report::Died));
}

#[test]
fn a_hospital_cures_even_on_the_last_turn_and_the_cured_are_immune() {
    let mut game = bitten();
    (0..4).for_each(|_| _ = game.does(BORIS, STAY));
    assert_eq!(game.walks(BORIS, &[Right, Right, Down, Down, Down]).last(), Some(&Report::Cured));
    game.walks(BORIS, &[Up, Up, Up, Left, Left]);
    assert!(game.at(BORIS) == cell("B1") && game.kit(BORIS).is_fit());
}

#[test]
fn one_who_dies_of_it_is_a_body_that_infects_whoever_meets_it() {
    let mut game = bitten();
    game.walks(BORIS, &[Down]);
    (0..8).for_each(|_| _ = game.does(BORIS, STAY));
    assert_eq!(game.walks(VERA, &[Right])[1..], [Report::Found(heap(&[Item::Body])), Report::Infected(9)]);
}

#[test]
fn the_immune_can_carry_an_infectious_body_to_others_and_leave_it_for_them() {
    let mut game = game(TAIGA, &["B1", "B1", "B1", "D1"]);
    game.walks(BORIS, &[Right, Down, Right, Down, Down, Up, Up, Left, Up, Left]);
    assert_eq!(game.view().board.status(VERA), Status::Dead);
    assert!(game.kit(ANNA).fever.is_some(), "she stood where Vera died");
    game.does(BORIS, Action::Take(Item::Body));
    game.walks(BORIS, &[Right, Right]);
    assert!(game.kit(BORIS).is_fit() && game.kit(Seat(3)).fever.is_some());
    game.does(BORIS, Action::Drop(Item::Body));
    assert_eq!(game.state().lying_on(cell("D1")).last(), Some(Thing::Body { infectious: true }));
}

#[test]
fn wounded_and_infected_together_is_death_in_either_order() {
    let mut shot_later = bitten();
    shot_later.does(ANNA, Action::Shoot(Left));
    assert_eq!(shot_later.view().board.status(BORIS), Status::Dead);

    let mut shot_first = game(TAIGA, &["B1", "D1", "A2"]);
    shot_first.does(ANNA, Action::Shoot(Right));
    assert_eq!(shot_first.does(BORIS, Action::Name(cell("B1"))).last(), Some(&Report::Died));
}

#[test]
fn entering_a_forest_puts_a_player_on_a_random_cell_of_that_forest() {
    let rows = ["+--+--+--+", "|F  F  . |", "+  +  +  +", "|F  .  .$|", "+  +  +  +", " .  .  F |", "+--+--+--+"];
    let landing = |seed| {
        let mut game = Match::dealt(&table(&rows, 2, &[]), seed);
        game.act(ANNA, Action::Name(cell("C1"))).act(BORIS, Action::Name(cell("A3")));
        assert_eq!(game.walks(ANNA, &[Left]), [Report::Moved(Left, Terrain::Forest)]);
        let landed = game.at(ANNA);
        game.does(ANNA, STAY);
        assert_eq!(game.at(ANNA), landed, "staying put isn't entering");
        landed
    };
    assert_eq!((0..40).map(landing).collect::<Cells>(), ["A1", "B1", "A2"].map(cell).into_iter().collect());
}

#[test]
fn a_hill_shows_what_is_on_the_neighbouring_cells() {
    let sight = |terrain, items: &[Item], someone| Some(Sight { terrain, heap: heap(items), someone });
    let around = [
        sight(Terrain::Plain, &[], true),
        sight(Terrain::Plain, &[Item::Treasure], false),
        sight(Terrain::Plain, &[], false),
        sight(Terrain::Arsenal, &[], false),
    ];
    assert_eq!(game(TAIGA, &["B4", "B2"]).walks(ANNA, &[Up]), [Report::Moved(Up, Terrain::Hill), Report::Saw(around)]);
}

#[test]
fn a_wall_takes_the_one_charge_which_an_arsenal_refills() {
    assert_eq!(game(HALLS, &["A2", "A1"]).refusal(ANNA, Action::Build(Up)), Refusal::HaveNone);
    let mut game = game_with(HALLS, &["A2", "A1"], &["building"]);
    assert_eq!(game.does(ANNA, Action::Build(Up)), [Report::Built(Up, Masonry::Stands)]);
    assert_eq!(game.refusal(ANNA, Action::Build(Down)), Refusal::HaveNone);
    game.walks(ANNA, &[Right]);
    assert_eq!(game.walks(BORIS, &[Down]), [Report::Blocked(Down, Terrain::Plain)]);
    assert_eq!(game.does(ANNA, Action::Build(Up)), [Report::Built(Up, Masonry::Needless)]);
    assert_eq!(game.kit(ANNA).bricks, 0);
}

#[test]
fn no_wall_stands_across_an_exit_or_a_river_or_where_it_would_make_the_map_unfair() {
    let rows = ["+--+--+--+", "|>  ~  . |", "+  +  +  +", "|.  .  .$|", "+  +--+  +", " .  . |.?|", "+--+--+--+"];
    let masonry = |start, dir| {
        let mut game = game_with(&rows, &[start, "C1"], &["building"]);
        let told = game.does(ANNA, Action::Build(dir));
        (told, game.state().map == map(&rows))
    };
    for (start, dir) in [("A3", Left), ("B1", Left), ("B3", Left), ("A2", Down), ("C2", Down)] {
        assert_eq!(masonry(start, dir), (vec![Report::Built(dir, Masonry::Crumbles)], true), "{start}");
    }
    assert_eq!(masonry("B2", Right), (vec![Report::Built(Right, Masonry::Stands)], false));
}
