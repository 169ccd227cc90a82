//! The parts of the app's wasm. They make a tree, and a part can use only what is in it or above it.

/// Each part's name, its parent's, and the `on_demand` functions that need it. A game's is named as its folder is.
///
/// Files are gzipped apart, and each lists what it takes from those above, so each one adds 10 to 40 KB to the site.
/// Durak leads the catalogue, so it comes with what every game needs.
const PARTS: &[(&str, &str, &[&str])] = &[
    ("app", "", &[]),
    ("play", "app", &["game_pages", "durak"]),
    ("menus", "play", &["setup_with_lists", "menus"]),
    ("party", "menus", PARTY_GAMES),
    (THE_REST, "play", &[]),
];
const PARTY_GAMES: &[&str] = &[
    "blitz",
    "contact",
    "hat",
    "mafia",
    "office_mafia",
    "pantomime",
    "situations",
    "town_mafia",
    "training",
    "word_cards",
];
/// The part of every function that the table doesn't name, such as a new game's.
const THE_REST: &str = "others";

/// An index into [`PARTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part(u8);

/// The part that starts the app.
pub const APP: Part = Part(0);

impl Part {
    /// Every part, after its parent.
    pub fn all() -> impl Iterator<Item = Part> {
        (0..PARTS.len() as u8).map(Part)
    }

    /// The part that an `on_demand` function needs, with all above it.
    pub fn of(entrance: &str) -> Part {
        let listed = Part::all().find(|part| PARTS[usize::from(part.0)].2.contains(&entrance));
        listed.or_else(|| Part::named(THE_REST)).unwrap_or(APP)
    }

    fn named(name: &str) -> Option<Part> {
        Part::all().find(|part| part.name() == name)
    }

    pub fn name(self) -> &'static str {
        PARTS[usize::from(self.0)].0
    }

    pub fn parent(self) -> Option<Part> {
        Part::named(PARTS[usize::from(self.0)].1)
    }

    /// The lowest part that both can use.
    pub fn shared_with(self, other: Part) -> Part {
        if self == other { self } else { self.max(other).parent().unwrap_or(APP).shared_with(self.min(other)) }
    }
}

/// Puts each node of a graph in the lowest part that all its users can use. One that no root leads to is in none.
pub fn place(edges: &[Vec<usize>], mut wanted: Vec<(usize, Part)>) -> Vec<Option<Part>> {
    let mut places = vec![None::<Part>; edges.len()];
    while let Some((node, user)) = wanted.pop() {
        let part = places[node].map_or(user, |part| part.shared_with(user));
        if places[node].replace(part) != Some(part) {
            wanted.extend(edges[node].iter().map(|&next| (next, part)));
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_comes_after_its_parent() {
        assert!(Part::all().skip(1).all(|part| part.parent().is_some_and(|parent| parent < part)));
    }

    #[test]
    fn the_table_names_only_functions_that_the_app_has() {
        let shell = std::fs::read_to_string("../app/src/shell/pages.rs").unwrap();
        for name in PARTS.iter().flat_map(|(_, _, entrances)| *entrances) {
            let is_game = std::path::Path::new("../app/src/games").join(name).is_dir();
            assert!(is_game || shell.contains(&format!("pub fn {name}()")), "{name}");
        }
        assert_eq!(Part::of("sea_battle").name(), THE_REST);
    }

    #[test]
    fn what_two_parts_use_goes_above_both_with_all_that_it_leads_to() {
        // 0 and 1 share 2, which is in a circle with 3. Only 1 leads to 4, and nothing to 5.
        let edges = [vec![2], vec![2, 4], vec![3], vec![2], vec![], vec![4]];
        let [chess, mafia] = ["chess", "mafia"].map(Part::of);
        let above = Some(Part::of("game_pages"));
        assert_eq!(
            place(&edges, vec![(0, chess), (1, mafia)]),
            [Some(chess), Some(mafia), above, above, Some(mafia), None]
        );
    }
}
