//! The table of a game that goes in rounds, with one player leading each.

use std::sync::Arc;

use engine::Seat;
use engine::kit::circle::Circle;
use icondata_lu::{LuFlag, LuRepeat};
use leptos::prelude::*;

use super::{Revealed, Scene, Tap, heading, revealed};

/// So many scores fit beside the round on the narrowest screen. More are packed closer.
const FEW_SCORES: usize = 3;

/// What the table says between two rounds.
pub struct Interval {
    /// The secret of the round that has just ended.
    pub last: Option<Revealed>,
    /// Who leads next, and what they are to do.
    pub title: String,
    pub hint: String,
    /// Asks who should lead instead.
    pub question: String,
    pub lead: Arc<dyn Fn(Seat) + Send + Sync>,
    pub finish: Tap,
}

/// "Round 2 of 5".
pub fn progress(circle: &Circle) -> String {
    t!("talk-round", round = circle.played.saturating_add(1).min(circle.rounds), rounds = circle.rounds)
}

impl Scene {
    pub fn interval(self, circle: &Circle, interval: Interval) -> AnyView {
        let Interval { last, title, hint, question, lead, finish } = interval;
        let class = if last.is_some() { "after no-news" } else { "no-news" };
        let next = view! { <div class="lead">{self.portrait(circle.lead)} {heading(title, Some(hint))}</div> };
        let mut buttons = Vec::new();
        if circle.heirs().next().is_some() {
            let change = self.pick(question, circle.heirs().collect(), move |seat| lead(seat));
            buttons.push(self.extra("change-lead", LuRepeat, t!("talk-change-lead"), change));
        }
        buttons.extend((circle.played > 0).then(|| self.extra("finish", LuFlag, t!("talk-finish"), finish)));
        let board = last
            .map(|last| revealed(last, &self.players.read_untracked()))
            .into_iter()
            .chain([next.into_any()])
            .collect();
        (self.standing(circle), self.show(class, board, buttons)).into_any()
    }

    /// The round, and the points of those who have any, best first. Whoever has left keeps theirs.
    pub fn standing(self, circle: &Circle) -> AnyView {
        let points = |seat: &Seat| circle.points[seat.index()];
        let mut scorers: Vec<Seat> = Seat::all(circle.points.len()).filter(|seat| points(seat) > 0).collect();
        scorers.sort_by_key(|seat| u8::MAX - points(seat));
        let score = |seat: &Seat| {
            let words = t!("talk-score-of", name = self.name(*seat), count = points(seat));
            let away = !circle.present.contains(seat);
            view! { <span role="img" class:away=away aria-label=words.clone() title=words>{self.portrait(*seat)} <b>{points(seat)}</b></span> }
        };
        view! {
            <div class="standing rounds">
                <b>{progress(circle)}</b>
                <div class="points" class:many={scorers.len() > FEW_SCORES}>{scorers.iter().map(score).collect_view()}</div>
            </div>
        }
        .into_any()
    }
}
