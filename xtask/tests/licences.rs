//! Every library that ships is credited on the About page, under a licence that MIT can carry.

use std::collections::BTreeSet;
use std::process::Command;

const CREDITS: &str = include_str!("../../public/licences/libraries.txt");
const OURS: [&str; 9] =
    ["app", "bots", "conductor", "decoder", "engine", "list-text", "physics", "records", "tower-messages"];
const PERMISSIVE: [&str; 6] = ["MIT", "Apache-2.0", "BSD-3-Clause", "Unicode-3.0", "Zlib", "BSL-1.0"];

#[test]
fn every_shipped_library_is_credited_and_permissive() {
    let tree = "tree --locked -p app -p bots -p decoder -p physics --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none";
    let output = Command::new(env!("CARGO")).args(tree.split(' ')).args(["--format", "{p}|{l}|"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let mut uncredited = BTreeSet::new();
    for line in String::from_utf8(output.stdout).unwrap().lines().filter(|line| !line.is_empty()) {
        let (name, licence) = (line.split(' ').next().unwrap(), line.split('|').nth(1).unwrap());
        let offers_permissive = |choices: &str| PERMISSIVE.iter().any(|permissive| choices.contains(permissive));
        assert!(licence.split(" AND ").all(offers_permissive), "{name} is under {licence}");
        if !OURS.contains(&name) && !CREDITS.contains(&format!("\n{name} (")) {
            uncredited.insert(format!("{name} ({licence})"));
        }
    }
    assert!(uncredited.is_empty(), "add these to public/licences/libraries.txt: {uncredited:#?}");
}
