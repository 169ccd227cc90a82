//! A match as a game's screen sees it: one viewer's view and events, a way to act, and nothing else.

use std::rc::Rc;

use engine::kit::talk::{Draft, Typed};
use engine::{Happening, Input, Phone, Refused, Seat, Viewer};
use leptos::prelude::*;

use super::news;
use super::session::{Adapter, Session};
use super::stage::{Panel, Stage};
use crate::games::Screens;
use crate::ui::avatar::Players;
use crate::ui::timer::Clock;

type Verdict<G> = Result<(), Refused<<G as engine::Game>::Refusal>>;

/// All that a game's screen gets. Its viewer is fixed for as long as the screen lives, so the table
/// can't show a secret even for a frame.
pub struct Play<G: Screens> {
    pub view: Memo<G::View>,
    /// What the viewer has been told since they last looked; nothing, for the table.
    pub recap: Memo<Vec<G::Event>>,
    /// What the viewer keeps for themselves.
    pub note: Memo<G::Note>,
    pub players: Memo<Players>,
    /// Whether the game is waiting for this viewer.
    pub asked: Signal<bool>,
    /// Whether they are asked and may answer now.
    pub live: Signal<bool>,
    /// Whether the last move's beat has passed, so that everybody has had time to see it.
    pub steady: Signal<bool>,
    pub clock: Clock,
    stage: Stage,
    adapter: StoredValue<Rc<Adapter<G>>, LocalStorage>,
}

impl<G: Screens> Clone for Play<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Screens> Copy for Play<G> {}

impl<G: Screens> Play<G> {
    pub(super) fn new(adapter: Rc<Adapter<G>>, stage: Stage) -> Self {
        let (adapter, viewer) = (StoredValue::new_local(adapter), stage.viewer);
        let current = move || stage.handle.watch(|_| adapter.get_value());
        let recap = move |seat| current().referee().recap(seat).filter_map(Happening::event).cloned().collect();
        Play {
            view: Memo::new(move |_| current().referee().view(viewer)),
            recap: Memo::new(move |_| viewer.seat().map(recap).unwrap_or_default()),
            note: Memo::new(move |_| viewer.seat().map(|seat| current().referee().note(seat)).unwrap_or_default()),
            players: stage.players,
            asked: stage.asked.into(),
            live: stage.live.into(),
            steady: stage.settled.into(),
            clock: stage.clock,
            stage,
            adapter,
        }
    }

    /// Makes a move, or says why not.
    pub fn act(self, action: G::Action) {
        self.try_act(action);
    }

    /// The same, and returns whether the move was made.
    pub fn try_act(self, action: G::Action) -> bool {
        self.tap(&|phone| phone.act(action.clone()))
    }

    /// Moves for one of the people whom this screen prompts, as when the table answers for a player.
    pub fn act_as(self, seat: Seat, action: G::Action) {
        self.tap(&|phone| phone.act_as(seat, action.clone()));
    }

    /// Something that everybody agrees on, whoever is to move.
    pub fn act_together(self, action: G::Action) {
        self.tap(&|phone| phone.referee_mut().apply(Input::Act { by: Viewer::Table, action: action.clone() }));
    }

    /// A move that isn't a tap, such as a line drawn or a name typed, so the next gesture isn't taken
    /// for half of a double tap.
    pub fn act_without_tap(self, action: G::Action) {
        self.attempt(&|phone| phone.act(action.clone()));
    }

    fn tap(self, act: &dyn Fn(&mut Phone<G>) -> Verdict<G>) -> bool {
        let moved = self.attempt(act);
        if moved {
            self.stage.moved();
        }
        moved
    }

    fn attempt(self, act: &dyn Fn(&mut Phone<G>) -> Verdict<G>) -> bool {
        let Some(adapter) = self.adapter.try_get_value().filter(|adapter| adapter.holder() == self.stage.viewer) else {
            return false;
        };
        let answer = self.stage.handle.get().play(|_| act(&mut adapter.0.borrow_mut()));
        if let Err(Refused::Rule(refusal)) = &answer {
            self.refuse(refusal);
        }
        answer.is_ok()
    }

    /// All that the viewer has been told, oldest first; reactive.
    pub fn history(self) -> Vec<Happening<G::Event>> {
        self.stage.handle.watch(|_| self.adapter.get_value().referee().history(self.stage.viewer).cloned().collect())
    }

    /// The same in words.
    pub fn chronicle(self) -> Vec<String> {
        news::worded::<G>(self.history().iter().collect(), &self.players.read())
    }

    /// Says why a move wouldn't be allowed, without trying it.
    pub fn refuse(self, refusal: &G::Refusal) {
        self.stage.say(Some(G::explain(refusal)));
    }

    /// From the table, shows `viewer` their screen out of turn. Only a [`Reveal`](crate::ui::reveal::Reveal) calls it.
    pub fn hand_to(self, viewer: Viewer) {
        self.stage.pick_up(viewer);
    }

    /// Stops a running countdown for as long as a sheet of the game's own is `open`.
    pub fn stop_clock_while(self, open: RwSignal<bool>) {
        self.stage.stop_clock_while(open.into());
    }

    /// Lays the phone on the table.
    pub fn put_down(self) {
        self.stage.handle.get().put_down();
    }

    pub fn change_note(self, change: impl FnOnce(&mut G::Note)) {
        let Some(seat) = self.stage.viewer.seat() else { return };
        let mut note = self.note.get_untracked();
        change(&mut note);
        let adapter = self.adapter.get_value();
        self.stage.handle.get().change(|_| adapter.0.borrow_mut().referee_mut().set_note(seat, note));
    }

    /// What `seat` keeps, if this is their screen or [`Screens::open_notes`] allows; reactive.
    pub fn note_of(self, seat: Seat) -> G::Note {
        let adapter = self.stage.handle.watch(|_| self.adapter.get_value());
        if self.sees_note(seat) { adapter.referee().note(seat) } else { G::Note::default() }
    }

    /// Replaces it, on the same terms.
    pub fn set_note_of(self, seat: Seat, note: G::Note) {
        if self.sees_note(seat) {
            let adapter = self.adapter.get_value();
            self.stage.handle.get().change(|_| adapter.0.borrow_mut().referee_mut().set_note(seat, note));
        }
    }

    fn sees_note(self, seat: Seat) -> bool {
        self.stage.viewer == Viewer::Seat(seat) || (G::EXTRAS.notes_are_open)(&self.adapter.get_value().table())
    }

    /// On the table, what opens the sheet from which a player looks out of turn or gives up their seat.
    pub fn seat_opener(self) -> Option<Callback<Seat>> {
        (self.stage.viewer == Viewer::Table)
            .then(|| Callback::new(move |seat| self.stage.open(Panel::Seat(seat, true))))
    }

    /// Calls `listener` with each batch of new events and the view as it was before them, while the
    /// screen still shows that view. A game's first screen gets the deal too.
    pub fn on_events(self, listener: impl Fn(&[G::Event], &G::View) + 'static) {
        let (adapter, viewer, conductor) = (self.adapter.get_value(), self.stage.viewer, self.stage.handle.get());
        let mut heard = if conductor.take_just_dealt() { 0 } else { adapter.referee().told(viewer) };
        let mut before = adapter.referee().view(viewer);
        conductor.on_change(viewer, move || {
            let referee = adapter.referee();
            let new: Vec<_> = referee.told_since(viewer, heard).filter_map(Happening::event).cloned().collect();
            heard = referee.told(viewer);
            listener(&new, &std::mem::replace(&mut before, referee.view(viewer)));
        });
    }
}

impl<G: Screens<Note = Draft>> Play<G> {
    /// What was being typed on this viewer's screen when the phone last left it.
    pub fn draft(self) -> Vec<String> {
        let note = self.draft_keeper().and_then(|seat| self.adapter.get_value().referee().note(seat));
        note.filter(|typed| typed.by == self.stage.viewer).map(|typed| typed.fields).unwrap_or_default()
    }

    /// Saves it with the match. With nothing in `fields`, forgets it.
    pub fn keep_draft(self, fields: Vec<String>) {
        let (Some(seat), Some(adapter)) = (self.draft_keeper(), self.adapter.try_get_value()) else { return };
        let note = fields.iter().any(|field| !field.is_empty()).then_some(Typed { by: self.stage.viewer, fields });
        self.stage.handle.get().change(|_| adapter.0.borrow_mut().referee_mut().set_note(seat, note));
    }

    /// The seat whose note holds this viewer's draft: for a group, one of its members.
    fn draft_keeper(self) -> Option<Seat> {
        match self.stage.viewer {
            Viewer::AllBut(absent) => Some(absent.left(self.players.try_get_untracked()?.0.len())),
            viewer => viewer.seat(),
        }
    }
}
