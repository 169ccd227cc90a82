//! Treasures and markers.

use super::*;
use crate::NextStep;

#[test]
fn nobody_knows_which_treasure_is_true_until_it_is_carried_out() {
    let (real, fake) = (game(HALLS, &["B4", "A1"]), game(HALLS, &["C4", "A1"]));
    assert_eq!((real.view(), real.reports(ANNA)), (fake.view(), fake.reports(ANNA)));
}

#[test]
fn carrying_out_the_true_treasure_wins() {
    let mut game = game(HALLS, &["B4", "A1"]);
    assert_eq!(game.walks(ANNA, &[Left, Left]), [Report::Left(Left), Report::CarriedOut(Prize::True)]);
    assert_eq!((game.outcome().winners, game.outcome().places), (vec![ANNA], vec![1, 2]));
}

#[test]
fn a_false_treasure_is_gone_and_its_bearer_steps_back_in_as_their_next_turn() {
    let mut game = game(HALLS, &["C4", "A1"]);
    assert_eq!(game.walks(ANNA, &[Left, Left, Left]), [Report::Left(Left), Report::CarriedOut(Prize::False)]);
    assert_eq!(game.state().treasures(), [cell("B4")]);
    game.until(ANNA);
    assert_eq!(game.refusal(ANNA, Action::step(Up)), Refusal::Outside);
    assert_eq!(game.refusal(ANNA, Action::Shoot(Right)), Refusal::Outside);
    assert_eq!(game.phone.next_step(), NextStep::Automatic);
    assert_eq!(game.run(0).reports(ANNA).last(), Some(&Report::Returned(Right, Terrain::Plain)));
    assert_eq!((game.at(ANNA), game.view().board.turn), (cell("A4"), BORIS));
}

#[test]
fn a_player_outside_cannot_be_hit() {
    let mut game = game(HALLS, &["A4", "D4"]);
    game.walks(ANNA, &[Left]);
    assert_eq!(game.does(BORIS, Action::Shoot(Left)), [Report::Shot(Left, Victims::default())]);
}

#[test]
fn a_player_carries_one_treasure_and_may_swap_it() {
    let mut game = game(HALLS, &["C4", "A1"]);
    assert!(!game.walks(ANNA, &[Left]).contains(&Report::Lifted));
    let swap = game.does(ANNA, Action::Take(Item::Treasure));
    assert_eq!(swap, [Report::Dropped(Item::Treasure), Report::Took(Item::Treasure)]);
    assert_eq!(game.kit(ANNA).underfoot, heap(&[Item::Treasure]));
    assert_eq!(game.walks(ANNA, &[Left, Left])[1], Report::CarriedOut(Prize::True));
}

#[test]
fn bullets_grenades_and_treasures_can_be_left_as_markers_and_picked_up() {
    let mut game = game(HALLS, &["B4", "A1"]);
    let markers = [Item::Treasure, Item::Bullet, Item::Grenade];
    markers.into_iter().for_each(|item| _ = game.act(ANNA, Action::Drop(item)));
    assert_eq!(game.refusal(ANNA, Action::Drop(Item::Body)), Refusal::HaveNone);
    assert_eq!(game.does(ANNA, STAY), [Report::Stayed(Terrain::Plain)], "what was put down stays down");
    assert_eq!(game.walks(ANNA, &[Up, Down])[1], Report::Found(heap(&markers)));
    assert_eq!(game.kit(ANNA).bullets, 2, "a marker isn't picked up unasked");
    game.does(ANNA, Action::Take(Item::Bullet));
    assert_eq!(game.refusal(ANNA, Action::Take(Item::Bullet)), Refusal::NoneHere);
}

#[test]
fn nobody_carries_more_than_three_and_a_player_is_told_when_the_things_at_their_feet_change() {
    let mut game = game(HALLS, &["A1", "A1"]);
    game.act(ANNA, Action::Drop(Item::Grenade)).act(ANNA, STAY);
    assert_eq!(game.reports(BORIS).last(), Some(&Report::Noticed(heap(&[Item::Grenade]))));
    assert_eq!(game.refusal(BORIS, Action::Take(Item::Grenade)), Refusal::BeltFull);
}

#[test]
fn a_body_is_carried_in_place_of_a_treasure_and_can_be_left_as_a_marker() {
    let mut game = game(HALLS, &["B4", "A4", "D1"]);
    game.act(ANNA, Action::Shoot(Left)).act(ANNA, STAY).does(ANNA, Action::Shoot(Left));
    game.walks(ANNA, &[Left]);
    let swap = game.does(ANNA, Action::Take(Item::Body));
    assert_eq!(swap, [Report::Dropped(Item::Treasure), Report::Took(Item::Body)]);
    game.walks(ANNA, &[Up]);
    game.does(ANNA, Action::Drop(Item::Body));
    assert_eq!(game.state().heap(cell("A3")), heap(&[Item::Body]));
    assert!(game.kit(ANNA).is_fit(), "a body that died of wounds infects nobody");
}
