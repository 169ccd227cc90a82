//! The leak test: rearrange all that a viewer doesn't know, and nothing they can see may change.
//! `events` does the same for what they are told.

use engine::{Cx, Game, Input, Phone, Referee, Viewer};
use rand::RngExt;
use serde_json::json;

use crate::driver::{deal, log_span, play_out, seeded, some_tables, viewers};

/// What gave a secret away.
#[derive(Debug, PartialEq)]
pub enum Leak {
    View,
    Actions,
    Prompts,
    HandOff,
    Refusal,
    Event,
    /// The worlds never differed where it matters, so nothing was tested.
    Untested,
}

pub fn nobody_can_tell_a_scrambled_game_from_the_real_one<G: Game>() {
    assert_eq!(find_leak::<G>(), (!G::META.secrets).then_some(Leak::Untested));
}

pub fn find_leak<G: Game>() -> Option<Leak> {
    let (mut leak, mut scrambled_anything) = (None, false);
    for (setup, seed) in some_tables::<G>(24) {
        let (mut rng, mut moves) = (seeded(seed), 0);
        play_out(&mut deal::<G>(&setup, seed), seed, |referee| {
            // Every position of a short game, and ever fewer of a long one.
            moves += 1;
            if leak.is_some() || rng.random_range(0..moves) > 6 {
                return;
            }
            // History and undo play no part here, and are most of a long game's save.
            let (mut save, log) = (referee.save(), json!({ "entries": [], "seen": vec![0; setup.players.len()] }));
            save.replace_range(log_span(&save), &log.to_string());
            let mut save = engine::json::value(&save).expect("a save is JSON");
            save["match"]["undo"] = json!([]);
            let real = World::<G> {
                phone: Phone::new(Referee::load(&save.to_string()).expect("a save loads without its history")),
                state: engine::json::read(&save["match"]["state"]).expect("a save has a state"),
            };
            let listed = real.all_actions();
            for viewer in viewers(referee) {
                let scrambled = real.scrambled(viewer, rng.random());
                scrambled_anything |= scrambled.state != real.state;
                if let Some(found) = real.tell_from(&listed, &scrambled, viewer) {
                    println!("{viewer:?} can tell\n{:?}\nfrom\n{:?}", real.state, scrambled.state);
                    leak = Some(found);
                    return;
                }
            }
        });
    }
    leak.or((!scrambled_anything).then_some(Leak::Untested))
}

/// One way that the hidden things might lie.
struct World<G: Game> {
    phone: Phone<G>,
    state: G::State,
}

impl<G: Game> World<G> {
    fn scrambled(&self, viewer: Viewer, seed: u64) -> Self {
        let (mut referee, mut state) = (self.phone.referee().clone(), self.state.clone());
        referee.scramble(viewer, seed);
        assert_eq!(referee.check(), Ok(()), "a scrambled game is one that could be");
        G::scramble(&mut state, viewer, &mut seeded(seed));
        World { phone: Phone::new(referee), state }
    }

    /// `listed` is this world's [`World::all_actions`].
    fn tell_from(&self, listed: &[G::Action], other: &Self, viewer: Viewer) -> Option<Leak> {
        let (ours, theirs) = (self.phone.referee(), other.phone.referee());
        // Other people's actions are the telling ones: "you don't hold that" mustn't depend on who does.
        let others = other.all_actions();
        let mut tries = listed.iter().chain(others.iter().filter(|action| !listed.contains(action)));
        if ours.view(viewer) != theirs.view(viewer) {
            Some(Leak::View)
        } else if self.actions(viewer) != other.actions(viewer) {
            Some(Leak::Actions)
        } else if ours.waiting() != theirs.waiting() {
            Some(Leak::Prompts)
        } else if (self.phone.hand_off(), self.phone.next_step()) != (other.phone.hand_off(), other.phone.next_step()) {
            Some(Leak::HandOff)
        } else {
            tries.any(|action| self.verdict(viewer, action) != other.verdict(viewer, action)).then_some(Leak::Refusal)
        }
    }

    fn all_actions(&self) -> Vec<G::Action> {
        viewers(self.phone.referee()).into_iter().flat_map(|by| self.actions(by)).collect()
    }

    fn actions(&self, viewer: Viewer) -> Vec<G::Action> {
        G::actions(&self.phone.referee().view(viewer))
    }

    fn verdict(&self, by: Viewer, action: &G::Action) -> Result<(), G::Refusal> {
        let mut cx = Cx::new(seeded(0), self.phone.referee().time());
        G::apply(&mut self.state.clone(), Input::Act { by, action: action.clone() }, &mut cx)
    }
}
