//! Durak with a leak built in, to show that the leak test finds one.

use std::cell::Cell;

use engine::games::durak::{self, Action, Durak, Event, Phase, Refusal, State};
use engine::kit::cards::Cards;
use engine::{
    BadSetup, BotContext, Bots, Broken, Cx, Emitted, Extras, Game, Input, Meta, Prompt, Rng, Seat, Setup, Viewer,
    Waiting,
};

use crate::checks::bots::bot_peeks;
use crate::checks::events::find_leaky_event;
use crate::checks::secrets::{Leak, find_leak};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    /// Every view holds the first player's hand.
    View,
    /// A window goes straight to the first player who has something to throw in.
    Prompts,
    /// A refusal says whether the first player could have made the move.
    Refusal,
    /// The scramble leaves everything where it is.
    Scramble,
    /// What a player draws is announced, and not told to them alone.
    Draw,
    /// What a player draws is told to their neighbour instead.
    Neighbour,
    /// The cards that a player picks are announced, though they are laid face down.
    Choice,
    /// Nobody is told anything.
    Silence,
}

thread_local! {
    /// The running test's fault. As a type parameter it would compile the checks again for each.
    static FAULT: Cell<Fault> = const { Cell::new(Fault::None) };
}

fn has(fault: Fault) -> bool {
    FAULT.get() == fault
}

fn with<T>(fault: Fault, check: fn() -> T) -> T {
    FAULT.set(fault);
    check()
}

const FIRST: Viewer = Viewer::Seat(Seat(0));

struct Leaky;

impl Game for Leaky {
    const META: Meta = Durak::META;
    const EXTRAS: Extras<Self> = Extras::NONE.with_bots();

    type Options = durak::Options;
    type State = State;
    type Action = Action;
    type Event = Event;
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
            Phase::Window(_) if has(Fault::Prompts) => {
                Waiting::on([*waiting.prompts().iter().find(can_throw).unwrap_or(&waiting.prompts()[0])])
            }
            _ => waiting,
        }
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Self::Refusal> {
        let hint = has(Fault::Refusal)
            && matches!(input, Input::Act { action, .. } if Durak::view(state, FIRST).allows(action));
        let mut inner = Cx::new(cx.rng.clone(), cx.now());
        Durak::apply(state, input, &mut inner).map_err(|refusal| (refusal, hint))?;
        for Emitted { audience, event, .. } in inner.events().iter().cloned() {
            match audience {
                _ if has(Fault::Silence) => {}
                Viewer::Seat(_) if has(Fault::Draw) => cx.announce(event),
                Viewer::Seat(seat) if has(Fault::Neighbour) => cx.emit(Viewer::Seat(seat.left(2)), event),
                _ => cx.emit(audience, event),
            }
        }
        Ok(())
    }

    fn view(state: &State, viewer: Viewer) -> Self::View {
        let mut view = Durak::view(state, viewer);
        if has(Fault::Choice) && viewer.seat().is_none() {
            view.board.bout.pairs.clear();
        }
        (view, has(Fault::View).then(|| Durak::view(state, FIRST).hand))
    }

    fn actions((view, _): &Self::View) -> Vec<Action> {
        Durak::actions(view)
    }

    fn check(state: &State, seats: usize) -> Result<(), Broken> {
        Durak::check(state, seats)
    }

    fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
        if !has(Fault::Scramble) {
            Durak::scramble(state, viewer, rng);
        }
    }
}

impl Bots for Leaky {
    /// Any move, chosen by whatever extra the view shows.
    fn bot(view: &Self::View, _: &[Event], _: &mut BotContext) -> Option<Action> {
        let actions = Self::actions(view);
        let seen = view.1.and_then(Cards::lowest).map_or(0, |card| card.rank() as usize);
        actions.get(seen % actions.len()).copied()
    }
}

#[test]
fn the_wrapper_itself_leaks_nothing() {
    assert_eq!(with(Fault::None, find_leak::<Leaky>), None);
    assert_eq!(with(Fault::None, find_leaky_event::<Leaky>), None);
}

#[test]
fn a_view_that_shows_another_hand_is_caught() {
    assert_eq!(with(Fault::View, find_leak::<Leaky>), Some(Leak::View));
}

#[test]
fn prompts_that_depend_on_a_hand_are_caught() {
    assert_eq!(with(Fault::Prompts, find_leak::<Leaky>), Some(Leak::Prompts));
}

#[test]
fn a_refusal_that_depends_on_another_hand_is_caught() {
    assert_eq!(with(Fault::Refusal, find_leak::<Leaky>), Some(Leak::Refusal));
}

#[test]
fn a_scramble_that_changes_nothing_is_caught() {
    assert_eq!(with(Fault::Scramble, find_leak::<Leaky>), Some(Leak::Untested));
}

#[test]
fn a_draw_that_is_announced_is_caught() {
    assert_eq!(with(Fault::Draw, find_leaky_event::<Leaky>), Some(Leak::Event));
}

#[test]
fn a_draw_that_is_told_to_the_wrong_player_is_caught() {
    assert_eq!(with(Fault::Neighbour, find_leaky_event::<Leaky>), Some(Leak::Event));
}

#[test]
fn a_private_choice_that_is_announced_is_caught() {
    assert_eq!(with(Fault::Choice, find_leaky_event::<Leaky>), Some(Leak::Event));
}

#[test]
fn events_that_were_never_compared_are_not_passed() {
    assert_eq!(with(Fault::Silence, find_leaky_event::<Leaky>), Some(Leak::Untested));
    assert_eq!(with(Fault::Scramble, find_leaky_event::<Leaky>), Some(Leak::Untested));
}

#[test]
fn a_bot_that_plays_by_another_hand_is_caught() {
    assert!(with(Fault::View, bot_peeks::<Leaky>) && !with(Fault::None, bot_peeks::<Leaky>));
}
