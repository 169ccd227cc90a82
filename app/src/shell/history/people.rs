//! Everybody who has played, and a sheet with each one's figures for each game.

use engine::Seat;
use leptos::prelude::*;
use records::history::{Figures, figures, personal_best};

use super::{Book, games, words};
use crate::contract::{Entry, registry};
use crate::shell::medals;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::sheet::Sheet;

pub(super) fn section(book: Book) -> AnyView {
    // The id and the name of whoever's sheet is open.
    let open = RwSignal::new(None::<(String, String)>);
    let faces = move || {
        let all = figures(&book.roster.read_value(), book.history.read().games(), None);
        let players = Players::new(all.iter().map(|(person, _)| person.clone()).collect());
        let face = |(seat, (_, figures)): (Seat, &(_, Figures))| {
            let (player, name) = (players.get(seat), players.name(seat));
            let chosen = Some((player.id.clone(), name.clone()));
            view! {
                <button type="button" data-testid="person" on:click=move |_| open.set(chosen.clone())>
                    <Avatar player />
                    <b>{name}</b> " "
                    <small>{words::wins_or_games(figures)}</small>
                </button>
            }
        };
        let faces = Seat::all(all.len()).zip(&all).map(face).collect_view();
        (!all.is_empty())
            .then(|| view! { <h2>{t!("history-people")}</h2> <div class="regulars">{faces}</div> }.into_any())
    };
    let sheet = move |(id, name): (String, String)| {
        let rows: Vec<_> = registry::all().iter().filter_map(|game| row(book, game, &id)).collect();
        view! { <Sheet title=name on_close=move || _ = open.try_set(None)><ul class="person-figures">{rows}</ul></Sheet> }.into_any()
    };
    (faces, move || open.get().map(sheet)).into_any()
}

fn row(book: Book, game: &Entry, id: &str) -> Option<AnyView> {
    let (roster, history) = (book.roster.read_value(), book.history.read());
    let all = figures(&roster, history.games(), Some(game.meta.id));
    let (person, Figures { games, wins, lasts, .. }) = all.into_iter().find(|(person, _)| person.id == id)?;
    let mut counts = vec![t!("history-games", count = games)];
    counts.extend((wins > 0).then(|| t!("history-wins", count = wins)));
    counts.extend((lasts > 0).then(|| t!("history-lasts", count = lasts)));
    let best = personal_best(&roster, history.games(), game.meta.id, game.highlight_kinds, id);
    let best = best.and_then(|highlight| words::deed(game.meta.id, highlight));
    let against_bots = Some(history.against_bots().of(&roster, game.meta.id, &person)).filter(|it| !it.is_empty());
    let row = view! {
        <li>
            {games::thumbnail(game.meta.id)}
            <div style=format!("--won:{}%;--last:{}%", wins * 100 / games, lasts * 100 / games)>
                <b>{game.word("name")}</b> " "
                <small>{counts.join(" · ")}</small>
                {best.map(|deed| view! { " " <small>{t!("history-best", deed = deed)}</small> })}
                {against_bots.map(medals::row)}
            </div>
        </li>
    };
    Some(row.into_any())
}
