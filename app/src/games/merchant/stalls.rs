//! A row for each player and for the Dummy: their hand as the table sees it, and their bank.

use engine::Seat;
use engine::games::merchant::{Bank, Board, Merchant, Move, Phase, PublicHand, Target};
use leptos::html::Div;
use leptos::prelude::*;

use super::choice::sorted;
use super::words;
use crate::contract::Play;
use crate::platform::page;
use crate::ui::art;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::card::Face;
use crate::ui::motion::Spot;

/// Where a hand's cards fly to and from. The Dummy sits after the last of `seats`.
pub fn spot(who: Target, seats: usize) -> Spot {
    match who {
        Target::Player(seat) => Spot::Seat(seat),
        Target::Dummy => Spot::Seat(Seat(seats as u8)),
    }
}

pub fn face(who: Target, players: &Players) -> AnyView {
    match who {
        Target::Player(seat) => view! { <Avatar player=players.get(seat) /> }.into_any(),
        Target::Dummy => view! { <span class="avatar dummy">{art::picture("merchant", "dummy")}</span> }.into_any(),
    }
}

#[component]
pub fn Stalls(play: Play<Merchant>) -> impl IntoView {
    let board = play.view.get_untracked().board;
    let seats = board.places.len();
    let all = Seat::all(seats).map(Target::Player).chain(board.options.dummy.then_some(Target::Dummy));
    view! {
        <div class="stalls" class:many={all.clone().count() > 4} role="group" aria-label=t!("merchant-stalls") tabindex="0">
            {all.clone().map(|who| stall(play, who, seats)).collect_view()}
        </div>
    }
}

fn stall(play: Play<Merchant>, who: Target, seats: usize) -> AnyView {
    let hand = Memo::new(move |_| play.view.read().board.hand(who));
    let name = move || words::tag(who, &play.players.read());
    let active = Memo::new(move |_| {
        let board = &play.view.read().board;
        who == Target::Player(board.asked().unwrap_or(board.turn.mover))
    });
    let row = NodeRef::<Div>::new();
    let in_focus = Memo::new(move |_| focus(&play.view.read().board) == who);
    let bring_into_sight = move || {
        if let Some(row) = row.get().filter(|_| in_focus.get()) {
            scroll_to(&row);
        }
    };
    Effect::new(bring_into_sight);
    StoredValue::new_local(page::listen("resize", move |_| untrack(bring_into_sight)));
    let seat = if let Target::Player(seat) = who { Some(seat) } else { None };
    let takings = seat.map(|seat| {
        let takings = Memo::new(move |_| play.view.read().board.places[seat.index()].bank);
        move || bank(takings.get())
    });
    let opener = seat.zip(play.seat_opener()).map(|(seat, open)| {
        let is_bot = move || !play.players.read().is_person(seat);
        view! { <button type="button" class="seat" aria-label=name disabled=is_bot on:click=move |_| open.run(seat) /> }
    });
    view! {
        <div node_ref=row class="stall" class:active=active>
            <span class="portrait" data-spot=spot(who, seats).name()>{move || face(who, &play.players.read())}</span>
            <b>{name}</b>
            {wares(hand)}
            {takings}
            {opener}
        </div>
    }
    .into_any()
}

/// The hand that matters most just now, for when they don't all fit on the screen.
fn focus(board: &Board) -> Target {
    let shown = |&who: &Target| !board.options.open && who != Target::Dummy && !board.hand(who).up.is_empty();
    match (board.turn.pending, &board.phase) {
        (Some(Move::Raid { at: who, .. } | Move::Deal { with: who, .. }), _) | (_, &Phase::Offer(_, who)) => who,
        _ => board.targets().find(shown).unwrap_or(Target::Player(board.asked().unwrap_or(board.turn.mover))),
    }
}

/// Only the list scrolls, never the page.
fn scroll_to(row: &web_sys::HtmlElement) -> Option<()> {
    let list = row.parent_element()?;
    list.set_scroll_top(row.offset_top() - (list.client_height() - row.offset_height()) / 2);
    Some(())
}

fn wares(hand: Memo<PublicHand>) -> impl IntoView {
    let down = Memo::new(move |_| hand.get().down);
    let backs = move || {
        let backs = (0..down.get()).map(|_| view! { <i /> }).collect_view();
        (down.get() > 0)
            .then(|| view! { <span class="backs" role="img" aria-label=t!("cards", count = down.get())>{backs}</span> })
    };
    view! {
        <div class="wares">
            <For each=move || sorted(hand.get().up) key=|twin| *twin let(card)><Face card /></For>
            {backs}
        </div>
    }
}

/// The piles and the used cards. The total isn't shown until the end, so that goodwill isn't arithmetic.
fn bank(bank: Bank) -> impl IntoView {
    let piles = bank.multiplied().map(|(pile, times)| {
        let label = t!("merchant-pile", points = pile.value(), times = times);
        coins(format!("times-{times}"), format!("×{times}"), pile.value(), label)
    });
    let used = bank.used.len();
    view! {
        <div class="bank">
            {piles.collect_view()}
            {coins("costs".into(), t!("merchant-costs-short"), -bank.costs(), t!("merchant-used", count = used, costs = bank.costs()))}
        </div>
    }
}

fn coins(class: String, heading: String, amount: i32, label: String) -> impl IntoView {
    view! {
        <span class=class class:none={amount == 0} role="img" aria-label=label>
            <small>{heading}</small>
            {words::signed(amount)}
        </span>
    }
}
