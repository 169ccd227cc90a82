//! What the talking games share: their levels and places, their refusals, and the tidying of typed words.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::pack::{Entry, Pack};
use crate::{OptionSpec, OptionValue, Request, Rng, Viewer};

/// The most letters in a word or a short phrase.
pub const LONGEST_WORD: usize = 60;
/// The most letters in each part of a charade.
pub const LONGEST_PART: usize = LONGEST_WORD / 2;
/// The most letters in a sentence or a story.
pub const LONGEST_TEXT: usize = 1000;

/// The option that fills a [`Difficulty`].
pub const LEVEL: OptionSpec = OptionSpec::choice("level", LEVELS, 0);
const LEVELS: &[OptionValue] = &[
    OptionValue::word("mixed"),
    OptionValue::word("child"),
    OptionValue::word("easy"),
    OptionValue::word("medium"),
    OptionValue::word("hard"),
];

/// Which part of a pack is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// All of it.
    Mixed,
    /// What a small child knows.
    Child,
    /// Everyday things.
    Easy,
    /// What takes some thought.
    Medium,
    /// What takes a lot.
    Hard,
}

impl Difficulty {
    /// `count` entries of `pack` at this level, which also have `tag` if there is one.
    pub fn request(self, pack: &'static Pack, count: usize, tag: Option<&'static str>) -> Request {
        let level = match self {
            Difficulty::Mixed => None,
            Difficulty::Child => Some("child"),
            Difficulty::Easy => Some("easy"),
            Difficulty::Medium => Some("medium"),
            Difficulty::Hard => Some("hard"),
        };
        Request::new(pack, count, tag.into_iter().chain(level).collect())
    }
}

/// The option that fills a [`Place`].
pub(crate) const PLACE: OptionSpec = OptionSpec::choice("place", PLACES, 0);
const PLACES: &[OptionValue] = &[OptionValue::word("room"), OptionValue::word("train"), OptionValue::word("outdoors")];

/// Where the game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// Indoors, with space to walk about.
    Room,
    /// In a compartment.
    Train,
    /// In the open.
    Outdoors,
}

impl Place {
    /// The tag of the tasks that can be done there.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Place::Room => "room",
            Place::Train => "train",
            Place::Outdoors => "outdoors",
        }
    }
}

/// A talking game's note: a secret that was being typed, if any.
pub type Draft = Option<Typed>;

/// What is in the fields of a secret that hasn't been handed in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Typed {
    /// Whose screen it was typed on. No other shows it.
    pub by: Viewer,
    /// In order.
    pub fields: Vec<String>,
}

/// Why a talking game refuses an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It isn't this viewer's to do, or not at this point.
    NotNow,
    /// Nothing was typed.
    Blank,
    /// More than this many letters were typed.
    TooLong(usize),
    /// Contact needs one word of at least two letters.
    NotOneWord,
    /// A charade needs two parts.
    NotTwoParts,
    /// A riddle needs its solution.
    NoSolution,
    /// A team has fewer than two players.
    SmallTeam,
    /// The drawing has as many lines as a save should hold.
    PadFull,
}

impl Refusal {
    /// Fails with [`Refusal::NotNow`] unless `allowed`.
    pub fn unless(allowed: bool) -> Result<(), Refusal> {
        if allowed { Ok(()) } else { Err(Refusal::NotNow) }
    }
}

/// Typed text with its spaces evened out, if there is some and not too much.
pub fn tidy(text: &str, longest: usize) -> Result<String, Refusal> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match text.chars().count() {
        0 => Err(Refusal::Blank),
        length if length > longest => Err(Refusal::TooLong(longest)),
        _ => Ok(text),
    }
}

/// The spelling by which words are compared: no case, no outer spaces, and ё is е.
pub fn fold(text: &str) -> String {
    text.trim().to_lowercase().replace('ё', "е")
}

/// One word in lower case that can be given away letter by letter. It may have a hyphen inside.
pub(crate) fn one_word(text: &str) -> Result<String, Refusal> {
    let word = tidy(text, LONGEST_WORD)?.to_lowercase();
    let all_letters = word.split('-').all(|part| !part.is_empty() && part.chars().all(char::is_alphabetic));
    if all_letters && word.chars().count() > 1 { Ok(word) } else { Err(Refusal::NotOneWord) }
}

/// The halves of `car+pet`, each of at most `longest` letters.
pub fn two_parts(text: &str, longest: usize) -> Result<[String; 2], Refusal> {
    match text.split('+').map(|part| tidy(part, longest)).collect::<Vec<_>>()[..] {
        [Ok(ref first), Ok(ref second)] => Ok([first.clone(), second.clone()]),
        [Err(Refusal::TooLong(most)), _] | [_, Err(Refusal::TooLong(most))] => Err(Refusal::TooLong(most)),
        _ => Err(Refusal::NotTwoParts),
    }
}

/// The one entry that was asked for.
pub(crate) fn supplied(entries: &[Entry]) -> Result<&Entry, Refusal> {
    let [entry] = entries else { return Err(Refusal::NotNow) };
    Ok(entry)
}

/// Puts other letters in place of a secret, if there is one, for [`Game::scramble`](crate::Game::scramble).
pub(crate) fn disguise(secret: &mut String, rng: &mut Rng) {
    if !secret.is_empty() {
        *secret = (0..rng.random_range(2..9)).map(|_| char::from(rng.random_range(b'a'..=b'z'))).collect();
    }
}
