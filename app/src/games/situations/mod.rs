//! The screens of Yes-No Riddles.

mod narrator;
mod table;

use engine::games::situations::{Board, Event, Situations, View};
use engine::kit::talk::Refusal;
use engine::{Outcome, Seat, Viewer};
use icondata_lu::{LuCheck, LuLightbulb, LuMinus, LuX};
use leptos::prelude::*;

use crate::contract::{Coaching, Play, ScreenExtras, Screens, Sounds};
use crate::kit::talk::{self, Revealed};
use crate::platform::sound::Tone;
use crate::ui::avatar::Players;
use crate::ui::controls::Icon;

impl Screens for Situations {
    const SCREEN_EXTRAS: ScreenExtras<Self> = ScreenExtras::NONE.with_sounds().ending_on_a_verdict().with_coaching();

    fn diagram() -> AnyView {
        let replies =
            view! { <span class="reply-signs"><Icon icon=LuCheck /> <Icon icon=LuX /> <Icon icon=LuMinus /></span> };
        talk::diagram(vec![
            (view! { <b class="riddle-sign">"?"</b> }.into_any(), t!("situations-diagram-story")),
            (replies.into_any(), t!("situations-diagram-ask")),
            (view! { <Icon icon=LuLightbulb /> }.into_any(), t!("situations-diagram-solve")),
        ])
    }

    fn screen(play: Play<Self>) -> AnyView {
        let key = |View { board, .. }: &View| {
            talk::key((board.told.is_some(), board.circle.lead, board.circle.played, &board.circle.present))
        };
        let has_left = |event: &Event| matches!(event, Event::Left(_));
        talk::scenes(play, key, has_left, |play, scene, View { board, viewer, .. }| match *viewer {
            Viewer::Table => table::scene(play, scene, board),
            viewer if viewer != Viewer::Seat(board.circle.lead) => scene.reminder(String::new(), None),
            _ if board.told.is_some() => narrator::checking(play, scene),
            _ => narrator::choosing(play, scene),
        })
    }

    fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
        Some(match event {
            _ if !later.is_empty() => return None,
            Event::Solution(_) => return None,
            Event::Began(seat) => t!("situations-narrates", name = players.name(*seat)),
            Event::Replied(number, reply) => {
                t!("situations-replied", number = *number, reply = table::reply_words(*reply))
            }
            Event::Hinted => t!("situations-hinted"),
            Event::Ended(Some(seat)) => t!("situations-solved-by", name = players.name(*seat), questions = 0),
            Event::Ended(None) => t!("situations-revealed"),
            Event::Left(seat) => t!("news-left", name = players.name(*seat)),
        })
    }

    fn explain(refusal: &Refusal) -> String {
        talk::explain(refusal)
    }

    fn progress(table: &View) -> String {
        talk::progress(&table.board.circle)
    }

    fn ending(table: &View, outcome: &Outcome, players: &Players) -> AnyView {
        let podium = talk::podium("situations", players, &outcome.winners, None);
        (podium, solution(&table.board, players).map(|solution| talk::revealed(solution, players))).into_any()
    }

    fn verdict(table: &View, _: &Outcome, seat: Seat) -> Option<String> {
        Some(t!("situations-verdict", count = table.board.circle.points[seat.index()]))
    }
}

impl Coaching for Situations {
    fn coaching(table: &View, viewer: Viewer) -> Option<&'static str> {
        // After the first reply, the news has each answer.
        let is_unasked = table.board.told.as_ref().is_some_and(|told| told.tally.iter().all(|&count| count == 0));
        (viewer == Viewer::Table && is_unasked).then_some("situations-coach-ask")
    }
}

impl Sounds for Situations {
    fn tone(event: &Event) -> Option<Tone> {
        matches!(event, Event::Ended(Some(_))).then_some(Tone::Right)
    }
}

/// "With children" may have been switched on since a grim riddle was dealt.
fn is_hidden(grim: bool) -> bool {
    grim && untrack(crate::store::settings::get).children
}

/// The solution of the last riddle.
fn solution(board: &Board, players: &Players) -> Option<Revealed> {
    let round = board.last.as_ref().filter(|round| !is_hidden(round.grim))?;
    let caption = match round.solver {
        Some(seat) => t!("situations-solved-by", name = players.name(seat), questions = round.questions),
        None => t!("situations-revealed"),
    };
    Some(Revealed { caption, text: round.solution.clone(), long: true })
}
