//! The public facts.

use serde::{Deserialize, Serialize};

use super::{CARD, Drawing, Form, Format, Length, Options, Stroke};
use crate::kit::seat_set::SeatSet;
use crate::outcome::places;
use crate::{Millis, Outcome, Seat};

/// What everybody knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// The house rules.
    pub options: Options,
    /// How many sat down to play.
    pub seats: u8,
    /// In the order of their turns.
    pub teams: Vec<Team>,
    /// Where the game has got to.
    pub phase: Phase,
    /// The turn in play.
    pub turn: Turn,
    /// How many turns are over.
    pub turns: u16,
    /// How many laps are over.
    pub laps: u16,
    /// Game time when the teams were settled.
    pub began: Millis,
    /// How long after that this turn came up.
    pub elapsed: Millis,
    /// The table has called time, or Blitz's target was reached, so this lap is the last.
    pub closing: bool,
    /// The game is over but for an open round among the leaders.
    pub tie_break: bool,
    /// How many words are still in the hat, besides any in the performer's hand.
    pub in_hat: u16,
    /// Playing together, the [`Board::result`] to beat.
    pub record: Option<u16>,
    /// Playing the Hat together, how many turns it took to get to the end of its last round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub emptied_in: Option<u16>,
    /// Too few stayed for two teams, so they play on together, with no record at stake.
    #[serde(default)]
    pub merged: bool,
    /// A latecomer has made this another company, whose record isn't known.
    #[serde(default)]
    pub grew: bool,
    /// Playing together, what keeps the laps in step with the turns once somebody has come or gone.
    #[serde(default)]
    pub lap_offset: u16,
    /// Who has left a settled team, and its colour.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub away: Vec<(Seat, u8)>,
    /// The turn before this one.
    pub last: Option<Played>,
    /// What was on the pad at that turn's verdict, if it had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_drawing: Option<Drawing>,
    /// How many characters the drawings so far have added to the save.
    #[serde(default)]
    pub gallery_size: u32,
    /// The Hat's round, as a position in [`ROUNDS`](super::ROUNDS).
    #[serde(default)]
    pub round: u8,
    /// When the form goes by lot, those that are still to come up before any comes again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forms_due: Vec<Form>,
    /// Those who can't read yet.
    #[serde(default, skip_serializing_if = "SeatSet::is_nobody")]
    pub non_readers: SeatSet,
    /// Those of them who came too late for the Hat to be filled with pictures. They guess, and don't perform.
    #[serde(default, skip_serializing_if = "SeatSet::is_nobody")]
    pub only_guess: SeatSet,
}

/// Players who guess for each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Team {
    /// What it goes by.
    pub badge: Badge,
    /// The first performs next.
    pub members: Vec<Seat>,
    /// Its score.
    pub cards: u16,
}

/// What a team goes by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Badge {
    /// Which of the four colours and shapes, from 0.
    pub colour: u8,
    /// As typed; empty for a team that goes by its colour.
    pub name: String,
}

/// Where the game has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phase {
    /// The players settle the teams, and who starts.
    LineUp,
    /// This player, and then those after them, put words in the hat.
    Hat(Seat),
    /// The team chooses the form.
    Form,
    /// The rivals call a number.
    Call,
    /// The performer has the phone, and starts the clock when ready.
    Read,
    /// The clock runs until this time.
    Perform(Millis),
    /// The time is up, and the table says whether the word was guessed first.
    TimeUp,
    /// The table corrects the list of a blitz.
    Review,
    /// The game is over.
    Over,
}

/// The public side of a turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// Whose it is, as a position in [`Board::teams`].
    pub team: u8,
    /// How the word is put across.
    pub form: Form,
    /// The position on the card that was called.
    pub number: u8,
    /// The position of the card's red word. A word with no card is red if this is 0.
    pub red: Option<u8>,
    /// What is on the drawing pad.
    pub sketch: Vec<Stroke>,
    /// The drawings that were rubbed out whole and can be brought back, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wiped: Vec<Vec<Stroke>>,
    /// In a blitz, the words that are done with, and whether each was guessed.
    pub list: Vec<(String, bool)>,
    /// The performer has had their one swap.
    #[serde(default)]
    pub swapped: bool,
    /// The word came out of the hat.
    #[serde(default)]
    pub from_hat: bool,
    /// The pencil in hand.
    #[serde(default)]
    pub ink: u8,
    /// In Blitz, the word that was in hand at the bell, and the colour of any team that guessed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_word: Option<(String, Option<u8>)>,
    /// What was left on the clock when the hat ran out, which is all that the performer has to go on with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_left: Option<Millis>,
}

/// A turn that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Played {
    /// This word's card went to this team.
    Won(String, Badge),
    /// Nobody guessed this word.
    Missed(String),
    /// The performer of this word broke a rule.
    Fouled(String),
    /// This team guessed so many words in a blitz.
    Scored(u16, Badge),
    /// This word was dropped, because this player left.
    Dropped(String, Seat),
}

impl Turn {
    pub(super) fn of(team: u8, form: Form) -> Turn {
        let (sketch, wiped, list) = (Vec::new(), Vec::new(), Vec::new());
        Turn {
            team,
            form,
            number: 0,
            red: None,
            sketch,
            wiped,
            list,
            swapped: false,
            from_hat: false,
            ink: 0,
            last_word: None,
            time_left: None,
        }
    }
}

impl Board {
    /// The team whose turn it is.
    pub fn team(&self) -> &Team {
        &self.teams[usize::from(self.turn.team)]
    }

    /// The team that calls the number: the next one.
    pub fn rivals(&self) -> &Team {
        &self.teams[(usize::from(self.turn.team) + 1) % self.teams.len()]
    }

    /// Who explains, mimes or draws. In the line-up a team may still be empty.
    pub fn performer(&self) -> Seat {
        self.team().members.first().copied().unwrap_or(Seat(0))
    }

    /// The position of a player's team, unless they have left.
    pub fn team_of(&self, seat: Seat) -> Option<usize> {
        self.teams.iter().position(|team| team.members.contains(&seat))
    }

    /// Whether this turn is of as many words as fit. A tie is always settled by one.
    pub fn is_blitz(&self) -> bool {
        self.options.blitz && !self.tie_break
    }

    /// How many words this turn is dealt at a time: a card, or one where there is no number to call.
    pub fn card_size(&self) -> usize {
        if self.options.blitz || self.options.together || self.options.hat { 1 } else { CARD }
    }

    /// Whether the clock has started on a word that has no verdict yet.
    pub fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Perform(_) | Phase::TimeUp)
    }

    /// Whether the performer may still swap. The hat's last word has nothing to be swapped for.
    pub fn can_swap(&self) -> bool {
        !self.turn.swapped && (self.in_hat > 0 || !self.turn.from_hat)
    }

    /// Whether other teams guess too.
    pub fn is_open(&self) -> bool {
        let is_last_word = self.options.is_race() && self.phase == Phase::TimeUp && !self.options.together;
        self.tie_break || is_last_word || self.turn.red == Some(self.turn.number)
    }

    /// Whether rivals may see the word in play: not if they may come to guess it.
    pub(super) fn has_judge(&self) -> bool {
        self.options.format == Format::Cards && !self.is_open()
    }

    /// The rival who is offered the word, to watch for fouls. One who can't read is of use only when it is a picture.
    pub fn judge(&self) -> Option<Seat> {
        let can_judge = |seat: &Seat| !self.non_readers.contains(*seat) || !self.performer_reads();
        self.rivals().members.iter().copied().find(can_judge).filter(|_| self.has_judge() && !self.options.together)
    }

    /// Whether the performer can read. One who can't is dealt pictures.
    pub fn performer_reads(&self) -> bool {
        !self.non_readers.contains(self.performer())
    }

    /// Whether anybody who is playing can't read.
    pub fn seats_a_non_reader(&self) -> bool {
        self.non_readers.iter().any(|seat| self.team_of(seat).is_some())
    }

    /// How long the clock will run when the performer starts it.
    pub fn turn_length(&self) -> Millis {
        self.turn.time_left.unwrap_or(Millis::from(self.options.seconds) * 1000)
    }

    /// Whether the drawing is done on the screen. In a blitz the screen is busy with words.
    pub fn has_pad(&self) -> bool {
        self.turn.form == Form::Draw && !self.options.paper && !self.is_blitz()
    }

    /// The positions of the teams that can win this card.
    pub fn guessers(&self) -> Vec<u8> {
        match self.is_open() {
            true if self.tie_break => self.leaders(),
            true => (0..self.teams.len() as u8).collect(),
            false => vec![self.turn.team],
        }
    }

    /// The positions of the teams with most cards.
    pub(crate) fn leaders(&self) -> Vec<u8> {
        (0..).zip(self.team_places()).filter(|&(_, place)| place == 1).map(|(team, _)| team).collect()
    }

    /// Whether the game ends when this lap does.
    pub fn is_last_lap(&self) -> bool {
        let options = &self.options;
        self.closing
            || match options.length {
                _ if options.has_rounds() => false,
                _ if options.hat => self.in_hat == 0,
                Length::Time => self.elapsed >= Millis::from(options.minutes) * 60_000,
                Length::Laps => self.laps.saturating_add(1) >= options.laps.into(),
                Length::Cards => self.teams.iter().any(|team| team.cards >= options.cards.into()),
            }
    }

    /// Whether calling time would stop the game where it is, since it is in its last lap already.
    pub fn is_ending(&self) -> bool {
        self.tie_break || self.is_last_lap()
    }

    /// What those who set out together have achieved: their score, or in the Hat, where one team gets every word, the
    /// turns that it took.
    pub fn result(&self) -> Option<u16> {
        let result = if self.options.has_rounds() { self.emptied_in } else { Some(self.team().cards) };
        result.filter(|&result| result > 0 && self.options.together && !self.merged)
    }

    /// Whether this game can set a record. A record is one company's, so all who began must be playing, and nobody
    /// else. The Hat's needs dealt words, since players may write as few as they like.
    pub fn is_for_record(&self) -> bool {
        let is_same_company = !self.merged && !self.grew && self.away.is_empty();
        self.options.together && is_same_company && !(self.options.has_rounds() && self.options.hat)
    }

    /// Whether the Hat, played together, has ended with words still to play, so that its turns measure nothing.
    pub fn is_cut_short(&self) -> bool {
        self.options.together && self.options.has_rounds() && self.phase == Phase::Over && self.emptied_in.is_none()
    }

    /// The record to show beside the score, if the two can be compared.
    pub fn record_at_stake(&self) -> Option<u16> {
        self.record.filter(|_| self.is_for_record() && !self.is_cut_short())
    }

    /// Whether the result is a new record.
    pub fn beats_record(&self) -> bool {
        let beats = |result, record| if self.options.has_rounds() { result < record } else { result > record };
        self.is_for_record() && self.result().is_some_and(|result| self.record.is_none_or(|best| beats(result, best)))
    }

    pub(super) fn outcome(&self) -> Outcome {
        let places = self.team_places();
        // Without rivals nobody is beaten, not even somebody who has left.
        let of_leavers = if self.options.together { 1 } else { places.len() as u8 + 1 };
        let place = |seat| self.team_of(seat).map_or(of_leavers, |team| places[team]);
        let mut winners = match self.leaders()[..] {
            [team] if !self.options.together || self.beats_record() => self.teams[usize::from(team)].members.clone(),
            _ => Vec::new(),
        };
        winners.sort();
        Outcome::new(Seat::all(self.seats.into()).map(place).collect(), winners, Vec::new())
    }

    fn team_places(&self) -> Vec<u8> {
        places(&self.teams.iter().map(|team| team.cards).collect::<Vec<_>>())
    }
}
