//! An evening's games, each with who won and a line worth remembering, and the way to delete it.

use engine::Seat;
use icondata_lu::{LuCirclePlay, LuTrash2, LuUndo2};
use leptos::prelude::*;
use records::history::{Finish, Played, points};
use records::saves::replays;

use super::{Book, words};
use crate::platform::{page, storage};
use crate::shell::route::Route;
use crate::ui::art;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::controls::Icon;

/// Latest first. A deleted game keeps its place for as long as the screen is on show, to offer undo.
pub(super) fn list(book: Book, games: &[Played], testid: Option<&'static str>) -> AnyView {
    let has_replays = |id: &str| {
        games.iter().any(|played| played.game == id) && words::game(id).is_some_and(|game| game.meta.replays)
    };
    let kept = replays::kept(storage::shared(), &has_replays);
    let entries = games
        .iter()
        .rev()
        .map(|played| entry(book, played.clone(), kept.contains(&played.id.deal), testid))
        .collect_view();
    view! { <ol class="entries">{entries}</ol> }.into_any()
}

/// A game's picture from the catalogue, small.
pub(super) fn thumbnail(id: &str) -> AnyView {
    let tile = words::game(id).map(|game| art::tile(game.meta.id));
    view! { <span class="thumbnail" aria-hidden="true">{tile}</span> }.into_any()
}

fn entry(book: Book, played: Played, has_replay: bool, testid: Option<&'static str>) -> AnyView {
    let people = played.people(&book.roster.read_value()).into_iter().zip(&played.parts);
    let players = Players::new(people.map(|(person, part)| person.unwrap_or_else(|| part.player.clone())).collect());
    let title = words::game(&played.game).map_or(played.game.clone(), |game| game.title(&played.preset));
    let (picture, time) = (thumbnail(&played.game), page::time_of_day(played.id.at));
    let replay = words::game(&played.game).filter(|_| has_replay).map(|game| {
        let (href, label) = (Route::Replay(game, played.id.deal).href(), t!("replay-of", game = title.as_str()));
        view! { <a class="round" data-testid="replay" href=href aria-label=label.clone() title=label><Icon icon=LuCirclePlay /></a> }.into_any()
    });
    let (outcome, line, order) =
        (words::outcome(&played, &players), words::line(&played, &players), order(&played, &players, replay));

    let (is_deleted, played, game) = (RwSignal::new(false), StoredValue::new(played), StoredValue::new(title.clone()));
    let toggle = move |_| {
        book.change(&mut |history| match (is_deleted.get(), played.get_value()) {
            (true, deleted) => played.write_value().id = history.undelete(deleted),
            (false, played) => history.delete(played.id),
        });
        is_deleted.update(|is_deleted| *is_deleted ^= true);
    };
    let label = move || match is_deleted.get() {
        true => t!("history-undelete", game = game.get_value()),
        false => t!("history-delete", game = game.get_value()),
    };
    // One button for both, so that the keyboard's place isn't lost.
    view! {
        <li class:deleted=is_deleted data-testid=move || testid.filter(|_| !is_deleted.get())>
            {picture}
            <div>
                <h3>{title} " " <time>{time}</time></h3>
                <p role="status">{move || if is_deleted.get() { t!("history-deleted") } else { outcome.clone() }}</p>
            </div>
            <button type="button" class="round" aria-label=label title=label on:click=toggle>
                {move || view! { <Icon icon=if is_deleted.get() { LuUndo2 } else { LuTrash2 } /> }}
            </button>
            {line.map(|line| view! { <small>{line}</small> })}
            {order}
        </li>
    }
    .into_any()
}

/// Everybody who played, in the order of their places, with the points that the game gave them.
fn order(played: &Played, players: &Players, replay: Option<AnyView>) -> AnyView {
    let has_places = played.parts.iter().any(|part| part.place > 1);
    let (points, mut faces) = (points(played), Vec::new());
    for place in 0..=played.parts.iter().map(|part| part.place).max().unwrap_or(0) {
        for (seat, part) in Seat::all(played.parts.len()).zip(&played.parts).filter(|(_, part)| part.place == place) {
            let shown = (has_places && part.finish != Finish::Left).then_some(place);
            let count = points[seat.index()];
            let label = t!("history-finish", name = players.name(seat), place = shown.unwrap_or(0), count = count);
            faces.push(view! {
                <span role="img" aria-label=label.clone() title=label class:won=part.finish == Finish::Won>
                    <Avatar player=players.get(seat) />
                    <b>{format!("+{count}")}</b>
                </span>
            });
        }
    }
    view! { <div class="finishers">{faces} {replay}</div> }.into_any()
}
