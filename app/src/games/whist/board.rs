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
use crate::ui::seats::SeatLook;
use crate::ui::table::{CardTable, Seating, Sitter};

const MOST_NAMED: usize = 3;

/// The whole table.
pub fn felt(play: Play<Whist>) -> AnyView {
    let (board, seating) = (Memo::new(move |_| play.view.read().board.clone()), play.seating());
    let sitter = Callback::new(move |seat| sitter(&board.read(), seat));
    let belongings = Callback::new(move |seat| tricks_won(board, seat));
    let naming = Memo::new(move |_| play.view.read().allows(Action::Name(Suit::Spades)));
    let centre = move || match naming.get() {
        true => suits(play),
        false => view! {
            <div class="whist-table">
                {side(board, play.players.into())}
                {trick(board, seating)}
                <p class="whist-danger">{move || danger(&board.read(), &play.players.read())}</p>
            </div>
        }
        .into_any(),
    };
    view! {
        <section class="board card-table whist" class:naming=naming>
            <CardTable seating sitter belongings>{centre}</CardTable>
        </section>
    }
    .into_any()
}

/// A little pile with a number on it. The seat's caption says the same in words.
fn tricks_won(board: Memo<Board>, seat: Seat) -> AnyView {
    let tricks = Memo::new(move |_| board.read().place(seat).tricks);
    (move || (tricks.get() > 0).then(|| view! { <b class="tricks-won" aria-hidden="true">{tricks.get()}</b> }))
        .into_any()
}

fn sitter(board: &Board, seat: Seat) -> Sitter {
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
    let look = SeatLook { caption, role, team: None, active: board.mover() == Some(seat), out: place.out.is_some() };
    Sitter { look, cards: place.cards.into(), laid_out: false }
}

/// Who still needs a trick; after the deal, what became of them.
fn danger(board: &Board, players: &Players) -> String {
    let those = |is: &dyn Fn(Seat) -> bool| Seat::all(board.places.len()).filter(|&seat| is(seat)).collect::<Vec<_>>();
    let is_in = |seat| board.place(seat).out.is_none() && !board.is_newcomer(seat);
    let trickless = those(&|seat| board.place(seat).tricks == 0 && is_in(seat));
    let knocked_out = those(&|seat| board.place(seat).out == Some(board.deal));
    let between = board.phase == Phase::Between;
    // A longer list wouldn't fit its line, and the faces show who is meant.
    let names = |seats: &[Seat]| match seats.len() {
        ..=MOST_NAMED => players.names(seats),
        count => t!("whist-players", count = count),
    };
    match (trickless.as_slice(), knocked_out.as_slice()) {
        _ if board.tricks_left() == board.size => t!("whist-need-one"),
        ([], []) => t!("whist-all-safe"),
        ([], out) => t!("whist-knocked-out", names = names(out)),
        (dogs, _) if between => t!("whist-spared", names = names(dogs)),
        (trickless, _) => t!("whist-trickless", names = names(trickless)),
    }
}

/// The trick being played, each card in front of its player; until somebody leads, the one just taken.
fn trick(board: Memo<Board>, seating: Seating) -> AnyView {
    let players = seating.players;
    let taken = Memo::new(move |_| board.read().trick.0.is_empty());
    let shown: Memo<Trick> =
        Memo::new(move |_| board.with(|board| if taken.get() { &board.last } else { &board.trick }.clone()));
    let best = Memo::new(move |_| shown.read().best(board.read().trumps).map(|(seat, _)| seat));
    let one = move |(seat, card): (Seat, Card)| {
        let is_best = move || best.get() == Some(seat);
        view! {
            <figure class:best=is_best style=seating.place_of(seat) aria-label=move || players.read().name(seat)>
                <Face card />
                {move || (is_best() && taken.get()).then(crown)}
            </figure>
        }
    };
    // The empty place of the card that is awaited, with what is wanted if it is the deal's first.
    let awaited = move || {
        let (board, is_first) = (board.read(), shown.read().0.is_empty());
        let seat = board.mover().filter(|_| is_first || !taken.get())?;
        let name = players.read().name(seat);
        let words = is_first.then(|| match board.phase {
            Phase::Name => t!("whist-names", name = name),
            _ => t!("whist-leads", name = name),
        });
        Some(view! { <p class="awaited" style=seating.place_of(seat)>{words}</p> })
    };
    view! {
        <div class="trick" class:taken=taken role="group" aria-label=t!("whist-trick")>
            <For each=move || shown.get().0 key=|played| *played children=one />
            {awaited}
        </div>
    }
    .into_any()
}

/// The mark on the card that has taken a trick.
pub fn crown() -> AnyView {
    view! { <span class="crown" role="img" aria-label=t!("whist-takes")><Icon icon=LuCrown /></span> }.into_any()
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
