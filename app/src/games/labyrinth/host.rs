//! The phone as host: what it has just said to a person, in a caption with a picture, and aloud.

use engine::games::labyrinth::{Event, Item, Labyrinth, Prize, Report};
use engine::{Happening, Seat};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{chart, words};
use crate::contract::Play;
use crate::platform::sound::{self, Tone};
use crate::ui::avatar::Avatar;
use crate::ui::screen::keyed;

/// How long a player's pad stays on the table after their turn: so long, and more for each letter that they are told.
const LINGER_MS: (u32, u32) = (1200, 30);
/// How long a chest stays over the pad.
const CHEST_MS: u32 = 2600;

/// What stays on the screen for a moment after a move.
#[derive(Clone, Copy)]
pub struct Moment {
    /// The person who has just been answered.
    pub answered: RwSignal<Option<Seat>>,
    /// A treasure that has just been picked up, or found to be a fake.
    pub chest: RwSignal<Option<Event>>,
}

/// All that the host has told this screen's viewer.
pub fn history(play: Play<Labyrinth>) -> Memo<Vec<Event>> {
    Memo::new(move |_| play.history().iter().filter_map(Happening::event).copied().collect())
}

/// Whether a report can come to a player on somebody else's turn.
pub fn is_news(report: Report) -> bool {
    matches!(report, Report::Wounded | Report::Died | Report::Passed | Report::Noticed(_) | Report::Infected(_))
}

/// Sounds and speaks each answer, and keeps it in sight for long enough to be read.
pub fn listen(play: Play<Labyrinth>) -> Moment {
    let moment = Moment { answered: RwSignal::new(None), chest: RwSignal::new(None) };
    let (answer_timer, chest_timer) = (StoredValue::new_local(None), StoredValue::new_local(None));
    play.on_events(move |events, before| {
        let Some(players) = play.players.try_get_untracked() else { return };
        let answer = last_answer(events, &|seat| players.is_person(seat), before.board.options.private);
        let answer =
            answer.map(|(_, seat, reports)| (seat, words::say(&reports, before.board.options.fakes, &players)));
        if let Some((seat, said)) = &answer {
            let ms = LINGER_MS.0 + LINGER_MS.1 * said.chars().count() as u32;
            moment.answered.try_set(Some(*seat));
            moment.chest.try_set(None);
            answer_timer.try_set_value(Some(Timeout::new(ms, move || _ = moment.answered.try_set(None))));
        }
        // A sound or a flash of gold would tell the neighbours what a private report says.
        if before.board.options.private {
            return;
        }
        let is_chest =
            |report| matches!(report, Report::Lifted | Report::Took(Item::Treasure) | Report::CarriedOut(Prize::False));
        if let Some(&event) = events.iter().rfind(|event| is_chest(event.1)) {
            moment.chest.try_set(Some(event));
            chest_timer.try_set_value(Some(Timeout::new(CHEST_MS, move || _ = moment.chest.try_set(None))));
        }
        events.iter().rev().find_map(|event| tone(event.1)).into_iter().for_each(sound::play);
        // A bot's steps aren't spoken, since they would cut short what is being said to a person.
        let grave =
            events.iter().filter(|event| event.1.is_public() && answer.as_ref().is_none_or(|said| said.0 != event.0));
        let mut lines: Vec<String> = answer.iter().map(|(_, said)| said.clone()).collect();
        lines.extend(grave.map(|&event| words::news(event, &players)));
        if before.board.options.aloud && !lines.is_empty() {
            sound::say(&lines.join(" "));
        }
    });
    moment
}

fn tone(report: Report) -> Option<Tone> {
    match report {
        Report::Lifted | Report::CarriedOut(Prize::True) => Some(Tone::Right),
        Report::Wounded | Report::Died | Report::Infected(_) | Report::CarriedOut(Prize::False) => Some(Tone::Wrong),
        Report::Threw(_, true) => Some(Tone::Thunder),
        Report::Shot(..) => Some(Tone::Click),
        _ => None,
    }
}

/// Where among `events` one of `whom` was last answered, who they are, and all of that answer. Unless reports are
/// `private`, a step back in plays itself, and mustn't wipe the answer that somebody else is reading.
fn last_answer(events: &[Event], whom: &dyn Fn(Seat) -> bool, private: bool) -> Option<(usize, Seat, Vec<Report>)> {
    let was_asked = |report: Report| report.is_lead() && (private || !matches!(report, Report::Returned(..)));
    let index = events.iter().rposition(|event| was_asked(event.1) && whom(event.0))?;
    let Event(seat, lead) = events[index];
    let rest = events[index + 1..].iter().take_while(|event| !event.1.is_lead());
    let own = rest.filter(|event| event.0 == seat && !matches!(event.1, Report::Passed | Report::Noticed(_)));
    Some((index, seat, [lead].into_iter().chain(own.map(|event| event.1)).collect()))
}

/// What the host last told `owner`, whose pad it lies under. With no pad, it is what any person was last told.
pub fn caption(play: Play<Labyrinth>, history: Memo<Vec<Event>>, owner: Memo<Seat>) -> AnyView {
    let (options, viewer) = play.view.with_untracked(|view| (view.board.options, view.seat));
    let answer = Memo::new(move |_| {
        let (history, players, owner) = (history.read(), play.players.read(), owner.get());
        let latest = last_answer(&history, &|seat| players.is_person(seat), options.private);
        if options.paper && viewer.is_none() {
            return latest.map(|answer| (answer, false));
        }
        let own = last_answer(&history, &|seat| seat == owner, options.private)?;
        let is_old = viewer.is_none() && latest.is_some_and(|latest| latest.0 > own.0);
        Some((own, is_old))
    });
    let said = move |wanted_old: bool| {
        let players = play.players.get_untracked();
        let (picture, name, text) = match answer.get_untracked() {
            Some(((_, seat, reports), is_old)) if is_old == wanted_old => {
                let name = players.name(seat);
                let name = if is_old { t!("labyrinth-last-turn", name = name) } else { name };
                let text = words::say(&reports, options.fakes, &players);
                (words::picture(&reports), (viewer != Some(seat)).then_some(name), text)
            }
            None if !wanted_old => ("flag", None, t!("labyrinth-say-welcome")),
            _ => return ().into_any(),
        };
        let name = name.map(|name| view! { <b>{name} ": "</b> });
        view! { <div class="lab-said" class:old=wanted_old>{chart::sprite(picture)} <p>{name} {text}</p></div> }
            .into_any()
    };
    let key = move || answer.read().as_ref().map(|(answer, is_old)| (answer.0, *is_old));
    // An old answer is only a reminder, so a screen reader isn't interrupted with it.
    view! {
        <div class="lab-host">
            <div role="status">{keyed(key, move |_| said(false))}</div>
            {keyed(key, move |_| said(true))}
        </div>
    }
    .into_any()
}

/// A chest, large, over the pad. The caption and the news say the same to a screen reader.
pub fn chest(play: Play<Labyrinth>, Event(seat, report): Event) -> AnyView {
    let (players, is_fake) = (play.players.get_untracked(), matches!(report, Report::CarriedOut(_)));
    let words =
        if is_fake { t!("labyrinth-chest-fake") } else { t!("labyrinth-chest-found", name = players.name(seat)) };
    view! {
        <div class="lab-chest" class:fake=is_fake aria-hidden="true">
            {chart::sprite(if is_fake { "fake" } else { "treasure" })}
            <p><Avatar player=players.get(seat) /> <b>{words}</b></p>
        </div>
    }
    .into_any()
}
