use std::collections::BTreeSet;

use engine::kit::talk::fold;
use engine::{Player, Rng};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use records::avatars::AVATARS;
use records::names::{Label, VISIBLE, labels};

fn labelled(names: &[&str], pictures: usize) -> Vec<Label> {
    let player = |(seat, name): (usize, &&str)| {
        let mut player = Player::named(name);
        player.avatar = AVATARS[seat % pictures].into();
        player
    };
    labels(&names.iter().enumerate().map(player).collect::<Vec<_>>(), &|player| player.avatar.clone())
}

fn full(names: &[&str]) -> Vec<String> {
    labelled(names, AVATARS.len()).into_iter().map(|label| label.full).collect()
}

fn short(names: &[&str]) -> Vec<String> {
    labelled(names, AVATARS.len()).into_iter().map(|label| label.short).collect()
}

#[test]
fn names_that_differ_are_left_as_typed() {
    let names = ["Anna", "Александра-Виктория", "Алексей Петров"];
    assert_eq!(full(&names), names);
    assert_eq!(short(&names), names);
}

#[test]
fn namesakes_are_called_by_their_animals_too() {
    assert_eq!(full(&["Sasha", "Anna", "sasha "]), ["Sasha fox", "Anna", "sasha owl"]);
    assert_eq!(full(&["Пётр", "Петр"]), ["Пётр fox", "Петр bear"]);
    assert_eq!(full(&["", "Fox"]), ["fox", "Fox bear"]);
}

#[test]
fn a_narrow_seat_starts_with_what_differs() {
    let names = ["Александр Иванов", "Александр Петров"];
    assert_eq!(full(&names), names);
    assert_eq!(short(&names), ["Иванов Александр", "Петров Александр"]);
    assert_eq!(short(&["Alexandra", "Alexandru"]), ["Al…dra", "Al…dru"]);
}

#[test]
fn no_two_labels_at_any_table_are_alike() {
    const AWKWARD: &str = "|fox|Sasha|SASHA|Sasha fox|Sasha 2|Sasha fox 1|1 Sasha|2|Александр|Александра|\
        Александр Иванов|Александр Иванович|Иванов Александр|Ал…др|İİİİİİİ|İİİİİİİİ|🦊🦊🦊🦊🦊🦊🦊";
    let awkward: Vec<&str> = AWKWARD.split('|').collect();
    for seed in 0..300 {
        let mut rng = Rng::seed_from_u64(seed);
        let names: Vec<&str> = (0..2 + seed % 29).map(|_| *awkward.choose(&mut rng).unwrap()).collect();
        let labels = labelled(&names, if seed % 2 == 0 { AVATARS.len() } else { 1 });
        let start = |label: &Label| fold(&label.short.chars().take(VISIBLE).collect::<String>());
        assert_eq!(labels.iter().map(|label| fold(&label.full)).collect::<BTreeSet<_>>().len(), names.len());
        assert_eq!(labels.iter().map(start).collect::<BTreeSet<_>>().len(), names.len(), "{labels:?}");
    }
}
