//! One player's screen: their hand, and the gestures that turn it into moves.

use engine::Seat;
use engine::games::uno::{Action, Card, Choice, Colour, Event, Phase, Pile, Refusal, Uno, View};
use engine::kit::twins::{Twin, twins};
use leptos::prelude::*;

use super::board::felt;
use super::deck::Swatch;
use super::table::{for_everybody, shouts};
use crate::contract::{Actions, Choices, Lifted, Play};
use crate::ui::avatar::Avatar;
use crate::ui::card::Face;
use crate::ui::controls::Move;
use crate::ui::hand::{CardLook, Dropped, Hand};
use crate::ui::question;

/// What the player has lined up, but not yet played.
#[derive(Clone, Copy)]
struct Turn {
    play: Play<Uno>,
    picked: RwSignal<Option<Twin<Card>>>,
    /// The call is made along with the next card.
    armed: RwSignal<bool>,
    question: Memo<Option<Question>>,
    /// The evidence that the player has done with.
    seen: RwSignal<Option<Question>>,
}

/// What stands in for the piles while it waits for an answer.
#[derive(Clone, PartialEq)]
enum Question {
    /// The colour of the Wild that opened the pile.
    Opening,
    /// What goes with the picked card.
    Choose(Vec<Choice>),
    /// A challenged hand, to be looked at.
    Evidence(Seat, Pile),
}

impl Turn {
    fn new(play: Play<Uno>, armed: RwSignal<bool>) -> Turn {
        let (picked, seen) = (RwSignal::new(drawn(&play.view.read_untracked())), RwSignal::new(None));
        let moment = moment(play);
        Effect::watch(move || moment.get(), move |_, _, _| picked.set(drawn(&play.view.read_untracked())), false);
        let question = Memo::new(move |_| question(play, picked.get()).filter(|it| seen.read().as_ref() != Some(it)));
        Turn { play, picked, armed, question, seen }
    }

    fn lay(self, card: Card, choice: Option<Choice>) {
        let call = self.armed.get() && self.play.view.read().is_call_due(card);
        self.play.act(Action::Play { card, choice, call });
    }

    fn pick(self, twin: Twin<Card>) {
        let verdict = self.play.view.read().judge_card(twin.card);
        verdict.map_or_else(|refusal| self.play.refuse(&refusal), |()| self.picked.set(Some(twin)));
    }

    /// Plays a card that needs no choice, and offers the choice of one that does.
    fn send(self, twin: Twin<Card>) {
        let choices = self.play.view.read().choices(twin.card);
        match choices[..] {
            [only] => self.lay(twin.card, only),
            _ => self.pick(twin),
        }
    }

    fn call(self) {
        let view = self.play.view.get();
        if view.allows(Action::Call) {
            self.play.act(Action::Call);
        } else if view.is_mover() && view.hand.len() == 2 {
            self.armed.update(|armed| *armed = !*armed);
        } else {
            self.play.refuse(&Refusal::NoCallDue);
        }
    }
}

/// What is lined up lasts until this changes. Somebody else's catch changes the view too, and mustn't undo it.
fn moment(play: Play<Uno>) -> Memo<(Pile, bool, Phase)> {
    Memo::new(move |_| play.view.with(|view| (view.hand.clone(), view.is_mover(), view.board.phase)))
}

fn hand(turn: Turn) -> AnyView {
    let play = turn.play;
    let cards = Memo::new(move |_| twins(play.view.read().hand.sorted().iter().copied()));
    let fresh = Memo::new(move |_| fresh_cards(&play.view.read(), &play.recap.read()));
    let look = Callback::new(move |twin: Twin<Card>| {
        let view = play.view.read();
        let (picked, useful) = (turn.picked.get() == Some(twin), view.judge_card(twin.card).is_ok());
        CardLook {
            picked,
            playable: play.live.get() && useful && !picked,
            idle: view.is_mover() && !useful && view.board.phase != Phase::Name,
            fresh: fresh.read().contains(&twin),
            ordered: false,
        }
    });
    let on_tap = Callback::new(
        move |twin| if turn.picked.get() == Some(twin) { turn.picked.set(None) } else { turn.pick(twin) },
    );
    let on_drop = Callback::new(
        move |Dropped { card, .. }| if play.live.get() { turn.send(card) } else { play.refuse(&Refusal::NotNow) },
    );
    view! { <Hand cards look on_tap on_drop /> }.into_any()
}

/// `armed` is the call, which face to face is a button outside the hand.
pub fn lifted(play: Play<Uno>, armed: RwSignal<bool>) -> Lifted {
    let turn = Turn::new(play, armed);
    let choices = move |()| {
        if let Some(question) = turn.question.get() {
            let cancel =
                matches!(question, Question::Choose(_)).then(|| Callback::new(move |()| turn.picked.set(None)));
            let (title, answers) = ask(turn, question);
            return Some(Choices { title: Some(title), answers, is_question: true, cancel });
        }
        turn.picked.get().map(|_| Choices {
            title: None,
            answers: vec![play_button(turn)],
            is_question: false,
            cancel: None,
        })
    };
    Lifted { hand: Callback::new(move |()| hand(turn)), choices: Callback::new(choices) }
}

pub fn screen(play: Play<Uno>) -> AnyView {
    let turn = Turn::new(play, RwSignal::new(false));
    let moment = moment(play);
    Effect::watch(move || moment.get(), move |_, _, _| turn.armed.set(false), false);

    // Tapping Keep hides from other people that the drawn card doesn't fit. Against bots alone it needs no tap.
    let nothing_to_decide = Memo::new(move |_| {
        let alone = play.players.read().0.iter().filter(|player| player.bot.is_none()).count() == 1;
        let misfit = play.view.with(|view| view.allows(Action::Keep) && drawn(view).is_none());
        alone && misfit && play.live.get() && play.steady.get()
    });
    Effect::watch(move || nothing_to_decide.get(), move |due, _, _| _ = due.then(|| play.act(Action::Keep)), true);

    let panel = move |question| {
        let (title, answers) = ask(turn, question);
        view! { <question::Question title>{answers}</question::Question> }.into_any()
    };
    let stage = Memo::new(move |_| play.view.with(|view| view.is_mover().then_some(view.board.phase)));
    view! {
        {felt(play, move || turn.question.get().map(panel))}
        <Show when=move || !play.view.read().board.is_between_rounds()>
            {hand(turn)}
        </Show>
        <Actions>
            {shouts(play, turn.armed.into(), None, Callback::new(move |()| turn.call()))}
            // The buttons are keyed, so that a tap meant for one never lands on another that took over its element.
            <For each=move || stage.get() key=|phase| format!("{phase:?}") children=move |phase| buttons(turn, phase) />
            {for_everybody(play)}
        </Actions>
    }
    .into_any()
}

fn play_button(turn: Turn) -> AnyView {
    let play = turn.play;
    let is_ready = move || turn.picked.get().is_some_and(|twin| play.view.read().choices(twin.card).len() == 1);
    let send = move || turn.picked.get().map_or((), |twin| turn.send(twin));
    view! { <Move name="play" main=true enabled=Signal::derive(move || play.live.get() && is_ready()) on_tap=send>{t!("uno-play")}</Move> }
            .into_any()
}

fn buttons(turn: Turn, phase: Phase) -> AnyView {
    let play = turn.play;
    let button = move |name, label: String, action| {
        view! { <Move name enabled=play.live on_tap=move || play.act(action)>{label}</Move> }.into_any()
    };
    let is_picked = Memo::new(move |_| turn.picked.read().is_some());
    let lay = move || play_button(turn);
    match phase {
        Phase::Play => {
            let draw = move || {
                let fits = play.view.read_untracked().playable().next().is_some();
                view! {
                    <Move name="draw" main=!fits enabled=play.live on_tap=move || play.act(Action::Draw)>
                        {t!("uno-draw")}
                        {fits.then(|| view! { <small>{t!("uno-or-play")}</small> })}
                    </Move>
                }
                .into_any()
            };
            (move || if is_picked.get() { lay() } else { draw() }).into_any()
        }
        // Keep is in the same place whether or not the card fits, so a finger gives nothing away.
        Phase::Drawn => (button("keep", t!("uno-keep"), Action::Keep), lay()).into_any(),
        Phase::Facing { cards, claim } => {
            let other = move || match is_picked.get() {
                true => Some(lay()),
                false => claim.map(|_| button("challenge", t!("uno-challenge"), Action::Challenge)),
            };
            (button("accept", t!("uno-accept", count = cards), Action::Accept), other).into_any()
        }
        Phase::Name | Phase::Scored | Phase::Over => ().into_any(),
    }
}

fn question(play: Play<Uno>, picked: Option<Twin<Card>>) -> Option<Question> {
    let view = play.view.read();
    let picked = picked.filter(|twin| view.judge_card(twin.card).is_ok());
    let choices: Vec<Choice> = picked.iter().flat_map(|twin| view.choices(twin.card)).flatten().collect();
    if view.allows(Action::Name(Colour::Red)) {
        return Some(Question::Opening);
    }
    if choices.len() > 1 {
        return Some(Question::Choose(choices));
    }
    let recap = play.recap.read();
    recap.iter().rev().take_while(|event| !matches!(event, Event::Dealt { .. })).find_map(|event| match event {
        Event::Shown { seat, cards } => Some(Question::Evidence(*seat, cards.clone())),
        _ => None,
    })
}

/// A question's title and its answers.
fn ask(turn: Turn, question: Question) -> (String, Vec<AnyView>) {
    let (play, players) = (turn.play, turn.play.players.get_untracked());
    let offer = |choice: Choice| {
        let choose = move || match (turn.picked.get(), choice) {
            (Some(twin), _) => turn.lay(twin.card, Some(choice)),
            (None, Choice::Colour(colour)) => play.act(Action::Name(colour)),
            (None, Choice::Swap(_)) => {}
        };
        let face = match choice {
            Choice::Colour(colour) => view! { <Swatch colour /> }.into_any(),
            Choice::Swap(seat) => view! {
                <Avatar player=players.get(seat) />
                <b>{players.short_name(seat)} <small>{t!("cards", count = play.view.read_untracked().counts[seat.index()])}</small></b>
            }
            .into_any(),
        };
        view! { <Move name="choice" enabled=play.live on_tap=choose>{face}</Move> }.into_any()
    };
    match question.clone() {
        Question::Opening => (t!("uno-pick-colour"), Colour::ALL.map(Choice::Colour).map(offer).into()),
        Question::Choose(choices) => {
            let title = if matches!(choices[0], Choice::Swap(_)) { t!("uno-pick-swap") } else { t!("uno-pick-colour") };
            (title, choices.into_iter().map(offer).collect())
        }
        Question::Evidence(seat, cards) => {
            let evidence = view! {
                <div class="uno-fan">{cards.iter().map(|&card| view! { <span><Face card /></span> }).collect_view()}</div>
                <button type="button" class="button" on:click=move |_| turn.seen.set(Some(question.clone()))>{t!("understood")}</button>
            };
            (t!("uno-evidence", name = players.name(seat)), vec![evidence.into_any()])
        }
    }
}

/// The card just drawn, if it can be played: it comes ready picked.
fn drawn(view: &View) -> Option<Twin<Card>> {
    view.drawn().filter(|&card| view.judge_card(card).is_ok()).and_then(|_| twins(view.hand.iter().copied()).pop())
}

/// Cards drawn since the player last looked. A hand keeps the order they came in, so they are its last.
fn fresh_cards(view: &View, recap: &[Event]) -> Vec<Twin<Card>> {
    let in_this_hand = recap.iter().rev().take_while(|event| !matches!(event, Event::Holds(_)));
    let count = in_this_hand.map(|event| if let Event::Got(cards) = event { cards.len() } else { 0 }).sum();
    twins(view.hand.iter().copied()).into_iter().rev().take(count).collect()
}
