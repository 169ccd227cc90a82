//! The chips that switch from one company to another.

use leptos::prelude::*;
use records::roster::Roster;

use super::seating::Seating;
use crate::ui::avatar::Players;

/// How many of its people stand for a company that has no name.
const NAMED_AFTER: usize = 2;

pub fn chips(seating: Seating) -> AnyView {
    let roster = seating.roster;
    let titles = Memo::new(move |_| {
        roster.with(|roster| (0..roster.companies.len()).map(|company| title(roster, company)).collect::<Vec<_>>())
    });
    let chip = move |(company, title): (usize, String)| {
        let is_current = move || (roster.read().current == company).to_string();
        let switch = move |_| seating.regroup(|roster| roster.switch(company));
        view! { <button type="button" class="chip" aria-pressed=is_current on:click=switch><span>{title}</span></button> }
    };
    (move || titles.get().into_iter().enumerate().map(chip).collect_view()).into_any()
}

/// "Family · 4", or for want of a name "Anna, Boris… · 4".
fn title(roster: &Roster, company: usize) -> String {
    let names = Players::new(roster.members(company)).all_names();
    let name = match roster.companies[company].name.trim() {
        "" if names.is_empty() => t!("company-new"),
        "" if names.len() > NAMED_AFTER => names[..NAMED_AFTER].join(", ") + "…",
        "" => names.join(", "),
        name => name.into(),
    };
    format!("{name} · {}", names.len())
}
