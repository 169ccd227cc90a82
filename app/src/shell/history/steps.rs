//! Standings as a podium: the first three places on steps, and everybody else in a row below.

use engine::Seat;
use leptos::prelude::*;
use records::history::Standing;

use super::words;
use crate::ui::art::Sprite;
use crate::ui::avatar::Avatar;

const STEPS: usize = 3;

/// Those who are level share a step. If everybody is, nobody gets the crown.
pub fn show(standings: &[Standing]) -> AnyView {
    let (players, has_leaders) = (words::players(standings), !words::leaders(standings).is_empty());
    let step = |place: usize| {
        let seats = words::placed(standings, place);
        let points = standings[seats.first()?.index()].points;
        let faces = seats.iter().map(|&seat| view! { <Avatar player=players.get(seat) /> }).collect_view();
        let names: Vec<String> = seats.iter().map(|&seat| players.name(seat)).collect();
        // Each of those who are level has a block of the step, as far as there is room.
        let blocks = (1..seats.len().min(4)).map(|_| view! { <i data-points=points /> }).collect_view();
        let step = view! {
            <li data-place=place style=format!("--sharing:{}", seats.len().min(4))>
                {(place == 1 && has_leaders).then(|| view! { <Sprite id="evening-crown" /> })}
                <span class="sharers">{faces}</span>
                <b>{names.join(", ")}</b>
                <span class="plinth" role="img" aria-label=t!("history-place", place = place, count = points)><i>{points}</i>{blocks}</span>
            </li>
        };
        Some(step.into_any())
    };
    let runner = |(seat, standing): (Seat, &Standing)| {
        view! {
            <li data-place=standing.place>
                <Avatar player=players.get(seat) />
                <b>{players.name(seat)}</b>
                <span role="img" aria-label=t!("history-place", place = standing.place, count = standing.points)>{standing.points}</span>
            </li>
        }
        .into_any()
    };
    let rest = Seat::all(standings.len()).zip(standings).filter(|(_, standing)| standing.place > STEPS);
    view! {
        <div class="standings" data-testid="standings">
            <ol class="podium-steps">{(1..=STEPS).filter_map(step).collect_view()}</ol>
            <ol class="runners">{rest.map(runner).collect_view()}</ol>
        </div>
    }
    .into_any()
}
