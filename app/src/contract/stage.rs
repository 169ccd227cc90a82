//! One viewer's screen, as far as it is the same in every game. The shell's parts and the game's share it.

use std::rc::Rc;

use conductor::{Control, Status};
use engine::{Seat, Viewer};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::Presenter;
use crate::store::settings;
use crate::ui::avatar::Players;
use crate::ui::timer::Clock;

const REMARK_MS: u32 = 3500;

#[derive(Clone, Copy)]
pub struct Stage {
    pub viewer: Viewer,
    pub status: Memo<Status>,
    pub players: Memo<Players>,
    /// See [`Status::is_asked`], [`Status::is_live`] and [`Status::is_settled`].
    pub asked: Memo<bool>,
    pub live: Memo<bool>,
    pub settled: Memo<bool>,
    pub clock: Clock,
    /// See [`Play::face_to_face`](super::Play::face_to_face).
    pub face_to_face: Option<[Seat; 2]>,
    /// Whom the screen turns toward, where the game has said.
    pub addressee: RwSignal<Option<Seat>>,
    /// Counts what people have done here. After each, the same button is another move's, or another player's.
    pub moves: RwSignal<u32>,
    /// A refusal or a hint. It lives in this screen, as it may name a card.
    pub remark: RwSignal<Option<String>>,
    pub panel: RwSignal<Option<Panel>>,
    presenter: StoredValue<Rc<dyn Presenter>, LocalStorage>,
    remark_timer: StoredValue<Option<Timeout>, LocalStorage>,
    remarks: StoredValue<u32>,
    /// For each sheet, whether it is open.
    sheets: RwSignal<Vec<Signal<bool>>>,
}

/// The shell's sheets.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Rules,
    Players,
    /// One player, and whether they may look at their own screen from there.
    Seat(Seat, bool),
    Latecomer,
}

impl Stage {
    pub fn new(presenter: Rc<dyn Presenter>) -> Stage {
        let presenter = StoredValue::new_local(presenter);
        let status = Memo::new(move |_| presenter.get_value().status());
        let control =
            move |control| presenter.try_get_value().iter().for_each(|it| it.control(Control::clone(&control)));
        let stage = Stage {
            viewer: status.read_untracked().viewer,
            status,
            players: Memo::new(move |_| Players::new(status.read().setup.players.clone())),
            asked: Memo::new(move |_| status.read().is_asked),
            live: Memo::new(move |_| status.read().is_live()),
            settled: Memo::new(move |_| status.read().is_settled),
            clock: Clock {
                reading: Memo::new(move |_| status.read().clock),
                pause: Callback::new(move |paused| control(Control::Pause(paused))),
                hold: Callback::new(move |held| control(Control::Question(held))),
                set_alarm: Callback::new(move |deadline| control(Control::SetAlarm(deadline))),
            },
            face_to_face: status.read_untracked().two_people.filter(|_| untrack(settings::get).face_to_face),
            addressee: RwSignal::new(None),
            moves: RwSignal::new(0),
            remark: RwSignal::new(None),
            panel: RwSignal::new(None),
            presenter,
            remark_timer: StoredValue::new_local(None),
            remarks: StoredValue::new(0),
            sheets: RwSignal::new(Vec::new()),
        };
        let is_covered = move || stage.sheets.read().iter().any(|open| open.try_get() == Some(true));
        Effect::new(move || control(Control::Cover(stage.panel.read().is_some() || is_covered())));
        stage
    }

    /// This viewer's frames in words.
    pub fn presenter(self) -> Rc<dyn Presenter> {
        self.presenter.get_value()
    }

    /// Sends a command, unless the screen has gone.
    pub fn control(self, control: Control) {
        if let Some(presenter) = self.presenter.try_get_value() {
            presenter.control(control);
        }
    }

    /// Shows a remark for a moment, or clears it.
    pub fn say(self, remark: Option<String>) {
        self.say_for(remark, REMARK_MS);
    }

    pub fn say_for(self, remark: Option<String>, ms: u32) {
        self.remarks.try_update_value(|count| *count += 1);
        let timer = remark.is_some().then(|| Timeout::new(ms, move || _ = self.remark.try_set(None)));
        self.remark_timer.try_set_value(timer);
        self.remark.try_set(remark);
    }

    /// Changes with each remark and each move, and is `None` once the screen has gone.
    pub fn remarks(self) -> Option<u32> {
        self.remarks.try_get_value()
    }

    /// Notes that a person has tapped something that changed the game.
    pub fn moved(self) {
        self.say(None);
        self.moves.try_update(|moves| *moves += 1);
    }

    pub fn open(self, panel: Panel) {
        self.panel.try_set(Some(panel));
    }

    pub fn close(self) {
        self.panel.try_set(None);
    }

    /// Stops any countdown while a sheet is `open`.
    pub fn stop_clock_while(self, open: Signal<bool>) {
        self.sheets.write().push(open);
    }

    /// Who a private screen is for, as its title.
    pub fn audience(self, viewer: Viewer) -> String {
        let players = self.players.get_untracked();
        self.presenter().heading(viewer).unwrap_or_else(|| match viewer {
            Viewer::Seat(seat) => t!("private-only", name = players.name(seat)),
            Viewer::AllBut(seat) => t!("private-all-but", name = players.name(seat)),
            Viewer::Host | Viewer::Table => t!("private-host"),
        })
    }
}
