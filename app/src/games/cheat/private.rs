//! One player's screen: their hand, the rank to name, and their answer. A lie takes the same gestures as
//! the truth, so nothing is ever chosen for them.

use engine::games::cheat::{Action, Cheat, Event, MOST_LAID, Phase, Refusal};
use engine::kit::cards::{Card, Cards, Rank};
use leptos::prelude::*;

use super::board::felt;
use super::{DoubtButtons, words};
use crate::contract::{Actions, Play};
use crate::store::hands::Order;
use crate::ui::card_words::index;
use crate::ui::controls::Move;
use crate::ui::hand::{CardLook, Dropped, Hand, sorted};

pub fn screen(play: Play<Cheat>) -> AnyView {
    let (picked, named) = (RwSignal::new(Cards::NONE), RwSignal::new(None::<Rank>));
    // Cards that were thrown before a rank was named go as soon as one is.
    let (dragging, thrown) = (RwSignal::new(false), RwSignal::new(false));
    let forget = move || (picked.set(Cards::NONE), named.set(None), thrown.set(false));
    Effect::watch(move || play.view.track(), move |_, _, _| forget(), false);
    let asked_to = move |phase| Memo::new(move |_| play.asked.get() && play.view.read().board.phase == phase);
    let (opening, answering) = (asked_to(Phase::Open), asked_to(Phase::Answer));
    let laying = move || opening.get() || answering.get();
    let fresh = Memo::new(move |_| picked_up(&play.recap.read()));

    let action = Memo::new(move |_| {
        let action =
            if opening.get() { Action::Open(picked.get(), named.get()?) } else { Action::Believe(picked.get()) };
        play.view.read().allows(action).then_some(action)
    });
    let lay = move || action.get().map_or((), |action| play.act(action));
    let ready = Signal::derive(move || play.live.get() && action.get().is_some());

    let look = Callback::new(move |card: Card| CardLook {
        picked: picked.get().contains(card),
        playable: play.live.get() && laying() && !picked.get().contains(card) && picked.get().len() < MOST_LAID,
        fresh: fresh.get().contains(card),
        ..CardLook::default()
    });
    let on_tap = Callback::new(move |card: Card| match picked.get() {
        cards if cards.contains(card) => {
            picked.set(cards - card);
            thrown.set(false);
        }
        _ if !laying() => play.refuse(&Refusal::NotNow),
        cards if cards.len() == MOST_LAID => play.refuse(&Refusal::TooMany),
        cards => picked.set(cards | card),
    });
    let on_drop = Callback::new(move |Dropped { card, landing }| {
        if !picked.get().contains(card) {
            on_tap.run(card);
        }
        if !picked.get().contains(card) {
            return;
        }
        // A flick may happen to end on a rank that it wasn't meant for.
        let rank = landing
            .on
            .filter(|_| !landing.is_flick)
            .and_then(|name| Rank::ALL.into_iter().find(|&rank| index(rank) == name));
        named.set(rank.or(named.get()));
        if ready.get() { lay() } else { thrown.set(true) }
    });
    let on_name = Callback::new(move |rank| {
        named.set(Some(rank));
        if thrown.get() && ready.get() {
            lay();
        }
    });

    let open_words = move || match (picked.get().len(), named.get()) {
        (0, _) => t!("cheat-pick-cards"),
        (_, None) => t!("cheat-name-rank"),
        (count, Some(rank)) => t!("cheat-open", claim = words::claim(rank, count)),
    };
    let naming = Memo::new(move |_| opening.get() && (dragging.get() || !picked.get().is_empty()));
    view! {
        {felt(play, move || naming.get().then(|| view! { <Ranks play named on_name /> }.into_any()))}
        <Hand cards=Signal::derive(move || sorted(play.view.read().hand.iter().collect(), None)) usual=Order::Rank look on_tap on_drop dragging />
        <Actions>
            <Show when=move || opening.get()>
                <Move name="open" main=true enabled=ready on_tap=lay>{open_words}</Move>
            </Show>
            <Show when=move || answering.get()>
                <DoubtButtons play />
                <Move name="believe" main=true enabled=ready on_tap=lay>
                    {t!("cheat-believe")}
                    <small>{move || t!("cheat-believe-hint", count = picked.get().len())}</small>
                </Move>
            </Show>
        </Actions>
    }
    .into_any()
}

#[component]
fn Ranks(play: Play<Cheat>, named: RwSignal<Option<Rank>>, on_name: Callback<Rank>) -> impl IntoView {
    let board = play.view.get_untracked().board;
    let button = |rank: Rank| {
        let gone = board.fours.contains(&rank);
        let name = if gone { t!("cheat-rank-gone", ranks = words::ranks(rank)) } else { words::ranks(rank) };
        view! {
            <button
                type="button"
                class:gone=gone
                aria-label=format!("{}, {name}", index(rank))
                aria-pressed=move || (named.get() == Some(rank)).to_string()
                data-move=move || (play.live.get() && named.get().is_none()).then_some("rank")
                data-drop=index(rank)
                on:click=move |_| on_name.run(rank)
            >
                {index(rank)}
            </button>
        }
    };
    view! {
        <div class="ranks" data-secret role="group" aria-label=t!("cheat-name-rank") style=format!("--ranks:{}", board.ranks().count())>
            <p>{t!("cheat-name-any")}</p>
            <div>{board.ranks().map(button).collect_view()}</div>
        </div>
    }
}

/// Cards that came from a pile since the player last looked. The deal doesn't count: all would be marked.
fn picked_up(recap: &[Event]) -> Cards {
    let got = recap.windows(2).map(|pair| match pair {
        [Event::PickedUp { .. }, Event::Got { cards }] => *cards,
        _ => Cards::NONE,
    });
    got.collect()
}
