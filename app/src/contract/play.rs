//! A match as a game's screen has it: one viewer's frames to read, commands to send, and nothing else.

use std::rc::Rc;

use conductor::{Command, Control, Frame};
use engine::kit::talk::{Draft, Typed};
use engine::{Game, Happening, Refused, Seat, Viewer};
use leptos::prelude::*;

use super::feed::Viewpoint;
use super::{Panel, Stage, dock};
use crate::ui::avatar::Players;
use crate::ui::table::Seating;
use crate::ui::timer::Clock;

/// Words what a viewer has been told, a line for each happening that needs one.
type Wording<E> = fn(Vec<&Happening<E>>, &Players) -> Vec<String>;

/// All that a game's screen gets. Its viewer is fixed for as long as the screen lives, so the table
/// can't show a secret even for a frame.
pub struct Play<G: Game> {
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
    /// The people at the near and the far end, if they sit [face to face](super::FaceToFace). A change makes a new
    /// screen.
    pub face_to_face: Option<[Seat; 2]>,
    /// Whether the game is over, and is being watched again. [`Viewer::Host`] then sees everything.
    pub is_replay: bool,
    stage: Stage,
    viewpoint: StoredValue<Rc<Viewpoint<G>>, LocalStorage>,
    explain: fn(&G::Refusal) -> String,
    worded: Wording<G::Event>,
}

impl<G: Game> Clone for Play<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Play<G> {}

impl<G: Game> Play<G> {
    pub(super) fn new(
        viewpoint: Viewpoint<G>,
        stage: Stage,
        explain: fn(&G::Refusal) -> String,
        worded: Wording<G::Event>,
    ) -> Self {
        let viewpoint = StoredValue::new_local(Rc::new(viewpoint));
        let frame = move || viewpoint.get_value().frame();
        let own_note = move |seat: Seat| frame().notes.get(seat.index()).cloned();
        Play {
            view: Memo::new(move |_| frame().view.clone()),
            recap: Memo::new(move |_| frame().recap.iter().filter_map(Happening::event).cloned().collect()),
            note: Memo::new(move |_| stage.viewer.seat().and_then(own_note).unwrap_or_default()),
            players: stage.players,
            asked: stage.asked.into(),
            live: stage.live.into(),
            steady: stage.settled.into(),
            clock: stage.clock,
            face_to_face: stage.face_to_face,
            is_replay: stage.status.read_untracked().is_replay,
            stage,
            viewpoint,
            explain,
            worded,
        }
    }

    /// In a replay, the seat through whose eyes it is seen, which belongs at the bottom of a board.
    pub fn followed(self) -> Option<Seat> {
        self.stage.viewer.seat().filter(|_| self.is_replay)
    }

    /// Makes a move, or says why not.
    pub fn act(self, action: G::Action) {
        self.try_act(action);
    }

    /// The same, and returns whether the move was made.
    pub fn try_act(self, action: G::Action) -> bool {
        self.tap(Command::Act(action))
    }

    /// Moves for one of the people whom this screen prompts, as when the table answers for a player.
    pub fn act_as(self, seat: Seat, action: G::Action) {
        self.tap(Command::ActAs(seat, action));
    }

    /// Something that everybody agrees on, whoever is to move.
    pub fn act_together(self, action: G::Action) {
        self.tap(Command::ActTogether(action));
    }

    /// A move that isn't a tap, such as a line drawn or a name typed, so the next gesture isn't taken
    /// for half of a double tap.
    pub fn act_without_tap(self, action: G::Action) {
        self.send(Command::Act(action));
    }

    /// Says why a move wouldn't be allowed, without trying it.
    pub fn refuse(self, refusal: &G::Refusal) {
        self.stage.say(Some((self.explain)(refusal)));
    }

    /// All that the viewer has been told, oldest first; reactive.
    pub fn history(self) -> Vec<Happening<G::Event>> {
        self.frame().history.clone()
    }

    /// The same in words.
    pub fn chronicle(self) -> Vec<String> {
        (self.worded)(self.frame().history.iter().collect(), &self.players.read())
    }

    /// Calls `listener` with each batch of new events and the view as it was before them, while the
    /// screen still shows that view. A game's first screen gets the deal too.
    pub fn on_events(self, listener: impl Fn(&[G::Event], &G::View) + 'static) {
        let first = untrack(|| self.frame());
        listener(if first.status.is_deal { &first.events } else { &[] }, &first.view);
        self.viewpoint.get_value().listen(Rc::new(move |frame, before| listener(&frame.events, before)));
    }

    /// From the table, shows `viewer` their screen out of turn. Only a [`Reveal`](crate::ui::reveal::Reveal) calls it.
    pub fn hand_to(self, viewer: Viewer) {
        self.stage.control(Control::PickUp(viewer));
    }

    /// Face to face, turns the table toward this player, in place of whoever is prompted.
    pub fn address(self, seat: Signal<Seat>) {
        Effect::new(move || self.stage.addressee.set(Some(seat.get())));
    }

    /// Lays the phone on the table.
    pub fn put_down(self) {
        self.stage.control(Control::PutDown);
    }

    /// On the table, what opens the sheet from which a player looks out of turn or gives up their seat.
    pub fn seat_opener(self) -> Option<Callback<Seat>> {
        (self.stage.viewer == Viewer::Table && !self.is_replay)
            .then(|| Callback::new(move |seat| self.stage.open(Panel::Seat(seat, true))))
    }

    /// For a [`CardTable`](crate::ui::table::CardTable).
    pub fn seating(self) -> Seating {
        dock::seating(self.stage, self.seat_opener())
    }

    /// Stops a running countdown for as long as a sheet of the game's own is `open`.
    pub fn stop_clock_while(self, open: RwSignal<bool>) {
        self.stage.stop_clock_while(open.into());
    }

    /// Changes what the viewer keeps for themselves.
    pub fn change_note(self, change: impl FnOnce(&mut G::Note)) {
        let Some(seat) = self.stage.viewer.seat() else { return };
        let mut note = self.note.get_untracked();
        change(&mut note);
        self.set_note_of(seat, note);
    }

    /// What `seat` keeps, if this is their screen or the [notes are open](engine::Notes::notes_are_open); reactive.
    pub fn note_of(self, seat: Seat) -> G::Note {
        self.frame().notes.get(seat.index()).cloned().unwrap_or_default()
    }

    /// Replaces it, on the same terms.
    pub fn set_note_of(self, seat: Seat, note: G::Note) {
        self.send(Command::SetNote(seat, note));
    }

    fn frame(self) -> Rc<Frame<G>> {
        self.viewpoint.get_value().frame()
    }

    fn tap(self, command: Command<G>) -> bool {
        let moved = self.send(command);
        if moved {
            self.stage.moved();
        }
        moved
    }

    /// Returns whether the command was carried out.
    fn send(self, command: Command<G>) -> bool {
        let verdict = self.viewpoint.try_get_value().map_or(Err(Refused::Unasked), |it| it.send(command));
        if let Err(Refused::Rule(refusal)) = &verdict {
            self.refuse(refusal);
        }
        verdict.is_ok()
    }
}

impl<G: Game<Note = Draft>> Play<G> {
    /// What was being typed on this viewer's screen when the phone last left it.
    pub fn draft(self) -> Vec<String> {
        let note = self.draft_keeper().and_then(|seat| untrack(|| self.note_of(seat)));
        note.filter(|typed| typed.by == self.stage.viewer).map(|typed| typed.fields).unwrap_or_default()
    }

    /// Saves it with the match. With nothing in `fields`, forgets it.
    pub fn keep_draft(self, fields: Vec<String>) {
        let Some(seat) = self.draft_keeper() else { return };
        let is_typed = fields.iter().any(|field| !field.is_empty());
        self.set_note_of(seat, is_typed.then_some(Typed { by: self.stage.viewer, fields }));
    }

    /// The seat whose note holds this viewer's draft: for a group, one of its members.
    fn draft_keeper(self) -> Option<Seat> {
        match self.stage.viewer {
            Viewer::AllBut(absent) => Some(absent.left(self.players.try_get_untracked()?.0.len())),
            viewer => viewer.seat(),
        }
    }
}
