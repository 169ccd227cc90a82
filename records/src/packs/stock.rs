//! Reading a pack's file, and choosing from it and from players' lists so that nothing repeats.

use std::collections::BTreeSet;

use engine::kit::talk::fold;
use engine::pack::{Entry, Pack};
use engine::{Request, Rng};
use list_text::Item;
use rand::{RngExt, SeedableRng};

/// When a pack starts again, up to this many of the latest items sit the new pass out.
pub const STILL_FRESH: usize = 24;

/// The rows of a pack's tab-separated file. A column that the pack doesn't declare is passed over.
pub fn parse(pack: &Pack, file: &str) -> Vec<Entry> {
    let mut lines = file.lines();
    let declared = |name| pack.columns.iter().find(|column| column.name == name);
    let header: Vec<_> = lines.next().unwrap_or_default().split('\t').map(declared).collect();
    let row = |line: &str| {
        let cells = header.iter().zip(line.split('\t')).filter_map(|(column, cell)| Some(((*column)?.name, cell)));
        cells.fold(Entry::default(), |entry, (name, cell)| entry.with(name, cell))
    };
    lines.map(row).filter(|entry| !entry.text().is_empty()).collect()
}

/// What stands for an entry in the record of those seen.
pub fn key(entry: &Entry) -> String {
    fold(entry.name())
}

/// Everything that one pack can be dealt from.
pub struct Stock<'a> {
    /// The built-in pack.
    pub built_in: &'a [Entry],
    /// The entries of players' lists that are switched on. They have no labels, so they suit any level and form.
    pub own: &'a [&'a Item],
    /// Whether the built-in pack is left out.
    pub own_only: bool,
    /// The "with children" switch.
    pub children: bool,
}

impl Stock<'_> {
    /// Deals what was asked for and adds it to `seen`, which is oldest first. Nothing in `seen` is
    /// dealt until all that suits the request is in it. `None` if too little suits it.
    pub fn deal(&self, request: &Request, seen: &mut Vec<String>, seed: u64) -> Option<Vec<Entry>> {
        Self::deal_from(&self.pool(request), request, seen, seed)
    }

    /// Like [`deal`](Stock::deal), for entries that are often turned down. What was only `offered` comes round again before
    /// anything that was `played` does.
    pub fn offer(
        &self,
        request: &Request,
        played: &[String],
        offered: &mut Vec<String>,
        seed: u64,
    ) -> Option<Vec<Entry>> {
        let mut pool = self.pool(request);
        // The item that has just been turned down is no answer to "another".
        let is_new =
            |candidate: &&Candidate| !played.contains(&candidate.key) && offered.last() != Some(&candidate.key);
        if pool.iter().filter(is_new).count() >= request.count {
            pool.retain(|candidate| !played.contains(&candidate.key));
        }
        Self::deal_from(&pool, request, offered, seed)
    }

    fn deal_from(pool: &[Candidate], request: &Request, seen: &mut Vec<String>, seed: u64) -> Option<Vec<Entry>> {
        let mut rng = Rng::seed_from_u64(seed);
        if pool.len() < request.count {
            return None;
        }
        let mut dealt = Vec::new();
        while dealt.len() < request.count {
            let known: BTreeSet<&String> = seen.iter().collect();
            let (own, built_in): (Vec<&Candidate>, Vec<&Candidate>) = pool
                .iter()
                .filter(|candidate| !known.contains(&candidate.key))
                .partition(|candidate| matches!(candidate.item, Source::Own(_)));
            // An even chance, or a dozen words of their own would be lost among thousands.
            let fresh = if built_in.is_empty() || (!own.is_empty() && rng.random()) { own } else { built_in };
            if fresh.is_empty() {
                start_again(pool, seen, dealt.len().max(STILL_FRESH.min(pool.len() / 2)));
                continue;
            }
            let candidate = fresh[rng.random_range(0..fresh.len())];
            seen.push(candidate.key.clone());
            dealt.push(match candidate.item {
                Source::Own(item) => item.entry(),
                Source::BuiltIn(item) => item.clone(),
            });
        }
        Some(dealt)
    }

    fn pool(&self, request: &Request) -> Vec<Candidate<'_>> {
        let own = self.own.iter().filter(|item| request.fits(&item.text));
        let mut pool: Vec<Candidate> = own.map(|item| Candidate { key: item.key(), item: Source::Own(item) }).collect();
        let suits =
            |entry: &&Entry| request.pack.suits(entry, &request.tags, self.children) && request.fits(entry.text());
        let built_in = self.built_in.iter().filter(|entry| !self.own_only && suits(entry));
        pool.extend(built_in.map(|item| Candidate { key: key(item), item: Source::BuiltIn(item) }));
        let mut keys = BTreeSet::new();
        let mut is_first = pool.iter().map(|candidate| keys.insert(&candidate.key)).collect::<Vec<_>>().into_iter();
        drop(keys);
        pool.retain(|_| is_first.next() == Some(true));
        pool
    }
}

struct Candidate<'a> {
    key: String,
    item: Source<'a>,
}

enum Source<'a> {
    Own(&'a Item),
    BuiltIn(&'a Entry),
}

/// Forgets that the pool was seen, but for its `latest` items. Other levels and forms stay seen.
fn start_again(pool: &[Candidate], seen: &mut Vec<String>, latest: usize) {
    let mut spent: BTreeSet<&String> = pool.iter().map(|candidate| &candidate.key).collect();
    let kept = pool.len() - latest;
    for key in seen.iter().rev() {
        if spent.len() > kept {
            spent.remove(key);
        }
    }
    seen.retain(|key| !spent.contains(key));
}
