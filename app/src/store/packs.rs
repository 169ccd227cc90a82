//! Fetches the content packs, and deals from them under the present settings. `records::packs` has the logic.

use std::cell::RefCell;
use std::rc::Rc;

use engine::Request;
use engine::pack::{Entry, Pack};
use leptos::prelude::untrack;
use records::packs::Dealer;

use super::{lists, pictures, settings};
use crate::platform::{page, storage};
use crate::text::{self, Language};

thread_local! {
    /// The packs that have been fetched, by their files' paths.
    static OPENED: RefCell<Vec<(String, OpenPack)>> = const { RefCell::new(Vec::new()) };
}

/// One pack in one language. Its methods are [`Dealer`]'s.
#[derive(Clone)]
pub struct OpenPack(Rc<Dealer>);

/// The language of the words; reactive.
pub fn language() -> Language {
    settings::get().words_language.unwrap_or_else(text::language)
}

/// The pack in the language of the words. A file that can't be had is asked for again next time.
pub async fn open(pack: &'static Pack) -> OpenPack {
    let language = untrack(language).code();
    let path = format!("content/{language}/{}.tsv", pack.id);
    if let Some((_, open)) = OPENED.with_borrow(|opened| opened.iter().find(|(other, _)| *other == path).cloned()) {
        return open;
    }
    let file = page::fetch(path.clone()).await.unwrap_or_default();
    let open = OpenPack(Rc::new(Dealer::new(pack, language, &file)));
    if open.0.has_file() {
        OPENED.with_borrow_mut(|opened| opened.push((path, open.clone())));
    }
    open
}

impl OpenPack {
    pub fn deal(&self, request: &Request) -> Option<Vec<Entry>> {
        if request.is_pictured {
            let (lists, pictures) = (untrack(lists::get), untrack(pictures::get));
            return self.0.deal_pictured(storage::shared(), &lists, &pictures, request, page::seed());
        }
        self.0.deal(storage::shared(), &untrack(lists::get), untrack(settings::get).children, request, page::seed())
    }

    pub fn contents(&self) -> Vec<(Entry, bool)> {
        self.0.contents(storage::shared(), &untrack(lists::get), untrack(settings::get).children)
    }

    pub fn mark_dealt(&self, entry: &Entry) {
        self.0.mark_dealt(storage::shared(), &untrack(lists::get), entry);
    }

    pub fn mark_played(&self, entry: &Entry) {
        self.0.mark_played(storage::shared(), &untrack(lists::get), entry);
    }
}
