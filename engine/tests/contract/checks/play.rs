//! Whole games, played at random.

use engine::{Cx, Game, Input, Referee, Seat, Setup};
use rand::RngExt;

use crate::driver::{LONGEST_GAME, accept, deal, deal_bare, is_over, next_input, seeded, tables, viewers};

pub fn random_play_keeps_the_invariants_and_ends<G: Game>() {
    let tables = tables::<G>();
    let mut has_highlights = false;
    for (setup, seed) in tables.iter().cycle().zip(0..tables.len().max(200) as u64) {
        let referee = play_trying_every_action::<G>(setup, seed);
        let rematch = referee.rematch().expect("the game ends");
        assert_eq!(deal::<G>(&rematch, seed).check(), Ok(()));
        for highlight in referee.finished().expect("the game ends").highlights {
            assert!(G::EXTRAS.highlight_kinds.iter().any(|kind| kind.id == highlight.kind), "{highlight:?}");
            has_highlights = true;
        }
    }
    assert_eq!(has_highlights, !G::EXTRAS.highlight_kinds.is_empty(), "whether any game had a highlight");
}

/// A referee keeps its state to itself, so the bare rules follow the same game on a state that can
/// be copied.
fn play_trying_every_action<G: Game>(setup: &Setup, seed: u64) -> Referee<G> {
    let (mut referee, mut rng) = (deal::<G>(setup, seed), seeded(seed));
    let (mut state, mut cx) = deal_bare::<G>(referee.setup(), seed);
    let seats = setup.players.len();

    for _ in 0..LONGEST_GAME {
        for by in viewers(&referee) {
            let view = G::view(&state, by);
            assert_eq!(view, referee.view(by), "the same seed and inputs give the same game");
            for action in G::actions(&view).into_iter().chain((G::EXTRAS.idle)(&view)) {
                let (mut trial, input) = (state.clone(), Input::Act { by, action });
                let answer = G::apply(&mut trial, input.clone(), &mut Cx::new(cx.rng.clone(), referee.time()));
                assert_eq!((answer, G::check(&trial, seats)), (Ok(()), Ok(())), "{input:?} in {state:?}");
            }
        }
        if is_over(&referee) {
            break;
        }
        // Where there are bots, the rules never hear that a player left.
        let mut input = Input::Leave(Seat(rng.random_range(0..seats as u8)));
        if !(G::META.bots.is_empty() && rng.random_bool(0.05) && referee.apply(input.clone()).is_ok()) {
            input = next_input(&mut referee, &mut rng);
            accept(&mut referee, &input);
        }
        cx = Cx::new(cx.rng, referee.time());
        assert_eq!(G::apply(&mut state, input, &mut cx), Ok(()));
    }
    referee
}
