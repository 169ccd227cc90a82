//! What the strong bot remembers, and its endings.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::games::durak::strong::{candidates, mover};
use crate::games::durak::{Action, Durak, Event, Opening, Phase, State, bot as habits, ending, swindle};
use crate::kit::cards::Cards;
use crate::testing::scene::Scene;
use crate::{BotContext, Bots, Cx, Game, Guessing, Input, Level, OptionValue, Player, Rng, Seat, Setup, Viewer, bot};

fn table(seats: usize, preset: &str) -> Setup {
    let mut setup = Setup::new(&Durak::META, vec![Player::default(); seats]);
    setup.choose(&Durak::META, preset);
    setup
}

#[test]
fn every_card_that_has_been_seen_is_imagined_where_it_is() {
    let (mut remembered, mut guessed_wrong) = (0, 0);
    for seed in 0..45 {
        let mut seen = Cards::NONE;
        let setup = table(2 + seed % 5, ["classic", "transfer", "jokers"][seed % 3]);
        Scene::<Durak>::imagined(&setup, seed as u64, |real, _, world| {
            let board = &real.board;
            seen = seen | real.hands[0] | board.bout.cards() | board.trump | Cards::from_iter(board.bout.shown);
            let Some(world) = world else { return };
            assert_eq!(world.discard, real.discard);
            for (imagined, hand) in world.hands.iter().zip(&real.hands).skip(1) {
                assert_eq!(*imagined & seen, *hand & seen);
                remembered += (*hand & seen).len();
            }
            guessed_wrong += usize::from(world.hands != real.hands);
        });
    }
    assert!(remembered > 1000 && guessed_wrong > 500, "{remembered} and {guessed_wrong}");
}

#[test]
fn whoever_opens_is_imagined_with_the_lower_trump() {
    for seed in 0..200 {
        let mut opener = None;
        Scene::<Durak>::imagined(&table(2, "classic"), seed, |real, told, world| {
            if let Some(&Event::Opens { seat, why: Opening::LowestTrump }) = told.last() {
                opener = Some(seat);
            }
            let Some((world, opener)) = world.and_then(|world| Some((world, opener.take()?))) else { return };
            let dealt = |seat| world.hands[seat] | if seat == 1 { real.board.bout.cards() } else { Cards::NONE };
            let lowest = ((dealt(0) | dealt(1)) & Cards::of_suit(real.board.trumps())).lowest();
            assert!(dealt(opener.index()).contains(lowest.unwrap()));
        });
    }
}

#[test]
fn where_suit_comes_first_one_who_trumps_is_imagined_unable_to_follow() {
    let (mut setup, mut proofs) = (table(2, "classic"), 0);
    setup.options.insert("suit-first".into(), OptionValue::ON);
    for seed in 0..40 {
        Scene::<Durak>::imagined(&setup, seed, |real, told, world| {
            let board = &real.board;
            if let (&[Event::Beat { seat: Seat(1), card, target }], Some(world)) = (told, world)
                && card.suit() != target.suit()
            {
                assert!(!world.hands[1].iter().any(|held| held.suit() == target.suit() && board.beats(held, target)));
                proofs += 1;
            }
        });
    }
    assert!(proofs > 30, "{proofs}");
}

fn after(state: &State, action: Action) -> State {
    let (mut state, by) = (state.clone(), state.board.waiting().prompts()[0].actor());
    Durak::apply(&mut state, Input::Act { by, action }, &mut Cx::new(Rng::new(0, 0), 0)).unwrap();
    state
}

/// 1, 0 or −1 for the first seat, by trying every listed action to the very end.
fn value(state: &State) -> i8 {
    let waiting = state.board.waiting();
    if let Some(outcome) = waiting.outcome() {
        return outcome.losers.first().map_or(0, |fool| if fool.0 == 0 { -1 } else { 1 });
    }
    let actions = Durak::actions(&Durak::view(state, waiting.prompts()[0].actor()));
    let values = actions.into_iter().map(|action| value(&after(state, action)));
    if mover(state) == Some(Seat(0)) { values.max() } else { values.min() }.unwrap()
}

/// Two hands of three or four, and no stock.
fn small_ending(deal: usize, rng: &mut Rng) -> State {
    let mut setup = table(2, "classic");
    setup.options.insert("deck".into(), OptionValue::Number(24));
    setup.options.insert("throwers".into(), OptionValue::word(["all", "all", "none"][deal % 3]));
    let options = serde_json::from_value(serde_json::json!(setup.options)).unwrap();
    let mut state = Durak::setup(&setup, options, &mut Cx::new(rng.clone(), 0)).unwrap();
    let mut pack: Vec<_> = options.pack().iter().collect();
    pack.shuffle(rng);
    for seat in 0..2 {
        state.hands[seat] = pack.drain(..4 - (deal + seat) % 2).collect();
        state.board.places[seat].cards = state.hands[seat].len() as u8;
    }
    state.stock.clear();
    state.discard = pack.into_iter().collect();
    (state.board.stock, state.board.discarded) = (0, state.discard.len() as u8);
    state
}

#[test]
fn strong_never_gives_anything_away_in_an_ending_where_plain_does() {
    let (mut rng, mut plain_slips) = (Rng::seed_from_u64(0), 0);
    for deal in 0..90 {
        let mut state = small_ending(deal, &mut rng);
        // The history that leads here: the discard was played in plain sight.
        let seat = Seat(0);
        let events = [Event::ThrewIn { seat, cards: state.discard }, Event::BeatOff { seat, count: 0 }];
        while let Some(seat) = mover(&state) {
            let view = Durak::view(&state, Viewer::Seat(seat));
            let choice = |level| Durak::bot(&view, &events, &mut BotContext::new(level, 0)).unwrap();
            if state.board.phase == Phase::Clear || state.discard.len() > 17 {
                break;
            }
            let (next, truth) = (after(&state, choice(Level::Strong)), value(&state));
            assert_eq!(value(&next), truth, "{state:?}");
            plain_slips += usize::from(value(&after(&state, choice(Level::Plain))) != truth);
            state = next;
        }
    }
    assert!(plain_slips > 5, "{plain_slips}");
}

#[test]
fn a_hint_is_the_strong_bots_move_and_leaves_no_trace() {
    let scene = Scene::<Durak>::dealt(&table(2, "classic"), 3);
    let (seat, save) = (scene.view().board.bout.attacker, scene.referee().save());
    let question = bot::hint(scene.referee(), seat).unwrap();
    let hint: crate::Advice<Action, super::super::Reason> =
        serde_json::from_str(&bot::answer::<Durak>(&question).unwrap()).unwrap();
    let told = scene.told(Viewer::Seat(seat));
    assert_eq!(Some(hint.action), Durak::bot(&scene.view_of(seat), &told, &mut BotContext::new(Level::Strong, 0)));
    assert_eq!(scene.referee().save(), save);
}

#[test]
fn a_swindle_wins_against_plain_an_ending_that_best_play_would_not() {
    let (mut rng, mut swindles) = (Rng::seed_from_u64(1), 0);
    for deal in 0..30 {
        let mut state = small_ending(deal, &mut rng);
        let (hero, mut has_found) = (Seat(0), false);
        while let Some(seat) = mover(&state) {
            let view = Durak::view(&state, Viewer::Seat(seat));
            let is_asked = seat == hero && state.board.phase != Phase::Clear;
            let found = is_asked.then(|| swindle::find(&state, hero, &candidates(&view), swindle::STEPS)).flatten();
            has_found |= found.is_some();
            // The solver leaves a choice only where no move wins by force.
            let is_unforced = || ending::best_moves(&state, hero, &candidates(&view), ending::STEPS).unwrap().len() > 1;
            swindles += usize::from(swindles == 0 && found.is_some() && is_unforced());
            state = after(&state, found.or(habits::plain(&view)).unwrap_or(Action::Clear));
        }
        assert!(!has_found || value(&state) == 1, "{state:?}");
    }
    assert!(swindles > 0);
}

#[test]
fn whoever_leads_is_seldom_imagined_with_a_cheaper_card_but_sometimes() {
    let (mut rng, mut cheaper) = (Rng::seed_from_u64(0), 0);
    for seed in 0..10 {
        let mut scene = Scene::<Durak>::dealt(&table(2, "classic"), seed);
        let bout = scene.view().board.bout;
        let card = scene.view_of(bout.attacker).non_trumps().highest().unwrap();
        scene.act(bout.attacker, Action::Lead(card.into()));
        let (view, told) = (scene.view_of(bout.defender), scene.told(Viewer::Seat(bout.defender)));
        for _ in 0..40 {
            let hand = Durak::imagine(&view, &told, &mut rng).unwrap().hands[bout.attacker.index()];
            cheaper += usize::from(!(hand & habits::cheaper_than(&view.board, card)).is_empty());
        }
    }
    assert!((10..100).contains(&cheaper), "{cheaper} of 400");
}
