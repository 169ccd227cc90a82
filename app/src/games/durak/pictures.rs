//! Durak where nobody is playing: its rules diagram and its ending.

use engine::games::durak::Board;
use engine::kit::cards::Card;
use engine::kit::cards::Rank::{King, Seven, Six, Ten};
use engine::kit::cards::Suit::{Clubs, Hearts, Spades};
use engine::{Outcome, Seat};
use leptos::prelude::*;

use crate::ui::art::Sprite;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::card::{Face, examples};

pub fn diagram() -> AnyView {
    let beaten = |attack, cover| pair(attack, Some(cover)).into_any();
    let by_suit = (beaten(Card::new(Seven, Spades), Card::new(Ten, Spades)), t!("durak-diagram-suit"));
    let by_trump = (beaten(Card::new(King, Clubs), Card::new(Six, Hearts)), t!("durak-diagram-trump"));
    examples("durak-diagram", vec![by_suit, by_trump])
}

pub fn ending(board: &Board, outcome: &Outcome, players: &Players) -> AnyView {
    let fool = |&seat: &Seat| {
        let epaulettes = if seat == board.bout.defender { board.epaulettes().min(2) } else { 0 };
        view! {
            <span class="fool">
                <Avatar player=players.get(seat) />
                <Sprite id="fools-cap" class="cap" />
                {(0..epaulettes).map(|_| view! { <Sprite id="epaulette" class="epaulette" /> }).collect_view()}
            </span>
        }
    };
    let fools = &outcome.losers;
    let headline = match fools.len() {
        0 => t!("durak-draw"),
        count => t!("durak-fool", count = count, names = players.names(fools)),
    };
    view! {
        <div class="fools">{fools.iter().map(fool).collect_view()}</div>
        <h2>{headline}</h2>
        <figure class="last-bout">
            {board.bout.pairs.iter().map(|played| pair(played.attack, played.cover)).collect_view()}
            {(!board.bout.pairs.is_empty()).then(|| view! { <figcaption><small>{t!("durak-last-bout")}</small></figcaption> })}
        </figure>
    }
    .into_any()
}

fn pair(attack: Card, cover: Option<Card>) -> impl IntoView {
    view! {
        <div class="pair">
            <Face card=attack />
            {cover.map(|card| view! { <span class="cover-card"><Face card /></span> })}
        </div>
    }
}
