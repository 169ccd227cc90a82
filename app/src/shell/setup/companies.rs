//! The chips that switch from one company to another.

use engine::Player;
use leptos::prelude::*;

use super::seating::Seating;
use crate::text;
use crate::ui::avatar::{Faces, Players};

pub fn chips(seating: Seating) -> AnyView {
    let roster = seating.roster;
    let count = Memo::new(move |_| roster.read().companies.len());
    let chip = move |company: usize| {
        let is_current = move || (roster.read().current == company).to_string();
        let switch = move |_| seating.regroup(|roster| roster.switch(company));
        let shown = Memo::new(move |_| {
            let roster = roster.read();
            (roster.companies.get(company).map(|company| company.name.trim().to_owned()), roster.members(company))
        });
        view! {
            <button type="button" class="chip" aria-pressed=is_current on:click=switch>
                {move || shown.with(|(name, members)| face(name.as_deref().unwrap_or_default(), members))}
            </button>
        }
    };
    (move || (0..count.get()).map(chip).collect_view()).into_any()
}

/// "Family · 4"; or, for want of a name, its people's pictures.
fn face(name: &str, members: &[Player]) -> AnyView {
    let words = match (name, members.len()) {
        ("", 0) => t!("company-new"),
        ("", count) => {
            let (players, names) = (members.to_vec(), text::listed(Players::new(members.to_vec()).all_names()));
            return view! { <Faces players /> <span role="img" aria-label=names>{count}</span> }.into_any();
        }
        (name, count) => format!("{name} · {count}"),
    };
    view! { <span class="words">{words}</span> }.into_any()
}
