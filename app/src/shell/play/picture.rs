//! A result as a picture to share.

use engine::Seat;
use leptos::prelude::*;

use crate::contract::{Entry, Presenter};
use crate::platform::page;
use crate::ui::avatar::Players;
use crate::ui::share::{Face, Picture, Row, Scene};

/// For the result screen's `ShareButton`. It has only what that screen shows.
pub fn of_result(game: &'static Entry, presenter: &dyn Presenter) -> Callback<(), Picture> {
    let status = presenter.status();
    let (Some(setup), Some(outcome)) = (status.rematch, status.outcome) else {
        return Callback::new(|()| Picture::default());
    };
    let mut seats: Vec<_> = Seat::all(outcome.places.len()).map(|seat| (seat, presenter.verdict(seat))).collect();
    seats.sort_by_key(|(seat, _)| outcome.places[seat.index()]);
    let has_places = outcome.places.iter().any(|&place| place > 1);
    let players = Players::new(setup.players);
    Callback::new(move |()| {
        let face = |seat: Seat| Face::new(&players.get(seat), players.name(seat));
        let faces = |seats: &[Seat]| seats.iter().map(|&seat| face(seat)).collect();
        let row = |(seat, verdict): &(Seat, Option<String>)| Row {
            face: face(*seat),
            place: if has_places { outcome.places[seat.index()].into() } else { 0 },
            note: verdict.clone().unwrap_or_default(),
            score: String::new(),
        };
        Picture {
            title: game.title(&setup.preset),
            // Each game words its own ending, as a view.
            headline: page::text(".ending h2").unwrap_or_default(),
            scene: Scene::Result(faces(&outcome.winners), faces(&outcome.losers)),
            rows: seats.iter().map(row).collect(),
            ..Picture::default()
        }
    })
}
