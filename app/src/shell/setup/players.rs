//! Who plays, in seat order, and who else could.

use engine::{Player, Setup};
use icondata_lu::{LuArrowDownUp, LuPlus, LuUsers};
use leptos::prelude::*;

use super::paste::PasteNames;
use super::seating::Seating;
use super::{companies, fit, people, seat};
use crate::store::roster::seed;
use crate::ui::avatar::{Avatar, Players as Names};
use crate::ui::controls::{Icon, Round};

/// A game that takes more than this many offers quicker ways to seat them.
const SMALL_TABLE: usize = 8;

#[component]
pub fn Players(seating: Seating, setup: RwSignal<Setup>) -> impl IntoView {
    let Seating { game, roster, table } = seating;
    let most = *game.meta.seats.end();
    let names = Memo::new(move |_| Names::new(table.read().seats.clone()));
    let count = Memo::new(move |_| table.read().seats.len());
    let (reordering, managing) = (RwSignal::new(false), RwSignal::new(false));

    let sitting_out = Memo::new(move |_| table.read().sitting_out(&roster.read()));
    let absent = Memo::new(move |_| table.read().absent(&roster.read()));
    let add_person = move |_| seating.edit(|table, roster| table.add_person(roster, seed()));
    let add_bot = move |_| seating.edit(|table, roster| table.add_bot(roster, seed()));
    let add_all = move |_| {
        seating.edit(|table, roster| {
            for person in table.absent(roster) {
                if table.has_room() {
                    table.sit(roster, &person.id);
                }
            }
        });
    };

    view! {
        <section class="panel players">
            <header>
                <h2>{t!("setup-players")}</h2>
                <Round icon=LuUsers label=t!("people") on_tap=move || managing.set(true) />
                <Round icon=LuArrowDownUp label=t!("setup-reorder") pressed=reordering on_tap=move || *reordering.write() ^= true />
                <small>{t!("setup-players-hint")}</small>
            </header>
            <Show when=move || { roster.read().companies.len() > 1 }>
                <div class="chips companies">{companies::chips(seating)}</div>
            </Show>
            {(most > SMALL_TABLE).then(|| view! { <div class="chips"><HeadCount seating /> <PasteNames most seating /></div> })}
            <ol data-meaning=count>
                <For each=move || 0..count.get() key=|index| *index let(index)>
                    <seat::Row seating names index reordering />
                </For>
            </ol>
            {crate::shell::medals::in_setup(game, names)}
            <Show when=move || !sitting_out.read().is_empty()>
                <div class="sitting-out" role="group" aria-label=t!("setup-who-plays")>
                    <p><b>{t!("setup-who-plays")}</b> " " <small>{t!("setup-sitting-out")}</small></p>
                    <div class="chips">{move || offers(seating, sitting_out.get())}</div>
                </div>
            </Show>
            {fit::note(seating, setup)}
            <Show when=move || table.read().has_room()>
                <div class="chips">
                    <button type="button" class="chip" on:click=add_person><Icon icon=LuPlus /> {t!("setup-add-person")}</button>
                    <Show when=move || { !game.meta.bots.is_empty() && count.get() < most }>
                        <button type="button" class="chip" on:click=add_bot><Icon icon=LuPlus /> {t!("bot")}</button>
                    </Show>
                    <Show when=move || { most > SMALL_TABLE && absent.read().len() > 2 }>
                        <button type="button" class="chip" on:click=add_all><Icon icon=LuUsers /> {t!("setup-add-all")}</button>
                    </Show>
                    {move || offers(seating, absent.get())}
                </div>
            </Show>
        </section>
        <Show when=move || managing.get()>{people::sheet(seating, managing)}</Show>
    }
}

/// A chip for each of `people`. A tap seats that person.
fn offers(seating: Seating, people: Vec<Player>) -> Vec<AnyView> {
    // The seated players' names are included, so that a namesake of theirs is told apart.
    let names = Names::new([&people[..], &seating.table.read().seats].concat()).all_names();
    let chip = |(player, name): (Player, String)| {
        let id = player.id.clone();
        let sit = move |_| seating.edit(|table, roster| table.sit(roster, &id));
        view! { <button type="button" class="chip person" on:click=sit><Avatar player /> <span>{name}</span></button> }
            .into_any()
    };
    people.into_iter().zip(names).map(chip).collect()
}

#[component]
fn HeadCount(seating: Seating) -> impl IntoView {
    let count = Memo::new(move |_| seating.roster.with(|roster| roster.members(roster.current).len()));
    let choice = move |people: usize| view! { <option value=people prop:selected=move || count.get() == people>{people}</option> };
    let resize = move |event| {
        if let Ok(people) = event_target_value(&event).parse() {
            seating.regroup(|roster| roster.resize(people, seed()));
        }
    };
    let seats = &seating.game.meta.seats;
    view! {
        <label class="chip select">
            <span aria-hidden="true">{move || t!("filter-people", count = count.get())}</span>
            <select aria-label=t!("setup-count") on:change=resize>
                // This hidden option is selected for a count that the game doesn't take, so that picking any
                // other fires `change`.
                <option hidden disabled prop:selected=move || !seats.contains(&count.get()) />
                {seats.clone().map(choice).collect_view()}
            </select>
        </label>
    }
}
