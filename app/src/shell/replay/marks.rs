//! A review on the screen: its switch, its marks on the scrubber, and the card above the controls.

use icondata_lu::{LuGraduationCap, LuRotateCcw};
use leptos::prelude::*;

use super::review::{Mark, Phase, Reviewer};
use crate::ui::card_words::Sentence;
use crate::ui::controls::{Icon, Round};

pub fn switch(reviewer: Reviewer) -> AnyView {
    let is_on = Signal::derive(move || reviewer.phase.get() != Phase::Off);
    let toggle = move || if is_on.get() { reviewer.end() } else { reviewer.begin() };
    view! { <Round icon=LuGraduationCap label=t!("review") testid="review-switch" pressed=is_on on_tap=toggle /> }
        .into_any()
}

/// They only show where the turning points lie: the card's buttons lead there.
pub fn pins(reviewer: Reviewer) -> AnyView {
    let pins = move || {
        let (marks, mut place) = (reviewer.marks.get(), String::from("-1 * var(--pitch)"));
        let pin = |(index, mark): (usize, &Mark)| {
            // A pin moves along to clear the one before it, and leaves room for those after it.
            let percent = 100.0 * mark.stop as f32 / reviewer.reel.last.max(1) as f32;
            place = format!("max({percent}%, {place} + var(--pitch))");
            let style = format!("left:min({place}, 100% - {} * var(--pitch))", marks.len() - 1 - index);
            view! { <i class="review-pin" style=style>{index + 1}</i> }
        };
        marks.iter().enumerate().map(pin).collect_view()
    };
    view! { <div class="review-pins" aria-hidden="true">{pins}</div> }.into_any()
}

pub fn card(reviewer: Reviewer) -> AnyView {
    let showing = Memo::new(move |_| (reviewer.phase.get(), reviewer.seat.get(), reviewer.here()));
    let card = move || {
        let (phase, seat, here) = showing.get();
        let (name, marks) = (reviewer.players().name(seat), reviewer.marks.get());
        let body = match (phase, here.and_then(|index| marks.get(index))) {
            (Phase::Off, _) => return None,
            (Phase::Working, _) => view! {
                <label>
                    {t!("review-working", name = name)}
                    <progress value=move || reviewer.progress.get().to_string()></progress>
                </label>
            }
            .into_any(),
            (Phase::Failed, _) => view! {
                <div class="review-row">
                    <p>{t!("review-failed")}</p>
                    <button type="button" class="button" on:click=move |_| reviewer.begin()>{t!("review-retry")}</button>
                </div>
            }
            .into_any(),
            (Phase::Done, Some(mark)) => turning_point(reviewer, mark, numbers(reviewer, marks.len(), here)),
            (Phase::Done, None) if marks.is_empty() => view! { <p>{t!("review-none", name = name)}</p> }.into_any(),
            (Phase::Done, None) => view! {
                <div class="review-row">
                    <p>{t!("review-found", name = name, count = marks.len())}</p>
                    {numbers(reviewer, marks.len(), None)}
                </div>
            }
            .into_any(),
        };
        Some(view! { <div class="review-card" class:at-mark=here.is_some() data-testid="review-card">{body}</div> })
    };
    view! { <section class="review-slot" aria-label=t!("review") aria-live="polite">{card}</section> }.into_any()
}

fn numbers(reviewer: Reviewer, count: usize, here: Option<usize>) -> AnyView {
    let number = |index: usize| {
        view! {
            <button
                type="button"
                class="round review-number"
                data-testid="turning-point"
                aria-label=t!("review-point", number = index + 1)
                aria-pressed=(here == Some(index)).to_string()
                on:click=move |_| reviewer.go_to(index)
            >
                <b>{index + 1}</b>
            </button>
        }
    };
    (0..count).map(number).collect_view().into_any()
}

fn turning_point(reviewer: Reviewer, mark: &Mark, numbers: AnyView) -> AnyView {
    let row = |index: usize, label: String| {
        let percent = (100.0 * mark.chances[index]).round() as u8;
        view! {
            <p class="review-move" class:better=index == 1 style=format!("--chance:{percent}%")>
                <span><small>{label}</small> " " <Sentence text=mark.told.moves[index].clone() /></span>
                <b>{format!("{percent}%")}</b>
            </p>
        }
    };
    let at = mark.at;
    view! {
        <h2>{reviewer.game.word("chances")}</h2>
        {row(0, t!("review-played"))}
        {row(1, t!("review-better"))}
        <p class="review-why"><Sentence text=mark.told.reason.clone() /></p>
        <div class="review-row">
            <button type="button" class="button main" data-testid="try-again" on:click=move |_| reviewer.try_again(at)>
                <Icon icon=LuRotateCcw />
                {t!("review-again")}
            </button>
            {numbers}
        </div>
    }
    .into_any()
}
