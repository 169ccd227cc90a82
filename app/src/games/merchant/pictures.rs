//! Merchant where nobody is playing: its rules diagram, and the sheet that explains each score.

use engine::games::merchant::{Board, COST, GOODWILL};
use engine::kit::cards::Card;
use engine::kit::cards::Rank::{Ace, Jack, Joker, King, Nine, Queen};
use engine::kit::cards::Suit::{Clubs, Diamonds, Hearts, Spades};
use engine::{Outcome, Seat};
use icondata_lu::{LuArrowRight, LuHeart};
use leptos::prelude::*;

use super::words::signed;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::card::Face;
use crate::ui::controls::Icon;
use crate::ui::winners::Winners;

pub fn diagram() -> AnyView {
    let roles = [
        (Nine, Hearts, t!("merchant-diagram-points")),
        (King, Hearts, t!("merchant-diagram-king")),
        (Queen, Diamonds, t!("merchant-diagram-queen")),
        (Jack, Clubs, t!("merchant-diagram-jack")),
        (Ace, Spades, t!("merchant-diagram-ace")),
        (Joker, Hearts, t!("merchant-diagram-joker")),
    ];
    let role = |(rank, suit, caption)| {
        view! {
            <figure>
                <Face card=Card::new(rank, suit) />
                <figcaption>{caption}</figcaption>
            </figure>
        }
    };
    view! { <div class="merchant-diagram">{roles.map(role)}</div> }.into_any()
}

pub fn ending(board: &Board, outcome: &Outcome, players: &Players) -> AnyView {
    let mut seats: Vec<Seat> = Seat::all(board.places.len()).collect();
    seats.sort_by_key(|seat| outcome.places[seat.index()]);
    let score = |seat: Seat| board.places[seat.index()].score();
    let by_tie_break = seats.windows(2).any(|pair| {
        score(pair[0]) == score(pair[1]) && outcome.places[pair[0].index()] != outcome.places[pair[1].index()]
    });

    let row = |seat: Seat| {
        let place = board.places[seat.index()];
        let piles = place.bank.multiplied().map(|(pile, times)| product(pile.value(), times));
        view! {
            <tr>
                <th scope="row"><Avatar player=players.get(seat) /> <small>{players.short_name(seat)}</small></th>
                {piles.collect_view()}
                {product(place.bank.used.len() as i32, -COST)}
                {board.has_goodwill().then(|| product(place.goodwill.into(), GOODWILL))}
                <td class="total">{signed(place.score())}</td>
            </tr>
        }
    };
    view! {
        <Winners seats=outcome.winners.clone() players=players.clone() />
        <table class="ledger">
            <thead>
                <tr>
                    <td />
                    {["×1", "×2", "×3"].map(|times| view! { <th scope="col">{times}</th> })}
                    <th scope="col">{t!("merchant-costs-short")}</th>
                    {board.has_goodwill().then(|| view! {
                        <th scope="col"><span role="img" aria-label=t!("merchant-goodwill")><Icon icon=LuHeart /></span></th>
                    })}
                    <th scope="col">{t!("merchant-total")}</th>
                </tr>
            </thead>
            <tbody>{seats.into_iter().map(row).collect_view()}</tbody>
        </table>
        <small>
            {t!("merchant-sheet-costs")} " "
            {board.has_goodwill().then(|| t!("merchant-sheet-goodwill"))} " "
            {by_tie_break.then(|| t!("merchant-sheet-tie"))}
        </small>
        {namings(board, players)}
    }
    .into_any()
}

/// Who named whom for goodwill.
fn namings(board: &Board, players: &Players) -> Option<AnyView> {
    let who = |seat| view! { <Avatar player=players.get(seat) /> <b>{players.short_name(seat)}</b> };
    let naming = |seat: Seat| {
        let named = board.places[seat.index()].named?;
        let words = t!("merchant-goodwill-named", name = players.name(seat), other = players.name(named));
        Some(view! { <p role="img" aria-label=words>{who(seat)} <Icon icon=LuArrowRight /> {who(named)}</p> })
    };
    let namings: Vec<_> = Seat::all(board.places.len()).filter_map(naming).collect();
    (!namings.is_empty()).then(|| {
        view! {
            <div class="namings">
                <h3><Icon icon=LuHeart /> " " {t!("merchant-goodwill-namings")}</h3>
                {namings}
            </div>
        }
        .into_any()
    })
}

/// A cell of the sheet, with its working underneath.
fn product(count: i32, times: i32) -> AnyView {
    let working = (count > 0 && times != 1).then(|| view! { <small>{format!("{count}×{}", times.abs())}</small> });
    view! { <td class:none={count == 0}>{signed(count * times)} {working}</td> }.into_any()
}
