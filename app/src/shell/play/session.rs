//! The one place where the app meets a game's types. Towards the shell it erases them; towards a
//! game's screen it gives one viewer's view and events, and nothing else.

use std::cell::RefCell;
use std::rc::Rc;

use engine::{
    BadSetup, Calls, Cue, Grip, Happening, Input, LoadError, Millis, Phone, Referee, Refused, Seat, Setup, Viewer,
    Waiting,
};
use leptos::prelude::*;
use serde_json::Value;

use super::news::{self, ON_SHOW};
use super::stage::Stage;
use crate::games::{Screens, WindowWords};
use crate::ui::avatar::Players;
use crate::ui::timer::Clock;

/// How far back the table's news is worded.
const TABLE_MEMORY: usize = 24;

/// A match of any game. Most of this is `engine::Phone`, which documents it.
pub trait Session {
    fn setup(&self) -> Setup;
    fn rematch(&self) -> Option<Setup>;
    fn carried(&self) -> Value;
    fn waiting(&self) -> Waiting;
    fn is_untouched(&self) -> bool;
    fn save(&self) -> String;

    fn holder(&self) -> Viewer;
    fn lone_human(&self) -> Option<Seat>;
    fn cue(&self) -> Cue;
    fn calls(&self) -> Calls;
    fn closer(&self) -> Option<Seat>;
    fn grip(&self) -> Grip;
    fn pick_up(&self, viewer: Viewer);
    fn put_down(&self);
    fn close_window(&self);
    fn close_and_pick_up(&self);
    fn can_undo(&self) -> bool;
    fn undo(&self);
    fn leave(&self, seat: Seat);

    /// Returns whether the game moved on, as do the next three.
    fn advance(&self) -> bool;
    fn answer(&self, seat: Seat, action: &str) -> bool;
    fn reach_deadline(&self) -> bool;
    fn supply(&self, items: Vec<Value>) -> bool;
    fn question(&self, seat: Seat, seed: u64) -> Option<String>;
    fn bot_due(&self, seat: Seat) -> Millis;
    fn clock_runs(&self) -> bool;
    fn time(&self) -> Millis;
    fn pass_time(&self, elapsed: Millis);

    /// How much the table has been told; it changes when there is something new to see.
    fn told(&self) -> usize;
    /// A seat's recap; for the table, or a seat with nothing to catch up on, the latest public news.
    fn news(&self, viewer: Viewer) -> Vec<String>;
    /// Whether moves are made on the table, with nothing for a hint there to give away.
    fn is_played_openly(&self) -> bool;
    fn hint_question(&self, seat: Seat) -> Option<String>;
    /// A bot's reply to that question, in words.
    fn advice(&self, seat: Seat, action: &str) -> Option<String>;
    fn progress(&self) -> String;
    fn heading(&self, viewer: Viewer) -> Option<String>;
    fn preview(&self) -> Option<AnyView>;
    fn window_words(&self, first: Seat) -> WindowWords;
    fn screen(self: Rc<Self>, stage: Stage) -> AnyView;
    fn ending(&self) -> Option<AnyView>;
    fn verdict(&self, seat: Seat) -> Option<String>;
}

pub fn deal<G: Screens>(setup: Setup, seed: u64) -> Result<Rc<dyn Session>, BadSetup> {
    Ok(Adapter::wrap(Referee::<G>::new(setup, seed)?))
}

pub fn load<G: Screens>(save: &str) -> Result<Rc<dyn Session>, LoadError> {
    Ok(Adapter::wrap(Referee::<G>::load(save)?))
}

struct Adapter<G: Screens>(RefCell<Phone<G>>);

impl<G: Screens> Adapter<G> {
    fn wrap(referee: Referee<G>) -> Rc<dyn Session> {
        Rc::new(Adapter(RefCell::new(Phone::new(referee))))
    }

    fn referee(&self) -> std::cell::Ref<'_, Referee<G>> {
        std::cell::Ref::map(self.0.borrow(), Phone::referee)
    }

    fn table(&self) -> G::View {
        self.referee().view(Viewer::Table)
    }

    fn players(&self) -> Players {
        Players(self.referee().setup().players.clone())
    }
}

/// Passes methods straight on to the phone.
macro_rules! to_phone {
    ($($name:ident -> $type:ty;)*) => {
        $(fn $name(&self) -> $type {
            self.0.borrow().$name()
        })*
    };
}

impl<G: Screens> Session for Adapter<G> {
    to_phone! {
        holder -> Viewer;
        lone_human -> Option<Seat>;
        cue -> Cue;
        calls -> Calls;
        closer -> Option<Seat>;
        grip -> Grip;
        clock_runs -> bool;
    }

    fn setup(&self) -> Setup {
        self.referee().setup().clone()
    }

    fn rematch(&self) -> Option<Setup> {
        self.referee().rematch()
    }

    fn carried(&self) -> Value {
        self.referee().carried()
    }

    fn waiting(&self) -> Waiting {
        self.referee().waiting()
    }

    fn is_untouched(&self) -> bool {
        self.referee().is_untouched()
    }

    fn save(&self) -> String {
        self.referee().save()
    }

    fn pick_up(&self, viewer: Viewer) {
        self.0.borrow_mut().pick_up(viewer);
    }

    fn put_down(&self) {
        self.0.borrow_mut().put_down();
    }

    fn close_window(&self) {
        self.0.borrow_mut().close_window();
    }

    fn close_and_pick_up(&self) {
        self.0.borrow_mut().close_and_pick_up();
    }

    fn can_undo(&self) -> bool {
        self.referee().can_undo()
    }

    fn undo(&self) {
        self.0.borrow_mut().undo();
    }

    fn leave(&self, seat: Seat) {
        let _ = self.0.borrow_mut().referee_mut().apply(Input::Leave(seat));
    }

    fn advance(&self) -> bool {
        self.0.borrow_mut().advance().is_ok()
    }

    fn answer(&self, seat: Seat, action: &str) -> bool {
        serde_json::from_str(action).is_ok_and(|action| self.0.borrow_mut().answer(seat, action).is_ok())
    }

    fn reach_deadline(&self) -> bool {
        self.0.borrow_mut().referee_mut().apply(Input::Deadline).is_ok()
    }

    fn supply(&self, items: Vec<Value>) -> bool {
        self.0.borrow_mut().referee_mut().apply(Input::Supply(items)).is_ok()
    }

    fn question(&self, seat: Seat, seed: u64) -> Option<String> {
        engine::bot::question(&self.referee(), seat, seed)
    }

    fn bot_due(&self, seat: Seat) -> Millis {
        G::bot_due(&self.table(), seat)
    }

    fn time(&self) -> Millis {
        self.referee().time()
    }

    fn pass_time(&self, elapsed: Millis) {
        self.0.borrow_mut().referee_mut().pass_time(elapsed);
    }

    fn told(&self) -> usize {
        self.referee().told(Viewer::Table)
    }

    fn news(&self, viewer: Viewer) -> Vec<String> {
        let (referee, players) = (self.referee(), self.players());
        let mut told: Vec<_> = viewer.seat().map_or(Vec::new(), |seat| referee.recap(seat).collect());
        let no_recap = told.is_empty();
        if no_recap {
            told = referee.history(Viewer::Table).collect();
            told.drain(..told.len().saturating_sub(TABLE_MEMORY));
        }
        let mut lines = news::worded::<G>(told, &players);
        if no_recap {
            lines.drain(..lines.len().saturating_sub(ON_SHOW));
        }
        lines
    }

    fn is_played_openly(&self) -> bool {
        !G::META.secrets || G::open_notes(&self.table())
    }

    fn hint_question(&self, seat: Seat) -> Option<String> {
        engine::bot::hint(&self.referee(), seat)
    }

    fn advice(&self, seat: Seat, action: &str) -> Option<String> {
        G::advise(serde_json::from_str(action).ok()?, &self.referee().view(Viewer::Seat(seat)), &self.players())
    }

    fn progress(&self) -> String {
        G::progress(&self.table())
    }

    fn heading(&self, viewer: Viewer) -> Option<String> {
        G::heading(&self.table(), viewer)
    }

    fn preview(&self) -> Option<AnyView> {
        G::preview(&self.table())
    }

    fn window_words(&self, first: Seat) -> WindowWords {
        G::window(&self.table(), &self.players().name(first))
    }

    fn screen(self: Rc<Self>, stage: Stage) -> AnyView {
        G::screen(Play::new(self, stage))
    }

    fn ending(&self) -> Option<AnyView> {
        let (table, players) = (self.table(), self.players());
        let ending = G::ending(&table, self.waiting().outcome()?, &players);
        let told: Vec<_> = self.referee().history(Viewer::Host).filter_map(Happening::event).cloned().collect();
        Some((ending, G::review(&table, &told, &players)).into_any())
    }

    fn verdict(&self, seat: Seat) -> Option<String> {
        G::verdict(&self.table(), self.waiting().outcome()?, seat)
    }
}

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
    /// Whether they are asked and the screen has settled, so that a tap is meant for it.
    pub live: Signal<bool>,
    /// Whether the last move's beat has passed. A button that appears on the table in place of another
    /// waits for it, since the table has no guard against a double tap.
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
    fn new(adapter: Rc<Adapter<G>>, stage: Stage) -> Self {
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
        self.attempt(None, action);
    }

    /// The same, and returns whether the move was made.
    pub fn try_act(self, action: G::Action) -> bool {
        self.attempt(None, action)
    }

    /// Moves for one of the people whom this screen prompts, as when the table answers for a player.
    pub fn act_as(self, seat: Seat, action: G::Action) {
        self.attempt(Some(seat), action);
    }

    fn attempt(self, seat: Option<Seat>, action: G::Action) -> bool {
        let Some(adapter) = self.adapter.try_get_value().filter(|adapter| adapter.holder() == self.stage.viewer) else {
            return false;
        };
        let answer = self.stage.handle.get().play(|_| match seat {
            Some(seat) => adapter.0.borrow_mut().act_as(seat, action),
            None => adapter.0.borrow_mut().act(action),
        });
        match &answer {
            Ok(()) => self.stage.moved(),
            Err(Refused::Rule(refusal)) => self.refuse(refusal),
            Err(Refused::Unasked) => {}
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

    /// From the table, shows `viewer` their screen out of turn. What is on it should take a second step to see.
    pub fn hand_to(self, viewer: Viewer) {
        self.stage.pick_up(viewer);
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
        self.stage.viewer == Viewer::Seat(seat) || G::open_notes(&self.adapter.get_value().table())
    }

    /// On the table, what opens the sheet from which a player looks out of turn or gives up their seat.
    pub fn seat_opener(self) -> Option<Callback<Seat>> {
        (self.stage.viewer == Viewer::Table).then(|| Callback::new(move |seat| self.stage.open_seat(seat)))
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
