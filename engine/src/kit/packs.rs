//! Dealing from content packs so that nothing repeats. The app reads the files and keeps the list of
//! what has been seen; `docs/content.md` describes both.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use serde_json::{Map, Value};

use super::talk::{fold, one_word};
use crate::{Request, Rng};

/// When a pack starts again, up to this many of the latest items sit the new pass out.
const STILL_FRESH: usize = 24;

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

/// Whether an item of a built-in pack has all of `tags`. With children, their levels and their set
/// overrule any other that was asked for.
pub fn suits(item: &Value, tags: &[&str], children: bool) -> bool {
    let has = |tag: &&str| {
        let listed = |column| cell(item, column).split(',').any(|value| value == *tag);
        (children && ["medium", "hard", "friends", "acquaintance"].contains(tag))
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
    pub own: &'a [Value],
    /// Whether the built-in pack is used only to fill what their lists can't.
    pub own_only: bool,
    /// The "with children" switch.
    pub children: bool,
}

impl Stock<'_> {
    /// Deals what was asked for and adds it to `seen`, which is oldest first. Nothing in `seen` is
    /// dealt until all that suits the request is in it. `None` if too little suits it.
    pub fn deal(&self, request: &Request, seen: &mut Vec<String>, seed: u64) -> Option<Vec<Value>> {
        let (pool, mut rng) = (self.pool(request), Rng::seed_from_u64(seed));
        if pool.len() < request.count {
            return None;
        }
        let mut dealt = Vec::new();
        while dealt.len() < request.count {
            let known: BTreeSet<&String> = seen.iter().collect();
            let (own, built_in): (Vec<&Choice>, Vec<&Choice>) =
                pool.iter().filter(|choice| !known.contains(&choice.key)).partition(|choice| choice.own);
            // An even chance, or a dozen words of their own would be lost among thousands.
            let fresh = if built_in.is_empty() || (!own.is_empty() && rng.random()) { own } else { built_in };
            if fresh.is_empty() {
                start_again(&pool, seen, dealt.len().max(STILL_FRESH.min(pool.len() / 2)));
                continue;
            }
            let choice = fresh[rng.random_range(0..fresh.len())];
            seen.push(choice.key.clone());
            dealt.push(choice.item.clone());
        }
        Some(dealt)
    }

    fn pool(&self, request: &Request) -> Vec<Choice<'_>> {
        let (mut pool, mut keys) = (Vec::new(), BTreeSet::new());
        for (own, items) in [(true, self.own), (false, self.built_in)] {
            if !own && self.own_only && pool.len() >= request.count {
                break;
            }
            for item in items {
                let spellable = !request.tags.contains(&"contact") || one_word(cell(item, "text")).is_ok();
                if spellable && (own || suits(item, &request.tags, self.children)) && keys.insert(key(item)) {
                    pool.push(Choice { key: key(item), item, own });
                }
            }
        }
        pool
    }
}

struct Choice<'a> {
    key: String,
    item: &'a Value,
    own: bool,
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
    use serde_json::json;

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
        let (pack, own) = (numbered(3000), [json!({ "text": "Ёжик" }), json!({ "text": "ежик" })]);
        let dealt = deal(&Stock { own: &own, ..stock(&pack) }, &["easy"], 6, 2, &mut Vec::new());
        assert_eq!(dealt.iter().filter(|word| fold(word) == "ежик").count(), 1);
    }

    #[test]
    fn their_own_lists_can_stand_alone_unless_too_little_in_them_fits() {
        let (pack, own) = (parse(FILE), [json!({ "text": "our tent" })]);
        let stock = Stock { own: &own, own_only: true, ..stock(&pack) };
        assert_eq!(ever_dealt(&stock, &["mime", "hard"]), ["our tent"]);
        assert_eq!(ever_dealt(&stock, &["contact", "hard"]), ["irony"]);
        assert_eq!(BTreeSet::from_iter(deal(&stock, &[], 6, 1, &mut Vec::new())).len(), 6);
    }

    #[test]
    fn a_request_that_too_little_suits_gets_nothing() {
        let request = Request::new("words", 2, vec!["mime"]);
        assert_eq!(stock(&parse(FILE)).deal(&request, &mut Vec::new(), 0), None);
    }
}
