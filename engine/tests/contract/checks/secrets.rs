//! The leak test: rearrange all that a viewer doesn't know, and nothing they can see may change.

use engine::{Cx, Game, Input, Phone, Referee, Viewer};
use rand::RngExt;
use serde_json::json;

use crate::driver::{deal, play_out, save_as_json, seeded, some_tables, viewers};

/// What gave a secret away.
#[derive(Debug, PartialEq)]
pub enum Leak {
    View,
    Actions,
    Prompts,
    HandOff,
    Refusal,
    /// The scramble never changed anything, so nothing was tested.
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
            // The history plays no part here, and is most of a long game's save.
            let mut save = save_as_json(referee);
            save["match"]["log"] = json!({ "entries": [], "seen": vec![0; setup.players.len()] });
            let save = save.to_string();
            let reload = || Referee::<G>::load(&save).expect("a save loads without its history");
            let real = World::of(reload());
            for viewer in viewers(referee) {
                let mut scrambled = reload();
                scrambled.scramble(viewer, rng.random());
                assert_eq!(scrambled.check(), Ok(()), "a scrambled game is one that could be");
                let scrambled = World::of(scrambled);
                scrambled_anything |= scrambled.state != real.state;
                if let Some(found) = real.tell_from(&scrambled, viewer) {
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
    fn of(referee: Referee<G>) -> Self {
        let state =
            serde_json::from_value(save_as_json(&referee)["match"]["state"].take()).expect("a save has a state");
        World { phone: Phone::new(referee), state }
    }

    fn tell_from(&self, other: &Self, viewer: Viewer) -> Option<Leak> {
        let (ours, theirs) = (self.phone.referee(), other.phone.referee());
        // Other people's actions are the telling ones: "you don't hold that" mustn't depend on who does.
        let mut tries = viewers(ours).into_iter().flat_map(|by| [self.actions(by), other.actions(by)].concat());
        if ours.view(viewer) != theirs.view(viewer) {
            Some(Leak::View)
        } else if self.actions(viewer) != other.actions(viewer) {
            Some(Leak::Actions)
        } else if ours.waiting() != theirs.waiting() {
            Some(Leak::Prompts)
        } else if (self.phone.hand_off(), self.phone.next_step()) != (other.phone.hand_off(), other.phone.next_step()) {
            Some(Leak::HandOff)
        } else {
            tries.any(|action| self.verdict(viewer, &action) != other.verdict(viewer, &action)).then_some(Leak::Refusal)
        }
    }

    fn actions(&self, viewer: Viewer) -> Vec<G::Action> {
        G::actions(&self.phone.referee().view(viewer))
    }

    fn verdict(&self, by: Viewer, action: &G::Action) -> Result<(), G::Refusal> {
        let mut cx = Cx::new(seeded(0), self.phone.referee().time());
        G::apply(&mut self.state.clone(), Input::Act { by, action: action.clone() }, &mut cx)
    }
}
