//! A player's own screen. Every role holds the same cards and picks the same number of names.

use engine::games::office_mafia::{Action, Deed, OfficeMafia, Phase, Role, View};
use engine::{Seat, Viewer};
use leptos::prelude::*;

use super::words::{answer, question, title};
use crate::shell::{Actions, Play};
use crate::ui::avatar::Players;
use crate::ui::hold::HoldToSee;
use crate::ui::night::names;
use crate::ui::night::private::{ANSWER_MS, CHOOSING_MS, Names, READING_MS, RoleFace, Unhurried};
use crate::ui::screen::keyed;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Card,
    Choice,
    Answer,
}

pub fn screen(play: Play<OfficeMafia>) -> AnyView {
    let introduced = RwSignal::new(false);
    let step = move || {
        let view = play.view.read();
        match view.board.phase {
            Phase::Deal(_) if !view.asks.is_empty() && !introduced.get() => Step::Card,
            _ if !view.asks.is_empty() => Step::Choice,
            _ if view.allows(&Action::Seen) && view.board.picks() > 0 => Step::Answer,
            _ => Step::Card,
        }
    };
    let seen = Callback::new(move |()| play.act(Action::Seen));
    keyed(step, move |step| match step {
        Step::Card if play.view.read_untracked().asks.is_empty() => card(play, READING_MS, t!("put-down"), seen, false),
        Step::Card => card(play, READING_MS, t!("night-next"), Callback::new(move |()| introduced.set(true)), false),
        Step::Choice => choice(play),
        Step::Answer => card(play, ANSWER_MS, t!("put-down"), seen, true),
    })
}

/// It has to be opened even by those who know that it is blank.
fn card(play: Play<OfficeMafia>, millis: u32, onward: String, on_tap: Callback<()>, is_answer: bool) -> AnyView {
    let read = RwSignal::new(false);
    let (label, lines): (_, fn(&View, &Players) -> Vec<String>) =
        if is_answer { (t!("night-your-answer"), answers) } else { (t!("night-your-role"), about) };
    let button = play.asked.get_untracked().then(|| {
        let enabled = Signal::derive(move || play.live.get() && read.get());
        view! { <Unhurried name="seen" millis enabled on_tap>{onward}</Unhurried> }
    });
    view! {
        <section class="board one-card">{hold(play, label, read, lines)}</section>
        <Actions>{button}</Actions>
    }
    .into_any()
}

fn hold(
    play: Play<OfficeMafia>,
    label: String,
    read: RwSignal<bool>,
    lines: fn(&View, &Players) -> Vec<String>,
) -> AnyView {
    let face = move || {
        let view = play.view.read_untracked();
        let (role, lines) = (view.card?.role, lines(&view, &play.players.read_untracked()));
        Some(view! { <RoleFace picture=role.id() title=title(role) lines /> })
    };
    view! {
        <HoldToSee label awaited=Signal::derive(move || play.live.get() && !read.get()) on_open=move || read.set(true)>{face()}</HoldToSee>
    }
    .into_any()
}

fn choice(play: Play<OfficeMafia>) -> AnyView {
    let (read, picks) = (RwSignal::new(false), Picks::new(play));
    view! {
        <section class="board choosing">
            {hold(play, t!("office-mafia-your-task"), read, task)}
            {picks.names(Signal::derive(move || play.live.get() && read.get()))}
        </section>
        <Actions>
            <Unhurried name="confirm" millis=CHOOSING_MS enabled=picks.ready() on_tap=move || picks.confirm()>
                {move || picks.label()}
            </Unhurried>
        </Actions>
    }
    .into_any()
}

/// The names picked so far, in the order of the asks.
#[derive(Clone, Copy)]
pub struct Picks {
    play: Play<OfficeMafia>,
    made: RwSignal<Vec<Option<Seat>>>,
    wanted: usize,
}

impl Picks {
    pub fn new(play: Play<OfficeMafia>) -> Picks {
        Picks { play, made: RwSignal::new(Vec::new()), wanted: play.view.read_untracked().asks.len() }
    }

    pub fn names(self, enabled: Signal<bool>) -> AnyView {
        let mark = Callback::new(move |pick| {
            let numbers: Vec<_> = (1..)
                .zip(self.made.get())
                .filter(|(_, made)| *made == pick)
                .map(|(number, _): (u8, _)| number.to_string())
                .collect();
            (!numbers.is_empty()).then(|| if self.wanted == 1 { "✓".into() } else { numbers.join(" ") })
        });
        let (players, crowd) = (self.play.players.get_untracked(), self.play.view.read_untracked().board.present);
        let awaited = Signal::derive(move || !self.is_full());
        let on_tap = Callback::new(move |pick| self.add(pick));
        view! { <Names players crowd nobody=t!("night-pick-nobody") mark enabled awaited on_tap /> }.into_any()
    }

    pub fn ready(self) -> Signal<bool> {
        Signal::derive(move || self.play.live.get() && self.is_full())
    }

    pub fn label(self) -> String {
        match self.is_full() {
            true => t!("done"),
            false => t!("office-mafia-pick", number = self.made.read().len() + 1, count = self.wanted),
        }
    }

    pub fn confirm(self) {
        self.play.act(Action::Pick(self.made.get()));
    }

    fn is_full(self) -> bool {
        self.made.read().len() == self.wanted
    }

    /// One name too many starts the picks afresh.
    fn add(self, pick: Option<Seat>) {
        let mut made = if self.is_full() { Vec::new() } else { self.made.get() };
        let verdict = self.play.view.read().judge_pick(&made, pick);
        match verdict {
            Ok(()) => made.push(pick),
            Err(refusal) => self.play.refuse(&refusal),
        }
        self.made.set(made);
    }
}

/// The role card, with what its holder has learnt.
fn about(view: &View, players: &Players) -> Vec<String> {
    let Some(card) = view.card else { return Vec::new() };
    let mut lines = vec![t!("office-mafia-about", role = card.role.id())];
    lines.extend(allies(view, players));
    lines.extend(card.inherited.map(|role| t!("office-mafia-inherited", title = title(role))));
    let worth_keeping = |deed: &&Deed| deed.answer.is_some() || deed.duty == Role::Intern;
    lines.extend(view.deeds.iter().filter(worth_keeping).map(|deed| answer(deed, players)));
    lines
}

fn task(view: &View, players: &Players) -> Vec<String> {
    let number = |(number, duty): (u8, Role)| match view.asks.len() {
        1 => question(duty),
        _ => format!("{number}. {}", question(duty)),
    };
    let mut lines: Vec<String> = match view.asks.first() {
        Some(ask) if ask.duty == Role::Commercial => vec![question(ask.duty)],
        _ => (1..).zip(view.asks.iter().map(|ask| ask.duty)).map(number).collect(),
    };
    let so_far: Vec<String> =
        tonight(view).map(|deed| format!("{} → {}", players.name(deed.by), names(players, deed.at))).collect();
    lines.extend(if so_far.is_empty() { allies(view, players) } else { Some(so_far.join(", ")) });
    lines
}

fn answers(view: &View, players: &Players) -> Vec<String> {
    let own = tonight(view).filter(|deed| view.viewer == Viewer::Seat(deed.by));
    let lines: Vec<String> = own.map(|deed| answer(deed, players)).collect();
    if lines.is_empty() { vec![t!("office-mafia-answer-nothing")] } else { lines }
}

fn tonight(view: &View) -> impl Iterator<Item = &Deed> {
    view.deeds.iter().filter(|deed| deed.night == view.board.night())
}

fn allies(view: &View, players: &Players) -> Option<String> {
    let allies = view.card?.allies & view.board.present;
    (!allies.is_empty()).then(|| t!("office-mafia-allies", names = names(players, allies)))
}
