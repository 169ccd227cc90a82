//! The top of the result screen.

use engine::Outcome;
use engine::kit::packs::WORDS;
use engine::kit::word_game::{Played, View};
use leptos::prelude::*;
use list_text::Item;
use records::lists::List;

use super::{teams, words};
use crate::kit::talk;
use crate::store::lists;
use crate::ui::avatar::Players;

pub fn of(game: &str, View { board, hat, .. }: &View, outcome: &Outcome, players: &Players) -> AnyView {
    let headline = match outcome.winners.first().and_then(|&seat| board.team_of(seat)) {
        _ if board.beats_record() => Some(t!("new-record")),
        _ if board.emptied_in.is_some() && !board.merged => Some(t!("word-game-emptied")),
        _ if board.options.together => Some(t!("word-game-scored", count = board.team().cards)),
        Some(team) => Some(t!("word-game-winners", team = teams::name(&board.teams[team].badge))),
        None => None,
    };
    let last_word = board.last.as_ref().filter(|played| !matches!(played, Played::Scored(..)));
    view! {
        {talk::podium(game, players, &outcome.winners, headline)}
        {teams::scores(board, None)}
        {last_word.map(|played| view! { <small>{words::played(played, players)}</small> })}
        {(!hat.is_empty()).then(|| keep_hat(hat))}
    }
    .into_any()
}

/// The offer to keep the hat's words as a list. The list starts switched off, since they have only just been played.
fn keep_hat(hat: &[String]) -> AnyView {
    let items = StoredValue::new(hat.iter().map(|word| Item::of(word)).collect::<Vec<_>>());
    let kept = Memo::new(move |_| {
        lists::get()
            .lists
            .iter()
            .find(|list| items.with_value(|items| list.items == *items))
            .map(|list| list.name.clone())
    });
    let keep = move |_| {
        lists::change(|lists| {
            let name = lists.free_name(&t!("word-game-hat-list"));
            lists.lists.push(List { name, pack: WORDS.id.into(), on: false, items: items.get_value() });
        });
    };
    view! {
        <button type="button" class="button" data-testid="keep-hat" disabled=move || kept.read().is_some() on:click=keep>
            {move || kept.get().map_or_else(|| t!("word-game-keep-hat"), |name| t!("word-game-hat-kept", name = name))}
        </button>
    }
    .into_any()
}
