//! Telling the players of one table apart, in a sentence, aloud and under a small picture.

use engine::Player;
use engine::kit::talk::fold;

/// How many letters of a name are sure to show in the narrowest seat.
pub const VISIBLE: usize = 6;

/// What a player is called at one table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// Unlike any other at the table: the name as typed, with the animal if somebody else has it too.
    pub full: String,
    /// Unlike any other within its first [`VISIBLE`] letters, for where the end may be cut off.
    pub short: String,
}

/// Each player's label. `animal` words a player's picture.
pub fn labels(players: &[Player], animal: &dyn Fn(&Player) -> String) -> Vec<Label> {
    let typed = |seat: usize| players[seat].name.split_whitespace().collect::<Vec<_>>().join(" ");
    let plain = |seat| Some(typed(seat)).filter(|name| !name.is_empty()).unwrap_or_else(|| animal(&players[seat]));
    let mut full: Vec<String> = (0..players.len()).map(plain).collect();
    mend(&mut full, usize::MAX, &|seat, name, _| match typed(seat).is_empty() {
        true => name.into(),
        false => format!("{name} {}", animal(&players[seat])),
    });
    while mend(&mut full, usize::MAX, &|seat, name, _| format!("{name} {}", seat + 1)) {}

    let mut short = full.clone();
    mend(&mut short, VISIBLE, &|_, name, alike| own_words_first(name, alike));
    mend(&mut short, VISIBLE, &|_, name, alike| without_shared_middle(name, alike));
    while mend(&mut short, VISIBLE, &|seat, _, _| format!("{} {}", seat + 1, full[seat])) {}
    full.into_iter().zip(short).map(|(full, short)| Label { full, short }).collect()
}

/// Whether two names may well be one person's: they start with the same two letters, or share a word.
pub(crate) fn is_respelling(one: &str, other: &str) -> bool {
    let (one, other) = (fold(one), fold(other));
    one.chars().take(2).eq(other.chars().take(2))
        || one.split_whitespace().any(|word| other.split_whitespace().any(|theirs| theirs == word))
}

/// Gives a seat's name anew, from the name and all that it could be taken for, itself included.
type Reword<'a> = &'a dyn Fn(usize, &str, &[&str]) -> String;

/// Rewords each name whose first `letters` are another's too. Returns whether there was one.
fn mend(names: &mut [String], letters: usize, reword: Reword) -> bool {
    let before = names.to_vec();
    let starts: Vec<String> = before.iter().map(|name| fold(&name.chars().take(letters).collect::<String>())).collect();
    let mut mended = false;
    for (seat, name) in names.iter_mut().enumerate() {
        let alike = (0..before.len()).filter(|&other| starts[other] == starts[seat]);
        let alike: Vec<&str> = alike.map(|other| before[other].as_str()).collect();
        if alike.len() > 1 {
            *name = reword(seat, name, &alike);
            mended = true;
        }
    }
    mended
}

/// "Alexander Petrov" beside "Alexander Ivanov" becomes "Petrov Alexander".
fn own_words_first(name: &str, alike: &[&str]) -> String {
    let mut words: Vec<&str> = name.split(' ').collect();
    let is_shared = |&index: &usize| {
        alike.iter().filter(|other| other.split(' ').nth(index).map(fold) == Some(fold(words[index]))).count() > 1
    };
    let shared = (0..words.len()).take_while(is_shared).count();
    words.rotate_left(shared);
    words.join(" ")
}

/// "Alexandra" beside "Alexandru" becomes "Al…dra".
fn without_shared_middle(name: &str, alike: &[&str]) -> String {
    // Two letters, the dots, the last two that they share and the first that they don't make six.
    const KEPT: usize = 2;
    let in_common = |other: &&str| fold(name).chars().zip(fold(other).chars()).take_while(|(a, b)| a == b).count();
    let shared = alike.iter().map(in_common).min().unwrap_or(0).max(2 * KEPT);
    name.chars().take(KEPT).chain(['…']).chain(name.chars().skip(shared - KEPT)).collect()
}

/// `stem`, with a number after it if that name is taken.
pub fn free_name(stem: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let mut names = (1..).map(|number| if number == 1 { stem.into() } else { format!("{stem} {number}") });
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
