//! The middle of the table: the stock, the move that others may still answer, and a word on it.

use engine::games::merchant::{Board, Merchant, Move, Phase, Pile, Target};
use engine::kit::cards::Card;
use engine::kit::twins::{Twin, twins};
use icondata_lu::LuLightbulb;
use leptos::prelude::*;

use super::words;
use crate::contract::Play;
use crate::ui::avatar::Avatar;
use crate::ui::card::{Back, Face};
use crate::ui::card_words::Sentence;
use crate::ui::controls::Icon;
use crate::ui::motion::Spot;

/// `hint` takes the place of the caption, and `chooser` goes under either.
#[component]
pub fn Counter(play: Play<Merchant>, hint: Memo<Option<String>>, chooser: Memo<Option<String>>) -> impl IntoView {
    let stock = Memo::new(move |_| play.view.read().board.stock);
    let cards = Memo::new(move |_| in_play(&play.view.read().board));
    let first_reply = Memo::new(move |_| cards.read().len().saturating_sub(play.view.read().board.turn.replies.len()));
    let caption = Memo::new(move |_| words::caption(&play.view.read().board, &play.players.read()));
    let is_offer = Memo::new(move |_| matches!(play.view.read().board.phase, Phase::Offer(_, Target::Player(_))));
    let is_bare = move || cards.read().is_empty() && hint.read().is_none();
    let mover = Memo::new(move |_| is_bare().then(|| play.view.read().board.turn.mover));
    let players = play.players.get_untracked();
    let private = play.view.read_untracked().seat.is_some() && !play.is_replay;
    let card = move |twin: Twin<Card>| {
        let is_reply = move || cards.read().iter().skip(first_reply.get()).any(|other| *other == twin);
        view! { <span class:reply=is_reply><Face card=twin /></span> }
    };
    let words = move || match hint.get() {
        Some(text) => {
            view! { <p class="tip" data-secret=private><Icon icon=LuLightbulb /> " " <Sentence text /></p> }.into_any()
        }
        None => {
            let terms = is_offer.get().then(|| view! { <small>{t!("merchant-offer-terms")}</small> });
            view! { <p><Sentence text=caption.get() /> {terms}</p> }.into_any()
        }
    };
    view! {
        <div class="counter" class:hinting=move || hint.read().is_some()>
            <div class="to-draw" role="img" aria-label=move || t!("cards-in-stock", count = stock.get()) data-spot=Spot::Stock.name()>
                <Show when=move || stock.get() != 0><Back /></Show>
                <b>{stock}</b>
            </div>
            <div class="on-counter">
                <For each=move || cards.get() key=|twin| *twin children=card />
                {move || mover.get().map(|seat| view! { <Avatar player=players.get(seat) /> })}
            </div>
            <div class="word" role="status">
                {words}
                {move || chooser.get().map(|call| view! { <p class="chooser">{call}</p> })}
            </div>
            <span class="edge" data-spot=Spot::Discard.name() />
        </div>
    }
}

/// The move's own cards, and then those played on it.
fn in_play(board: &Board) -> Vec<Twin<Card>> {
    let own: Vec<Card> = match (board.turn.pending, &board.phase) {
        (Some(Move::Bank { points, king }), _) => (points + king).iter().collect(),
        (Some(Move::Deal { king, other, .. }), _) => (Pile::from(king) + other).iter().collect(),
        (_, Phase::Offer(king, _)) => vec![*king],
        _ => board.turn.raid.into_iter().collect(),
    };
    twins(own.into_iter().chain(board.turn.replies.iter().map(|reply| reply.card)))
}
