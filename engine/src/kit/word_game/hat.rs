//! The hat: filling it, drawing from it, and the Hat's three rounds.
//!
//! [`State::hat`] has the words that are still in it, then the one in hand, and then those that are done with, latest
//! first.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;

use super::{Board, Context, Event, Form, Format, Phase, State};
use crate::kit::talk::{LONGEST_WORD, Refusal, fold, tidy};
use crate::{Broken, Seat, Viewer};

/// How the words are put across in each round of the Hat.
pub const ROUNDS: [Form; 3] = [Form::Explain, Form::Mime, Form::Clue];

impl Board {
    /// How many of the hat's words are still to be played, counting the one in the performer's hand.
    pub fn words_left(&self) -> u16 {
        let is_held = self.turn.from_hat && (self.phase == Phase::Read || self.is_in_play());
        self.words_to_deal().map_or(self.in_hat.saturating_add(is_held.into()), u16::from)
    }

    /// How many words the Hat needs from the pack before its first turn can start.
    pub fn words_to_deal(&self) -> Option<u8> {
        let Format::Rounds { size, .. } = self.options.format else { return None };
        (self.phase == Phase::Read && self.in_hat == 0).then_some(size)
    }
}

impl State {
    pub(super) fn fill_hat(&mut self, words: Vec<String>, cx: &mut dyn Context) {
        self.hat = words;
        self.refill(cx);
    }

    /// Puts all the words back, in a new order.
    pub(super) fn refill(&mut self, cx: &mut dyn Context) {
        self.board.in_hat = self.hat.len() as u16;
        self.hat.shuffle(cx.rng());
    }

    /// Gives the performer a word, if they need one and the hat has any. Our hat's aren't for those who can't read.
    pub(super) fn draw_from_hat(&mut self, cx: &mut dyn Context) {
        let board = &self.board;
        let suits = board.card_size() == 1 && (board.options.has_rounds() || board.performer_reads());
        if self.needs_words() && board.in_hat > 0 && suits {
            self.board.in_hat -= 1;
            self.board.turn.from_hat = true;
            self.hand_over(vec![self.hat[usize::from(self.board.in_hat)].clone()], cx);
        }
    }

    /// Takes the card from a performer who has only read it. A word from the hat goes back to the bottom.
    pub(super) fn put_back(&mut self) {
        let in_hat = usize::from(self.board.in_hat);
        // The first release's saves have no `from_hat`.
        let was_drawn = self.board.turn.from_hat || (in_hat > 0 && self.board.non_readers.is_empty());
        let is_from_hat = !self.board.is_blitz() && was_drawn;
        if let Some(with_this_word) = self.hat.get_mut(..=in_hat).filter(|_| is_from_hat) {
            with_this_word.rotate_right(1);
            self.board.in_hat = self.board.in_hat.saturating_add(1);
        }
        self.card.clear();
    }

    /// In the Hat, the word in hand goes back unseen, to the bottom. With `mix`, it may be anywhere.
    pub(super) fn return_word(&mut self, mix: bool, cx: &mut dyn Context) {
        let in_hat = usize::from(self.board.in_hat);
        if let Some(with_this_word) = self.hat.get_mut(..=in_hat).filter(|_| !self.card.is_empty()) {
            if mix {
                with_this_word.shuffle(cx.rng())
            } else {
                with_this_word.rotate_right(1)
            }
            self.board.in_hat = self.board.in_hat.saturating_add(1);
        }
        self.card.clear();
        self.board.turn.from_hat = false;
    }

    /// In the Hat, clears the turn's list. Its words go back, but for those that were guessed if the turn `counts`.
    pub(super) fn return_list(&mut self, counts: bool, cx: &mut dyn Context) {
        let (first, mut in_hat) = (usize::from(self.board.in_hat), usize::from(self.board.in_hat));
        for (place, (_, guessed)) in (first..self.hat.len()).zip(self.board.turn.list.drain(..).rev()) {
            if !(counts && guessed) {
                self.hat.swap(in_hat, place);
                in_hat += 1;
            }
        }
        self.hat[..in_hat].shuffle(cx.rng());
        self.board.in_hat = in_hat as u16;
    }

    pub(super) fn check_rounds(&self) -> Result<(), Broken> {
        let board = &self.board;
        Broken::unless(usize::from(board.round) < ROUNDS.len(), "there are three rounds")?;
        let Format::Rounds { size, .. } = board.options.format else { return Ok(()) };
        let is_out = self.card.len() + board.turn.list.len();
        Broken::unless(size > 0 && usize::from(board.in_hat) + is_out <= self.hat.len(), "every word is the hat's")?;
        let fits = match board.phase {
            Phase::Perform(_) => !self.card.is_empty(),
            Phase::TimeUp | Phase::Review | Phase::Over => true,
            _ => is_out == 0,
        };
        Broken::unless(fits, "words are out of the hat only during a turn")
    }

    pub(super) fn add(&mut self, words: &[String], cx: &mut dyn Context) -> Result<(), Refusal> {
        let Phase::Hat(writer) = self.board.phase else { return Err(Refusal::NotNow) };
        let typed = words.iter().filter(|word| !word.trim().is_empty()).map(|word| tidy(word, LONGEST_WORD));
        let words: Vec<String> = typed.collect::<Result<_, _>>()?;
        cx.reveal(Viewer::Table, Event::Added(writer, words.len() as u8));
        cx.cut_undo();
        self.hat.extend(words);
        self.board.in_hat = self.hat.len() as u16;
        self.unasked().retain(|&seat| seat != writer);
        if self.next_writer().is_none() {
            self.drop_repeats();
        }
        self.pass_hat(cx);
        Ok(())
    }

    /// Hands the hat to whoever hasn't had it yet; or, if it is full, starts the first turn.
    pub(super) fn pass_hat(&mut self, cx: &mut dyn Context) {
        if let Some(next) = self.next_writer() {
            self.board.phase = Phase::Hat(next);
        } else {
            self.unasked = None;
            self.hat.shuffle(cx.rng());
            self.start_turn(0, cx);
        }
    }

    fn next_writer(&mut self) -> Option<Seat> {
        let can_write = |board: &Board, seat| board.team_of(seat).is_some() && !board.non_readers.contains(seat);
        self.unasked().clone().into_iter().find(|&seat| can_write(&self.board, seat))
    }

    fn unasked(&mut self) -> &mut Vec<Seat> {
        let holder = if let Phase::Hat(holder) = self.board.phase { holder.index() } else { 0 };
        self.unasked.get_or_insert_with(|| Seat::all(self.board.seats.into()).skip(holder).collect())
    }

    /// Removes repeated words from the hat. Its count would give a repeat away, so this happens only when the
    /// hat is full, and only at a step that can't be undone. If the last writer leaves, that is when the clock
    /// first starts.
    pub(super) fn drop_repeats(&mut self) {
        if self.board.options.has_rounds() && self.hat.len() > self.board.in_hat.into() {
            return;
        }
        let drawn = self.hat.split_off(self.board.in_hat.into());
        let mut known = BTreeSet::new();
        known.extend(drawn.iter().map(|word| fold(word)));
        self.hat.retain(|word| known.insert(fold(word)));
        self.board.in_hat = self.hat.len() as u16;
        self.hat.extend(drawn);
    }
}
