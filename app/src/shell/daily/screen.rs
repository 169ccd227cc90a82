//! A try: the game's own screen, under the goal, with no hints and no undo.

use std::rc::Rc;

use conductor::Control;
use engine::challenge::Verdict;
use engine::{Setup, Viewer};
use gloo_timers::callback::Timeout;
use icondata_lu::LuCalendarDays;
use leptos::prelude::*;
use records::daily::{self, Daily};

use super::calendar::calendar;
use super::{Step, Visit};
use crate::contract::{Driver, Place, Stage};
use crate::platform::sound::{self, Tone};
use crate::platform::storage;
use crate::shell::daily_words as words;
use crate::shell::play::news::News;
use crate::shell::play::panels;
use crate::shell::saves::saves;
use crate::ui::card_words::Sentence;
use crate::ui::controls::{Move, Round};
use crate::ui::screen::{Screen, keyed};
use crate::ui::sheet::Sheet;

/// How long the winning position stays on show.
const ADMIRE_MS: u32 = 1000;

/// What outlasts a change of viewer.
#[derive(Clone, Copy)]
struct Try {
    visit: Visit,
    driver: StoredValue<Rc<Driver>, LocalStorage>,
    /// Which try it is; `None` on a day that was solved before.
    number: Option<u32>,
}

pub(super) fn open(visit: Visit) -> Option<AnyView> {
    let (storage, day, key) = (storage::shared(), visit.day, daily::try_key(visit.day));
    let saved = saves().load(visit.game, &key)?;
    let driver = saved.play(Place { key: key.clone(), just_dealt: false, reopen: Box::new(move || visit.reopen()) });
    let driver = StoredValue::new_local(driver);
    let presenter = move || driver.get_value().frames.clone().presenter();

    // A challenge keeps no secret from a neighbour, so it never waits face down.
    let pick_up = move || {
        let status = driver.get_value().frames.status();
        if let Some(seat) = status.lone_human.filter(|_| status.viewer == Viewer::Table && status.outcome.is_none()) {
            untrack(|| presenter().control(Control::PickUp(Viewer::Seat(seat))));
        }
    };
    pick_up();
    Effect::new(pick_up);

    let (attempt, score) = (Memo::new(move |_| presenter().attempt()), Daily::load(storage).score(day));
    let is_begun = Memo::new(move |_| attempt.get().moves > 0);
    Effect::watch(move || is_begun.get(), move |_, _, _| _ = Daily::note_try(storage::shared(), day), false);
    let number = (!score.is_solved()).then(|| score.tries.saturating_add((!is_begun.get()).into()).max(1));

    let par = driver.get_value().frames.status().setup.challenge.and_then(|challenge| challenge.par);
    let timer = StoredValue::new_local(None);
    Effect::new(move || {
        if attempt.get().verdict == Verdict::Solved {
            Daily::note_solved(storage::shared(), day, attempt.get().moves, par);
            storage::set(&key, None);
            let solved = Step::Solved { is_repeat: number.is_none() };
            timer.set_value(Some(Timeout::new(ADMIRE_MS, move || _ = visit.step.try_set(solved))));
            sound::play(Tone::Right);
        }
    });

    let this = Try { visit, driver, number };
    let viewer = move || driver.get_value().frames.status().viewer;
    let (moves, has_failed) =
        (Memo::new(move |_| attempt.get().moves), Memo::new(move |_| attempt.get().verdict == Verdict::Failed));
    Some(keyed(viewer, move |_| untrack(|| show(this, moves, has_failed))))
}

fn show(Try { visit, driver, number }: Try, moves: Memo<u32>, has_failed: Memo<bool>) -> AnyView {
    let (game, frames) = (visit.game, driver.get_value().frames.clone());
    let stage = Stage::new(frames.clone().presenter());
    provide_context(stage);
    let (setup, on_table) = (stage.status.get_untracked().setup, stage.viewer == Viewer::Table);
    let (name, par) = (name(game.meta.id, &setup), setup.challenge.and_then(|challenge| challenge.par));
    let count = move || match par {
        Some(par) => Some(t!("daily-moves", count = moves.get(), par = par)),
        None => number.map(|number| t!("daily-try", number = number)),
    };
    // The defence shows why a move was wrong before anything says so.
    let is_refuted = Memo::new(move |was: Option<&bool>| {
        let is_still = stage.settled.get() && (stage.asked.get() || stage.status.read().outcome.is_some());
        was == Some(&true) || (has_failed.get() && is_still)
    });
    let again = move || visit.begin(stage.status.get_untracked().setup);
    let has_calendar = RwSignal::new(false);
    let close = Callback::new(move |()| _ = has_calendar.try_set(false));
    let content = frames.screen(stage);
    view! {
        <Screen
            name=if on_table { "table" } else { "private" }
            class=if on_table { "play felt challenge" } else { "play night challenge" }
            game=game.meta.id
            meaning=stage.moves
        >
            <header class="bar">
                {panels::back_button()}
                <h1><span>{words::title(visit.day)}</span></h1>
                <Round icon=LuCalendarDays label=t!("daily-days") testid="daily-days" on_tap=move || has_calendar.set(true) />
                {panels::rules_button(stage)}
                <p class="goal" data-challenge=name><b>{game.word("daily-goal")}</b> " " <span>{count}</span></p>
            </header>
            <News stage />
            {content}
            <div class="remark" role="alert" data-secret=!on_table>
                {move || stage.remark.get().map(|remark| view! { <p><span><Sentence text=remark /></span></p> })}
            </div>
            {panels::sheet(game, stage, driver)}
            <Show when=move || has_calendar.get()>
                <Sheet title=t!("daily-days") on_close=close>{calendar(visit.day, close)}</Sheet>
            </Show>
            <Show when=move || is_refuted.get()>
                <div class="refuted">
                    <Sheet title=t!("daily-failed") on_close=move || _ = stage.remarks().map(|_| again())>
                        <p>{game.word("daily-failed")}</p>
                        <Move name="again" main=true enabled=true on_tap=again>{t!("daily-again")}</Move>
                    </Sheet>
                </div>
            </Show>
        </Screen>
    }
    .into_any()
}

/// The same for the same position, and no clue to a hidden one.
fn name(game: &str, setup: &Setup) -> String {
    let position = setup.challenge.as_ref().map(|challenge| challenge.position.to_string()).unwrap_or_default();
    format!("{game}-{:016x}", records::hash(&format!("{position}{}", setup.brought)))
}
