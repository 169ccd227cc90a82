//! Dealing from the content packs, and the records of what has been dealt. `docs/content.md` describes both.

pub mod pictures;
pub mod stock;

use std::collections::BTreeSet;

use engine::Request;
use engine::pack::{Entry, Pack, UsedUp};
use list_text::Item;

use crate::lists::Lists;
use crate::storage::{Storage, record};
use pictures::Pictures;
use stock::{Stock, key};

/// Deals from one pack in one language, and from players' lists for it.
pub struct Dealer {
    pack: &'static Pack,
    language: String,
    /// The key of the record of entries that are used up.
    seen_key: String,
    built_in: Vec<Entry>,
}

impl Dealer {
    /// `file` is the pack's in the language with this code, or empty if it can't be had: the lists may still do.
    pub fn new(pack: &'static Pack, language: &str, file: &str) -> Dealer {
        let seen_key = format!("seen:{language}:{}", pack.id);
        Dealer { pack, language: language.into(), seen_key, built_in: stock::parse(pack, file) }
    }

    /// Whether the pack's file gave any entries.
    pub fn has_file(&self) -> bool {
        !self.built_in.is_empty()
    }

    /// Deals what a game asks for, and remembers it. `None` if too little suits the request.
    pub fn deal(
        &self,
        storage: &Storage,
        lists: &Lists,
        children: bool,
        request: &Request,
        seed: u64,
    ) -> Option<Vec<Entry>> {
        let own: Vec<_> = lists.in_play(self.pack).collect();
        let (own_only, themes) = (lists.stand_alone(self.pack), &lists.themes_of(self.pack));
        let stock = Stock { built_in: &self.built_in, own: &own, own_only, children, themes };
        let mut dealt = read(storage, &self.dealt_key());
        let entries = match self.pack.used_up {
            UsedUp::WhenDealt => deal_and_rest(&stock, storage, &self.seen_key, request, &mut dealt, seed),
            UsedUp::WhenPlayed => stock.offer(request, &read(storage, &self.seen_key), &mut dealt, seed),
        }?;
        self.write(storage, lists, &self.dealt_key(), dealt);
        Some(entries)
    }

    /// Deals for a request that [is pictured](Request::is_pictured). What is played is used up for readers too.
    pub fn deal_pictured(
        &self,
        storage: &Storage,
        lists: &Lists,
        pictures: &Pictures,
        request: &Request,
        seed: u64,
    ) -> Option<Vec<Entry>> {
        let built_in = pictures.entries(self.pack, &self.language);
        let stock = Stock { built_in: &built_in, ..Stock::default() };
        // Every picture is for a small child, and too few share a theme, so only the form or the place counts.
        let uses = pictures::uses(self.pack)?.tags();
        let tags = request.tags.iter().copied().filter(|tag| uses.contains(tag)).collect();
        let record_key = format!("{}-pictured", self.seen_key);
        let mut dealt = read(storage, &record_key);
        let request = Request::new(self.pack, request.count, tags).playing(request.played);
        let entries = deal_and_rest(&stock, storage, &record_key, &request, &mut dealt, seed)?;
        record::write(storage, &record_key, &dealt);
        let played = request.played.and_then(|at| entries.get(at..=at)).unwrap_or(&entries);
        self.mark(storage, lists, &self.dealt_key(), played);
        Some(entries)
    }

    /// Everything that could be dealt, the lists' entries first, and whether each is used up.
    pub fn contents(&self, storage: &Storage, lists: &Lists, children: bool) -> Vec<(Entry, bool)> {
        let (own_only, mut seen) = (lists.stand_alone(self.pack), BTreeSet::new());
        seen.extend(read(storage, &self.seen_key));
        let built_in = self.built_in.iter().filter(|entry| !own_only && self.pack.suits(entry, &[], children));
        let with_mark = |entry: Entry| {
            let is_seen = seen.contains(&key(&entry));
            (entry, is_seen)
        };
        lists.in_play(self.pack).map(Item::entry).chain(built_in.cloned()).map(with_mark).collect()
    }

    /// Counts an entry that a player picked for themselves as dealt.
    pub fn mark_dealt(&self, storage: &Storage, lists: &Lists, entry: &Entry) {
        self.mark(storage, lists, &self.dealt_key(), std::slice::from_ref(entry));
    }

    /// Counts an entry as played, which uses it up.
    pub fn mark_played(&self, storage: &Storage, lists: &Lists, entry: &Entry) {
        self.mark(storage, lists, &self.seen_key, std::slice::from_ref(entry));
    }

    fn mark(&self, storage: &Storage, lists: &Lists, record_key: &str, entries: &[Entry]) {
        let mut seen = read(storage, record_key);
        for key in entries.iter().map(key) {
            seen.retain(|other| *other != key);
            seen.push(key);
        }
        self.write(storage, lists, record_key, seen);
    }

    /// Stores a record without what is no longer in the pack or in any list, so that it never outgrows them.
    fn write(&self, storage: &Storage, lists: &Lists, record_key: &str, mut seen: Vec<String>) {
        if self.has_file() {
            let own = lists.of(self.pack).flat_map(|(_, list)| &list.items);
            let mut gone: BTreeSet<String> = seen.iter().cloned().collect();
            for key in self.built_in.iter().map(key).chain(own.map(Item::key)) {
                gone.remove(&key);
                if gone.is_empty() {
                    break;
                }
            }
            seen.retain(|key| !gone.contains(key));
        }
        record::write(storage, record_key, &seen);
    }

    /// The key of the record of entries that were dealt.
    fn dealt_key(&self) -> String {
        match self.pack.used_up {
            UsedUp::WhenDealt => self.seen_key.clone(),
            UsedUp::WhenPlayed => format!("{}-offered", self.seen_key),
        }
    }
}

fn read(storage: &Storage, record_key: &str) -> Vec<String> {
    record::read(storage, record_key).unwrap_or_default()
}

/// [`Stock::deal_and_rest`], with the resting entries in a record beside the one that `dealt` is from.
fn deal_and_rest(
    stock: &Stock,
    storage: &Storage,
    record_key: &str,
    request: &Request,
    dealt: &mut Vec<String>,
    seed: u64,
) -> Option<Vec<Entry>> {
    let resting_key = format!("{record_key}-resting");
    let was_resting = read(storage, &resting_key);
    let mut resting = was_resting.clone();
    let entries = stock.deal_and_rest(request, dealt, &mut resting, seed)?;
    if resting != was_resting {
        record::write(storage, &resting_key, &resting);
    }
    Some(entries)
}
