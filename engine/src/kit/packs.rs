//! Dealing from content packs so that nothing repeats. The app reads the files and keeps the list of
//! what has been seen; `docs/content.md` describes both.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::talk::{fold, one_word};
use crate::{Request, Rng};

/// When a pack starts again, up to this many of the latest items sit the new pass out.
const STILL_FRESH: usize = 24;

/// An entry of a player's own list: the columns of a pack that players fill. It takes a tenth of the memory
/// of a [`Value`], and a list may have 20,000.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Item {
    /// A riddle's first hint.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub hint1: Box<str>,
    /// Its second.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub hint2: Box<str>,
    /// A charade's two parts, joined by `+`.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub parts: Box<str>,
    /// A riddle's solution.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub solution: Box<str>,
    /// The word, the task or the riddle's story.
    pub text: Box<str>,
}

impl Item {
    /// A word or a task.
    pub fn of(text: &str) -> Item {
        Item { text: text.into(), ..Item::default() }
    }
}

/// The rows of a tab-separated file, each as an object keyed by the header row.
pub fn parse(file: &str) -> Vec<Value> {
    let mut lines = file.lines();
    let header: Vec<&str> = lines.next().unwrap_or_default().split('\t').collect();
    let row = |line: &str| {
        let mut item = Map::new();
        item.extend(header.iter().zip(line.split('\t')).map(|(column, cell)| (column.to_string(), cell.into())));
        Value::Object(item)
    };
    lines.map(row).filter(|item| !cell(item, "text").is_empty()).collect()
}

/// One column of an item; empty if it has none.
pub fn cell<'a>(item: &'a Value, column: &str) -> &'a str {
    item[column].as_str().unwrap_or_default()
}

/// What stands for an item in the list of those seen: its title if it has one, or else its text.
pub fn key(item: &Value) -> String {
    fold(Some(cell(item, "title")).filter(|title| !title.is_empty()).unwrap_or(cell(item, "text")))
}

/// The level or set that is dealt with children when `asked` was chosen. Their "mixed" is `child` and `easy`.
pub fn with_children(asked: &str) -> &str {
    match asked {
        "medium" | "hard" => "mixed",
        "friends" | "acquaintance" => "children",
        _ => asked,
    }
}

/// How many of the items that `request` asks for at once can be found among `own`.
pub fn own_supply<'a>(own: impl Iterator<Item = &'a Item>, request: &Request) -> usize {
    let mut keys = BTreeSet::new();
    own.filter(|item| is_playable(&item.text, request) && keys.insert(fold(&item.text))).take(request.count).count()
}

/// Contact spells its word out, so it can't use a phrase.
fn is_playable(text: &str, request: &Request) -> bool {
    !request.tags.contains(&"contact") || one_word(text).is_ok()
}

/// Whether an item of a built-in pack has all of `tags`. With children, their levels and their set
/// overrule any other that was asked for.
pub fn suits(item: &Value, tags: &[&str], children: bool) -> bool {
    let has = |tag: &&str| {
        let listed = |column| cell(item, column).split(',').any(|value| value == *tag);
        (children && with_children(tag) != *tag)
            || cell(item, tag) == "yes"
            || ["level", "set", "forms", "place"].into_iter().any(listed)
    };
    let simple = ["child", "easy"].contains(&cell(item, "level")) || cell(item, "set") == "children";
    let gentle = simple && cell(item, "grim") != "yes";
    (gentle || !children) && tags.iter().all(has)
}

/// Everything that one pack can be dealt from.
pub struct Stock<'a> {
    /// The built-in pack.
    pub built_in: &'a [Value],
    /// The users' lists that are switched on. They have no labels, so they suit any level and form.
    pub own: &'a [&'a Item],
    /// Whether the built-in pack is left out.
    pub own_only: bool,
    /// The "with children" switch.
    pub children: bool,
}

impl Stock<'_> {
    /// Deals what was asked for and adds it to `seen`, which is oldest first. Nothing in `seen` is
    /// dealt until all that suits the request is in it. `None` if too little suits it.
    pub fn deal(&self, request: &Request, seen: &mut Vec<String>, seed: u64) -> Option<Vec<Value>> {
        Self::deal_from(&self.pool(request), request, seen, seed)
    }

    /// The same for items that are often turned down. What was only `offered` comes round again before
    /// anything that was `played` does.
    pub fn offer(
        &self,
        request: &Request,
        played: &[String],
        offered: &mut Vec<String>,
        seed: u64,
    ) -> Option<Vec<Value>> {
        let mut pool = self.pool(request);
        // The item that has just been turned down is no answer to "another".
        let is_new = |choice: &&Choice| !played.contains(&choice.key) && offered.last() != Some(&choice.key);
        if pool.iter().filter(is_new).count() >= request.count {
            pool.retain(|choice| !played.contains(&choice.key));
        }
        Self::deal_from(&pool, request, offered, seed)
    }

    fn deal_from(pool: &[Choice], request: &Request, seen: &mut Vec<String>, seed: u64) -> Option<Vec<Value>> {
        let mut rng = Rng::seed_from_u64(seed);
        if pool.len() < request.count {
            return None;
        }
        let mut dealt = Vec::new();
        while dealt.len() < request.count {
            let known: BTreeSet<&String> = seen.iter().collect();
            let (own, built_in): (Vec<&Choice>, Vec<&Choice>) = pool
                .iter()
                .filter(|choice| !known.contains(&choice.key))
                .partition(|choice| matches!(choice.item, Source::Own(_)));
            // An even chance, or a dozen words of their own would be lost among thousands.
            let fresh = if built_in.is_empty() || (!own.is_empty() && rng.random()) { own } else { built_in };
            if fresh.is_empty() {
                start_again(pool, seen, dealt.len().max(STILL_FRESH.min(pool.len() / 2)));
                continue;
            }
            let choice = fresh[rng.random_range(0..fresh.len())];
            seen.push(choice.key.clone());
            dealt.push(match choice.item {
                Source::Own(item) => json!(item),
                Source::BuiltIn(item) => item.clone(),
            });
        }
        Some(dealt)
    }

    fn pool(&self, request: &Request) -> Vec<Choice<'_>> {
        let own = self.own.iter().filter(|item| is_playable(&item.text, request));
        let mut pool: Vec<Choice> = own.map(|item| Choice { key: fold(&item.text), item: Source::Own(item) }).collect();
        let fits =
            |item: &&Value| suits(item, &request.tags, self.children) && is_playable(cell(item, "text"), request);
        let built_in = self.built_in.iter().filter(|item| !self.own_only && fits(item));
        pool.extend(built_in.map(|item| Choice { key: key(item), item: Source::BuiltIn(item) }));
        let mut keys = BTreeSet::new();
        let mut is_first = pool.iter().map(|choice| keys.insert(&choice.key)).collect::<Vec<_>>().into_iter();
        drop(keys);
        pool.retain(|_| is_first.next() == Some(true));
        pool
    }
}

struct Choice<'a> {
    key: String,
    item: Source<'a>,
}

enum Source<'a> {
    Own(&'a Item),
    BuiltIn(&'a Value),
}

/// Forgets that the pool was seen, but for its `latest` items. Other levels and forms stay seen.
fn start_again(pool: &[Choice], seen: &mut Vec<String>, latest: usize) {
    let mut spent: BTreeSet<&String> = pool.iter().map(|choice| &choice.key).collect();
    let kept = pool.len() - latest;
    for key in seen.iter().rev() {
        if spent.len() > kept {
            spent.remove(key);
        }
    }
    seen.retain(|key| !spent.contains(key));
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "text\tlevel\tforms\tcontact\tgrim\n\
        cat\tchild\texplain,mime,draw\tyes\tno\n\
        rain\teasy\texplain,draw\tyes\tno\n\
        ghost\teasy\texplain\tyes\tyes\n\
        post office\tmedium\texplain,draw\tno\tno\n\
        irony\thard\texplain\tyes\tno\n\n";

    fn numbered(count: usize) -> Vec<Value> {
        (0..count).map(|number| json!({ "text": format!("word {number}"), "level": "easy" })).collect()
    }

    fn stock(built_in: &[Value]) -> Stock<'_> {
        Stock { built_in, own: &[], own_only: false, children: false }
    }

    /// The texts of `times` deals of `count`.
    fn deal(stock: &Stock, tags: &[&'static str], count: usize, times: u64, seen: &mut Vec<String>) -> Vec<String> {
        let request = Request::new("words", count, tags.to_vec());
        let deals = (0..times).flat_map(|seed| stock.deal(&request, seen, seed).unwrap());
        deals.map(|item| cell(&item, "text").to_owned()).collect()
    }

    fn ever_dealt(stock: &Stock, tags: &[&'static str]) -> Vec<String> {
        BTreeSet::from_iter(deal(stock, tags, 1, 20, &mut Vec::new())).into_iter().collect()
    }

    #[test]
    fn only_what_has_every_tag_is_dealt() {
        let pack = parse(FILE);
        assert_eq!(ever_dealt(&stock(&pack), &["draw"]), ["cat", "post office", "rain"]);
        assert_eq!(ever_dealt(&stock(&pack), &["draw", "easy"]), ["rain"]);
        assert_eq!(ever_dealt(&stock(&pack), &["contact"]), ["cat", "ghost", "irony", "rain"]);
    }

    #[test]
    fn with_children_nothing_hard_or_grim_is_dealt_whatever_the_level() {
        let pack = parse(FILE);
        let stock = Stock { children: true, ..stock(&pack) };
        assert_eq!(ever_dealt(&stock, &[]), ["cat", "rain"]);
        assert_eq!(ever_dealt(&stock, &["hard"]), ["cat", "rain"]);
        assert_eq!(ever_dealt(&stock, &["child"]), ["cat"]);
    }

    #[test]
    fn with_children_their_set_is_dealt_whichever_was_asked_for() {
        let pack = parse("text\tset\tplace\nhop\tchildren\troom\nmoo\tchildren\ttrain\ntoast\tfriends\ttrain");
        assert_eq!(ever_dealt(&stock(&pack), &["friends", "train"]), ["toast"]);
        assert_eq!(ever_dealt(&Stock { children: true, ..stock(&pack) }, &["friends", "train"]), ["moo"]);
    }

    #[test]
    fn nothing_repeats_until_the_pack_is_spent() {
        let dealt = deal(&stock(&numbered(60)), &[], 6, 10, &mut Vec::new());
        assert_eq!(BTreeSet::from_iter(dealt).len(), 60);
    }

    #[test]
    fn a_spent_pack_starts_again_without_its_latest_words_and_the_list_never_outgrows_it() {
        let mut seen = Vec::new();
        let dealt = deal(&stock(&numbered(50)), &[], 6, 100, &mut seen);
        assert!(dealt.windows(STILL_FRESH).all(|run| BTreeSet::from_iter(run).len() == STILL_FRESH));
        assert!(seen.len() <= 50);
    }

    #[test]
    fn what_was_only_offered_comes_round_again_before_anything_that_was_played() {
        let (pack, request) = (numbered(5), Request::new("situations", 1, Vec::new()));
        let offers = |played: usize| {
            let (played, mut offered): (Vec<String>, _) = (pack[..played].iter().map(key).collect(), Vec::new());
            let mut offer = |seed| key(&stock(&pack).offer(&request, &played, &mut offered, seed).unwrap()[0]);
            (0..12).map(&mut offer).collect::<Vec<_>>()
        };
        let three_unplayed = BTreeSet::from(["word 2", "word 3", "word 4"].map(String::from));
        assert_eq!(BTreeSet::from_iter(offers(2)[..3].to_vec()), three_unplayed);
        assert_eq!(BTreeSet::from_iter(offers(2)), three_unplayed);
        assert_eq!((&offers(4)[0][..], BTreeSet::from_iter(offers(5)).len()), ("word 4", 5));
        assert!((0..=5).all(|played| offers(played).windows(2).all(|pair| pair[0] != pair[1])));
    }

    #[test]
    fn a_card_has_six_different_words_even_from_a_pack_of_six() {
        let dealt = deal(&stock(&numbered(6)), &[], 6, 5, &mut vec!["word 3".into()]);
        assert!(dealt.chunks(6).all(|card| BTreeSet::from_iter(card).len() == 6));
    }

    #[test]
    fn spending_one_level_forgets_nothing_of_the_others() {
        let mut seen = vec!["irony".to_owned()];
        deal(&stock(&parse(FILE)), &["easy"], 1, 9, &mut seen);
        assert_eq!(seen[0], "irony");
    }

    #[test]
    fn what_was_seen_stays_seen_when_the_pack_is_reordered_and_grows() {
        let (mut seen, mut pack) = (Vec::new(), numbered(20));
        let before = deal(&stock(&pack[..10]), &[], 1, 7, &mut seen);
        pack.reverse();
        assert!(deal(&stock(&pack), &[], 1, 13, &mut seen).iter().all(|word| !before.contains(word)));
    }

    #[test]
    fn a_few_words_of_their_own_soon_turn_up_among_thousands() {
        let (pack, own) = (numbered(3000), [&Item::of("Ёжик"), &Item::of("ежик")]);
        let dealt = deal(&Stock { own: &own, ..stock(&pack) }, &["easy"], 6, 2, &mut Vec::new());
        assert_eq!(dealt.iter().filter(|word| fold(word) == "ежик").count(), 1);
    }

    #[test]
    fn their_own_lists_stand_alone_even_if_too_little_in_them_fits() {
        let (pack, own) = (parse(FILE), [&Item::of("our tent"), &Item::of("Our tent")]);
        let stock = Stock { own: &own, own_only: true, ..stock(&pack) };
        assert_eq!(ever_dealt(&stock, &["mime", "hard"]), ["our tent"]);
        for (count, tags, supply) in [(1, vec!["contact"], 0), (6, Vec::new(), 1)] {
            let request = Request::new("words", count, tags);
            assert_eq!(own_supply(own.into_iter(), &request), supply);
            assert_eq!(stock.deal(&request, &mut Vec::new(), 0), None);
        }
    }

    #[test]
    fn a_request_that_too_little_suits_gets_nothing() {
        let request = Request::new("words", 2, vec!["mime"]);
        assert_eq!(stock(&parse(FILE)).deal(&request, &mut Vec::new(), 0), None);
    }
}
