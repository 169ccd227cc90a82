//! One person's end of a phone that lies between two: what a game is given to draw it, and what it gives back.

use engine::{Game, Seat};
use leptos::prelude::*;

use super::{Play, Stage};
use crate::ui::card_words::Sentence;
use crate::ui::controls::Move;

/// An end, as everybody sees it.
pub struct End<G: Game> {
    pub table: Play<G>,
    pub seat: Seat,
    /// Whether the game is waiting for this person.
    pub asked: Signal<bool>,
    /// Whether they are asked and may answer now.
    pub live: Signal<bool>,
}

/// What a game puts at an end. All but `hand` comes from the table's view.
pub struct EndParts<Hand> {
    /// How many cards lie there, and the markup of their back.
    pub cards: Signal<usize>,
    pub back: &'static str,
    /// The words for a person who is asked, where "your turn" won't do.
    pub call: Signal<Option<String>>,
    /// What the middle says in words, which can't face both ways there.
    pub facts: Signal<String>,
    /// The moves that need no card.
    pub buttons: AnyView,
    pub hand: Hand,
}

/// Called when the hand is first lifted, with that person's own [`Play`]. Signals that it makes outlive the lift, and
/// so keep what has been picked.
pub type OwnHand<G> = Box<dyn FnOnce(Play<G>) -> Lifted>;

/// The same with the game's types erased. It gives nothing unless the hand is up.
pub type AnyHand = Box<dyn FnOnce() -> Option<(Stage, Lifted)>>;

/// A hand's secret parts, drawn afresh for each lift.
#[derive(Clone, Copy)]
pub struct Lifted {
    /// Draws a [`Hand`](crate::ui::hand::Hand).
    pub hand: Callback<(), AnyView>,
    /// What can be done with the cards that are picked; reactive.
    pub choices: Callback<(), Option<Choices>>,
}

/// A row of buttons in a lifted hand.
pub struct Choices {
    pub title: Option<String>,
    pub answers: Vec<AnyView>,
    /// Whether they take the finger from the cards. Otherwise a flick needs none of them, and only a keyboard gets them.
    pub is_question: bool,
    /// Puts the picked cards back, if the question can be left unanswered.
    pub cancel: Option<Callback<()>>,
}

impl<G: Game> Clone for End<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for End<G> {}

impl<G: Game> End<G> {
    pub fn name(self) -> String {
        self.table.players.read().name(self.seat)
    }

    /// Makes a move that needs no look at the hand. A refusal is shown to both people.
    pub fn act(self, action: G::Action) {
        self.table.act_as(self.seat, action);
    }

    /// A button for such a move.
    pub fn button(self, name: &'static str, label: String, action: G::Action) -> AnyView {
        button(
            name,
            view! { <span><Sentence text=label /></span> }.into_any(),
            self.live,
            Callback::new(move |()| self.act(action.clone())),
        )
    }
}

impl<G: Game> Play<G> {
    /// One of a lifted hand's [`Choices`].
    pub fn answer(self, name: &'static str, face: AnyView, action: G::Action) -> AnyView {
        button(name, face, self.live, Callback::new(move |()| self.act(action.clone())))
    }
}

fn button(name: &'static str, face: AnyView, enabled: Signal<bool>, on_tap: Callback<()>) -> AnyView {
    view! { <Move name enabled on_tap>{face}</Move> }.into_any()
}
