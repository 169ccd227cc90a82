//! Components take what they need as props. Leptos leaves a listener or attribute that was spread onto a component
//! on its element, even when another component takes that element over, and so a button runs another's handler.

pub mod support;

use std::fs;

use regex_lite::Regex;
use support::{paths, top};

/// Each directive, such as `on:click`, whose nearest opening tag before it is a component's.
fn spread_onto_components(source: &str) -> Vec<String> {
    // A type's `<` follows a word or `::`, and a tag's doesn't.
    let tags_and_directives =
        r"[^\w:]<(?:\w+::)*([A-Za-z][\w-]*)|\s((?:on|attr|class|style|prop|bind|use):[a-z][\w-]*)";
    let (mut tag, mut spread) = ("", Vec::new());
    for found in Regex::new(tags_and_directives).expect("a valid pattern").captures_iter(source) {
        match found.get(1) {
            Some(name) => tag = name.as_str(),
            None if tag.starts_with(char::is_uppercase) => spread.push(format!("<{tag} {}>", &found[2])),
            None => {}
        }
    }
    spread
}

#[test]
fn a_directive_is_found_on_a_component_and_not_on_an_element() {
    let source = r#"view! {
        <button on:click=tap class:main=main><Icon icon /></button>
        <Round label=move || if count > 1 { many::<String>() } else { one() }
            on:click=tap />
        <options::Folded attr:id="more"><input on:input=rename /></options::Folded>
    }"#;
    assert_eq!(spread_onto_components(source), ["<Round on:click>", "<Folded attr:id>"]);
}

#[test]
fn nothing_is_spread_onto_a_component() {
    for path in paths(top().join("app/src"), "rs") {
        let source = fs::read_to_string(&path).expect("a text file");
        let code: Vec<_> = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        assert_eq!(spread_onto_components(&code.join("\n")), [""; 0], "in {}", path.display());
    }
}
