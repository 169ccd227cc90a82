//! A game's tile: what you do in it, and how it would go for this company.

use engine::{Meta, Passing, Preset};
use icondata_lu::LuSmartphone;
use leptos::prelude::*;
use records::choosing::{self, Change, Fit, Offer, Wishes};

use super::offers;
use super::route::Route;
use crate::contract::{Entry, FaceToFace};
use crate::store::settings;
use crate::ui::art;
use crate::ui::controls::Icon;

/// A preset's picture, or else the game's.
pub fn picture(game: &Entry, preset: Option<&Preset>) -> AnyView {
    let picture = match preset.filter(|_| game.meta.illustrated) {
        Some(preset) => art::preset(game.meta.id, preset.id),
        None => art::tile(game.meta.id),
    };
    view! { <span class="game-art" aria-hidden="true">{picture}</span> }.into_any()
}

/// "2–6 players · 15 min", or just the time if there is no need for `seats`; and how much the phone is passed.
pub fn facts(seats: Option<String>, minutes: u16, passing: Option<Passing>) -> AnyView {
    let time = t!("tile-minutes", minutes = minutes);
    let time = seats.map_or_else(|| time.clone(), |seats| t!("tile-facts", seats = seats, time = &time));
    let passing = passing.map(|passing| {
        view! {
            <span>
                <span role="img" aria-label=t!("tile-phone")><Icon icon=LuSmartphone /></span>
                {t!("tile-passing", how = passing.id())}
            </span>
        }
    });
    view! { <small class="game-facts"><span>{time}</span> " " {passing}</small> }.into_any()
}

/// How much so many `people` will pass the phone, where it is `usual` among more. Reactive.
pub fn passing(game: &Entry, usual: Passing, people: Option<usize>) -> Option<Passing> {
    match people {
        Some(0 | 1) => None,
        Some(2) if game.face_to_face == Some(FaceToFace::HasEnds) && settings::get().face_to_face => {
            Some(Passing::Never)
        }
        _ => Some(usual),
    }
}

/// "2–6".
pub fn seats(meta: &Meta, preset: Option<&Preset>) -> String {
    let (fewest, most) = (choosing::fewest_seats(meta, preset), *meta.seats.end());
    if fewest == most { most.to_string() } else { format!("{fewest}–{most}") }
}

/// A link to set-up. The one that was `picked` for the company has its own handle, since its game has a tile too.
pub fn tile(offer: &Offer, wishes: Wishes, picked: bool) -> Option<AnyView> {
    let (game, people) = (offers::game(offer)?, wishes.people.count());
    let id = game.meta.id;
    let size = match offer.fit {
        Fit::Best | Fit::Suits => None,
        Fit::WithBots(count) => Some(t!("tile-bots", count = count)),
        Fit::Short(count) => Some(t!("tile-short", count = count)),
        Fit::Over(count) => Some(t!("tile-over", count = count)),
    };
    let change = offer.change.map(|change| match change {
        Change::Preset(preset) => game.word(&format!("preset-{}", preset.id)),
        Change::Length => game.word("shortened"),
    });
    let seats = (people.is_none() || !offer.fit.is_playable()).then(|| seats(&game.meta, None));
    let passing = passing(game, offer.passing, people);
    let tile = view! {
        <a
            class="tile"
            href=Route::New(game).href()
            data-game=(!picked).then_some(id)
            data-picked=picked.then_some(id)
        >
            {picture(game, None)}
            <b>{game.word("name")}</b>
            <span class="blurb">{game.word("blurb")}</span>
            {facts(seats, offer.minutes, passing)}
            {(!picked).then(|| super::medals::on_tile(game))}
            <span class="tags">
                {size.or(change).map(|note| view! { <span class="note">{note}</span> })}
                {wishes.children.then(|| view! { <span class="age">{offer.age()} "+"</span> })}
            </span>
        </a>
    };
    Some(tile.into_any())
}
