//! The players and the Dummy round the table: each one's hand as the table sees it, and their bank.

use engine::Seat;
use engine::games::merchant::{Bank, Board, Merchant, Pile, PublicHand, Target};
use engine::kit::cards::Card;
use leptos::prelude::*;

use super::choice::sorted;
use super::words;
use crate::contract::Play;
use crate::ui::art;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::card::Face;
use crate::ui::card_words::written;
use crate::ui::motion::Spot;
use crate::ui::seats::SeatLook;
use crate::ui::table::{CardTable, Sitter, Spare};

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
        Target::Dummy => dummy(),
    }
}

fn dummy() -> AnyView {
    view! { <span class="avatar dummy">{art::picture("merchant", "dummy")}</span> }.into_any()
}

/// The whole table, with `children` in its centre.
#[component]
pub fn Market(play: Play<Merchant>, children: Children) -> impl IntoView {
    let board = play.view.get_untracked().board;
    let seats = board.places.len();
    let holder = move |seat: Seat| if seat.index() < seats { Target::Player(seat) } else { Target::Dummy };
    let sitter = Callback::new(move |seat| sitter(&play.view.read().board, holder(seat)));
    let belongings = Callback::new(move |seat| stall(play, holder(seat)));
    let spare = board.options.dummy.then(|| Spare { name: t!("merchant-dummy"), picture: dummy });
    view! {
        <section class="board card-table market">
            <CardTable seating=play.seating() sitter spare belongings>{children()}</CardTable>
        </section>
    }
}

fn sitter(board: &Board, who: Target) -> Sitter {
    let (hand, active) = (board.hand(who), who == Target::Player(board.asked().unwrap_or(board.turn.mover)));
    Sitter { look: SeatLook { active, ..SeatLook::default() }, cards: hand.count(), laid_out: !hand.up.is_empty() }
}

fn stall(play: Play<Merchant>, who: Target) -> AnyView {
    let hand = Memo::new(move |_| play.view.read().board.hand(who));
    let seat = if let Target::Player(seat) = who { Some(seat) } else { None };
    let takings = seat.map(|seat| {
        let takings = Memo::new(move |_| play.view.read().board.places[seat.index()].bank);
        move || bank(takings.get())
    });
    view! {
        <div class="stall" role="group" aria-label=move || words::who(who, &play.players.read())>
            {wares(hand)}
            {takings}
        </div>
    }
    .into_any()
}

/// A hand of which something is face up. Any other is the table's fan.
fn wares(hand: Memo<PublicHand>) -> impl IntoView {
    let down = Memo::new(move |_| hand.with(|hand| if hand.up.is_empty() { 0 } else { hand.down }));
    let backs = move || {
        let down = down.get();
        (down > 0)
            .then(|| view! { <span class="face-down" role="img" aria-label=t!("cards", count = down)>{down}</span> })
    };
    view! {
        <div class="wares">
            <For each=move || sorted(hand.get().up) key=|twin| *twin let(card)><Face card /></For>
            {backs}
        </div>
    }
}

/// A pile for each rate at which something is banked, and one of the used cards. The total isn't shown until the
/// end, so that goodwill isn't arithmetic.
fn bank(bank: Bank) -> impl IntoView {
    let piles = bank.multiplied().filter(|(cards, _)| !cards.is_empty()).map(|(cards, times)| {
        let label = t!("merchant-pile", points = cards.value(), times = times);
        let top = cards.iter().max_by_key(|card| card.rank());
        pile(format!("times-{times}"), cards, top, cards.value() * times, label)
    });
    let used = (!bank.used.is_empty()).then(|| {
        let label = t!("merchant-used", count = bank.used.len(), costs = bank.costs());
        pile("costs".into(), bank.used, None, -bank.costs(), label)
    });
    view! { <div class="bank">{piles.collect_view()} {used}</div> }
}

/// Cards under a stack of coins, which says what they are `worth`. With no `top` card they lie face down.
fn pile(class: String, cards: Pile, top: Option<Card>, worth: i32, label: String) -> AnyView {
    view! {
        <span class=class role="img" aria-label=label style=format!("--cards:{}", cards.len())>
            <i class:red=top.is_some_and(Card::is_red)>{top.map(written)}</i>
            <b>{words::signed(worth)}</b>
        </span>
    }
    .into_any()
}
