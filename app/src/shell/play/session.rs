//! A match as the shell sees it: the game's types are erased, so that the shell is compiled once.

use std::cell::RefCell;
use std::rc::Rc;

use engine::{
    BadSetup, HandOff, Happening, HoldReason, Input, LoadError, Millis, NextStep, Phone, Referee, Seat, Setup, Viewer,
    Waiting, json,
};
use leptos::prelude::*;
use serde_json::Value;

use super::news::{self, ON_SHOW};
use super::screen::Play;
use super::seats::Seats;
use super::stage::Stage;
use crate::games::{Screens, WindowWords};
use crate::platform::sound::Tone;
use crate::ui::avatar::Players;

/// How far back the table's news is worded.
const TABLE_MEMORY: usize = 24;
/// How far back a headline is looked for: a lap of a full table, with all that its moves bring about.
const HEADLINE_MEMORY: usize = 64;

/// A match of any game. Most of this is `engine::Phone`, which documents it.
pub trait Session: Seats {
    fn setup(&self) -> Setup;
    fn rematch(&self) -> Option<Setup>;
    fn carried(&self) -> Value;
    fn waiting(&self) -> Waiting;
    fn is_untouched(&self) -> bool;
    fn save(&self) -> String;

    fn holder(&self) -> Viewer;
    fn lone_human(&self) -> Option<Seat>;
    fn next_step(&self) -> NextStep;
    fn hand_off(&self) -> HandOff;
    fn closer(&self) -> Option<Seat>;
    fn hold_reason(&self) -> HoldReason;
    fn pick_up(&self, viewer: Viewer);
    fn put_down(&self);
    fn close_window(&self);
    fn close_and_pick_up(&self);
    fn can_undo(&self) -> bool;
    fn undo(&self);

    /// Returns whether the game moved on, as do the next four.
    fn advance(&self) -> bool;
    fn answer_for_table(&self) -> bool;
    fn answer(&self, seat: Seat, action: &str) -> bool;
    fn reach_deadline(&self) -> bool;
    fn supply(&self, items: Vec<Value>) -> bool;
    fn question(&self, seat: Seat, seed: u64) -> Option<String>;
    fn bot_due(&self, seat: Seat) -> Millis;
    /// Whether only bots are still in the game.
    fn is_left_to_bots(&self) -> bool;
    fn clock_runs(&self) -> bool;
    fn time(&self) -> Millis;
    fn pass_time(&self, elapsed: Millis);

    /// How much the table has been told; it changes when there is something new to see.
    fn told(&self) -> usize;
    /// The latest sound among what the table has been told since then.
    fn tone_since(&self, told: usize) -> Option<Tone>;
    /// A seat's recap; for the table, or a seat with nothing to catch up on, the latest public news.
    fn news(&self, viewer: Viewer) -> Vec<String>;
    fn headline(&self, viewer: Viewer) -> Option<String>;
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

pub(super) struct Adapter<G: Screens>(pub RefCell<Phone<G>>);

impl<G: Screens> Adapter<G> {
    fn wrap(referee: Referee<G>) -> Rc<dyn Session> {
        Rc::new(Adapter(RefCell::new(Phone::new(referee))))
    }

    pub fn referee(&self) -> std::cell::Ref<'_, Referee<G>> {
        std::cell::Ref::map(self.0.borrow(), Phone::referee)
    }

    pub fn table(&self) -> G::View {
        self.referee().view(Viewer::Table)
    }

    fn players(&self) -> Players {
        Players::new(self.referee().setup().players.clone())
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
        next_step -> NextStep;
        hand_off -> HandOff;
        closer -> Option<Seat>;
        hold_reason -> HoldReason;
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

    fn advance(&self) -> bool {
        self.0.borrow_mut().advance().is_ok()
    }

    fn answer_for_table(&self) -> bool {
        let action = G::actions(&self.table()).into_iter().next();
        action.is_some_and(|action| {
            self.0.borrow_mut().referee_mut().apply(Input::Act { by: Viewer::Table, action }).is_ok()
        })
    }

    fn answer(&self, seat: Seat, action: &str) -> bool {
        json::parse(action).is_ok_and(|action| self.0.borrow_mut().answer(seat, action).is_ok())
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
        (G::EXTRAS.due)(&self.table(), seat)
    }

    fn is_left_to_bots(&self) -> bool {
        let (table, referee) = (self.table(), self.referee());
        let players = &referee.setup().players;
        let is_out = |seat| (G::EXTRAS.is_out)(&table, seat);
        Seat::all(players.len()).all(|seat| players[seat.index()].bot.is_some() || is_out(seat))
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

    fn tone_since(&self, told: usize) -> Option<Tone> {
        self.referee().told_since(Viewer::Table, told).filter_map(Happening::event).filter_map(G::tone).last()
    }

    fn news(&self, viewer: Viewer) -> Vec<String> {
        let (referee, players) = (self.referee(), self.players());
        let mut told: Vec<_> = viewer.seat().map_or(Vec::new(), |seat| referee.recap(seat).collect());
        let no_recap = told.is_empty();
        if no_recap {
            told = referee.history(Viewer::Table).collect();
            told.drain(..told.len().saturating_sub(TABLE_MEMORY));
            news::drop_stale(&mut told);
        }
        let mut lines = news::worded::<G>(told, &players);
        if no_recap {
            lines.drain(..lines.len().saturating_sub(ON_SHOW));
        }
        lines
    }

    fn headline(&self, viewer: Viewer) -> Option<String> {
        let referee = self.referee();
        let since = referee.told(viewer).saturating_sub(HEADLINE_MEMORY);
        let told: Vec<_> = referee.told_since(viewer, since).filter_map(Happening::event).cloned().collect();
        G::headline(&told, &self.players())
    }

    fn is_played_openly(&self) -> bool {
        !G::META.secrets || (G::EXTRAS.notes_are_open)(&self.table())
    }

    fn hint_question(&self, seat: Seat) -> Option<String> {
        engine::bot::hint(&self.referee(), seat)
    }

    fn advice(&self, seat: Seat, action: &str) -> Option<String> {
        G::advise(json::parse(action).ok()?, &self.referee().view(Viewer::Seat(seat)), &self.players())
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
