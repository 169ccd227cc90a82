//! The sheet of everybody whom the phone knows: who is in which company, renaming and forgetting.

use engine::Player;
use icondata_lu::{LuCheck, LuPencil, LuPlus, LuTrash2};
use leptos::prelude::*;
use records::limits::LONGEST_NAME;
use records::roster::Roster;

use super::seating::Seating;
use super::{companies, readers, seat};
use crate::platform::page;
use crate::store::roster::seed;
use crate::ui::avatar::{self, Avatar, Players};
use crate::ui::controls::{Icon, Round};
use crate::ui::sheet::Sheet;

/// Something that was deleted. It can be undone until anything else changes.
#[derive(Clone)]
struct Deletion {
    words: String,
    before: Roster,
    after: Roster,
}

#[derive(Clone, Copy)]
struct People {
    seating: Seating,
    /// The ids of those who have been shown. They keep their places, so that nobody moves away from under a finger.
    order: Memo<Vec<String>>,
    deletions: RwSignal<Vec<Deletion>>,
}

pub fn sheet(seating: Seating, open: RwSignal<bool>) -> AnyView {
    let roster = seating.roster;
    let order = Memo::new(move |before: Option<&Vec<String>>| {
        let mut order = before.cloned().unwrap_or_default();
        for person in roster.with(|roster| [roster.members(roster.current), roster.absent()].concat()) {
            if !order.contains(&person.id) {
                order.push(person.id);
            }
        }
        order
    });
    let people = People { seating, order, deletions: RwSignal::new(Vec::new()) };
    let editing = RwSignal::new(false);
    let add_person = move |_| {
        let mut id = String::new();
        seating.regroup(|roster| id = roster.add_person(seed()));
        editing.set(true);
        request_animation_frame(move || page::focus(&format!("[data-person=\"{id}\"]")));
    };
    view! {
        <Sheet title=t!("people") on_close=move || _ = open.try_set(false)>
            <div class="chips companies">
                {companies::chips(seating)}
                <button type="button" class="chip" on:click=move |_| seating.regroup(Roster::add_company)>
                    <Icon icon=LuPlus />
                    {t!("company-add")}
                </button>
            </div>
            {people.company_name()}
            <div class="people-bar">
                <p><b>{t!("people-who")}</b> " " <small>{move || if editing.get() { t!("people-edit") } else { t!("people-hint") }}</small></p>
                <Round icon=LuPencil label=t!("people-edit") pressed=editing on_tap=move || *editing.write() ^= true />
            </div>
            {move || people.everybody(editing.get())}
            <div class="chips">
                <button type="button" class="chip" on:click=add_person><Icon icon=LuPlus /> {t!("setup-add-person")}</button>
            </div>
            {readers::in_company(seating)}
            {move || people.undo()}
        </Sheet>
    }
    .into_any()
}

impl People {
    fn company_name(self) -> AnyView {
        let Seating { roster, .. } = self.seating;
        let rename = move |event| self.seating.edit(|_, roster| roster.name_company(&event_target_value(&event)));
        view! {
            <div class="people-bar">
                <input
                    class="field"
                    autocomplete="off"
                    maxlength=LONGEST_NAME
                    aria-label=t!("company-name")
                    placeholder=t!("company-name-hint")
                    prop:value=move || roster.with(|roster| roster.companies[roster.current].name.clone())
                    on:input=rename
                />
                <Show when=move || { roster.read().companies.len() > 1 }>
                    <Round icon=LuTrash2 label=t!("company-delete") on_tap=move || self.delete(t!("company-deleted"), &Roster::delete_company) />
                </Show>
            </div>
        }
        .into_any()
    }

    fn everybody(self, editing: bool) -> AnyView {
        let roster = self.seating.roster;
        let known = Memo::new(move |_| {
            let roster = roster.read();
            let known = Players::new(self.order.read().iter().filter_map(|id| roster.person(id).cloned()).collect());
            known.0.iter().cloned().zip(known.all_names()).collect::<Vec<_>>()
        });
        let count = Memo::new(move |_| known.read().len());
        let one = move |index: usize| {
            let person =
                Memo::new(move |_| known.read().get(index).map(|(person, _)| person.clone()).unwrap_or_default());
            let name = Memo::new(move |_| known.read().get(index).map(|(_, name)| name.clone()).unwrap_or_default());
            if editing { self.row(person, name, index) } else { self.portrait(person, name) }
        };
        view! {
            <ul class="people" class:editing=editing data-meaning=count>
                <For each=move || 0..count.get() key=|index| *index children=one />
            </ul>
        }
        .into_any()
    }

    /// A tap brings them into the company, or takes them out.
    fn portrait(self, person: Memo<Player>, name: Memo<String>) -> AnyView {
        let is_here = move || self.seating.roster.read().is_here(&person.read().id);
        let toggle = move |_| {
            let (id, was_here) = (person.get().id, is_here());
            self.seating.regroup(|roster| if was_here { roster.leave(&id) } else { roster.join(&id) });
        };
        view! {
            <li>
                <button type="button" aria-pressed=move || is_here().to_string() on:click=toggle>
                    {move || view! { <Avatar player=person.get() /> }}
                    <Icon icon=LuCheck />
                    <b>{name}</b>
                </button>
            </li>
        }
        .into_any()
    }

    fn row(self, person: Memo<Player>, name: Memo<String>, index: usize) -> AnyView {
        let about = move |key: &'static str| Signal::derive(move || t!(key, name = name.get()));
        let rename = move |event| {
            let id = person.get().id;
            self.seating.regroup(|roster| roster.rename(&id, &event_target_value(&event)));
        };
        let forget = move || {
            let id = person.get().id;
            self.delete(about("people-forgotten").get(), &|roster| roster.forget(&id));
        };
        view! {
            <li>
                {move || view! { <Avatar player=person.get() /> }}
                <input
                    class="field"
                    autocomplete="off"
                    autocapitalize="words"
                    enterkeyhint="next"
                    spellcheck="false"
                    maxlength=LONGEST_NAME
                    data-person=move || person.get().id
                    aria-label=t!("people-name", number = index + 1)
                    placeholder=move || avatar::animal(&person.read())
                    prop:value=move || person.get().name
                    on:input=rename
                    on:keydown=seat::to_next_name
                />
                <Round icon=LuTrash2 label=about("people-forget") on_tap=forget />
            </li>
        }
        .into_any()
    }

    fn delete(self, words: String, delete: &dyn Fn(&mut Roster)) {
        let before = self.seating.roster.get_untracked();
        self.seating.regroup(delete);
        self.deletions.write().push(Deletion { words, before, after: self.seating.roster.get_untracked() });
    }

    fn undo(self) -> Option<AnyView> {
        let Deletion { words, before, .. } =
            self.deletions.get().pop().filter(|deletion| self.seating.roster.read() == deletion.after)?;
        let undo = move |_| {
            self.deletions.write().pop();
            self.seating.regroup(|roster| roster.clone_from(&before));
        };
        let offer = view! {
            <div class="undo-offer">
                <p role="status">{words}</p>
                <button type="button" class="chip" on:click=undo>{t!("bring-back")}</button>
            </div>
        };
        Some(offer.into_any())
    }
}
