//! Marking the small children who can't read yet.

use engine::{Player, Seat};
use leptos::prelude::*;

use super::seating::Seating;
use crate::store::settings;
use crate::ui::avatar::{Avatar, Players};

/// For the table. It is asked only with children.
pub fn at_table(seating: Seating) -> AnyView {
    let players = Memo::new(move |_| seating.table.read().seats.clone());
    let is_asked = Memo::new(move |was_asked: Option<&bool>| {
        let is_marked = players.read().iter().any(|player| player.cant_read);
        // It stays once shown, so that nothing moves under a finger that changes its mind.
        was_asked == Some(&true) || is_marked || settings::get().children
    });
    let mark = Callback::new(move |(seat, cant_read)| {
        seating.edit(|table, roster| table.set_cant_read(roster, seat, cant_read));
    });
    (move || is_asked.get().then(|| question(players, mark))).into_any()
}

/// For the company, on the People sheet.
pub fn in_company(seating: Seating) -> AnyView {
    let people = Memo::new(move |_| seating.roster.with(|roster| roster.members(roster.current)));
    let mark = Callback::new(move |(index, cant_read): (usize, bool)| {
        if let Some(person) = people.get_untracked().get(index) {
            seating.regroup(|roster| roster.set_cant_read(&person.id, cant_read));
        }
    });
    let has_people = Memo::new(move |_| !people.read().is_empty());
    (move || has_people.get().then(|| question(people, mark))).into_any()
}

fn question(people: Memo<Vec<Player>>, mark: Callback<(usize, bool)>) -> AnyView {
    let names = Memo::new(move |_| Players::new(people.get()));
    let count = Memo::new(move |_| people.read().len());
    let chip = move |index: usize| {
        let seat = Seat(index as u8);
        let person = Memo::new(move |_| names.read().get(seat));
        let toggle = move |_| {
            let cant_read = !person.read().cant_read;
            // The child hears the others' words and tasks too.
            if cant_read {
                settings::change(|settings| settings.children = true);
            }
            mark.run((index, cant_read));
        };
        view! {
            <button type="button" class="chip person" aria-pressed=move || person.read().cant_read.to_string() on:click=toggle>
                {move || view! { <Avatar player=person.get() /> }}
                <span>{move || names.read().name(seat)}</span>
            </button>
        }
        .into_any()
    };
    view! {
        <div class="non-readers" role="group" aria-label=t!("people-cant-read") data-testid="cant-read">
            <p><b>{t!("people-cant-read")}</b> " " <small>{t!("people-cant-read-hint")}</small></p>
            <div class="chips" data-meaning=count>{move || (0..count.get()).map(chip).collect::<Vec<_>>()}</div>
        </div>
    }
    .into_any()
}
