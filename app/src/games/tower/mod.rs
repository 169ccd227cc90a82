//! The screens of Tower. The 3D scene itself is drawn by `public/js/tower`.

mod bridge;
mod controller;
mod parts;
mod scene;
mod wooden;

use engine::games::tower::{Event, Refusal, Tower, View};
use engine::{Outcome, Seat};
use leptos::prelude::*;

use crate::contract::{FaceToFace, Play, ScreenExtras, Screens};
use crate::kit::talk;
use crate::ui::art;
use crate::ui::avatar::Players;
use crate::ui::screen::keyed;
use crate::ui::winners::Winners;

impl Screens for Tower {
    const SCREEN_EXTRAS: ScreenExtras<Self> =
        ScreenExtras::NONE.ending_on_a_verdict().face_to_face(FaceToFace::TurnsScreen);

    fn diagram() -> AnyView {
        talk::diagram(vec![
            (art::picture("tower", "pull"), t!("tower-diagram-pull")),
            (art::picture("tower", "lay"), t!("tower-diagram-lay")),
            (art::picture("tower", "heap"), t!("tower-diagram-fall")),
        ])
    }

    fn screen(play: Play<Self>) -> AnyView {
        play.address(Signal::derive(move || play.view.read().board.turn));
        let on_screen = move || play.view.read().board.stack.is_some();
        keyed(on_screen, move |on_screen| if on_screen { scene::screen(play) } else { wooden::screen(play) })
    }

    fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
        Some(match event {
            Event::Task(_) => return None,
            Event::Placed(..)
                if later.iter().any(|later| matches!(later, Event::Placed(..) | Event::Fell(_) | Event::Collapsed)) =>
            {
                return None;
            }
            Event::Placed(seat, _) => t!("tower-placed", name = players.name(*seat)),
            Event::Fell(seat) => t!("tower-fell", name = players.name(*seat)),
            Event::Collapsed => t!("tower-collapsed"),
            Event::Left(seat) => t!("news-left", name = players.name(*seat)),
        })
    }

    fn explain(refusal: &Refusal) -> String {
        match refusal {
            Refusal::NotNow => t!("not-now"),
            Refusal::Top => t!("tower-not-top"),
            Refusal::UnderTop => t!("tower-not-under-top"),
        }
    }

    fn progress(table: &View) -> String {
        t!("tower-height", count = table.board.height())
    }

    fn ending(View { board, .. }: &View, outcome: &Outcome, players: &Players) -> AnyView {
        let height = t!("tower-height", count = board.height());
        let fell = outcome.losers.first().map(|&seat| t!("tower-fell", name = players.name(seat)));
        let fell = fell.or_else(|| board.abandoned.map(|_| t!("tower-collapsed")));
        let (top, lines) = match outcome.winners.is_empty() {
            false => {
                let winners = view! { <Winners seats=outcome.winners.clone() players=players.clone() /> };
                (winners.into_any(), [fell, Some(height)])
            }
            true if board.is_record() => {
                let holder =
                    view! { <Winners seats=vec![Seat(0)] players=players.clone() headline=Some(t!("new-record")) /> };
                (holder.into_any(), [Some(height), None])
            }
            true => {
                let record = board.record.filter(|_| board.is_solo()).map(|record| t!("tower-record", count = record));
                let (headline, lines) = match fell {
                    Some(fell) => (fell, [None, None]),
                    None => (height, [record, None]),
                };
                (view! { <h2>{headline}</h2> }.into_any(), lines)
            }
        };
        view! {
            {top}
            <div class="tower-ending">
                {art::picture("tower", if board.has_fallen() { "heap" } else { "standing" })}
                {lines.into_iter().flatten().map(|line| view! { <p>{line}</p> }).collect_view()}
            </div>
        }
        .into_any()
    }

    fn verdict(table: &View, _: &Outcome, seat: Seat) -> Option<String> {
        Some(t!("tower-blocks", count = table.board.placed[seat.index()]))
    }
}
