//! One viewer's screen: the bar and sheets around what the game draws.

use engine::{HoldReason, Prompt, PromptKind, Seat, Viewer};
use gloo_timers::callback::Timeout;
use icondata_lu::{LuChevronLeft, LuCircleHelp, LuUndo2, LuUsers};
use leptos::prelude::*;

use super::conductor::Handle;
use super::news::News;
use super::{Session, players};
use crate::route::Route;
use crate::shell::rules::Rules;
use crate::ui::avatar::Players;
use crate::ui::card_words::Sentence;
use crate::ui::controls::{Round, RoundLink};
use crate::ui::narrator::SoundSwitch;
use crate::ui::screen::{Screen, keyed};
use crate::ui::sheet::Sheet;
use crate::ui::timer::Clock;

const REMARK_MS: u32 = 3500;

#[derive(Clone, Copy)]
pub struct Stage {
    pub handle: Handle,
    pub viewer: Viewer,
    pub players: Memo<Players>,
    pub asked: Memo<bool>,
    pub live: Memo<bool>,
    /// The last move's beat has passed.
    pub settled: Memo<bool>,
    pub clock: Clock,
    /// Counts what people have done here. After each, the same button is another move's, or another player's.
    moves: RwSignal<u32>,
    remark: RwSignal<Option<String>>,
    remark_timer: StoredValue<Option<Timeout>, LocalStorage>,
    remarks: StoredValue<u32>,
    panel: RwSignal<Option<Panel>>,
    /// Whether opening a sheet stopped a countdown, which closing it starts again.
    holds_clock: StoredValue<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Rules,
    Players,
    /// One player, and whether they may look at their own screen from there.
    Seat(Seat, bool),
    Latecomer,
}

impl Stage {
    fn new(handle: Handle, viewer: Viewer) -> Stage {
        let settled = Memo::new(move |_| handle.watch(|_| handle.get().is_rested()));
        let asked = Memo::new(move |_| {
            handle.watch(|session| session.holder() == viewer && session.hold_reason() == HoldReason::Asked)
        });
        // A turn or a board on this very screen needn't wait out the beat; a window must.
        let is_own = move |prompt: &Prompt| {
            prompt.screen == viewer && matches!(prompt.kind, PromptKind::Turn | PromptKind::Sealed | PromptKind::Open)
        };
        let own_turn = move || handle.watch(|session| session.waiting().prompts().iter().any(is_own));
        let clock = Clock {
            reading: Memo::new(move |_| handle.watch(|_| handle.get().reading())),
            pause: Callback::new(move |paused| handle.get().pause(paused)),
            hold: Callback::new(move |held| handle.get().hold(held)),
            set_alarm: Callback::new(move |deadline| handle.get().set_alarm(deadline)),
        };
        let ready = move || settled.get() || own_turn();
        Stage {
            handle,
            viewer,
            players: Memo::new(move |_| handle.watch(|session| Players::new(session.setup().players))),
            asked,
            live: Memo::new(move |_| asked.get() && !clock.is_paused() && ready()),
            settled,
            clock,
            moves: RwSignal::new(0),
            remark: RwSignal::new(None),
            remark_timer: StoredValue::new_local(None),
            remarks: StoredValue::new(0),
            panel: RwSignal::new(None),
            holds_clock: StoredValue::new(false),
        }
    }

    /// Shows a remark for a moment, or clears it. It lives in this screen, as it may name a card.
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

    fn undo(self) {
        self.moved();
        players::take_back(self, &|| self.handle.get().undo());
    }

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

    /// Stops any countdown while a sheet is `open`, even one that a bot's move starts under it.
    pub fn stop_clock_while(self, open: Signal<bool>) {
        Effect::new(move || {
            let conductor = self.handle.get();
            if !open.get() {
                if self.holds_clock.try_update_value(std::mem::take) == Some(true) {
                    untrack(|| conductor.pause(false));
                }
            } else if self.handle.watch(|_| conductor.is_counting_down() && !conductor.reading().paused) {
                self.holds_clock.set_value(true);
                untrack(|| conductor.pause(true));
            }
        });
    }

    /// Changes who plays, and closes the panel that asked for it.
    pub fn reseat(self, change: &dyn Fn(&dyn Session)) {
        self.holds_clock.set_value(false);
        self.close();
        self.moved();
        self.handle.get().reseat(change);
    }

    pub fn pick_up(self, viewer: Viewer) {
        self.handle.get().change(|session| session.pick_up(viewer));
    }

    /// Who a private screen is for, as its title.
    pub fn audience(self, viewer: Viewer) -> String {
        let players = self.players.get_untracked();
        if let Some(heading) = self.handle.watch(|session| session.heading(viewer)) {
            return heading;
        }
        match viewer {
            Viewer::Seat(seat) => t!("private-only", name = players.name(seat)),
            Viewer::AllBut(seat) => t!("private-all-but", name = players.name(seat)),
            Viewer::Host | Viewer::Table => t!("private-host"),
        }
    }
}

pub fn screen(handle: Handle, viewer: Viewer) -> AnyView {
    let stage = Stage::new(handle, viewer);
    provide_context(stage);
    stage.stop_clock_while(Signal::derive(move || stage.panel.read().is_some()));
    let conductor = handle.get();
    let (game, setup) = (conductor.game, conductor.session.setup());
    let on_table = viewer == Viewer::Table;
    let alone = conductor.session.lone_human().is_some();

    let title = move || match on_table || alone {
        true => handle.watch(|session| session.heading(Viewer::Table)).unwrap_or_else(|| game.title(&setup.preset)),
        false => stage.audience(viewer),
    };
    // Whoever has the phone for the whole table may mend its slips, and say who comes and goes.
    let for_all = on_table || alone || viewer == Viewer::Host;
    let back = if on_table {
        view! { <RoundLink icon=LuChevronLeft label=t!("to-catalog") href=Route::Catalog.href() /> }.into_any()
    } else {
        view! { <Round icon=LuChevronLeft label=t!("to-table") on_tap=move || handle.get().put_down() /> }.into_any()
    };
    let panel = move |panel: Option<Panel>| {
        panel.map(|panel| match panel {
            Panel::Players => players::everybody(stage),
            Panel::Seat(seat, lets_look) => players::one(stage, seat, lets_look),
            Panel::Latecomer => players::latecomer(stage),
            Panel::Rules => view! {
                <Sheet title=t!("rules") on_close=move || stage.close()>
                    <SoundSwitch />
                    <Rules game setup=handle.get().session.setup() />
                </Sheet>
            }
            .into_any(),
        })
    };
    let waiting = move || handle.watch(|session| session.latecomers().len());
    let panel = keyed(move || (stage.panel.get(), waiting()), move |(open, _)| panel(open).into_any());
    let mover = Memo::new(move |_| {
        let asked = handle.watch(|session| session.waiting().prompts().iter().find_map(|prompt| prompt.seat));
        asked.filter(|&seat| on_table && stage.players.read().is_person(seat)).map(|seat| seat.0)
    });
    let content = conductor.session.clone().screen(stage);

    view! {
        <Screen name=if on_table { "table" } else { "private" } class=if on_table { "play felt" } else { "play night" } game=game.meta.id meaning=stage.moves mover>
            <header class="bar">
                {back}
                <h1><span>{title}</span></h1>
                <Show when=move || for_all && handle.watch(|session| session.can_undo())>
                    <Round icon=LuUndo2 label=t!("undo") on_tap=move || stage.undo() />
                </Show>
                {super::hint::button(stage)}
                {for_all.then(|| view! { <Round icon=LuUsers label=t!("players") testid="players" on_tap=move || stage.open(Panel::Players) /> })}
                <Round icon=LuCircleHelp label=t!("rules") on_tap=move || stage.open(Panel::Rules) />
            </header>
            <News stage />
            {content}
            {super::supply::serve(stage)}
            <div class="remark" role="alert" data-secret=!on_table>
                {move || stage.remark.get().map(|remark| view! { <p><span><Sentence text=remark /></span></p> })}
            </div>
            {panel}
        </Screen>
    }
    .into_any()
}
