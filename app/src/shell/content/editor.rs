//! The sheet in which a list is typed, pasted, picked as a file, changed, exported or deleted.

use engine::kit::packs::Item;
use leptos::prelude::*;
use list_text::{Answer, LARGEST, Problem, Topic};
use records::limits::LONGEST_NAME;

use super::preview::{self, Preview};
use crate::kit::talk;
use crate::platform::files::{self, File};
use crate::platform::{decoder, page};
use crate::store::list_drafts::{self, Draft, fingerprint};
use crate::store::lists::{self, List, Lists};
use crate::store::packs;
use crate::text::{self, Language};
use crate::ui::controls::Confirm;
use crate::ui::picker::picker;
use crate::ui::screen::keyed;
use crate::ui::sheet::Sheet;

/// Opens the sheet.
#[derive(Clone, Copy)]
pub struct Editor {
    /// The pack, and the list's position unless it is a new one.
    subject: RwSignal<Option<(&'static str, Option<usize>)>>,
}

impl Editor {
    pub fn new() -> Editor {
        Editor { subject: RwSignal::new(None) }
    }

    pub fn open(self, pack: &'static str, index: Option<usize>) {
        self.subject.set(Some((pack, index)));
    }

    /// Whether the sheet was closed on unsaved work under this key; reactive.
    pub fn has_draft(self, key: &str) -> bool {
        self.subject.track();
        list_drafts::exists(key)
    }

    pub fn sheet(self) -> AnyView {
        keyed(
            move || self.subject.get(),
            move |subject| subject.map(|(pack, index)| untrack(|| Form::new(self, pack, index).view())).into_any(),
        )
    }

    fn close(self) {
        self.subject.try_set(None);
    }
}

/// The open sheet. Each change is stored at once as a draft, so nothing that closes the sheet loses it.
#[derive(Clone, Copy)]
struct Form {
    editor: Editor,
    pack: &'static str,
    key: StoredValue<String>,
    /// What the sheet holds when there is no unsaved work.
    pristine: StoredValue<Draft>,
    draft: RwSignal<Draft>,
    preview: Preview,
    /// Why the last tap did nothing.
    refusal: RwSignal<Option<String>>,
    /// The number of the picked file whose text is awaited. A later pick overtakes an earlier one.
    awaited: RwSignal<Option<u32>>,
}

impl Form {
    fn new(editor: Editor, pack: &'static str, index: Option<usize>) -> Form {
        let lists = lists::get();
        let key = list_drafts::key(pack, &lists, index);
        let pristine = index.and_then(|index| lists.lists.get(index)).map_or_else(Draft::default, |list| Draft {
            name: list.name.clone(),
            text: list_text::write(pack, &list.items),
            began_as: Some(fingerprint(list)),
            ..Draft::default()
        });
        let draft = RwSignal::new(list_drafts::get(&key).unwrap_or_else(|| pristine.clone()));
        let preview =
            Memo::new(move |_| draft.with(|draft| list_text::read(pack, &talk::composed(&draft.text), &draft.answers)));
        let (key, pristine) = (StoredValue::new(key), StoredValue::new(pristine));
        Form { editor, pack, key, pristine, draft, preview, refusal: RwSignal::new(None), awaited: RwSignal::new(None) }
    }

    fn is_changed(self) -> bool {
        *self.draft.read() != *self.pristine.read_value()
    }

    fn change(self, change: impl FnOnce(&mut Draft)) {
        self.draft.update(change);
        self.refusal.set(None);
        self.keep_draft();
    }

    fn keep_draft(self) {
        if untrack(|| self.is_changed()) {
            list_drafts::keep(&self.key.read_value(), &self.draft.read_untracked());
        } else {
            list_drafts::forget(&self.key.read_value());
        }
    }

    fn type_in(self, text: String) {
        // Chromium reports text that a keyboard inserts at once with two events for each of its lines.
        if self.draft.read_untracked().text == text {
            return;
        }
        self.change(|draft| {
            // Answers are about one text, and leave to drop bad entries doesn't cover those typed later.
            let is_same_text = text.lines().next() == draft.text.lines().next();
            draft.answers.retain(|&(topic, _)| is_same_text && !matches!(topic, Topic::Faults | Topic::Excess));
            (draft.text, draft.picked) = (text, false);
        });
    }

    fn answer(self, answer: Answer) {
        self.change(|draft| {
            draft.answers.retain(|&(topic, _)| topic != answer.0);
            draft.answers.push(answer);
        });
    }

    /// Puts a file's text in the box, as if it had been pasted.
    async fn pick(self, file: File) {
        let Some(number) = self.awaited.try_get_untracked().map(|before| before.map_or(0, |before| before + 1)) else {
            return;
        };
        self.awaited.set(Some(number));
        let text = text_of(&file).await;
        if self.awaited.try_get_untracked() != Some(Some(number)) {
            return;
        }
        self.awaited.set(None);
        match text {
            Err(words) => self.refusal.set(Some(words)),
            Ok(text) => self.change(|draft| {
                if draft.name.is_empty() || draft.picked {
                    let stem = file.name.rsplit_once('.').map_or(&*file.name, |(stem, _)| stem);
                    draft.name = talk::composed(stem).chars().take(LONGEST_NAME).collect();
                }
                let before = std::mem::replace(&mut draft.text, text);
                if !draft.picked && !before.trim().is_empty() {
                    draft.displaced.extend((!draft.displaced.is_empty()).then_some('\n'));
                    draft.displaced += &before;
                }
                (draft.answers, draft.picked) = (Vec::new(), true);
            }),
        }
    }

    /// Swaps the text with the typing that a file displaced.
    fn bring_back(self) {
        self.change(|draft| {
            std::mem::swap(&mut draft.text, &mut draft.displaced);
            if std::mem::take(&mut draft.picked) {
                draft.displaced.clear();
            }
            draft.answers.clear();
        });
    }

    /// The name and the items that the preview shows; or `None`, and says why.
    fn settled(self) -> Option<(String, Vec<Item>)> {
        let items = match &*self.preview.read_untracked() {
            Err(problem) => Err(preview::explain(problem)),
            Ok(reading) => match reading.open_question() {
                Some(question) => {
                    page::focus(".list-question.open button");
                    Err(preview::ask(question, reading))
                }
                None if reading.items.is_empty() => Err(t!("list-empty")),
                None => Ok(reading.items.clone()),
            },
        };
        let items = items.map_err(|words| self.refusal.set(Some(words))).ok()?;
        let name: String = self.draft.read_untracked().name.trim().chars().take(LONGEST_NAME).collect();
        Some((if name.is_empty() { default_name() } else { name }, items))
    }

    fn save(self) {
        let Some((name, items)) = self.settled() else { return };
        let began_as = self.draft.read_untracked().began_as;
        // The list may need the room that its draft takes.
        list_drafts::forget(&self.key.read_value());
        // If another tab or a backup has changed the list meanwhile, both versions are kept.
        let saved = lists::try_change(|lists| match position(lists, began_as) {
            Some(index) => (lists.lists[index].name, lists.lists[index].items) = (name, items),
            None => lists.lists.push(List { name, pack: self.pack.into(), on: true, items }),
        });
        if saved {
            // Typing that a file displaced isn't in the list, so it waits for the next new one.
            let text = self.draft.read_untracked().displaced.clone();
            if !text.is_empty() {
                list_drafts::keep(&self.key.read_value(), &Draft { text, ..Draft::default() });
            }
            self.editor.close();
        } else {
            self.keep_draft();
            self.refusal.set(Some(t!("list-no-room")));
        }
    }

    fn delete(self) {
        let opened = self.pristine.read_value().began_as;
        list_drafts::forget(&self.key.read_value());
        lists::change(|lists| drop(position(lists, opened).map(|index| lists.lists.remove(index))));
        self.editor.close();
    }

    fn export(self, as_csv: bool) {
        let Some((name, items)) = self.settled() else { return };
        let separator = if text::language() == Language::Ru { ";" } else { "," };
        if as_csv {
            files::download(&format!("{name}.csv"), &list_text::as_csv(self.pack, &items, separator));
        } else {
            files::download(&format!("{name}.txt"), &list_text::as_text(self.pack, &items));
        }
    }

    fn view(self) -> AnyView {
        let (pack, is_new) = (self.pack, self.pristine.read_value().began_as.is_none());
        let problem = move || self.refusal.get().or_else(|| self.preview.read().as_ref().err().map(preview::explain));
        let pick = Callback::new(move |file| wasm_bindgen_futures::spawn_local(self.pick(file)));
        let button = |label: String, tap: Callback<()>| {
            view! { <button type="button" class="button" on:click=move |_| tap.run(())>{label}</button> }.into_any()
        };
        let export = move |label, as_csv| button(label, Callback::new(move |()| self.export(as_csv)));
        let is_opening = move || self.awaited.read().is_some();
        let discard = move || self.change(|draft| *draft = self.pristine.get_value());
        view! {
            <Sheet title=t!("lists-title", pack = pack) on_close=move || self.editor.close()>
                <input
                    class="field"
                    autocomplete="off"
                    maxlength=LONGEST_NAME
                    aria-label=t!("list-name")
                    placeholder=default_name()
                    prop:value=move || self.draft.read().name.clone()
                    on:input=move |event| self.change(|draft| draft.name = event_target_value(&event))
                />
                <textarea
                    class="field list-box"
                    rows="5"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    {..leptos::attr::custom::custom_attribute("autocorrect", "off")}
                    {..leptos::attr::custom::custom_attribute("writingsuggestions", "false")}
                    aria-label=t!("lists-title", pack = pack)
                    placeholder=t!("list-hint", pack = pack)
                    prop:value=move || self.draft.read().text.clone()
                    on:input=move |event| self.type_in(event_target_value(&event))
                />
                {preview::show(pack, self.preview, Callback::new(move |answer| self.answer(answer)))}
                <div class="list-tools">
                    {is_new.then(|| picker(t!("list-import"), LARGEST, pick))}
                    {(!is_new).then(|| [export(t!("list-as-text"), false), export(t!("list-as-csv"), true)])}
                    <Show when=move || !self.draft.read().displaced.is_empty()>
                        {button(t!("list-bring-back"), Callback::new(move |()| self.bring_back()))}
                    </Show>
                    <Show when=move || self.is_changed()>
                        <Confirm label=if is_new { t!("list-clear") } else { t!("list-discard") } question=t!("delete-sure") on_confirm=discard />
                    </Show>
                    {(!is_new).then(|| view! { <Confirm label=t!("list-delete") question=t!("delete-sure") on_confirm=move || self.delete() /> })}
                </div>
                <footer class="list-footer">
                    {move || problem().map(|problem| view! { <p class="problem" role="alert">{problem}</p> })}
                    <button type="button" class="button main" data-testid="save-list" disabled=is_opening on:click=move |_| self.save()>
                        {move || if is_opening() { t!("list-opening") } else { t!("list-save") }}
                    </button>
                </footer>
            </Sheet>
        }
        .into_any()
    }
}

fn default_name() -> String {
    untrack(lists::get).free_name(&t!("list-name-default"))
}

/// Where the list with this fingerprint now is.
fn position(lists: &Lists, wanted: Option<u32>) -> Option<usize> {
    wanted.and_then(|wanted| lists.lists.iter().position(|list| fingerprint(list) == wanted))
}

/// A file's text, unless there is nothing in it that could be mended in the box.
async fn text_of(file: &File) -> Result<String, String> {
    let bytes = file.bytes.as_ref().ok_or_else(|| t!("file-unreadable"))?;
    let russian = untrack(packs::language) == Language::Ru;
    let text = decoder::decode(bytes, russian).await.ok_or_else(|| t!("list-no-decoder"))?;
    match list_text::check(&text) {
        Err(problem) => Err(preview::explain(&problem)),
        _ if bytes.len() > LARGEST => Err(preview::explain(&Problem::TooBig)),
        _ if text.trim().is_empty() => Err(t!("list-file-empty")),
        _ => Ok(text),
    }
}
