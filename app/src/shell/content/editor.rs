//! The sheet in which a list is typed, pasted, picked as a file, changed, exported or deleted.

use engine::pack::Pack;
use leptos::prelude::*;
use list_text::{Item, LARGEST, Problem};
use records::limits::LONGEST_NAME;
use records::lists::draft;
use records::lists::editor::{Editor, NotReady, ready_items};
use records::storage::Storage;

use super::preview::{self, Preview};
use crate::kit::talk;
use crate::platform::files::{self, File};
use crate::platform::{decoder, page, storage};
use crate::store::{lists, packs};
use crate::text::{self, Language};
use crate::ui::controls::Confirm;
use crate::ui::picker::picker;
use crate::ui::screen::keyed;
use crate::ui::sheet::Sheet;

/// The sheet, open or closed.
#[derive(Clone, Copy)]
pub struct EditorSheet {
    /// While it is open: the pack, and the list's position unless it is a new one.
    subject: RwSignal<Option<(&'static Pack, Option<usize>)>>,
}

impl EditorSheet {
    pub fn new() -> EditorSheet {
        EditorSheet { subject: RwSignal::new(None) }
    }

    pub fn open(self, pack: &'static Pack, index: Option<usize>) {
        self.subject.set(Some((pack, index)));
    }

    /// Whether the sheet was closed on unsaved work on this list; reactive.
    pub fn has_draft(self, pack: &Pack, index: Option<usize>) -> bool {
        self.subject.track();
        draft::exists(storage::shared(), pack, &lists::get(), index)
    }

    pub fn view(self) -> AnyView {
        keyed(
            move || self.subject.get(),
            move |subject| subject.map(|(pack, index)| untrack(|| Form::new(self, pack, index).view())).into_any(),
        )
    }

    fn close(self) {
        self.subject.try_set(None);
    }
}

/// The open sheet's controls, wired to an [`Editor`].
#[derive(Clone, Copy)]
struct Form {
    sheet: EditorSheet,
    pack: &'static Pack,
    editor: RwSignal<Editor>,
    preview: Preview,
    /// Why the last tap did nothing.
    refusal: RwSignal<Option<String>>,
    /// The number of the picked file whose text is awaited. A later pick overtakes an earlier one.
    awaited: RwSignal<Option<u32>>,
}

impl Form {
    fn new(sheet: EditorSheet, pack: &'static Pack, index: Option<usize>) -> Form {
        let editor = RwSignal::new(Editor::open(storage::shared(), &lists::get(), pack, index));
        let preview = Memo::new(move |_| editor.read().preview(talk::composed));
        Form { sheet, pack, editor, preview, refusal: RwSignal::new(None), awaited: RwSignal::new(None) }
    }

    fn change(self, change: impl FnOnce(&mut Editor, &Storage)) {
        self.editor.update(|editor| change(editor, storage::shared()));
        self.refusal.set(None);
    }

    fn type_text(self, text: String) {
        // Chromium reports text that a keyboard inserts at once with two events for each of its lines.
        if self.editor.read_untracked().draft().text != text {
            self.change(|editor, storage| editor.type_text(storage, text));
        }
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
            Ok(text) => self.change(|editor, storage| editor.import(storage, &talk::composed(&file.name), text)),
        }
    }

    /// The name and the items that the preview shows; or `None`, and says why.
    fn ready(self) -> Option<(String, Vec<Item>)> {
        let explain = |why: NotReady| match why {
            NotReady::Problem(problem) => preview::explain(problem),
            NotReady::Question(question, reading) => {
                page::focus(".list-question.open button");
                preview::ask(question, reading)
            }
            NotReady::Empty => t!("list-empty"),
        };
        let items = ready_items(&self.preview.read_untracked()).map(<[Item]>::to_vec).map_err(explain);
        let items = items.map_err(|words| self.refusal.set(Some(words))).ok()?;
        Some((self.editor.read_untracked().name(&untrack(lists::get), &t!("list-name-default")), items))
    }

    fn save(self) {
        let Some((name, items)) = self.ready() else { return };
        if lists::replace(|storage, lists| self.editor.read_untracked().save(storage, lists, name, items)) {
            self.sheet.close();
        } else {
            self.refusal.set(Some(t!("list-no-room")));
        }
    }

    fn delete(self) {
        lists::replace(|storage, lists| Some(self.editor.read_untracked().delete(storage, lists)));
        self.sheet.close();
    }

    fn export(self, as_csv: bool) {
        let Some((name, items)) = self.ready() else { return };
        let separator = if text::language() == Language::Ru { ";" } else { "," };
        if as_csv {
            files::download(&format!("{name}.csv"), &list_text::as_csv(self.pack, &items, separator));
        } else {
            files::download(&format!("{name}.txt"), &list_text::as_text(self.pack, &items));
        }
    }

    fn view(self) -> AnyView {
        let (pack, is_new) = (self.pack, self.editor.read_untracked().is_new());
        let problem = move || self.refusal.get().or_else(|| self.preview.read().as_ref().err().map(preview::explain));
        let pick = Callback::new(move |file| wasm_bindgen_futures::spawn_local(self.pick(file)));
        let button = |label: String, tap: Callback<()>| {
            view! { <button type="button" class="button" on:click=move |_| tap.run(())>{label}</button> }.into_any()
        };
        let export = move |label, as_csv| button(label, Callback::new(move |()| self.export(as_csv)));
        let is_opening = move || self.awaited.read().is_some();
        let discard = move || self.change(Editor::discard);
        view! {
            <Sheet title=t!("lists-title", pack = pack.id) on_close=move || self.sheet.close()>
                <input
                    class="field"
                    autocomplete="off"
                    maxlength=LONGEST_NAME
                    aria-label=t!("list-name")
                    placeholder=default_name()
                    prop:value=move || self.editor.read().draft().name.clone()
                    on:input=move |event| self.change(|editor, storage| editor.type_name(storage, event_target_value(&event)))
                />
                <textarea
                    class="field list-box"
                    rows="5"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    {..leptos::attr::custom::custom_attribute("autocorrect", "off")}
                    {..leptos::attr::custom::custom_attribute("writingsuggestions", "false")}
                    aria-label=t!("lists-title", pack = pack.id)
                    placeholder=t!("list-hint", pack = pack.id)
                    prop:value=move || self.editor.read().draft().text.clone()
                    on:input=move |event| self.type_text(event_target_value(&event))
                />
                {preview::show(pack, self.preview, Callback::new(move |answer| self.change(|editor, storage| editor.answer(storage, answer))))}
                <div class="list-tools">
                    {is_new.then(|| picker(t!("list-import"), LARGEST, pick))}
                    {(!is_new).then(|| [export(t!("list-as-text"), false), export(t!("list-as-csv"), true)])}
                    <Show when=move || !self.editor.read().draft().displaced.is_empty()>
                        {button(t!("list-bring-back"), Callback::new(move |()| self.change(Editor::bring_back)))}
                    </Show>
                    <Show when=move || self.editor.read().is_changed()>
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
