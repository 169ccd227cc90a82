//! A player's own screen. Every role holds the same cards and picks the same number of names.

use engine::games::office_mafia::{Action, Deed, OfficeMafia, Phase, Refusal, Role, View};
use engine::{Seat, Viewer};
use leptos::prelude::*;

use super::words::{answer, question, title};
use crate::shell::{Actions, Play};
use crate::text;
use crate::ui::avatar::Players;
use crate::ui::hold::HoldToSee;
use crate::ui::night::names;
use crate::ui::night::private::{ANSWER_MS, Board, CHOOSING_MS, Names, READING_MS, RoleFace, Unhurried};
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
    let label = if is_answer { t!("night-your-answer") } else { t!("night-your-role") };
    let lines = Signal::derive(move || {
        let (view, players) = (play.view.read_untracked(), play.players.read_untracked());
        if is_answer { answers(&view, &players) } else { about(&view, &players) }
    });
    let button = play.asked.get_untracked().then(|| {
        let enabled = Signal::derive(move || play.live.get() && read.get());
        view! { <Unhurried name="seen" millis enabled on_tap>{onward}</Unhurried> }
    });
    view! {
        <Board class="one-card">{hold(play, label, read, lines)}</Board>
        <Actions>{button}</Actions>
    }
    .into_any()
}

fn hold(play: Play<OfficeMafia>, label: String, read: RwSignal<bool>, lines: Signal<Vec<String>>) -> AnyView {
    let face = move || {
        let (role, lines) = (play.view.read_untracked().card?.role, lines.get());
        Some(view! { <RoleFace picture=role.id() title=title(role) lines /> })
    };
    view! {
        <HoldToSee label awaited=Signal::derive(move || play.live.get() && !read.get()) on_open=move || read.set(true)>{face()}</HoldToSee>
    }
    .into_any()
}

fn choice(play: Play<OfficeMafia>) -> AnyView {
    let (read, picks) = (RwSignal::new(false), Picks::new(play));
    let lines =
        Signal::derive(move || task(&play.view.read_untracked(), &play.players.read_untracked(), picks.refused.get()));
    view! {
        <Board class="choosing">
            {hold(play, t!("office-mafia-your-task"), read, lines)}
            {picks.names(Signal::derive(move || play.live.get() && read.get()))}
        </Board>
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
    /// The duty that the last name didn't suit.
    refused: RwSignal<Option<Role>>,
}

impl Picks {
    pub fn new(play: Play<OfficeMafia>) -> Picks {
        Picks {
            play,
            made: RwSignal::new(Vec::new()),
            wanted: play.view.read_untracked().asks.len(),
            refused: RwSignal::new(None),
        }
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
        self.refused.set(None);
        match verdict {
            Ok(()) => made.push(pick),
            // A remark would give the role away to a neighbour, so the reason goes on the card.
            Err(Refusal::NotThem(duty)) if self.play.view.read().card.is_some() => self.refused.set(Some(duty)),
            Err(refusal) => self.play.refuse(&refusal),
        }
        self.made.set(made);
    }
}

/// The role card, with what its holder has learnt.
fn about(view: &View, players: &Players) -> Vec<String> {
    let Some(card) = view.card else { return Vec::new() };
    let mut lines = Vec::from_iter(inheritance(view));
    lines.push(t!("office-mafia-about", role = card.inherited.unwrap_or(card.role).id()));
    lines.extend(allies(view, players));
    let worth_keeping = |deed: &&Deed| deed.answer.is_some() || deed.duty == Role::Intern;
    lines.extend(view.deeds.iter().filter(worth_keeping).map(|deed| answer(deed, players)));
    lines
}

fn task(view: &View, players: &Players, refused: Option<Role>) -> Vec<String> {
    let number = |(number, duty): (u8, Role)| match view.asks.len() {
        1 => question(duty),
        _ => format!("{number}. {}", question(duty)),
    };
    let mut lines: Vec<String> = match (refused, view.asks.first()) {
        (Some(duty), _) => vec![question(duty), t!("office-mafia-not-them", role = duty.id())],
        (_, Some(ask)) if ask.duty == Role::Commercial => vec![question(ask.duty)],
        _ => (1..).zip(view.asks.iter().map(|ask| ask.duty)).map(number).collect(),
    };
    lines.extend(allies(view, players).or_else(|| inheritance(view)));
    lines
}

fn answers(view: &View, players: &Players) -> Vec<String> {
    let own = tonight(view).filter(|deed| view.viewer == Viewer::Seat(deed.by));
    let mut lines: Vec<String> = own.map(|deed| answer(deed, players)).collect();
    if lines.is_empty() {
        lines.push(t!("office-mafia-answer-nothing"));
    }
    // The task's card has no room to say how an inherited ability works.
    lines.extend(inheritance(view));
    lines.extend(view.card.and_then(|card| card.inherited).map(|role| t!("office-mafia-about", role = role.id())));
    lines
}

fn inheritance(view: &View) -> Option<String> {
    Some(t!("office-mafia-inherited", title = title(view.card?.inherited?)))
}

fn tonight(view: &View) -> impl Iterator<Item = &Deed> {
    view.deeds.iter().filter(|deed| deed.night == view.board.night())
}

/// Each with their pick tonight, if they have made it.
fn allies(view: &View, players: &Players) -> Option<String> {
    let ally = |seat: Seat| match tonight(view).find(|deed| deed.by == seat) {
        Some(deed) => format!("{} → {}", players.name(seat), names(players, deed.at)),
        None => players.name(seat),
    };
    let allies: Vec<String> = (view.card?.allies & view.board.present).iter().map(ally).collect();
    (!allies.is_empty()).then(|| t!("office-mafia-allies", names = text::listed(allies)))
}
