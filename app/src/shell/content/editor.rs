//! The sheet in which a list is typed, pasted, changed or deleted.

use engine::kit::lists::{BadEntry, read, write};
use leptos::prelude::*;

use crate::store::lists::{self, List};
use crate::ui::controls::Confirm;
use crate::ui::sheet::Sheet;
use crate::ui::talk;

const LONGEST_NAME: usize = 40;
/// How much of a bad entry is quoted.
const QUOTED: usize = 30;

/// It outlives the sheet, so that closing that by accident loses no typing.
#[derive(Clone, Copy)]
pub struct Editor {
    showing: RwSignal<bool>,
    /// The pack, and the list as it was unless it is a new one.
    subject: RwSignal<Option<(&'static str, Option<List>)>>,
    name: RwSignal<String>,
    text: RwSignal<String>,
}

impl Editor {
    pub fn new() -> Editor {
        let (name, text) = (RwSignal::default(), RwSignal::default());
        Editor { showing: RwSignal::new(false), subject: RwSignal::new(None), name, text }
    }

    pub fn open(self, pack: &'static str, index: Option<usize>) {
        let list = index.and_then(|index| untrack(lists::get).lists.get(index).cloned());
        if self.subject.get_untracked() != Some((pack, list.clone())) {
            self.name.set(list.as_ref().map(|list| list.name.clone()).unwrap_or_default());
            self.text.set(list.as_ref().map(|list| write(pack, &list.items)).unwrap_or_default());
            self.subject.set(Some((pack, list)));
        }
        self.showing.set(true);
    }

    pub fn sheet(self) -> AnyView {
        let subject = move || self.subject.get().filter(|_| self.showing.get());
        (move || subject().map(|(pack, was)| self.form(pack, was))).into_any()
    }

    fn form(self, pack: &'static str, was: Option<List>) -> AnyView {
        let (is_new, was, problem) = (was.is_none(), StoredValue::new(was), RwSignal::new(None));
        let default_name = untrack(lists::get).free_name(&t!("list-name-default"));
        let placeholder = default_name.clone();
        // Puts `list` in the old one's place. Another tab may have moved that, or deleted it.
        let replace = move |list: Option<List>| {
            let was = was.get_value();
            lists::change(|lists| match lists.lists.iter().position(|other| Some(other) == was.as_ref()) {
                Some(index) => drop(lists.lists.splice(index..=index, list)),
                None => lists.lists.extend(list),
            });
            self.subject.set(None);
        };
        let save = move |_| match read(pack, &talk::composed(&self.text.get_untracked())) {
            Ok(items) if items.is_empty() => problem.set(Some(t!("list-empty"))),
            Ok(items) => {
                let name = Some(self.name.get_untracked().trim().to_owned()).filter(|name| !name.is_empty());
                let on = was.with_value(|was| was.as_ref().is_none_or(|was| was.on));
                replace(Some(List { name: name.unwrap_or(default_name.clone()), pack: pack.into(), on, items }));
            }
            Err(BadEntry { entry, why }) => {
                let quote: String = entry.chars().take(QUOTED).chain(entry.chars().nth(QUOTED).map(|_| '…')).collect();
                problem.set(Some(t!("list-bad-entry", entry = quote, why = talk::explain(&why))));
            }
        };
        view! {
            <Sheet title=t!("lists-title", pack = pack) on_close=move || _ = self.showing.try_set(false)>
                <input
                    class="field"
                    autocomplete="off"
                    maxlength=LONGEST_NAME
                    aria-label=t!("list-name")
                    placeholder=placeholder
                    prop:value=self.name
                    on:input=move |event| self.name.set(event_target_value(&event))
                />
                <small>{t!("list-hint", pack = pack)}</small>
                <textarea
                    class="field"
                    rows="7"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    {..leptos::attr::custom::custom_attribute("autocorrect", "off")}
                    {..leptos::attr::custom::custom_attribute("writingsuggestions", "false")}
                    aria-label=t!("lists-title", pack = pack)
                    prop:value=self.text
                    on:input=move |event| (self.text.set(event_target_value(&event)), problem.set(None)).1
                />
                {move || problem.get().map(|problem| view! { <p class="problem" role="alert">{problem}</p> })}
                <button type="button" class="button main" data-testid="save-list" on:click=save>{t!("list-save")}</button>
                {(!is_new).then(|| view! { <Confirm label=t!("list-delete") question=t!("list-delete-sure") on_confirm=move || replace(None) /> })}
            </Sheet>
        }
        .into_any()
    }
}
