//! Typing, importing, saving and deleting one list. Each change is stored at once as a draft, so nothing that closes
//! the editor loses it.

use engine::pack::Pack;
use list_text::{Answer, Item, Problem, Question, Reading, Topic};

use super::draft::{self, Draft, fingerprint};
use super::{List, Lists};
use crate::limits::LONGEST_NAME;
use crate::storage::{Storage, record};

/// An open editor.
pub struct Editor {
    pack: &'static Pack,
    /// Where its draft is stored.
    key: String,
    /// What it holds when there is no unsaved work.
    pristine: Draft,
    draft: Draft,
}

/// Why what is in an editor can't be saved or exported yet.
#[derive(Debug, PartialEq)]
pub enum NotReady<'a> {
    /// The text is no list.
    Problem(&'a Problem),
    /// This question of this reading is open.
    Question(&'a Question, &'a Reading),
    /// There are no entries.
    Empty,
}

/// The items of a [preview](Editor::preview), once nothing about them is in doubt.
pub fn ready_items(preview: &Result<Reading, Problem>) -> Result<&[Item], NotReady<'_>> {
    let reading = preview.as_ref().map_err(NotReady::Problem)?;
    match reading.open_question() {
        Some(question) => Err(NotReady::Question(question, reading)),
        None if reading.items.is_empty() => Err(NotReady::Empty),
        None => Ok(&reading.items),
    }
}

impl Editor {
    /// Opens the list at `index`, or a new one, with its draft if it has one.
    pub fn open(storage: &Storage, lists: &Lists, pack: &'static Pack, index: Option<usize>) -> Editor {
        let key = draft::key(storage, pack, lists, index);
        let pristine = index.and_then(|index| lists.lists.get(index)).map_or_else(Draft::default, |list| Draft {
            name: list.name.clone(),
            text: list_text::write(pack, &list.items),
            began_as: Some(fingerprint(list)),
            ..Draft::default()
        });
        let draft = record::read(storage, &key).unwrap_or_else(|| pristine.clone());
        Editor { pack, key, pristine, draft }
    }

    /// What is in its fields.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Whether its list has yet to be saved for the first time.
    pub fn is_new(&self) -> bool {
        self.pristine.began_as.is_none()
    }

    /// Whether it holds unsaved work.
    pub fn is_changed(&self) -> bool {
        self.draft != self.pristine
    }

    /// What the text gives. `compose` puts it in Unicode's NFC, whose tables only the browser has.
    pub fn preview(&self, compose: fn(&str) -> String) -> Result<Reading, Problem> {
        list_text::read(self.pack, &compose(&self.draft.text), &self.draft.answers)
    }

    /// The name that the list gets: the typed one, or else `default` with a number if that is taken.
    pub fn name(&self, lists: &Lists, default: &str) -> String {
        let name: String = self.draft.name.trim().chars().take(LONGEST_NAME).collect();
        if name.is_empty() { lists.free_name(default) } else { name }
    }

    /// The name's field now holds this.
    pub fn type_name(&mut self, storage: &Storage, name: String) {
        self.draft.name = name;
        self.store_draft(storage);
    }

    /// The text's box now holds this.
    pub fn type_text(&mut self, storage: &Storage, text: String) {
        let draft = &mut self.draft;
        // Answers are about one text, and leave to drop bad entries doesn't cover those typed later.
        let is_same_text = text.lines().next() == draft.text.lines().next();
        draft.answers.retain(|&(topic, _)| is_same_text && !matches!(topic, Topic::Faults | Topic::Excess));
        (draft.text, draft.picked) = (text, false);
        self.store_draft(storage);
    }

    /// Answers one of the preview's questions, in place of any earlier answer to it.
    pub fn answer(&mut self, storage: &Storage, answer: Answer) {
        self.draft.answers.retain(|&(topic, _)| topic != answer.0);
        self.draft.answers.push(answer);
        self.store_draft(storage);
    }

    /// Puts a file's text in the box, and keeps what was typed there. The file names a list that has no typed name.
    pub fn import(&mut self, storage: &Storage, file_name: &str, text: String) {
        let draft = &mut self.draft;
        if draft.name.is_empty() || draft.picked {
            let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
            draft.name = stem.chars().take(LONGEST_NAME).collect();
        }
        let before = std::mem::replace(&mut draft.text, text);
        if !draft.picked && !before.trim().is_empty() {
            draft.displaced.extend((!draft.displaced.is_empty()).then_some('\n'));
            draft.displaced += &before;
        }
        (draft.answers, draft.picked) = (Vec::new(), true);
        self.store_draft(storage);
    }

    /// Swaps the text with the typing that a file displaced.
    pub fn bring_back(&mut self, storage: &Storage) {
        let draft = &mut self.draft;
        std::mem::swap(&mut draft.text, &mut draft.displaced);
        if std::mem::take(&mut draft.picked) {
            draft.displaced.clear();
        }
        draft.answers.clear();
        self.store_draft(storage);
    }

    /// Drops the unsaved work.
    pub fn discard(&mut self, storage: &Storage) {
        self.draft = self.pristine.clone();
        self.store_draft(storage);
    }

    /// Stores the list, and returns the lists with it. `None` if there is no space: then only the draft is kept.
    pub fn save(&self, storage: &Storage, mut lists: Lists, name: String, items: Vec<Item>) -> Option<Lists> {
        // The list may need the space that its draft takes.
        storage.set(&self.key, None);
        // If another tab or a backup has changed the list meanwhile, both versions are kept.
        match position(&lists, self.draft.began_as) {
            Some(index) => (lists.lists[index].name, lists.lists[index].items) = (name, items),
            None => lists.lists.push(List { name, pack: self.pack.id.into(), on: true, items }),
        }
        if !lists.offer(storage) {
            self.store_draft(storage);
            return None;
        }
        // Typing that a file displaced isn't in the list, so it waits for the next new one.
        if !self.draft.displaced.is_empty() {
            record::write(storage, &self.key, &Draft { text: self.draft.displaced.clone(), ..Draft::default() });
        }
        Some(lists)
    }

    /// Deletes the draft, and the list unless it has changed since it was opened. Returns the lists that are left.
    pub fn delete(&self, storage: &Storage, mut lists: Lists) -> Lists {
        storage.set(&self.key, None);
        if let Some(index) = position(&lists, self.pristine.began_as) {
            lists.lists.remove(index);
        }
        lists.store(storage);
        lists
    }

    fn store_draft(&self, storage: &Storage) {
        if self.is_changed() {
            record::write(storage, &self.key, &self.draft);
        } else {
            storage.set(&self.key, None);
        }
    }
}

/// Where the list with this fingerprint now is.
fn position(lists: &Lists, wanted: Option<u32>) -> Option<usize> {
    wanted.and_then(|wanted| lists.lists.iter().position(|list| fingerprint(list) == wanted))
}
