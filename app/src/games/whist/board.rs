//! The public facts on the screen: the players, trumps, the trick and the one before it.

use engine::Seat;
use engine::games::whist::{Action, Board, Phase, Trick, Whist};
use engine::kit::cards::{Card, Suit};
use icondata_lu::{LuCheck, LuCrown, LuDog, LuTriangleAlert};
use leptos::prelude::*;

use crate::contract::Play;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::card::{Back, Face, SuitSign};
use crate::ui::controls::{Icon, Move};
use crate::ui::motion::Spot;
use crate::ui::question::Question;
use crate::ui::seats::{SeatLook, Seats};

pub fn felt(play: Play<Whist>) -> AnyView {
    let board = Memo::new(move |_| play.view.read().board.clone());
    let look = Callback::new(move |seat| seat_look(&board.read(), seat));
    let naming = Memo::new(move |_| play.view.read().allows(Action::Name(Suit::Spades)));
    let middle = move || match naming.get() {
        true => suits(play),
        false => view! {
            <div class="whist-table">
                {side(board, play.players.into())}
                {trick(board.into(), play.players.into())}
                <p class="whist-danger">{move || danger(&board.read(), &play.players.read())}</p>
            </div>
        }
        .into_any(),
    };
    view! {
        <Seats players=play.players look on_tap=play.seat_opener() />
        <section class="board whist">{middle}</section>
    }
    .into_any()
}

fn seat_look(board: &Board, seat: Seat) -> SeatLook {
    let place = board.place(seat);
    let role = match place.tricks {
        _ if place.out.is_some() || board.is_newcomer(seat) => None,
        0 if place.dog => Some((LuDog, t!("whist-role-dog"))),
        // Before the first trick nobody is marked as in danger, since everybody would be.
        0 if board.tricks_left() == board.size => None,
        0 => Some((LuTriangleAlert, t!("whist-role-in-danger"))),
        _ => Some((LuCheck, t!("whist-role-safe"))),
    };
    let caption = match place.out {
        Some(_) => t!("whist-out"),
        None if board.is_newcomer(seat) => t!("whist-joins"),
        None => t!("whist-tricks", count = place.tricks),
    };
    SeatLook { caption, role, team: None, active: board.mover() == Some(seat), out: place.out.is_some() }
}

/// Who still needs a trick; after the deal, what became of them.
fn danger(board: &Board, players: &Players) -> String {
    let those = |is: &dyn Fn(Seat) -> bool| Seat::all(board.places.len()).filter(|&seat| is(seat)).collect::<Vec<_>>();
    let is_in = |seat| board.place(seat).out.is_none() && !board.is_newcomer(seat);
    let trickless = those(&|seat| board.place(seat).tricks == 0 && is_in(seat));
    let knocked_out = those(&|seat| board.place(seat).out == Some(board.deal));
    let between = board.phase == Phase::Between;
    match (trickless.as_slice(), knocked_out.as_slice()) {
        _ if board.tricks_left() == board.size => t!("whist-need-one"),
        ([], []) => t!("whist-all-safe"),
        ([], out) => t!("whist-knocked-out", names = players.names(out)),
        (dogs, _) if between => t!("whist-spared", names = players.names(dogs)),
        (trickless, _) => t!("whist-trickless", names = players.names(trickless)),
    }
}

/// The trick being played; until somebody leads, the one just taken.
pub fn trick(board: Signal<Board>, players: Signal<Players>) -> AnyView {
    let taken = Memo::new(move |_| board.read().trick.0.is_empty());
    let shown: Memo<Trick> =
        Memo::new(move |_| board.with(|board| if taken.get() { &board.last } else { &board.trick }.clone()));
    let best = Memo::new(move |_| shown.read().best(board.read().trumps).map(|(seat, _)| seat));
    let one = move |(seat, card): (Seat, Card)| {
        let is_best = move || best.get() == Some(seat);
        view! {
            <figure class:best=is_best>
                <Face card />
                <figcaption role="img" aria-label=move || players.read().name(seat)><Avatar player=players.read_untracked().get(seat) /></figcaption>
                {move || (is_best() && taken.get()).then(|| view! { <span class="crown" role="img" aria-label=t!("whist-takes")><Icon icon=LuCrown /></span> })}
            </figure>
        }
    };
    let opening = move || {
        let (board, players) = (board.read(), players.read());
        let seat = board.mover().filter(|_| shown.read().0.is_empty())?;
        let name = players.name(seat);
        let words =
            if board.phase == Phase::Name { t!("whist-names", name = name) } else { t!("whist-leads", name = name) };
        Some(view! { <p><Avatar player=players.get(seat) /> {words}</p> })
    };
    let awaited = move || {
        let place = |&seat: &Seat| {
            view! { <figure class="awaited" aria-hidden="true"><figcaption><Avatar player=players.read().get(seat) /></figcaption></figure> }
        };
        board.read().queue.iter().filter(|_| !taken.get()).map(place).collect_view()
    };
    // The stylesheet keeps room for everybody's card, so that none moves when the next lands.
    let room = move || {
        let count = shown.read().0.len() + if taken.get() { 0 } else { board.read().queue.len() };
        format!("--cards:{}", count.max(2))
    };
    view! {
        <div class="trick" class:taken=taken role="group" aria-label=t!("whist-trick") style=room>
            <For each=move || shown.get().0 key=|played| *played children=one />
            {awaited}
            {opening}
        </div>
    }
    .into_any()
}

fn side(board: Memo<Board>, players: Signal<Players>) -> AnyView {
    let trumps = Memo::new(move |_| board.with(|board| (board.turned, board.trumps)));
    let last = Memo::new(move |_| board.with(|board| (!board.trick.0.is_empty()).then(|| board.last.clone())));
    let count = move || {
        board.with(|board| {
            t!("whist-count", number = (board.size + 1 - board.tricks_left()).min(board.size), size = board.size)
        })
    };
    let last_trick = move || {
        let last = last.get()?;
        let (winner, _) = last.best(trumps.get().1)?;
        Some(view! {
            <div class="last-trick" role="group" aria-label=t!("whist-last-trick", name = players.read().name(winner))>
                <Avatar player=players.read().get(winner) />
                {last.0.into_iter().map(|(_, card)| view! { <span><Face card /></span> }).collect_view()}
            </div>
        })
    };
    view! {
        <div class="whist-side">
            <span data-spot=Spot::Stock.name()>
                {move || trumps.get().0.map_or_else(|| view! { <Back /> }.into_any(), |card| view! { <Face card /> }.into_any())}
            </span>
            <p>
                <b>{t!("cards-trumps")} " " {move || trumps.get().1.map_or("?".into_any(), |suit| view! { <SuitSign suit /> }.into_any())}</b>
                <small>{count}</small>
            </p>
            {last_trick}
        </div>
    }
    .into_any()
}

fn suits(play: Play<Whist>) -> AnyView {
    let offer = move |suit| view! { <Move name="suit" enabled=play.live on_tap=move || play.act(Action::Name(suit))><SuitSign suit /></Move> };
    view! { <Question title=t!("whist-name-trumps")>{Suit::ALL.map(offer)}</Question> }.into_any()
}
