//! Reading a pack's file, and choosing from it and from players' lists so that nothing repeats.

use std::collections::BTreeSet;

use engine::kit::talk::fold;
use engine::pack::{Entry, Pack, THEME};
use engine::{Request, Rng};
use list_text::Item;
use rand::{RngExt, SeedableRng};

/// When a pack starts again, up to this many of the latest items sit the new pass out.
pub const STILL_FRESH: usize = 24;
/// An unplayed word goes back into the pack when this many more have been left unplayed: forty cards later.
pub const REST: usize = 200;
/// Themes that give a game fewer entries than this are followed by the other themes, so that it doesn't keep repeating.
pub const FEWEST_ON_THEME: usize = 12;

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
#[derive(Default)]
pub struct Stock<'a> {
    /// The built-in pack.
    pub built_in: &'a [Entry],
    /// The entries of players' lists that are switched on. They have no labels, so they suit any level and form.
    pub own: &'a [&'a Item],
    /// Whether the built-in pack is left out.
    pub own_only: bool,
    /// The "with children" switch.
    pub children: bool,
    /// The themes that the built-in pack is limited to, unless there are none.
    pub themes: &'a [&'a str],
}

impl Stock<'_> {
    /// Deals what was asked for and adds it to `seen`, which is oldest first. Nothing in `seen` is
    /// dealt until all that suits the request is in it. `None` if too little suits it.
    pub fn deal(&self, request: &Request, seen: &mut Vec<String>, seed: u64) -> Option<Vec<Entry>> {
        self.deal_and_rest(request, seen, &mut Vec::new(), seed)
    }

    /// Like [`deal`](Stock::deal), but what [won't be played](Request::played) also joins `resting`, which is oldest
    /// first. It leaves both lists after a [`REST`], or sooner to save a played entry from coming again.
    pub fn deal_and_rest(
        &self,
        request: &Request,
        seen: &mut Vec<String>,
        resting: &mut Vec<String>,
        seed: u64,
    ) -> Option<Vec<Entry>> {
        let dealt = Self::deal_from(&self.pool(request), request, seen, resting, seed)?;
        for (position, entry) in dealt.iter().enumerate() {
            let key = key(entry);
            resting.retain(|other| *other != key);
            resting.extend(request.played.is_some_and(|played| played != position).then_some(key));
        }
        for rested in resting.drain(..resting.len().saturating_sub(REST)) {
            seen.retain(|key| *key != rested);
        }
        Some(dealt)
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
        Self::deal_from(&pool, request, offered, &mut Vec::new(), seed)
    }

    fn deal_from(
        pool: &[Candidate],
        request: &Request,
        seen: &mut Vec<String>,
        resting: &mut Vec<String>,
        seed: u64,
    ) -> Option<Vec<Entry>> {
        let mut rng = Rng::seed_from_u64(seed);
        if pool.len() < request.count {
            return None;
        }
        let mut dealt = Vec::new();
        while dealt.len() < request.count {
            let known: BTreeSet<&String> = seen.iter().collect();
            let (own, mut built_in): (Vec<&Candidate>, Vec<&Candidate>) = pool
                .iter()
                .filter(|candidate| !known.contains(&candidate.key))
                .partition(|candidate| matches!(candidate.item, Source::Own(_)));
            let nearest = built_in.first().map(|candidate| candidate.distance);
            built_in.retain(|candidate| Some(candidate.distance) == nearest);
            // An even chance, or a dozen words of their own would be lost among thousands.
            let fresh = if built_in.is_empty() || (!own.is_empty() && rng.random()) { own } else { built_in };
            if fresh.is_empty() {
                start_again(pool, seen, resting, dealt.len().max(STILL_FRESH.min(pool.len() / 2)));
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

    /// All that may be dealt, nearest to the request first.
    fn pool(&self, request: &Request) -> Vec<Candidate<'_>> {
        let (pack, mut pool, mut keys) = (request.pack, Vec::new(), BTreeSet::new());
        for item in self.own.iter().filter(|item| request.fits(&item.text)) {
            let key = item.key();
            pool.extend(keys.insert(key.clone()).then_some(Candidate { key, item: Source::Own(item), distance: 0 }));
        }
        if self.own_only {
            return pool;
        }
        let borrowed: Vec<_> = request.tags.iter().map(|tag| pack.next_level(tag).unwrap_or(tag)).collect();
        // Each step is taken only while the steps before it have found fewer built-in entries than it names.
        let steps = [
            (usize::MAX, &request.tags, self.themes),
            (pack.borrows_below, &borrowed, self.themes),
            (FEWEST_ON_THEME.max(request.count), &request.tags, &[][..]),
        ];
        let own = pool.len();
        for (distance, (enough, tags, themes)) in (0..).zip(steps) {
            if pool.len() - own >= enough {
                continue;
            }
            let is_on_theme = |entry: &Entry| themes.is_empty() || themes.contains(&entry.get(THEME));
            for entry in self.built_in {
                if is_on_theme(entry) && pack.suits(entry, tags, self.children) && request.fits(entry.text()) {
                    let key = key(entry);
                    let is_first = keys.insert(key.clone());
                    pool.extend(is_first.then_some(Candidate { key, item: Source::BuiltIn(entry), distance }));
                }
            }
        }
        pool
    }
}

struct Candidate<'a> {
    key: String,
    item: Source<'a>,
    /// 0 for what was asked for. It is dealt only while nothing nearer is left.
    distance: u8,
}

enum Source<'a> {
    Own(&'a Item),
    BuiltIn(&'a Entry),
}

/// Forgets that the pool was seen, but for its `latest` items. Other levels and forms stay seen. If any of what would
/// be forgotten is only `resting`, just that is.
fn start_again(pool: &[Candidate], seen: &mut Vec<String>, resting: &mut Vec<String>, latest: usize) {
    let mut spent: BTreeSet<&String> = pool.iter().map(|candidate| &candidate.key).collect();
    let kept = pool.len() - latest;
    for key in seen.iter().rev() {
        if spent.len() > kept {
            spent.remove(key);
        }
    }
    if resting.iter().any(|key| spent.contains(key)) {
        spent.retain(|key| resting.contains(key));
    }
    resting.retain(|key| !spent.contains(key));
    seen.retain(|key| !spent.contains(key));
}
