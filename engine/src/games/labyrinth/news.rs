//! Which wounds and deaths are still news.

use super::{Event, Report};
use crate::Seat;

/// The wounds and deaths among `events` that people may not have read yet: bots move too fast for that. A wound
/// is news until a person moves, counting from the victim's own turn; a death, counting from the next player's.
pub fn casualties(events: &[Event], is_person: &dyn Fn(Seat) -> bool) -> Vec<Event> {
    // The step back in may be taken for a person. With private reports, only the end of a turn is heard.
    let is_move =
        |report: Report| report == Report::Passed || (report.is_lead() && !matches!(report, Report::Returned(..)));
    let is_news = |&(index, &Event(victim, report)): &(usize, &Event)| {
        let later = &events[index + 1..];
        let movers = later.iter().filter(|event| is_move(event.1)).map(|event| event.0);
        match report {
            Report::Wounded if later.contains(&Event(victim, Report::Died)) => false,
            Report::Wounded => !movers.skip_while(|&seat| seat != victim).any(is_person),
            Report::Died => {
                let first = movers.clone().next();
                !movers.skip_while(|&seat| Some(seat) == first).any(is_person)
            }
            _ => false,
        }
    };
    events.iter().enumerate().filter(is_news).map(|(_, &event)| event).collect()
}
