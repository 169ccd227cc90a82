//! Durak with a leak built in, to show that the leak test finds one.

use engine::games::durak::{self, Action, Durak, Phase, Refusal, State};
use engine::kit::cards::Cards;
use engine::{
    BadSetup, BotContext, Bots, Broken, Cx, Extras, Game, Input, Meta, Prompt, Rng, Seat, Setup, Viewer, Waiting,
};

use crate::checks::bots::bot_peeks;
use crate::checks::secrets::{Leak, find_leak};

const NO_FAULT: u8 = 0;
/// Every view holds the first player's hand.
const VIEW: u8 = 1;
/// A window goes straight to the first player who has something to throw in.
const PROMPTS: u8 = 2;
/// A refusal says whether the first player could have made the move.
const REFUSAL: u8 = 3;
/// The scramble leaves everything where it is.
const SCRAMBLE: u8 = 4;

const FIRST: Viewer = Viewer::Seat(Seat(0));

struct Leaky<const FAULT: u8>;

impl<const FAULT: u8> Game for Leaky<FAULT> {
    const META: Meta = Durak::META;
    const EXTRAS: Extras<Self> = Extras::NONE.with_bots();

    type Options = durak::Options;
    type State = State;
    type Action = Action;
    type Event = ();
    type View = (durak::View, Option<Cards>);
    type Refusal = (Refusal, bool);
    type Note = ();

    fn setup(setup: &Setup, options: Self::Options, cx: &mut Cx<Self>) -> Result<State, BadSetup> {
        Durak::setup(setup, options, &mut Cx::new(cx.rng.clone(), 0))
    }

    fn waiting(state: &State) -> Waiting {
        let waiting = Durak::waiting(state);
        let can_throw = |prompt: &&Prompt| Durak::actions(&Durak::view(state, prompt.actor())) != [Action::Pass];
        match Durak::view(state, Viewer::Table).board.phase {
            Phase::Window(_) if FAULT == PROMPTS => {
                Waiting::on([*waiting.prompts().iter().find(can_throw).unwrap_or(&waiting.prompts()[0])])
            }
            _ => waiting,
        }
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Self::Refusal> {
        let hint =
            FAULT == REFUSAL && matches!(input, Input::Act { action, .. } if Durak::view(state, FIRST).allows(action));
        Durak::apply(state, input, &mut Cx::new(cx.rng.clone(), cx.now())).map_err(|refusal| (refusal, hint))
    }

    fn view(state: &State, viewer: Viewer) -> Self::View {
        (Durak::view(state, viewer), (FAULT == VIEW).then(|| Durak::view(state, FIRST).hand))
    }

    fn actions((view, _): &Self::View) -> Vec<Action> {
        Durak::actions(view)
    }

    fn check(state: &State, seats: usize) -> Result<(), Broken> {
        Durak::check(state, seats)
    }

    fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
        if FAULT != SCRAMBLE {
            Durak::scramble(state, viewer, rng);
        }
    }
}

impl<const FAULT: u8> Bots for Leaky<FAULT> {
    /// Any move, chosen by whatever extra the view shows.
    fn bot(view: &Self::View, _: &[()], _: &mut BotContext) -> Option<Action> {
        let actions = Self::actions(view);
        let seen = view.1.and_then(Cards::lowest).map_or(0, |card| card.rank() as usize);
        actions.get(seen % actions.len()).copied()
    }
}

#[test]
fn the_wrapper_itself_leaks_nothing() {
    assert_eq!(find_leak::<Leaky<NO_FAULT>>(), None);
}

#[test]
fn a_view_that_shows_another_hand_is_caught() {
    assert_eq!(find_leak::<Leaky<VIEW>>(), Some(Leak::View));
}

#[test]
fn prompts_that_depend_on_a_hand_are_caught() {
    assert_eq!(find_leak::<Leaky<PROMPTS>>(), Some(Leak::Prompts));
}

#[test]
fn a_refusal_that_depends_on_another_hand_is_caught() {
    assert_eq!(find_leak::<Leaky<REFUSAL>>(), Some(Leak::Refusal));
}

#[test]
fn a_scramble_that_changes_nothing_is_caught() {
    assert_eq!(find_leak::<Leaky<SCRAMBLE>>(), Some(Leak::Untested));
}

#[test]
fn a_bot_that_plays_by_another_hand_is_caught() {
    assert!(bot_peeks::<Leaky<VIEW>>() && !bot_peeks::<Leaky<NO_FAULT>>());
}
