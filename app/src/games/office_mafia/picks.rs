//! Picking names at night, on a player's own screen or when the phone has called them.

use engine::Seat;
use engine::games::office_mafia::{Action, OfficeMafia, Refusal, Role};
use leptos::prelude::*;

use crate::shell::Play;
use crate::ui::night::private::Names;

/// The names picked so far, in the order of the asks.
#[derive(Clone, Copy)]
pub struct Picks {
    play: Play<OfficeMafia>,
    made: RwSignal<Vec<Option<Seat>>>,
    wanted: usize,
    /// The duty that the last name didn't suit.
    pub refused: RwSignal<Option<Role>>,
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
