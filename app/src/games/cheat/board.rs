//! The public facts on the screen: the players, the claim, and the pile with its cards to turn.

use engine::Seat;
use engine::games::cheat::{Action, Board, Cheat, Phase, Pile, Spot, View};
use engine::kit::cards::Card;
use icondata_lu::{LuCheck, LuLayers, LuSearch, LuX};
use leptos::prelude::*;

use super::words;
use crate::contract::Play;
use crate::ui::avatar::Avatar;
use crate::ui::card::{Back, Face};
use crate::ui::controls::Icon;
use crate::ui::motion;
use crate::ui::seats::SeatLook;
use crate::ui::table::{CardTable, Sitter};

/// A longer stack is drawn as several fans.
const LONGEST_FAN: usize = 8;
/// A larger pile needs the near seats' room on a small screen, for its cards to be tapped.
const SMALL_PILE: usize = 8;

/// The whole table. While `question` has something to put to the viewer, it stands in for the pile.
pub fn felt(play: Play<Cheat>, question: impl Fn() -> Option<AnyView> + Send + Sync + 'static) -> AnyView {
    let sitter = Callback::new(move |seat| sitter(&play.view.read().board, seat));
    let rank = Memo::new(move |_| on_show(&play.view.read()).rank);
    let claim = move || rank.get().map(|rank| view! { <b class="claim">{words::ranks(rank)}</b> });
    let caption = Memo::new(move |_| words::caption(&play.view.read(), &play.players.read()));
    let words = move || rank.get().map(|_| view! { <p>{caption}</p> });
    let is_spread = move || {
        let board = &play.view.read().board;
        let cards: usize = board.pile.stacks.iter().map(|stack| stack.cards.len()).sum();
        matches!(board.phase, Phase::Pick | Phase::Turning(_)) && cards > SMALL_PILE
    };
    view! {
        <section class="board card-table cheat" class:spread=is_spread>
            <CardTable seating=play.seating() sitter aside=claim.into_any() words=words.into_any()>
                {move || question().unwrap_or_else(|| heap(play, caption))}
            </CardTable>
        </section>
    }
    .into_any()
}

fn sitter(board: &Board, seat: Seat) -> Sitter {
    let place = board.places[seat.index()];
    let role = if seat == board.turn && matches!(board.phase, Phase::Pick | Phase::Turning(_)) {
        Some((LuSearch, t!("cheat-role-doubts")))
    } else {
        (board.pile.answerable() == Some(seat)).then(|| (LuLayers, t!("cheat-role-answers")))
    };
    let look = SeatLook {
        caption: place.out.map(|place| t!("place", place = place)).unwrap_or_default(),
        role,
        team: None,
        active: seat == board.turn,
        out: place.out.is_some(),
    };
    Sitter { look, cards: place.cards.into(), laid_out: false }
}

/// The pile to draw: the round's in play or, between rounds, perhaps the last one's.
fn on_show(view: &View) -> &Pile {
    view.last_round().map_or(&view.board.pile, |settled| &settled.pile)
}

/// Some of one player's cards in the pile, side by side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Fan {
    seat: Seat,
    first: usize,
    count: usize,
}

/// The pile; or, before the first claim, who is to make it.
fn heap(play: Play<Cheat>, caption: Memo<String>) -> AnyView {
    let fans = Memo::new(move |_| fans(on_show(&play.view.read())));
    let opener = Memo::new(move |_| fans.read().is_empty().then(|| play.view.read().board.turn));
    let opening = move |seat| view! { <p class="opener"><Avatar player=play.players.read().get(seat) /> {caption}</p> };
    view! {
        <div
            class="heap"
            class:settled=move || play.view.read().last_round().is_some()
            role="group"
            aria-label=t!("cheat-pile")
            style=move || fit(&fans.read())
        >
            <span data-spot=motion::Spot::Stock.name() />
            <div>
                <For each=move || fans.get() key=|fan| *fan children=move |fan| spread(play, fan) />
                {move || opener.get().map(opening)}
            </div>
            <span class="edge" data-spot=motion::Spot::Discard.name() />
        </div>
    }
    .into_any()
}

fn fans(pile: &Pile) -> Vec<Fan> {
    let split = pile.stacks.iter().flat_map(|stack| {
        let chunks = stack.cards.chunks(LONGEST_FAN).enumerate();
        chunks.map(|(index, cards)| Fan { seat: stack.seat, first: index * LONGEST_FAN, count: cards.len() })
    });
    split.collect()
}

/// How wide the fans are, in cards, when they wrap into one, two and three rows. The stylesheet takes
/// whichever lets the cards be largest.
fn fit(fans: &[Fan]) -> String {
    // Widths are in tenths of a card, with the gap that follows a fan.
    let widths: Vec<usize> = fans.iter().map(|fan| 7 + 6 * fan.count).collect();
    let rows_at = |across: usize| {
        let wrap = |(rows, used), &width| if used + width > across { (rows + 1, width) } else { (rows, used + width) };
        widths.iter().fold((1, 0), wrap).0
    };
    let widest = widths.iter().copied().max().unwrap_or(10);
    let across = |rows| (widest..).find(|&across| rows_at(across) <= rows).unwrap_or(widest);
    format!("--one:{};--two:{};--three:{}", across(1), across(2), across(3))
}

fn spread(play: Play<Cheat>, Fan { seat, first, count }: Fan) -> impl IntoView {
    let cards = (first..first + count).map(|index| slot(play, Spot(seat, index as u8))).collect_view();
    let players = play.players.get_untracked();
    view! {
        <div class="fan" role="group" aria-label=players.name(seat)>
            <div>{cards}</div>
            <Avatar player=players.get(seat) />
        </div>
    }
}

fn slot(play: Play<Cheat>, spot: Spot) -> impl IntoView {
    let turned = Memo::new(move |_| {
        let view = play.view.read();
        let pile = on_show(&view);
        let card = (*pile.stacks.iter().find(|stack| stack.seat == spot.0)?.cards.get(usize::from(spot.1))?)?;
        Some((card, view.board.true_as(pile.rank).contains(card)))
    });
    let picking = Memo::new(move |_| {
        let view = play.view.read();
        let own_pick = view.seat.is_some() || play.players.read().is_person(view.board.turn);
        view.board.phase == Phase::Pick && own_pick && play.asked.get()
    });
    let allowed = move || play.view.read().allows(Action::Turn(spot));
    let button = move || {
        let name = play.players.read().name(spot.0);
        view! {
            <button
                type="button"
                aria-label=t!("cheat-turn-card", name = name, number = spot.1 + 1)
                disabled=move || !play.live.get()
                data-move=move || (play.live.get() && allowed()).then_some("turn")
                on:click=move |_| play.act(Action::Turn(spot))
            />
        }
    };
    view! {
        <span
            class="laid"
            class:on-offer=move || picking.get() && allowed()
            class:trembling=move || play.view.read().board.phase == Phase::Turning(spot)
        >
            {move || turned.get().map_or_else(|| Back().into_any(), |(card, honest)| verdict(card, honest))}
            {move || picking.get().then(button)}
        </span>
    }
}

/// A card that has been turned over, marked true or false.
pub fn verdict(card: Card, honest: bool) -> AnyView {
    let (icon, word) = if honest { (LuCheck, t!("cheat-true")) } else { (LuX, t!("cheat-false")) };
    view! {
        <span class="overturned" class:lie=!honest>
            <Face card />
            <span class="stamp" role="img" aria-label=word><Icon icon /></span>
        </span>
    }
    .into_any()
}
