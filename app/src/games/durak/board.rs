//! The public facts on the screen: the players, the stock, the discard and the bout.

use engine::games::durak::{Action, Board, Durak, Phase, open_hand};
use engine::kit::cards::Card;
use engine::{Happening, Seat};
use icondata_lu::{LuChevronsRight, LuHand, LuShield, LuSword};
use leptos::prelude::*;

use crate::contract::Play;
use crate::ui::avatar::Avatar;
use crate::ui::card::{Back, Face, SuitSign};
use crate::ui::card_words::written;
use crate::ui::controls::Icon;
use crate::ui::hand::sorted;
use crate::ui::motion::Spot;
use crate::ui::seats::SeatLook;
use crate::ui::table::{CardTable, Sitter};

/// The whole table. `aim` is the card that the defender has picked up, if any.
#[component]
pub fn Felt(play: Play<Durak>, aim: Signal<Option<Card>>) -> impl IntoView {
    let sitter = Callback::new(move |seat| sitter(&play.view.read().board, seat));
    view! {
        <section class="board card-table durak">
            <CardTable seating=play.seating() sitter aside={view! { <Piles play /> }.into_any()}>
                <Bout play aim />
            </CardTable>
        </section>
    }
}

/// In a challenge, the other player's cards, which are played face up.
pub fn rivals_hand(play: Play<Durak>) -> Option<AnyView> {
    let board = play.view.get_untracked().board;
    let rival = play.view.read_untracked().seat?.left(board.places.len());
    let held =
        move || open_hand(&play.history().iter().filter_map(Happening::event).cloned().collect::<Vec<_>>(), rival);
    untrack(held)?;
    let cards = Memo::new(move |_| sorted(held().unwrap_or_default().iter().collect(), board.trump.suit()));
    let label = t!("durak-open-hand", name = play.players.read_untracked().name(rival));
    let row = view! {
        <div class="rivals-hand" role="group" aria-label=label>
            {move || cards.get().into_iter().map(|card| view! { <span><Face card /></span> }).collect_view()}
        </div>
    };
    Some(row.into_any())
}

fn sitter(board: &Board, seat: Seat) -> Sitter {
    let (place, bout) = (board.places[seat.index()], &board.bout);
    let role = match (seat == bout.attacker, seat == bout.defender) {
        (true, _) => Some((LuSword, t!("durak-role-attacks"))),
        (_, true) if bout.taking => Some((LuHand, t!("durak-role-takes"))),
        (_, true) => Some((LuShield, t!("durak-role-defends"))),
        _ => None,
    };
    let look = SeatLook {
        caption: place.out.map(|place| t!("place", place = place)).unwrap_or_default(),
        role,
        team: board.team(seat),
        active: seat == if board.phase == Phase::Lead { bout.attacker } else { bout.defender },
        out: place.out.is_some(),
    };
    Sitter { look, cards: place.cards.into(), laid_out: false }
}

#[component]
fn Bout(play: Play<Durak>, aim: Signal<Option<Card>>) -> impl IntoView {
    let attacks =
        Memo::new(move |_| play.view.read().board.bout.pairs.iter().map(|pair| pair.attack).collect::<Vec<_>>());
    let coming = move || {
        let (view, players) = (play.view.read(), play.players.read());
        let bout = &view.board.bout;
        let words = t!("durak-coming", attacker = players.name(bout.attacker), defender = players.name(bout.defender));
        bout.pairs.is_empty().then(|| {
            view! {
                <div class="coming">
                    <Avatar player=players.get(bout.attacker) />
                    <Icon icon=LuChevronsRight />
                    <Avatar player=players.get(bout.defender) />
                    <p>{words}</p>
                </div>
            }
        })
    };
    view! {
        <div class="bout" role="group" aria-label=t!("durak-bout") style=move || grid(attacks.read().len())>
            <For each=move || attacks.get() key=|attack| *attack let(attack)>
                <Pair play attack aim />
            </For>
            {coming}
        </div>
    }
}

/// The grid's style, by which the stylesheet sizes the cards to fit this many pairs in one row or in two.
fn grid(pairs: usize) -> String {
    format!("--pairs:{};--half:{}", pairs.max(1), pairs.div_ceil(2).max(1))
}

#[component]
fn Pair(play: Play<Durak>, attack: Card, aim: Signal<Option<Card>>) -> impl IntoView {
    let cover = Memo::new(move |_| play.view.read().board.bout.pairs.iter().find(|pair| pair.attack == attack)?.cover);
    let target = move || {
        let beat = Action::Beat { card: aim.get().filter(|_| cover.get().is_none())?, target: attack };
        let fits = play.view.read().allows(beat);
        Some(view! {
            <button
                type="button"
                class="target"
                class:fits=fits
                aria-label=t!("durak-beat-card", card = written(attack))
                data-move=fits.then_some("target")
                on:click=move |_| play.act(beat)
            />
        })
    };
    view! {
        <div class="pair" data-drop=move || cover.get().is_none().then(|| attack.to_string())>
            <Face card=attack />
            {move || cover.get().map(|card| view! { <span class="cover-card"><Face card /></span> })}
            {target}
        </div>
    }
}

#[component]
fn Piles(play: Play<Durak>) -> impl IntoView {
    let board = play.view.get_untracked().board;
    let stock = Memo::new(move |_| play.view.read().board.stock);
    let discarded = Memo::new(move |_| play.view.read().board.discarded);
    view! {
        <div class="piles">
            <div class="stock">
                <span class="slot" data-spot=Spot::Stock.name()><SuitSign suit=board.trumps() /></span>
                <Show when=move || stock.get() != 0>
                    <span class="turned-up"><Face card=board.trump /></span>
                </Show>
                <Show when=move || { stock.get() > 1 }><Back /></Show>
            </div>
            <p>
                <b>{t!("cards-trumps")} <SuitSign suit=board.trumps() /></b>
                <small>{move || t!("durak-stock", count = stock.get())}</small>
            </p>
            <div class="discard" role="img" aria-label=move || t!("durak-discard", count = discarded.get())>
                <span class="slot" data-spot=Spot::Discard.name() />
                <Show when=move || discarded.get() != 0><Back /><Back /></Show>
            </div>
        </div>
    }
}
