//! What the talking games share: their levels, their refusals, and the tidying of typed words.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::packs::cell;
use crate::{OptionSpec, OptionValue, Request, Rng};

/// The most letters in a word or a short phrase.
pub const LONGEST_WORD: usize = 60;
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
    /// `count` items of `pack` at this level, which also have `tag` if there is one.
    pub fn request(self, pack: &'static str, count: usize, tag: Option<&'static str>) -> Request {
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

/// One folded word that can be given away letter by letter. It may have a hyphen inside.
pub fn one_word(text: &str) -> Result<String, Refusal> {
    let word = fold(&tidy(text, LONGEST_WORD)?);
    let all_letters = word.split('-').all(|part| !part.is_empty() && part.chars().all(char::is_alphabetic));
    if all_letters && word.chars().count() > 1 { Ok(word) } else { Err(Refusal::NotOneWord) }
}

/// The halves of `car+pet`.
pub fn two_parts(text: &str) -> Result<[String; 2], Refusal> {
    match text.split('+').map(|part| tidy(part, LONGEST_WORD / 2)).collect::<Vec<_>>()[..] {
        [Ok(ref first), Ok(ref second)] => Ok([first.clone(), second.clone()]),
        [Err(Refusal::TooLong(most)), _] | [_, Err(Refusal::TooLong(most))] => Err(Refusal::TooLong(most)),
        _ => Err(Refusal::NotTwoParts),
    }
}

/// A column of the one item that was asked for.
pub fn supplied<'a>(items: &'a [Value], column: &str) -> Result<&'a str, Refusal> {
    let [item] = items else { return Err(Refusal::NotNow) };
    Ok(cell(item, column))
}

/// Puts other letters in place of a secret, if there is one, for [`Game::scramble`](crate::Game::scramble).
pub fn disguise(secret: &mut String, rng: &mut Rng) {
    if !secret.is_empty() {
        *secret = (0..rng.random_range(2..9)).map(|_| char::from(rng.random_range(b'a'..=b'z'))).collect();
    }
}

/// A table for scenario tests, at which the app's part is played by hand.
#[cfg(test)]
pub(crate) mod testing {
    use serde_json::{Value, json};

    use super::Refusal;
    use crate::{Game, Input, Player, Referee, Refused, Seat, Setup, Viewer};

    pub const TABLE: Viewer = Viewer::Table;
    pub const ANNA: Seat = Seat(0);
    pub const BORIS: Seat = Seat(1);
    pub const VERA: Seat = Seat(2);
    pub const GLEB: Seat = Seat(3);

    /// `options` is a JSON object of those that differ from the first preset's.
    pub fn setup<G: Game>(seats: usize, options: Value) -> Setup {
        let mut setup = Setup::new(&G::META, vec![Player::default(); seats]);
        setup.options.extend(serde_json::from_value::<crate::OptionValues>(options).unwrap());
        setup
    }

    pub fn deal<G: Game>(seats: usize, options: Value) -> Referee<G> {
        Referee::new(setup::<G>(seats, options), 1).unwrap()
    }

    impl<G: Game<Refusal = Refusal>> Referee<G> {
        #[track_caller]
        pub(crate) fn does(&mut self, by: Viewer, action: G::Action) {
            self.takes(Input::Act { by, action });
        }

        #[track_caller]
        pub(crate) fn takes(&mut self, input: Input<G::Action>) {
            assert_eq!((self.apply(input), self.check()), (Ok(()), Ok(())));
        }

        #[track_caller]
        pub(crate) fn refuses(&mut self, by: Viewer, action: G::Action, why: Refusal) {
            assert_eq!(self.apply(Input::Act { by, action }), Err(Refused::Rule(why)));
        }

        #[track_caller]
        pub(crate) fn is_dealt(&mut self, words: &[&str]) {
            self.takes(Input::Supply(words.iter().map(|word| json!({ "text": word })).collect()));
        }

        pub(crate) fn time_left(&self) -> Option<u64> {
            self.waiting().deadline().map(|deadline| deadline - self.time())
        }

        #[track_caller]
        pub(crate) fn runs_out(&mut self) {
            self.pass_time(self.time_left().unwrap());
            self.takes(Input::Deadline);
        }

        pub(crate) fn tags(&self) -> Vec<&'static str> {
            self.waiting().request().unwrap().tags.clone()
        }

        pub(crate) fn winners(&self) -> Option<Vec<Seat>> {
            self.waiting().outcome().map(|outcome| outcome.winners.clone())
        }

        /// Whether `text` is anywhere in what `viewer` sees or has been told.
        pub(crate) fn shows(&self, viewer: Viewer, text: &str) -> bool {
            format!("{:?} {:?}", self.view(viewer), self.history(viewer).collect::<Vec<_>>()).contains(text)
        }
    }
}
