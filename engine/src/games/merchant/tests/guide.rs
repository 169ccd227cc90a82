//! The teaching game.

use super::*;

fn lesson(seats: usize) -> Setup {
    let mut setup = people(seats);
    setup.choose(&Merchant::META, "teaching");
    setup
}

/// The first mover's hand in each of two deals.
fn first_hands(setup: &Setup) -> [Pile; 2] {
    [1, 2].map(|seed| Table::dealt(setup, seed)).map(|table| table.hand(table.board().turn.mover))
}

fn played_by_bots(mut setup: Setup) -> Setup {
    setup.players.fill(Player::bot(Level::Plain));
    Table::dealt(&setup, 0).run(0).referee().rematch().unwrap()
}

#[test]
fn following_the_guide_meets_a_doubling_a_queen_a_raid_and_a_deal_and_then_it_falls_silent() {
    for (seats, seed) in (2..=6).flat_map(|seats| (0..10).map(move |seed| (seats, seed))) {
        let mut table = Table::dealt(&lesson(seats), seed);
        while let Some(action) = table.run(0).view().advice() {
            assert!(!table.view().is_guide_ending());
            table.act_at_table(action);
        }
        assert!(table.view().is_guide_ending(), "it says that it is over");
        assert!(usize::from(table.board().turn.number) >= 3 * seats);
        let met = |lesson: fn(&Event) -> bool| table.told(Viewer::Table).iter().any(lesson);
        let lessons = [
            met(|event| matches!(event, Event::Laid { lay, .. } if lay.king.is_some())),
            met(|event| matches!(event, Event::Replied { card, .. } if !card.is_joker())),
            met(|event| matches!(event, Event::Raided { .. })),
            met(|event| matches!(event, Event::Accepted { .. })),
        ];
        assert_eq!(lessons, [true; 4], "{seats} players, seed {seed}: {:?}", table.told(Viewer::Table));
    }
}

#[test]
fn there_is_no_advice_without_the_guide() {
    assert_eq!(Position::of(&["9H 2S", "4C"]).with("open", OptionValue::ON).start().view().advice(), None);
}

#[test]
fn the_guide_banks_just_what_a_tap_on_its_card_picks() {
    let advice = |hand| {
        let position = Position::of(&[hand, "4C"]).with("open", OptionValue::ON).with("guide", OptionValue::ON);
        position.start().view().advice()
    };
    assert_eq!(advice("2H 4H KH 3S"), Some(lay("2H 4H KH")), "a bot would keep the King");
    assert_eq!(advice("9H JH 3S"), Some(lay("9H")), "a bot would discard the Jack");
    assert!(advice("QH QS").is_some(), "a shuffled first hand may have nothing to bank");
}

#[test]
fn the_rematch_of_a_lesson_is_shuffled() {
    let prepared = first_hands(&lesson(3));
    assert_eq!(prepared[0], prepared[1]);
    let [one, other] = first_hands(&played_by_bots(lesson(3)));
    assert!(one != other && one != prepared[0]);
}

#[test]
fn a_lesson_after_an_ordinary_game_has_the_prepared_hands() {
    let mut setup = played_by_bots(people(3));
    setup.choose(&Merchant::META, "teaching");
    assert_eq!(first_hands(&setup), first_hands(&lesson(3)));
}

#[test]
fn a_raid_that_the_guide_advises_gains_more_than_nothing() {
    let mut raids = 0;
    for (seats, seed) in (2..=6).flat_map(|seats| (0..20).map(move |seed| (seats, seed))) {
        let mut table = Table::dealt(&second_lesson(seats), seed);
        while let Some(action) = table.run(0).view().advice() {
            if let Action::Raid(card, at) = action
                && !card.is_joker()
            {
                raids += 1;
                assert!(table.view().raid_gain(card, at) > 0, "{action:?}");
            }
            table.act_at_table(action);
        }
    }
    assert!(raids > 20);
}

/// It is shuffled, unlike the first.
fn second_lesson(seats: usize) -> Setup {
    Setup { players: people(seats).players, ..played_by_bots(lesson(seats)) }
}
