//! The content packs, and the lists of what has been dealt from them. `docs/content.md` describes both.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use engine::Request;
use engine::kit::packs::{self, Stock};
use engine::kit::talk::fold;
use leptos::prelude::untrack;
use serde_json::{Value, json};

use super::{lists, settings};
use crate::platform::page;
use crate::text::{self, Language};

/// A narrator leafs through riddles to choose one, so being dealt doesn't use one up: being read out does.
const LEAFED_THROUGH: &str = "situations";

thread_local! {
    static OPENED: RefCell<Vec<Pack>> = const { RefCell::new(Vec::new()) };
}

/// One pack in one language.
#[derive(Clone)]
pub struct Pack {
    name: &'static str,
    language: Language,
    /// Empty if the file can't be had: the users' own lists may still do.
    built_in: Rc<[Value]>,
}

/// The language of the words; reactive.
pub fn language() -> Language {
    settings::get().words_language.unwrap_or_else(text::language)
}

impl Pack {
    pub async fn open(name: &'static str) -> Pack {
        let language = untrack(language);
        let is_wanted = |pack: &&Pack| pack.name == name && pack.language == language;
        if let Some(pack) = OPENED.with_borrow(|opened| opened.iter().find(is_wanted).cloned()) {
            return pack;
        }
        let file = page::fetch(format!("content/{}/{name}.tsv", language.code())).await;
        let pack = Pack { name, language, built_in: packs::parse(&file.unwrap_or_default()).into() };
        if !pack.built_in.is_empty() {
            OPENED.with_borrow_mut(|opened| opened.push(pack.clone()));
        }
        pack
    }

    /// Deals what a game asks for, and remembers it.
    pub fn deal(&self, request: &Request) -> Option<Vec<Value>> {
        let (lists, mut seen) = (untrack(lists::get), read(&self.dealt_key()));
        let stock = Stock {
            built_in: &self.built_in,
            own: &lists.in_play(self.name).collect::<Vec<_>>(),
            own_only: lists.stand_alone(self.name),
            children: untrack(settings::get).children,
        };
        let dealt = match self.name {
            LEAFED_THROUGH => stock.offer(request, &read(&self.key()), &mut seen, page::seed()),
            _ => stock.deal(request, &mut seen, page::seed()),
        }?;
        self.keep(&self.dealt_key(), seen);
        Some(dealt)
    }

    /// Everything that could be dealt, their own items first, and whether each has been played.
    pub fn contents(&self) -> Vec<(Value, bool)> {
        let (lists, seen, children) = (untrack(lists::get), read(&self.key()), untrack(settings::get).children);
        let (own_only, mut dealt) = (lists.stand_alone(self.name), BTreeSet::new());
        dealt.extend(seen);
        let offered = |item: &&Value| !own_only && packs::suits(item, &[], children);
        let own = lists.in_play(self.name).map(|item| json!(item));
        let items = own.chain(self.built_in.iter().filter(offered).cloned());
        items.map(|item| (dealt.contains(&packs::key(&item)), item)).map(|(seen, item)| (item, seen)).collect()
    }

    /// Counts an item that a player picked for themselves as dealt.
    pub fn mark_dealt(&self, item: &Value) {
        self.mark(&self.dealt_key(), item);
    }

    /// Counts a riddle as played.
    pub fn mark_played(&self, item: &Value) {
        self.mark(&self.key(), item);
    }

    fn mark(&self, record: &str, item: &Value) {
        let (mut seen, key) = (read(record), packs::key(item));
        seen.retain(|other| *other != key);
        seen.push(key);
        self.keep(record, seen);
    }

    /// Drops what is no longer in the pack or in any list, so the record never outgrows them.
    fn keep(&self, record: &str, mut seen: Vec<String>) {
        if !self.built_in.is_empty() {
            let lists = untrack(lists::get);
            let own = lists.lists.iter().filter(|list| list.pack == self.name).flat_map(|list| &list.items);
            let mut gone: BTreeSet<String> = seen.iter().cloned().collect();
            for key in self.built_in.iter().map(packs::key).chain(own.map(|item| fold(&item.text))) {
                gone.remove(&key);
                if gone.is_empty() {
                    break;
                }
            }
            seen.retain(|key| !gone.contains(key));
        }
        super::write(record, &seen);
    }

    fn key(&self) -> String {
        format!("seen:{}:{}", self.language.code(), self.name)
    }

    fn dealt_key(&self) -> String {
        self.key() + if self.name == LEAFED_THROUGH { "-offered" } else { "" }
    }
}

fn read(record: &str) -> Vec<String> {
    super::read(record).unwrap_or_default()
}
