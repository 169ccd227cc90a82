//! The daily challenge. Its try has a key of its own in storage, and never passes through a game's slots, so it
//! displaces no match and enters no tally. `docs/daily.md` has the rules.

mod calendar;
mod screen;
mod solved;

use engine::{Level, Player, Setup, json};
use leptos::prelude::*;
use records::avatars::AVATARS;
use records::daily::{self, Daily, Day};

use super::daily_words as words;
use super::route::Route;
use super::saves::saves;
use crate::contract::Entry;
use crate::platform::{bots, storage};
use crate::store::roster;
use crate::ui::screen::{Bar, Screen, keyed};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    /// The bots' worker is making the challenge.
    Making,
    /// It has failed to.
    Unmade,
    /// The number goes up whenever the try is replaced.
    Playing(u32),
    /// `is_repeat` after a second solution, which changes no score.
    Solved { is_repeat: bool },
}

/// One day's challenge, while it is on show.
#[derive(Clone, Copy)]
struct Visit {
    game: &'static Entry,
    day: Day,
    step: RwSignal<Step>,
}

pub fn page(game: &'static Entry, day: Day) -> AnyView {
    let visit = Visit { game, day, step: RwSignal::new(Step::Solved { is_repeat: false }) };
    if !Daily::load(storage::shared()).score(day).is_solved() {
        visit.play();
    }
    keyed(
        move || visit.step.get(),
        move |step| match step {
            Step::Making => waiting(visit, false),
            Step::Unmade => waiting(visit, true),
            Step::Playing(_) => untrack(|| screen::open(visit)).unwrap_or_else(|| waiting(visit, true)),
            Step::Solved { is_repeat } => untrack(|| solved::screen(visit, is_repeat)),
        },
    )
}

impl Visit {
    /// Carries on with the try that is under way, or else begins one.
    fn play(self) {
        if saves().load(self.game, &daily::try_key(self.day)).is_some() {
            return self.reopen();
        }
        self.step.try_set(Step::Making);
        wasm_bindgen_futures::spawn_local(async move {
            let answer = bots::ask(self.game.meta.id, &engine::daily::question(self.day.0)).await;
            match answer.and_then(|answer| json::parse::<Setup>(&answer).ok()) {
                // They have left meanwhile, and a later visit may have begun a try of its own.
                _ if self.step.is_disposed() => {}
                Some(setup) => self.begin(seated(setup)),
                None => self.step.set(Step::Unmade),
            }
        });
    }

    fn begin(self, setup: Setup) {
        let Ok(dealt) = (self.game.code().deal)(setup, 0) else { return self.step.set(Step::Unmade) };
        daily::store_try(storage::shared(), self.day, &dealt.save());
        self.reopen();
    }

    fn reopen(self) {
        self.step
            .try_update(|step| *step = Step::Playing(if let Step::Playing(count) = *step { count + 1 } else { 0 }));
    }
}

/// The company's one person, or else a guest: the challenge belongs to the phone.
fn solver() -> Player {
    let roster = roster::stored_or(0);
    match roster.members(roster.current).as_slice() {
        [alone] if alone.bot.is_none() => alone.clone(),
        _ => wearing(AVATARS[0], None),
    }
}

fn wearing(avatar: &str, bot: Option<Level>) -> Player {
    let mut player = Player::default();
    (player.avatar, player.bot) = (avatar.into(), bot);
    player
}

fn seated(mut setup: Setup) -> Setup {
    let solver = solver();
    let other = AVATARS[usize::from(solver.avatar == AVATARS[0])];
    for player in &mut setup.players {
        *player = if player.bot.is_some() { wearing(other, player.bot) } else { solver.clone() };
    }
    setup
}

fn waiting(visit: Visit, has_failed: bool) -> AnyView {
    let retry = has_failed.then(|| {
        view! { <button type="button" class="button main" on:click=move |_| visit.play()>{t!("daily-again")}</button> }
    });
    view! {
        <Screen name="loading" class="felt daily-waiting" game=visit.game.meta.id>
            <Bar title=words::title(visit.day) back=Route::Catalog.href() />
            <div role="status">
                <p>{if has_failed { t!("daily-unmade") } else { t!("daily-making") }}</p>
                {retry}
            </div>
        </Screen>
    }
    .into_any()
}
