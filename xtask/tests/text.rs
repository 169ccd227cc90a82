//! No message is missing from either language, and none is left over.

mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use engine::{Effect, OptionKind, OptionValue};
use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use support::{captures, games, read_all, screens_folder, top};

const LANGUAGES: [&str; 2] = ["en", "ru"];

/// Each message's source, by its key.
fn messages(language: &str) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::new();
    let own = games().into_iter().map(|meta| screens_folder(meta.id).join(format!("text/{language}.ftl")));
    let own = own.map(|path| fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}")));
    for file in read_all(top().join("public/text").join(language), "ftl").into_iter().chain(own) {
        let resource =
            parser::parse_runtime(file.as_str()).unwrap_or_else(|(_, errors)| panic!("{language}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = &entry else { continue };
            let key = message.id.name.to_owned();
            let source = serializer::serialize(&Resource { body: vec![entry] });
            assert!(messages.insert(key.clone(), source).is_none(), "{language}: {key} is defined twice");
        }
    }
    messages
}

/// The arguments that a message uses, itself or through the messages it refers to.
fn arguments(messages: &BTreeMap<String, String>, key: &str) -> BTreeSet<String> {
    let source = messages.get(key).unwrap_or_else(|| panic!("{key} is referred to, but not defined"));
    let borrowed = captures(r"\{ ([a-z][\w-]*) \}", source).into_iter().flat_map(|other| arguments(messages, &other));
    captures(r"\$(\w+)", source).into_iter().chain(borrowed).collect()
}

/// The keys that the app spells out, and those it builds from each game's `Meta`, as `Entry::word` would.
fn wanted_keys(source: &str, messages: &BTreeMap<String, String>) -> BTreeSet<String> {
    let mut keys = captures(r#"\b(?:t!|about)\(\s*"([\w-]+)""#, source);
    let records = read_all(top().join("records/src"), "rs").concat();
    let avatars = captures(r"(?s)AVATARS: [^=]*=([^;]*);", &records).pop_first().expect("the list of avatars");
    keys.extend(captures(r#""(\w+)""#, &avatars).iter().map(|avatar| format!("avatar-{avatar}")));

    for meta in games() {
        let mut own = captures(r#"\.word\("([\w-]+)"\)"#, source);
        keys.extend(Some(format!("{}-title", meta.id)).filter(|title| messages.contains_key(title)));
        let rules = read_all(top().join("engine/src/games").join(meta.id.replace('-', "_")), "rs").concat();
        if rules.contains("impl RoleGame for") {
            own.extend(captures(r#"\bown!\([^"]*"([\w-]+)""#, source));
        }
        own.extend(captures(r#"Misfit\("([\w-]+)"\)"#, &rules));
        for kind in captures(r#"HighlightKind::new\("([\w-]+)""#, &rules) {
            own.extend([format!("award-{kind}"), format!("highlight-{kind}")]);
        }
        own.extend(Effect::ALL.map(|effect| format!("leave-{}", effect.id())));
        own.extend([1, 2, 3].map(|number| format!("intro-{number}")));
        for preset in meta.presets {
            own.extend([format!("preset-{}", preset.id), format!("preset-{}-hint", preset.id)]);
        }
        for option in meta.options {
            let key = format!("option-{}", option.id);
            // A switch needs a hint, and a choice may have one.
            let has_hint =
                [meta.id, "game"].iter().any(|prefix| messages.contains_key(&format!("{prefix}-{key}-hint")));
            own.extend((has_hint || matches!(option.kind, OptionKind::Switch)).then(|| format!("{key}-hint")));
            own.extend(option.values().iter().filter_map(|value| match value {
                OptionValue::Word(word) => Some(format!("{key}-{word}")),
                _ => None,
            }));
            if option.suggested.is_some() {
                own.extend([format!("suggest-{}", option.id), format!("suggest-{}-hint", option.id)]);
            }
            own.insert(key);
        }
        for key in own {
            let (own, shared) = (format!("{}-{key}", meta.id), format!("game-{key}"));
            keys.insert(if !messages.contains_key(&own) && messages.contains_key(&shared) { shared } else { own });
        }
        keys.extend(meta.bots.iter().map(|level| format!("level-{}", level.id())));
    }
    keys
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_arguments() {
    let [english, russian] = LANGUAGES.map(messages);
    let keys = |messages: &BTreeMap<String, String>| messages.keys().cloned().collect::<BTreeSet<_>>();
    let lopsided = &keys(&english) ^ &keys(&russian);
    assert!(lopsided.is_empty(), "in one language only: {lopsided:?}");
    for key in english.keys() {
        assert_eq!(arguments(&english, key), arguments(&russian, key), "the arguments of {key}");
    }
}

#[test]
fn every_message_that_the_app_asks_for_exists_and_no_other() {
    let source = read_all(top().join("app/src"), "rs").concat();
    for language in LANGUAGES {
        let messages = messages(language);
        let wanted = wanted_keys(&source, &messages);
        let missing: Vec<_> = wanted.iter().filter(|key| !messages.contains_key(*key)).collect();
        assert!(missing.is_empty(), "missing from {language}: {missing:?}");
        let unused: Vec<_> =
            messages.keys().filter(|key| !wanted.contains(*key) && !source.contains(&format!("\"{key}\""))).collect();
        assert!(unused.is_empty(), "never used, in {language}: {unused:?}");
    }
}

/// A longer line would make its tile, or its card in set-up, a paragraph.
#[test]
fn a_games_line_and_its_presets_are_short() {
    for language in LANGUAGES {
        let messages = messages(language);
        for meta in games() {
            let lines = meta.presets.iter().map(|preset| (format!("preset-{}-hint", preset.id), 110));
            for (key, most) in lines.chain([("blurb".to_owned(), 80)]) {
                let line = value(&messages, &format!("{}-{key}", meta.id)).trim();
                assert!(line.chars().count() <= most, "{}-{key} is over {most} characters: {line}", meta.id);
            }
        }
    }
}

#[test]
fn russian_plurals_have_all_three_forms() {
    for (key, source) in messages("ru").iter().filter(|(_, source)| source.contains("[one]")) {
        assert!(source.contains("[few]") && source.contains("[many]"), "{key}");
    }
}

/// A line may break after a hyphen, unless a word joiner (U+2060) follows it.
#[test]
fn no_russian_ordinal_can_break_at_its_hyphen() {
    for (key, source) in messages("ru") {
        assert!(captures(r"\}-([а-я])", &source).is_empty(), "{key}");
    }
}

/// A name doesn't tell its owner's gender, which a Russian verb in the past tense would need.
#[test]
fn no_russian_verb_after_a_name_is_in_the_past_tense() {
    let past = r"\{ \$(?:name|by|nominee|attacker|defender) \} (?:не |уже )?([а-яё]+(?:л|ла|лся|лась)|[а-яё]*(?:мог|нёс|умер|погиб|исчез))[^а-яё]";
    assert_eq!(captures(past, "{ $name } вышел, { $name } не сдалась, { $name } ходит\n").len(), 2);
    for (key, source) in messages("ru") {
        let verbs = captures(past, &source);
        assert!(verbs.is_empty(), "{key}: {verbs:?}");
    }
}

/// Whether the catalogue's search, which wants every word, would show the game.
fn finds(messages: &BTreeMap<String, String>, game: &str, search: &str) -> bool {
    let plain = |text: &str| text.to_lowercase().replace('ё', "е");
    let names = plain(&["name", "search"].map(|key| value(messages, &format!("{game}-{key}"))).join(" "));
    plain(search).split_whitespace().all(|word| names.contains(word))
}

fn value<'a>(messages: &'a BTreeMap<String, String>, key: &str) -> &'a str {
    messages[key].split_once('=').expect("a message").1
}

#[test]
fn every_game_is_found_by_its_name_in_the_other_language() {
    let [english, russian] = LANGUAGES.map(messages);
    for (own, other) in [(&english, &russian), (&russian, &english)] {
        for meta in games() {
            let name = value(other, &format!("{}-name", meta.id));
            assert!(finds(own, meta.id, name), "{}-search lacks{name}", meta.id);
        }
        assert!(finds(own, "word-cards", "alias алиас шляпа hat"));
    }
}

#[test]
fn every_game_has_a_whole_rules_page_in_both_languages() {
    for meta in games() {
        let [english, russian] = LANGUAGES.map(|language| {
            let page = fs::read_to_string(screens_folder(meta.id).join(format!("rules/{language}.html"))).unwrap();
            assert_eq!(
                captures(r#"<section class="(\w+)">"#, &page),
                ["brief", "full", "tips"].map(String::from).into()
            );
            page.matches("<h3>").count()
        });
        assert_eq!(english, russian, "{}: the languages have different numbers of headings", meta.id);
    }
}

#[test]
fn every_rules_page_lists_as_many_of_our_own_rulings_in_each_language() {
    for meta in games() {
        let [english, russian] =
            [("en", "Our own rulings"), ("ru", "Что мы решили сами")].map(|(language, heading)| {
                let page = fs::read_to_string(screens_folder(meta.id).join(format!("rules/{language}.html"))).unwrap();
                captures(&format!("(?s)<h3>{heading}</h3>(.*?)</ul>"), &page)
                    .iter()
                    .map(|list| list.matches("<li>").count())
                    .sum::<usize>()
            });
        assert!(english > 0 && english == russian, "{}: {english} and {russian}", meta.id);
    }
}
