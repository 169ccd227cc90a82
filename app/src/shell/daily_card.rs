//! The catalogue's way to today's challenge. It needs no game's code.

use icondata_lu::LuFlame;
use leptos::prelude::*;
use records::daily::Daily;

use super::daily_words as words;
use super::route::TODAYS_CHALLENGE;
use crate::contract::registry;
use crate::platform::{page, storage};
use crate::ui::controls::Icon;

pub fn card() -> Option<AnyView> {
    let (today, daily) = (page::local_day(), Daily::load(storage::shared()));
    let (game, score, streak) = (registry::challenger(today)?, daily.score(today), daily.streak(today));
    let note = if score.is_solved() { words::score(score) } else { game.word("daily") };
    let streak = (streak > 0).then(|| {
        view! { <span class="streak" role="img" aria-label=t!("daily-streak", count = streak)><Icon icon=LuFlame />{streak}</span> }
    });
    let card = view! {
        <a class="daily-card" class:solved=score.is_solved() href=TODAYS_CHALLENGE data-testid="daily">
            <i aria-hidden="true">{today.date().2}</i>
            <span class="about"><b>{t!("daily")}</b> " " <small>{note}</small></span>
            {streak}
        </a>
    };
    Some(card.into_any())
}
