//! The leak test for events: they may tell a viewer no more than the viewer's view does.
//!
//! One input is applied to several worlds that the viewer can't tell apart. They differ in all that is hidden: the
//! state, the generator, what is supplied, and what is chosen on somebody else's screen. Any two that leave the
//! viewer with the same view must have told them the same, but for what the rules declare with `Cx::reveal`.

use std::collections::{HashMap, HashSet};
use std::mem::{Discriminant, discriminant};

use engine::{Cx, Emitted, Game, Input, Referee, Rng, Seat, Viewer};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::secrets::Leak;
use crate::driver::{LONGEST_GAME, deal, deal_bare, is_over, next_input, seeded, some_tables, supply, viewers};
use crate::mutate::near_misses;

/// How many worlds an input is applied to.
const WORLDS: usize = 8;
/// How many deals are compared at each table. It takes many for two to turn up the same card.
const DEALS: u64 = 24;

pub fn events_tell_nobody_more_than_their_view_does<G: Game>() {
    assert_eq!(find_leaky_event::<G>(), None, "an event that is meant to show a secret goes through `Cx::reveal`");
}

pub fn find_leaky_event<G: Game>() -> Option<Leak> {
    let mut findings = Findings::<G> { leaks: HashSet::new(), compared: false, private: HashMap::new() };
    for (setup, seed) in some_tables::<G>(24) {
        let (mut referee, mut rng) = (deal::<G>(&setup, seed), seeded(seed));
        let deals: Vec<_> = (0..DEALS).map(|_| deal_bare::<G>(referee.setup(), rng.random())).collect();
        for viewer in some_viewers(&referee, &mut rng) {
            findings.compare(viewer, &deals);
        }

        let (mut state, mut cx) = deal_bare::<G>(referee.setup(), seed);
        let mut seen = HashSet::new();
        for moves in 1..LONGEST_GAME {
            if is_over(&referee) {
                break;
            }
            let (input, before) = (next_input(&mut referee, &mut rng), state.clone());
            cx = Cx::new(cx.rng, referee.time());
            assert_eq!(G::apply(&mut state, input.clone(), &mut cx), Ok(()));

            // The first time that each kind of action leads to each kind of event, and ever more seldom besides.
            let action = if let Input::Act { action, .. } = &input { Some(discriminant(action)) } else { None };
            let known = seen.len();
            seen.extend(cx.events().iter().map(|told| (action, discriminant(&told.event))));
            if seen.len() > known || rng.random_range(0..moves) < 2 {
                let position = Position { referee: &referee, state: &before };
                for input in position.unprompted(&mut rng).into_iter().flatten().chain([input.clone()]) {
                    position.try_out(&input, &mut findings, &mut rng);
                }
            }
            assert_eq!(referee.apply(input), Ok(()));
        }
    }
    findings.verdict()
}

/// The table, from whom most is hidden, and one other.
fn some_viewers<G: Game>(referee: &Referee<G>, rng: &mut Rng) -> Vec<Viewer> {
    let seat = Seat(rng.random_range(0..referee.setup().players.len() as u8));
    let other = if rng.random_bool(0.75) { Some(Viewer::Seat(seat)) } else { viewers(referee).choose(rng).copied() };
    [Viewer::Table].into_iter().chain(other).collect()
}

/// A state after an input, and the events on the way there.
type World<G> = (<G as Game>::State, Cx<G>);

struct Position<'a, G: Game> {
    referee: &'a Referee<G>,
    /// A copy of the referee's.
    state: &'a G::State,
}

impl<G: Game> Position<'_, G> {
    /// Inputs that random play doesn't make: an action by just anybody, and a player leaving.
    fn unprompted(&self, rng: &mut Rng) -> [Option<Input<G::Action>>; 2] {
        let by = *viewers(self.referee).choose(rng).expect("the table at least");
        let action = G::actions(&self.referee.view(by)).choose(rng).cloned();
        let seat = Seat(rng.random_range(0..self.referee.setup().players.len() as u8));
        // Where there are bots, the rules never hear that a player left.
        let leaves = G::META.bots.is_empty() && self.referee.departure(seat).is_some();
        [action.map(|action| Input::Act { by, action }), leaves.then_some(Input::Leave(seat))]
    }

    fn try_out(&self, input: &Input<G::Action>, findings: &mut Findings<G>, rng: &mut Rng) {
        for viewer in some_viewers(self.referee, rng) {
            let worlds: Vec<_> = (0..WORLDS).filter_map(|number| self.world(number, input, viewer, rng)).collect();
            findings.compare(viewer, &worlds);
        }
    }

    /// World 0 is the real one. `None` if the input is refused in this one.
    fn world(&self, number: usize, input: &Input<G::Action>, viewer: Viewer, rng: &mut Rng) -> Option<World<G>> {
        let (mut state, mut input) = (self.state.clone(), input.clone());
        let waiting = self.referee.waiting();
        let on_the_table = |by| waiting.prompts().iter().any(|it| it.actor() == by && it.screen == Viewer::Table);
        match (&mut input, waiting.request()) {
            _ if number == 0 => {}
            (Input::Act { by, action }, _) if G::META.secrets && !viewer.hears(*by) && !on_the_table(*by) => {
                // The table knows no more than the actor, whose move is still legal if their own cards stay put.
                let keeps_action = number < WORLDS / 2;
                G::scramble(&mut state, if keeps_action && viewer == Viewer::Table { *by } else { viewer }, rng);
                if !keeps_action {
                    // A near miss stands for what is typed, of which a game lists only a sample.
                    let is_typed = number == WORLDS - 1;
                    let others = if is_typed { near_misses(action, &[]) } else { G::actions(&G::view(&state, *by)) };
                    *action = others.choose(rng)?.clone();
                }
            }
            (Input::Supply(_), Some(request)) => {
                G::scramble(&mut state, viewer, rng);
                input = supply(request, rng);
            }
            _ => G::scramble(&mut state, viewer, rng),
        }
        let mut cx = Cx::new(seeded(rng.random()), self.referee.time());
        G::apply(&mut state, input, &mut cx).ok().map(|()| (state, cx))
    }
}

struct Findings<G: Game> {
    /// The kinds of event that gave something away.
    leaks: HashSet<Discriminant<G::Event>>,
    /// Whether any event was held against another world's.
    compared: bool,
    /// Each kind of private event, with an example until the check has shown that it would catch it being announced.
    private: HashMap<Discriminant<G::Event>, Option<G::Event>>,
}

impl<G: Game> Findings<G> {
    fn compare(&mut self, viewer: Viewer, worlds: &[World<G>]) {
        let views: Vec<G::View> = worlds.iter().map(|(state, _)| G::view(state, viewer)).collect();
        for (index, (state, cx)) in worlds.iter().enumerate() {
            for told in cx.events().iter().filter(|told| told.audience != Viewer::Table) {
                self.private.entry(discriminant(&told.event)).or_insert_with(|| Some(told.event.clone()));
            }
            for (other_state, other) in (0..index).filter(|&it| views[it] == views[index]).map(|it| &worlds[it]) {
                self.compared |= !cx.events().is_empty() && (state != other_state || !G::META.secrets);
                self.compare_pair(viewer, cx.events(), other.events());
                self.compare_pair(viewer, other.events(), cx.events());
            }
        }
    }

    fn compare_pair(&mut self, viewer: Viewer, ours: &[Emitted<G::Event>], theirs: &[Emitted<G::Event>]) {
        let is_checked = |told: &&Emitted<G::Event>| viewer.hears(told.audience) && !told.is_reveal;
        let mut expected = theirs.iter().filter(is_checked).map(|told| &told.event);
        if let Some(odd) = ours.iter().filter(is_checked).find(|told| Some(&told.event) != expected.next())
            && self.leaks.insert(discriminant(&odd.event))
        {
            println!("By {:?}, {viewer:?} can tell\n{ours:?}\nfrom\n{theirs:?}\n", odd.event);
        }
        for told in ours.iter().filter(|told| !viewer.hears(told.audience)) {
            if theirs.iter().all(|other| other.event != told.event) {
                self.private.insert(discriminant(&told.event), None);
            }
        }
    }

    fn verdict(&self) -> Option<Leak> {
        let untested: Vec<_> = self.private.values().flatten().collect();
        untested.iter().for_each(|event| println!("Announcing {event:?} would not be caught: it never differed"));
        if self.leaks.is_empty() {
            (!self.compared || !untested.is_empty()).then_some(Leak::Untested)
        } else {
            Some(Leak::Event)
        }
    }
}
