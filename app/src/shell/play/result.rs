//! The end of a game: the places, the evening's tally and a rematch.

use std::rc::Rc;

use conductor::Control;
use engine::{Seat, Setup, Tally};
use icondata_lu::{LuUndo2, LuUsers};
use leptos::prelude::*;

use super::rematch;
use crate::contract::{Entry, Presenter};
use crate::shell::route::Route;
use crate::shell::saves::saves;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::controls::{Round, RoundLink};
use crate::ui::screen::{Bar, Screen};

/// `reopen` shows the rematch.
pub fn of_open_match(
    game: &'static Entry,
    presenter: Rc<dyn Presenter>,
    reopen: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    let (status, held) = (presenter.status(), StoredValue::new_local(presenter.clone()));
    let take_back = move || held.get_value().control(Control::Undo);
    let undo = (game.ends_on_a_verdict && status.can_undo)
        .then(|| view! { <Round icon=LuUndo2 label=t!("undo") on_tap=take_back /> }.into_any());
    let Some(mut next) = status.rematch else { return ().into_any() };
    saves().series(game).update_tally(&mut next);
    screen(game, &*presenter, next.clone(), next, undo, reopen.into())
}

/// Its rematch is a new game for the same table, which joins this evening's tally.
pub fn of_past_match(game: &'static Entry, presenter: &dyn Presenter) -> AnyView {
    let Some(next) = presenter.status().rematch else { return ().into_any() };
    let mut rematch = next.clone();
    rematch.series.clear();
    screen(game, presenter, next, rematch, None, Callback::new(move |()| Route::Play(game).go()))
}

/// `next` has the tally that is shown, and `rematch` is what would be dealt.
fn screen(
    game: &'static Entry,
    presenter: &dyn Presenter,
    next: Setup,
    rematch: Setup,
    undo: Option<AnyView>,
    dealt: Callback<()>,
) -> AnyView {
    let (players, games) = (Players::new(next.players.clone()), next.series.len());
    let status = presenter.status();
    let places = status.outcome.map(|outcome| outcome.places).unwrap_or_default();

    // A game that is played for its own sake has no places, and few games single out a loser.
    let has_losses = next.series.iter().any(|outcome| !outcome.losers.is_empty());
    let has_wins = has_losses || next.series.iter().any(|outcome| !outcome.winners.is_empty());
    let has_places = places.iter().any(|&place| place > 1);

    let mut seats: Vec<Seat> = Seat::all(places.len()).collect();
    seats.sort_by_key(|seat| places[seat.index()]);
    let is_bare = !has_wins && !has_places && seats.iter().all(|&seat| presenter.verdict(seat).is_none());
    let row = |seat: Seat| {
        let tally = Tally::of(seat, &next.series);
        view! {
            <tr>
                <td class="place">{has_places.then(|| places[seat.index()])}</td>
                <th scope="row">
                    <span>
                        <Avatar player=players.get(seat) />
                        <b>{players.name(seat)} <small>{presenter.verdict(seat)}</small></b>
                    </span>
                </th>
                {has_wins.then(|| view! { <td>{tally.wins}</td> })}
                {has_losses.then(|| view! { <td>{tally.losses}</td> })}
            </tr>
        }
    };
    let rows = seats.into_iter().map(row).collect_view();
    let (title, ending) = (game.title(&next.preset), presenter.ending());

    let again = if has_wins { t!("rematch") } else { t!("play-again") };
    let footer = rematch::footer(game, rematch, &status.seats.left, places.len(), again, dealt);

    view! {
        <Screen name="result" class="result felt" game=game.meta.id>
            <Bar title back=Route::Catalog.href()>
                {undo}
                <RoundLink icon=LuUsers label=t!("result-change") href=Route::New(game).href() />
            </Bar>
            <section class="ending">{ending}</section>
            <table class="tally" class:bare=is_bare>
                <thead>
                    <tr>
                        <th scope="col" colspan="2">{t!("result-games", count = games)}</th>
                        {has_wins.then(|| view! { <th scope="col">{t!("result-wins")}</th> })}
                        {has_losses.then(|| view! { <th scope="col">{game.word("losses")}</th> })}
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
            {footer}
        </Screen>
    }
    .into_any()
}
