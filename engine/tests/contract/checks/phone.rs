//! Whole games played only by doing what the phone says, with people and bots mixed.

use engine::{Game, HandOff, Happening, HoldReason, Input, Level, NextStep, Pace, Phone, Player, Rng, Viewer};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::bots::think;
use crate::driver::{LONGEST_GAME, accept, deal, next_input, seeded, some_tables};

pub fn doing_what_the_phone_says_finishes_a_game<G: Game>() {
    for (mut setup, seed) in some_tables::<G>(120) {
        let mut rng = seeded(seed);
        setup.pace = if rng.random() { Pace::Quick } else { Pace::Discreet };
        for player in &mut setup.players[1..] {
            // To the phone all bots are alike, and strong ones are slow.
            let level = G::META.bots.iter().filter(|&&level| level != Level::Strong).choose(&mut rng);
            *player = level.filter(|_| rng.random()).copied().map(Player::bot).unwrap_or_default();
        }
        let mut phone = Phone::new(deal::<G>(&setup, seed));
        for _ in 0..LONGEST_GAME {
            match phone.next_step() {
                NextStep::Automatic => assert_eq!(phone.advance(), Ok(())),
                NextStep::Bot(seat) => {
                    let level = setup.players[seat.index()].bot.expect("only bots are asked");
                    let action = think(phone.referee(), seat, level, rng.random()).expect("a bot answers");
                    assert_eq!(phone.answer(seat, action), Ok(()));
                }
                NextStep::People => obey(&mut phone, &mut rng),
                NextStep::Over => break,
            }
        }
        assert_eq!(phone.next_step(), NextStep::Over, "seed {seed} of {setup:?}");
        let mut history = phone.referee().history(Viewer::Table);
        assert!(!history.any(|happening| matches!(happening, Happening::Looked(_))), "everybody was called");
    }
}

fn obey<G: Game>(phone: &mut Phone<G>, rng: &mut Rng) {
    let (waiting, holder) = (phone.referee().waiting(), phone.holder());
    if let input @ (Input::Supply(_) | Input::Deadline) = next_input(phone.referee_mut(), rng) {
        return accept(phone.referee_mut(), &input);
    }
    if phone.is_first_look() {
        return phone.answer_offer(rng.random());
    }
    if phone.hold_reason() != HoldReason::Asked {
        assert_ne!(holder, Viewer::Table, "the table is never done with the phone");
        return phone.put_down();
    }
    let on = |screen| waiting.prompts().iter().find(|prompt| prompt.screen == screen);
    let alone = phone.lone_human().map(Viewer::Seat) == Some(holder);
    if let Some(prompt) = on(holder).or_else(|| on(Viewer::Table).filter(|_| alone)) {
        let actions = G::actions(&phone.referee().view(prompt.actor()));
        let action = actions.choose(rng).expect("whoever is asked has an action").clone();
        let answer = match prompt.seat.filter(|_| prompt.actor() != holder) {
            Some(seat) => phone.act_as(seat, action),
            None => phone.act(action),
        };
        return assert_eq!(answer, Ok(()));
    }
    let called = match phone.hand_off() {
        HandOff::Window(_) if phone.closer().is_some() && rng.random() => return phone.close_and_pick_up(),
        HandOff::Window(_) if rng.random() => return phone.close_window(),
        HandOff::Window(seats) => seats.choose(rng).copied().map(Viewer::Seat),
        HandOff::Turn(viewers) => viewers.choose(rng).copied(),
    };
    assert!(phone.pick_up(called.expect("the table calls somebody")));
    assert_eq!(phone.hold_reason(), HoldReason::Asked, "nobody is called for nothing");
}
