//! The phone as host: what it has just said to a person, in a caption with a picture, and aloud.

use engine::games::labyrinth::{Event, Labyrinth, Prize, Report};
use engine::{Happening, Seat};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{chart, words};
use crate::contract::Play;
use crate::platform::sound::{self, Tone};
use crate::ui::avatar::Players;
use crate::ui::screen::keyed;

/// How long a player's pad stays on the table after their turn.
const LINGER_MS: u32 = 1700;

/// All that the host has told this screen's viewer.
pub fn history(play: Play<Labyrinth>) -> Memo<Vec<Event>> {
    Memo::new(move |_| play.history().iter().filter_map(Happening::event).copied().collect())
}

/// Whether a report can come to a player on somebody else's turn.
pub fn is_news(report: Report) -> bool {
    matches!(report, Report::Wounded | Report::Died | Report::Passed | Report::Noticed(_) | Report::Infected(_))
}

/// Sounds and speaks each answer. Returns the person who has just been answered, for a moment.
pub fn listen(play: Play<Labyrinth>) -> RwSignal<Option<Seat>> {
    let (lingering, timer) = (RwSignal::new(None), StoredValue::new_local(None));
    play.on_events(move |events, before| {
        let Some(players) = play.players.try_get_untracked() else { return };
        let answer = last_answer(events, &players, before.board.options.private);
        if let Some((_, seat, _)) = answer {
            lingering.try_set(Some(seat));
            timer.try_set_value(Some(Timeout::new(LINGER_MS, move || _ = lingering.try_set(None))));
        }
        // A sound would tell the neighbours what a private report says.
        if before.board.options.private {
            return;
        }
        events.iter().rev().find_map(|event| tone(event.1)).into_iter().for_each(sound::play);
        // A bot's steps aren't spoken, since they would cut short what is being said to a person.
        let grave =
            events.iter().filter(|event| event.1.is_public() && answer.as_ref().is_none_or(|said| said.1 != event.0));
        let mut lines: Vec<String> = answer.iter().map(|(_, _, reports)| words::say(reports, &players)).collect();
        lines.extend(grave.map(|&event| words::news(event, &players)));
        if before.board.options.aloud && !lines.is_empty() {
            sound::say(&lines.join(" "));
        }
    });
    lingering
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

/// Where among `events` a person was last answered, who they are, and all of that answer. Unless reports are
/// `private`, a step back in plays itself, and mustn't wipe the answer that somebody else is reading.
fn last_answer(events: &[Event], players: &Players, private: bool) -> Option<(usize, Seat, Vec<Report>)> {
    let was_asked = |report: Report| report.is_lead() && (private || !matches!(report, Report::Returned(..)));
    let index = events.iter().rposition(|event| was_asked(event.1) && players.is_person(event.0))?;
    let Event(seat, lead) = events[index];
    let rest = events[index + 1..].iter().take_while(|event| !event.1.is_lead());
    let own = rest.filter(|event| event.0 == seat && !matches!(event.1, Report::Passed | Report::Noticed(_)));
    Some((index, seat, [lead].into_iter().chain(own.map(|event| event.1)).collect()))
}

pub fn caption(play: Play<Labyrinth>, history: Memo<Vec<Event>>) -> AnyView {
    let private = play.view.read_untracked().board.options.private;
    let answer = Memo::new(move |_| last_answer(&history.read(), &play.players.read(), private));
    let said = move |_| {
        let players = play.players.get_untracked();
        let (picture, name, text) = match answer.get_untracked() {
            Some((_, seat, reports)) => {
                let name =
                    play.view.read_untracked().seat.is_none_or(|viewer| viewer != seat).then(|| players.name(seat));
                (words::picture(&reports), name, words::say(&reports, &players))
            }
            None => ("flag", None, t!("labyrinth-say-welcome")),
        };
        view! { <div class="lab-said">{chart::sprite(picture)} <p>{name.map(|name| view! { <b>{name} ": "</b> })} {text}</p></div> }.into_any()
    };
    view! { <div class="lab-host" role="status">{keyed(move || answer.read().as_ref().map(|answer| answer.0), said)}</div> }.into_any()
}
