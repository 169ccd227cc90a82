//! The house rules of all three games.

use serde::{Deserialize, Serialize};

use crate::kit::talk::Difficulty;
use crate::{OptionSpec, OptionValue::Number};

/// The option that fills [`Options::teams`].
pub(crate) const TEAMS: OptionSpec = OptionSpec::choice("teams", &[Number(2), Number(3), Number(4)], 0);
/// The option that fills [`Options::hat_words`].
pub(crate) const HAT_WORDS: OptionSpec =
    OptionSpec::choice("hat-words", &[Number(3), Number(5), Number(8), Number(12)], 1);

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Options {
    /// How each turn's form is settled.
    pub form: Forms,
    /// How many teams, unless all play together.
    pub teams: u8,
    /// The difficulty of the words from the pack.
    pub level: Difficulty,
    /// How long a turn lasts.
    pub seconds: u16,
    /// Which of the next three ends the game. With a hat, its last word does.
    pub length: Length,
    /// The game's length in minutes of game time.
    pub minutes: u8,
    /// In a lap each team has a turn; playing together, each player has.
    pub laps: u8,
    /// How many cards a team needs to end the game.
    pub cards: u8,
    /// Drawing is done on paper, not on the screen.
    pub paper: bool,
    /// As many words as fit in a turn.
    pub blitz: bool,
    /// One team, against its own record.
    pub together: bool,
    /// The players write the words.
    pub hat: bool,
    /// How many each may put in.
    pub hat_words: u8,
    /// Which game it is.
    #[serde(default)]
    pub format: Format,
}

/// How the name of a [contest](Options::contest) begins if its lowest result is the best.
pub(super) const FEWEST_TURNS: &str = "turns";

/// What sets the three games apart. Blitz and the Hat always have [`Options::blitz`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// Say, Show, Draw: rivals may see the word, and one open word settles a tie.
    #[default]
    Cards,
    /// Blitz: the word in hand at the bell is open to all, and a tie plays another lap.
    Race {
        /// A skip costs a point.
        penalty: bool,
    },
    /// The Hat: the same words go through three rounds.
    Rounds {
        /// The performer may put a word back and draw another.
        skips: bool,
        /// How many words are dealt into a hat that the players haven't filled.
        size: u8,
    },
}

/// How a word is put across.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    /// In words, but none of the same root.
    Explain,
    /// In gestures, with no sound.
    Mime,
    /// In a picture, in silence.
    Draw,
    /// With a clue of one word, in the Hat's last round.
    Clue,
}

/// How each turn's form is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Forms {
    /// Always explaining.
    Explain,
    /// Always miming.
    Mime,
    /// Always drawing.
    Draw,
    /// The team chooses.
    Choice,
    /// By lot.
    Lot,
}

/// What ends the game, once the lap is finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Length {
    /// The agreed time is up.
    Time,
    /// Enough laps have been played.
    Laps,
    /// A team has enough cards.
    Cards,
}

impl Form {
    /// The three that a turn of Say, Show, Draw may have.
    pub const ALL: [Form; 3] = [Form::Explain, Form::Mime, Form::Draw];

    /// Its name in the packs and in messages.
    pub fn id(self) -> &'static str {
        match self {
            Form::Explain => "explain",
            Form::Mime => "mime",
            Form::Draw => "draw",
            Form::Clue => "clue",
        }
    }
}

impl Options {
    /// Teams explain as many of the pack's words as fit in a turn, for as long as `format` goes on.
    pub(crate) fn timed(format: Format, teams: u8, level: Difficulty, seconds: u16) -> Options {
        Options {
            form: Forms::Explain,
            teams,
            level,
            seconds,
            length: Length::Cards,
            minutes: 0,
            laps: 0,
            cards: 0,
            paper: false,
            blitz: true,
            together: false,
            hat: false,
            hat_words: 2,
            format,
        }
    }

    /// Whether this is the Hat.
    pub fn has_rounds(&self) -> bool {
        matches!(self.format, Format::Rounds { .. })
    }

    /// Whether this is Blitz.
    pub fn is_race(&self) -> bool {
        matches!(self.format, Format::Race { .. })
    }

    /// Whether a turn of many words may go on to the next without this one being guessed.
    pub fn has_skips(&self) -> bool {
        !matches!(self.format, Format::Rounds { skips: false, .. })
    }

    pub(super) fn team_count(&self) -> usize {
        if self.together { 1 } else { self.teams.into() }
    }

    /// Whether each team can have a performer and a guesser.
    pub(crate) fn fits(&self, seats: usize) -> bool {
        seats >= 2 * self.team_count()
    }

    /// Scores are compared only between games of the same kind and length, which this names.
    pub(super) fn contest(&self) -> String {
        let Options { form, level, seconds, blitz, .. } = self;
        if let Format::Rounds { skips, size } = self.format {
            return format!("{FEWEST_TURNS} {} {seconds} s {size} words {skips}", *level as u8);
        }
        let length = match self.length {
            _ if self.hat => format!("{} words", self.hat_words),
            Length::Laps => format!("{} laps", self.laps),
            Length::Time | Length::Cards => format!("{} min", self.minutes),
        };
        format!("{} {} {seconds} s {length} {blitz}", *form as u8, *level as u8)
    }
}
