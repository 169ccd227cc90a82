//! The sheet in which a list is typed, pasted, previewed from a file, changed, exported or deleted.

use engine::files::LONGEST_NAME;
use engine::kit::lists::{LARGEST, read, write};
use leptos::prelude::*;

use super::files;
use crate::platform::files::File;
use crate::store::lists::{self, List};
use crate::ui::controls::Confirm;
use crate::ui::picker::picker;
use crate::ui::sheet::Sheet;
use crate::ui::talk;

/// It outlives the sheet, so that closing that by accident loses no typing.
#[derive(Clone, Copy)]
pub struct Editor {
    showing: RwSignal<bool>,
    /// The pack, and the list as it was unless it is a new one.
    subject: RwSignal<Option<(&'static str, Option<List>)>>,
    name: RwSignal<String>,
    text: RwSignal<String>,
    /// What a file was found to hold, for as long as `text` is just that.
    found: RwSignal<Option<String>>,
}

impl Editor {
    pub fn new() -> Editor {
        let (name, text, found) = (RwSignal::default(), RwSignal::default(), RwSignal::default());
        Editor { showing: RwSignal::new(false), subject: RwSignal::new(None), name, text, found }
    }

    pub fn open(self, pack: &'static str, index: Option<usize>) {
        let list = index.and_then(|index| untrack(lists::get).lists.get(index).cloned());
        if self.subject.get_untracked() != Some((pack, list.clone())) {
            self.name.set(list.as_ref().map(|list| list.name.clone()).unwrap_or_default());
            self.text.set(list.as_ref().map(|list| write(pack, &list.items)).unwrap_or_default());
            self.found.set(None);
            self.subject.set(Some((pack, list)));
        }
        self.showing.set(true);
    }

    pub fn sheet(self) -> AnyView {
        let subject = move || self.subject.get().filter(|_| self.showing.get());
        (move || subject().map(|(pack, was)| self.form(pack, was))).into_any()
    }

    /// Puts a file's items in the box, where they can be looked over and changed before they are saved.
    fn take_in(self, pack: &str, file: &File) -> Result<(), String> {
        let (items, found) = files::import(pack, file)?;
        if self.name.read_untracked().is_empty() || self.found.read_untracked().is_some() {
            let stem = file.name.rsplit_once('.').map_or(&*file.name, |(stem, _)| stem);
            self.name.set(talk::composed(stem).chars().take(LONGEST_NAME).collect());
        }
        self.text.set(write(pack, &items));
        self.found.set(Some(found));
        Ok(())
    }

    fn form(self, pack: &'static str, was: Option<List>) -> AnyView {
        let (is_new, was, problem) = (was.is_none(), StoredValue::new(was), RwSignal::new(None));
        let placeholder = untrack(lists::get).free_name(&t!("list-name-default"));
        let default_name = StoredValue::new(placeholder.clone());
        // Puts `list` in the old one's place. Another tab may have moved that, or deleted it.
        let replace = move |list: Option<List>| {
            let was = was.get_value();
            lists::change(|lists| match lists.lists.iter().position(|other| Some(other) == was.as_ref()) {
                Some(index) => drop(lists.lists.splice(index..=index, list)),
                None => lists.lists.extend(list),
            });
            self.subject.set(None);
        };
        let draft = move || {
            let name = Some(self.name.get_untracked().trim().to_owned()).filter(|name| !name.is_empty());
            let on = was.with_value(|was| was.as_ref().is_none_or(|was| was.on));
            let items = match read(pack, &talk::composed(&self.text.get_untracked())) {
                Ok(items) if items.is_empty() => Err(t!("list-empty")),
                items => items.map_err(files::explain),
            };
            let items = items.map_err(|words| problem.set(Some(words))).ok()?;
            Some(List { name: name.unwrap_or_else(|| default_name.get_value()), pack: pack.into(), on, items })
        };
        let save = move |_| draft().into_iter().for_each(|list| replace(Some(list)));
        let export = move |label: String, as_csv: bool| {
            let export = move |_| draft().iter().for_each(|list| files::export(pack, &list.name, &list.items, as_csv));
            view! { <button type="button" class="button" on:click=export>{label}</button> }.into_any()
        };
        let pick = Callback::new(move |file| problem.set(self.take_in(pack, &file).err()));
        // A file takes the place of what is in the box, so it isn't offered over somebody's typing.
        let may_pick = Memo::new(move |_| is_new && (self.text.read().is_empty() || self.found.read().is_some()));
        let typed = move |event| {
            self.text.set(event_target_value(&event));
            self.found.set(None);
            problem.set(None);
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
                <small role="status">{move || self.found.get().unwrap_or_else(|| t!("list-hint", pack = pack))}</small>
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
                    on:input=typed
                />
                {move || problem.get().map(|problem| view! { <p class="problem" role="alert">{problem}</p> })}
                <button type="button" class="button main" data-testid="save-list" on:click=save>{t!("list-save")}</button>
                {move || may_pick.get().then(|| picker(t!("list-import"), LARGEST, pick))}
                {(!is_new).then(|| view! { <div class="buttons">{export(t!("list-as-text"), false)} {export(t!("list-as-csv"), true)}</div> })}
                {(!is_new).then(|| view! { <Confirm label=t!("list-delete") question=t!("delete-sure") on_confirm=move || replace(None) /> })}
            </Sheet>
        }
        .into_any()
    }
}
