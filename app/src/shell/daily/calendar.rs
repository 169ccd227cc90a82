//! The streak, and a month of challenges: those that are solved, and the way to any up to today's.

use icondata_lu::{LuChevronLeft, LuChevronRight, LuFlame};
use leptos::prelude::*;
use records::daily::{Daily, Day};

use crate::contract::registry;
use crate::platform::{page, storage};
use crate::shell::daily_words as words;
use crate::shell::route::Route;
use crate::ui::controls::{Icon, Round};

/// It opens at the month of the day that is `shown`. `stay` is called for a tap on that day.
pub fn calendar(shown: Day, stay: Callback<()>) -> AnyView {
    let (today, daily) = (page::local_day(), Daily::load(storage::shared()));
    let (streak, best) = (daily.streak(today), daily.best_streak());
    let month = RwSignal::new(shown.month());
    let turn = move |to: u32| month.set(Day(to).month());
    let cell = move |day: Day| {
        let (score, number) = (daily.score(day), day.date().2);
        let column = (number == 1).then(|| format!("grid-column:{}", day.weekday() + 1));
        let Some(game) = registry::challenger(day).filter(|_| day <= today) else {
            return view! { <span style=column aria-hidden="true">{number}</span> }.into_any();
        };
        let mut label = vec![words::date(day), game.word("name")];
        label.extend(score.is_solved().then(|| words::score(score)));
        view! {
            <a
                href=Route::Daily(game, day).href()
                style=column
                class:solved=score.is_solved()
                class:tried={score.tries > 0}
                aria-current=(day == shown).then_some("date")
                aria-label=label.join(". ")
                on:click=move |_| if day == shown { stay.run(()) }
            >
                {number}
            </a>
        }
        .into_any()
    };
    let weekdays = t!("daily-weekdays")
        .split(' ')
        .map(|name| view! { <small aria-hidden="true">{name.to_owned()}</small> })
        .collect_view();
    view! {
        <section class="calendar" data-testid="calendar">
            <p class="streak" data-testid="streak">
                <Icon icon=LuFlame />
                <b>{t!("daily-streak", count = streak)}</b>
                {(best > streak).then(|| view! { " " <small>{t!("daily-best", count = best)}</small> })}
            </p>
            <header>
                <Round
                    icon=LuChevronLeft
                    label=t!("daily-earlier")
                    disabled=Signal::derive(move || month.read().start == 0)
                    on_tap=move || turn(month.get().start.saturating_sub(1))
                />
                <h3>{move || page::month(page::noon(Day(month.read().start)), &t!("history-locale"))}</h3>
                <Round
                    icon=LuChevronRight
                    label=t!("daily-later")
                    disabled=Signal::derive(move || month.read().end > today.0)
                    on_tap=move || turn(month.get().end)
                />
            </header>
            <div class="days">{weekdays} {move || month.get().map(|day| cell(Day(day))).collect_view()}</div>
            <small>{t!("daily-catch-up")}</small>
        </section>
    }
    .into_any()
}
