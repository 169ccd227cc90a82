//! Parlour: a game that nobody would play, made of all that Durak doesn't ask of the contract.
//!
//! 1. The app supplies a word, which all but the first player see and explain against the clock.
//! 2. The table says whether it was guessed.
//! 3. Two pairs play on two boards at once, one move each.
//! 4. A sealed ballot picks the winner.

mod tests;

use engine::{
    BadSetup, Broken, Cx, Extras, Game, Input, Leaving, Meta, Millis, Outcome, Prompt, Request, Rng, Seat, Setup,
    Upgrades,
};
use engine::{Departure, Effect, PromptKind, Viewer, Waiting};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const GUESSER: Seat = Seat(0);
const EXPLAINERS: Viewer = Viewer::AllBut(GUESSER);
const TIME_TO_EXPLAIN: Millis = 60_000;
const FEWEST_PLAYERS: usize = 3;

pub struct Parlour;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    public: Public,
    word: String,
    /// By seat.
    votes: Vec<Option<Seat>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Public {
    /// Those who haven't dropped out.
    present: Vec<Seat>,
    phase: Phase,
    /// Version 1 called this `solved`.
    guessed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Phase {
    Supply,
    Explain {
        until: Millis,
    },
    Verdict,
    /// Who has yet to move on each board, in order.
    Boards([Vec<Seat>; 2]),
    /// Who has yet to vote; the game is over when nobody has.
    Ballot(Vec<Seat>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    public: Public,
    viewer: Viewer,
    word: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Done,
    Verdict(bool),
    Move,
    Vote(Seat),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Word(String),
    Guessed(bool),
    Moved(Seat),
    Voted(Seat),
    Left(Seat),
}

#[derive(Debug, PartialEq)]
pub struct NotAllowed;

impl Game for Parlour {
    const META: Meta = {
        let mut meta = Meta::new("parlour", 4..=5);
        meta.version = 2;
        meta
    };
    const EXTRAS: Extras<Self> = Extras::NONE.with_leaving().with_upgrades();

    type Options = Value;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = NotAllowed;
    type Note = ();

    fn setup(setup: &Setup, _: Value, _: &mut Cx<Self>) -> Result<State, BadSetup> {
        let seats = setup.players.len();
        let public = Public { present: Seat::all(seats).collect(), phase: Phase::Supply, guessed: false };
        Ok(State { public, word: String::new(), votes: vec![None; seats] })
    }

    fn waiting(state: &State) -> Waiting {
        if state.public.is_over() { Waiting::over(state.outcome()) } else { state.public.waiting() }
    }

    fn apply(state: &mut State, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), NotAllowed> {
        match input {
            Input::Supply(items) => {
                let [item] = &items[..] else { return Err(NotAllowed) };
                state.word = item.text().into();
                state.public.phase = Phase::Explain { until: cx.now().saturating_add(TIME_TO_EXPLAIN) };
                cx.emit(EXPLAINERS, Event::Word(state.word.clone()));
                cx.cut_undo();
            }
            Input::Deadline => state.public.phase = Phase::Verdict,
            Input::Act { by, action } if Self::actions(&Self::view(state, by)).contains(&action) => {
                state.play(by, action, cx);
            }
            Input::Leave(seat) => {
                if state.public.goes_on_without(seat) {
                    state.public.present.retain(|&other| other != seat);
                    state.public.stop_waiting_for(seat);
                } else {
                    state.public.phase = Phase::Ballot(Vec::new());
                }
                cx.announce(Event::Left(seat));
            }
            Input::Act { .. } => return Err(NotAllowed),
        }
        Ok(())
    }

    fn view(state: &State, viewer: Viewer) -> View {
        View { public: state.public.clone(), viewer, word: viewer.hears(EXPLAINERS).then(|| state.word.clone()) }
    }

    fn actions(View { public, viewer, .. }: &View) -> Vec<Action> {
        if !public.waiting().prompts().iter().any(|prompt| prompt.actor() == *viewer) {
            return Vec::new();
        }
        match public.phase {
            Phase::Supply => Vec::new(),
            Phase::Explain { .. } => vec![Action::Done],
            Phase::Verdict => vec![Action::Verdict(true), Action::Verdict(false)],
            Phase::Boards(_) => vec![Action::Move],
            Phase::Ballot(_) => public.present.iter().copied().map(Action::Vote).collect(),
        }
    }

    fn check(State { public, votes, .. }: &State, seats: usize) -> Result<(), Broken> {
        Broken::unless(votes.len() == seats, "every seat has a ballot paper")?;
        let seated = public.present.iter().all(|seat| seat.index() < seats);
        Broken::unless(seated && public.present.len() >= FEWEST_PLAYERS, "enough players are seated")?;
        let awaited = match &public.phase {
            Phase::Boards(boards) => {
                Broken::unless(boards.iter().any(|board| !board.is_empty()), "a board is in play")?;
                boards.concat()
            }
            Phase::Ballot(voters) => voters.clone(),
            _ => Vec::new(),
        };
        Broken::unless(awaited.iter().all(|seat| public.present.contains(seat)), "nobody waits for those who left")
    }

    fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
        if !viewer.hears(EXPLAINERS) {
            state.word = format!("another word {}", rng.random::<u32>());
        }
        for (voter, vote) in Seat::all(state.votes.len()).zip(&mut state.votes) {
            if vote.is_some() && viewer.seat() != Some(voter) && !state.public.is_over() {
                *vote = state.public.present.choose(rng).copied();
            }
        }
    }
}

impl Leaving for Parlour {
    fn departure(View { public, .. }: &View, seat: Seat) -> Option<Departure> {
        let last = Departure { effect: Effect::GameEnds, reveals: true };
        public
            .present
            .contains(&seat)
            .then(|| if public.goes_on_without(seat) { Effect::PlayGoesOn.quietly() } else { last })
    }
}

impl Upgrades for Parlour {
    fn upgrade(version: u32, save: &mut Value) -> Result<(), Broken> {
        Broken::unless(version == 1, "no such version was ever written")?;
        let rename = |holder: &mut Value| {
            let public = holder.pointer_mut("/state/public")?.as_object_mut()?;
            let solved = public.remove("solved")?;
            public.insert("guessed".into(), solved);
            Some(())
        };
        // Each step of undo holds a state too.
        let renamed = save.get_mut("match").and_then(|game| {
            rename(game)?;
            game.get_mut("undo")?.as_array_mut()?.iter_mut().try_for_each(rename)
        });
        renamed.ok_or(Broken("a version 1 save has `solved`"))
    }
}

impl State {
    fn play(&mut self, by: Viewer, action: Action, cx: &mut Cx<Parlour>) {
        let seat = by.seat().unwrap_or(GUESSER);
        match action {
            Action::Done => self.public.phase = Phase::Verdict,
            Action::Verdict(guessed) => {
                let (one, other) = self.public.present.split_at(2);
                self.public.phase = Phase::Boards([one.to_vec(), other.iter().copied().take(2).collect()]);
                self.public.guessed = guessed;
                cx.announce(Event::Guessed(guessed));
            }
            Action::Move => {
                self.public.stop_waiting_for(seat);
                cx.announce(Event::Moved(seat));
            }
            Action::Vote(choice) => {
                self.votes[seat.index()] = Some(choice);
                self.public.stop_waiting_for(seat);
                cx.announce(Event::Voted(seat));
                cx.cut_undo();
            }
        }
    }

    fn outcome(&self) -> Outcome {
        let seats = Seat::all(self.votes.len());
        let votes_for = |seat| self.votes.iter().filter(|&&vote| vote == Some(seat)).count();
        let place = |seat| 1 + seats.clone().filter(|&other| votes_for(other) > votes_for(seat)).count() as u8;
        Outcome::new(
            seats.clone().map(place).collect(),
            seats.clone().filter(|&seat| place(seat) == 1).collect(),
            vec![],
        )
    }
}

impl Public {
    fn is_over(&self) -> bool {
        self.phase == Phase::Ballot(Vec::new())
    }

    fn goes_on_without(&self, seat: Seat) -> bool {
        let is_needed = match &self.phase {
            Phase::Supply | Phase::Explain { .. } => seat == GUESSER,
            Phase::Ballot(voters) => *voters == [seat],
            Phase::Verdict | Phase::Boards(_) => false,
        };
        !is_needed && self.present.len() > FEWEST_PLAYERS
    }

    fn waiting(&self) -> Waiting {
        match &self.phase {
            Phase::Supply => Waiting::for_supply(Request::new(&engine::kit::packs::WORDS, 1, vec!["easy"])),
            Phase::Explain { until } => Waiting::on([Prompt::shared(PromptKind::Turn, EXPLAINERS)]).until(*until),
            Phase::Verdict => Waiting::on([Prompt::shared(PromptKind::Open, Viewer::Table)]),
            Phase::Boards(boards) => {
                Waiting::on(boards.iter().filter_map(|board| Some(Prompt::public(PromptKind::Open, *board.first()?))))
            }
            Phase::Ballot(voters) => Waiting::on(voters.iter().map(|&seat| Prompt::private(PromptKind::Sealed, seat))),
        }
    }

    fn stop_waiting_for(&mut self, seat: Seat) {
        match &mut self.phase {
            Phase::Boards(boards) => {
                boards.iter_mut().for_each(|board| board.retain(|&other| other != seat));
                if boards.iter().all(Vec::is_empty) {
                    self.phase = Phase::Ballot(self.present.clone());
                }
            }
            Phase::Ballot(voters) => voters.retain(|&other| other != seat),
            _ => {}
        }
    }
}
