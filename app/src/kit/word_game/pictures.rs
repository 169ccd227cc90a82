//! The forms' signs, the rules diagram and the ending.

use engine::Outcome;
use engine::games::word_cards::{Form, Played, View};
use engine::kit::packs::WORDS;
use icondata_lu::{LuDrama, LuMessageCircle, LuPencil};
use leptos::prelude::*;
use list_text::Item;
use records::lists::List;

use super::teams;
use crate::kit::talk;
use crate::store::lists;
use crate::ui::avatar::Players;
use crate::ui::controls::Icon;

pub fn form_icon(form: Form) -> AnyView {
    let icon = match form {
        Form::Explain => LuMessageCircle,
        Form::Mime => LuDrama,
        Form::Draw => LuPencil,
    };
    view! { <Icon icon /> }.into_any()
}

pub fn diagram() -> AnyView {
    let card = |red: u8, called: u8| {
        let line = |number: u8| view! { <b class:red={number == red} class:called={number == called}>{number}</b> };
        view! { <span class="little-card">{(1..=6).map(line).collect_view()}</span> }.into_any()
    };
    talk::diagram(vec![
        (card(0, 3), t!("word-cards-diagram-number")),
        (
            view! { <span class="little-forms">{Form::ALL.map(form_icon)}</span> }.into_any(),
            t!("word-cards-diagram-forms"),
        ),
        (card(5, 5), t!("word-cards-diagram-red")),
    ])
}

pub fn ending(View { board, hat, .. }: &View, outcome: &Outcome, players: &Players) -> AnyView {
    let headline = match outcome.winners.first().and_then(|&seat| board.team_of(seat)) {
        _ if board.beats_record() => Some(t!("new-record")),
        _ if board.options.together => Some(t!("word-cards-scored", count = board.team().cards)),
        Some(team) => Some(t!("word-cards-winners", team = teams::name(&board.teams[team].badge))),
        None => None,
    };
    let last_word = board.last.as_ref().filter(|played| !matches!(played, Played::Scored(..)));
    view! {
        {talk::podium("word-cards", players, &outcome.winners, headline)}
        {teams::scores(board, None)}
        {last_word.map(|played| view! { <small>{super::played_words(played, players)}</small> })}
        {super::keepsake::button(board, players)}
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
            let name = lists.free_name(&t!("word-cards-preset-hat"));
            lists.lists.push(List { name, pack: WORDS.id.into(), on: false, items: items.get_value() });
        });
    };
    view! {
        <button type="button" class="button" data-testid="keep-hat" disabled=move || kept.read().is_some() on:click=keep>
            {move || kept.get().map_or_else(|| t!("word-cards-keep-hat"), |name| t!("word-cards-hat-kept", name = name))}
        </button>
    }
    .into_any()
}
