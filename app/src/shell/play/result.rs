//! The end of a game: the places, the tally of its rematches, who leads tonight, and what to play next.

use std::rc::Rc;

use conductor::Control;
use engine::{Seat, Setup, Tally};
use icondata_lu::{LuThumbsDown, LuTrophy, LuUndo2, LuUsers};
use leptos::prelude::*;
use records::saves::open_key;

use super::{picture, rematch};
use crate::contract::{Entry, Presenter};
use crate::shell::route::Route;
use crate::shell::saves::saves;
use crate::shell::{history, replay};
use crate::ui::avatar::{Avatar, Players};
use crate::ui::controls::{Icon, Round, RoundLink};
use crate::ui::screen::{Bar, Screen};
use crate::ui::share::ShareButton;

/// `show_rematch` is called once that is dealt.
pub fn of_open_match(
    game: &'static Entry,
    presenter: Rc<dyn Presenter>,
    show_rematch: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    let (status, held) = (presenter.status(), StoredValue::new_local(presenter.clone()));
    let take_back = move || held.get_value().control(Control::Undo);
    let undo = (game.ends_on_a_verdict && status.can_undo)
        .then(|| view! { <Round icon=LuUndo2 label=t!("undo") on_tap=take_back /> }.into_any());
    let Some(mut next) = status.rematch else { return ().into_any() };
    saves().series(game).update_tally(&mut next);
    let medal = crate::shell::medals::on_result(game, &presenter.status());
    let replay = replay::links(game, open_key(game), &status.setup);
    let extras = Extras { undo, replay, medal, leader: history::leader_line() };
    screen(game, &*presenter, next.clone(), next, extras, show_rematch.into())
}

/// Its rematch is a new game for the same table, which joins this evening's tally.
pub fn of_past_match(game: &'static Entry, key: &str, presenter: &dyn Presenter) -> AnyView {
    let Some(next) = presenter.status().rematch else { return ().into_any() };
    let mut rematch = next.clone();
    rematch.series.clear();
    let extras = Extras {
        undo: None,
        replay: replay::links(game, key.into(), &presenter.status().setup),
        medal: None,
        leader: None,
    };
    screen(game, presenter, next, rematch, extras, Callback::new(move |()| Route::Play(game).go()))
}

/// What only some results have.
struct Extras {
    undo: Option<AnyView>,
    replay: Option<AnyView>,
    medal: Option<AnyView>,
    leader: Option<AnyView>,
}

/// `next` has the tally that is shown, and `rematch` is what would be dealt.
fn screen(
    game: &'static Entry,
    presenter: &dyn Presenter,
    next: Setup,
    rematch: Setup,
    Extras { undo, replay, medal, leader }: Extras,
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
    let count = |icon, count: usize| view! { <td class="count" class:none=count == 0><Icon icon />{count}</td> };
    let row = |seat: Seat| {
        let tally = Tally::of(seat, &next.series);
        view! {
            <tr data-place=has_places.then(|| places[seat.index()])>
                <td class="place">{has_places.then(|| places[seat.index()])}</td>
                <th scope="row">
                    <Avatar player=players.get(seat) />
                    <b>{players.name(seat)}</b>
                    <small>{presenter.verdict(seat)}</small>
                </th>
                {has_wins.then(|| count(LuTrophy, tally.wins))}
                {has_losses.then(|| count(LuThumbsDown, tally.losses))}
            </tr>
        }
    };
    let rows = seats.into_iter().map(row).collect_view();
    let (title, ending) = (game.title(&next.preset), presenter.ending());

    let picture = picture::of_result(game, presenter);
    let again = if has_wins { t!("rematch") } else { t!("play-again") };
    let footer = rematch::footer(game, rematch, &status.seats.left, places.len(), leader, again, dealt);

    view! {
        <Screen name="result" class="result felt" game=game.meta.id>
            <Bar title back=Route::previous().href()>
                {undo}
                <ShareButton round=true picture />
                <RoundLink icon=LuUsers label=t!("result-change") href=Route::New(game).href() />
            </Bar>
            <section class="ending">{ending} {replay}</section>
            <div class="line-up">
                <table class="tally" class:first=games == 1 || !has_wins>
                    <thead>
                        <tr>
                            <th scope="col" colspan="2">{t!("result-games", count = games)}</th>
                            {has_wins.then(|| view! { <th scope="col"><Icon icon=LuTrophy /> {t!("result-wins")}</th> })}
                            {has_losses.then(|| view! { <th scope="col"><Icon icon=LuThumbsDown /> {game.word("losses")}</th> })}
                        </tr>
                    </thead>
                    <tbody>{rows}</tbody>
                </table>
                {medal}
            </div>
            {footer}
        </Screen>
    }
    .into_any()
}
