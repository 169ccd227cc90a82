//! A turn of as many words as fit, and the list that the table corrects after it.

use super::{Board, Context, Event, Format, Phase, Played, ROUNDS, State};
use crate::Millis;

/// With less than this left when the hat runs out, the turn passes.
const LEAST_TO_GO_ON: Millis = 1000;

impl State {
    pub(super) fn next_word(&mut self, guessed: bool, cx: &mut dyn Context) {
        cx.cut_undo();
        if self.board.options.has_rounds() && !guessed {
            return self.return_word(false, cx);
        }
        self.list_word(guessed);
        let board = &mut self.board;
        if let Phase::Perform(until) = board.phase
            && board.options.has_rounds()
            && board.in_hat == 0
        {
            board.turn.time_left = Some(until.saturating_sub(cx.now())).filter(|&left| left >= LEAST_TO_GO_ON);
            board.phase = Phase::Review;
        }
    }

    /// The table says which team, if any, guessed the word that was in hand at the bell.
    pub(super) fn judge_last_word(&mut self, team: Option<u8>, cx: &mut dyn Context) {
        if self.board.options.is_race() {
            let colour = team.map(|team| self.board.teams[usize::from(team)].badge.colour);
            self.board.turn.last_word = self.card.pop().map(|word| (word, colour));
        } else if team.is_some() {
            self.list_word(true);
        }
        self.review(cx);
    }

    /// Ends the guessing. The Hat takes back the word in hand; otherwise it joins the list, since it may have been
    /// guessed on the bell.
    pub(super) fn review(&mut self, cx: &mut dyn Context) {
        self.board.phase = Phase::Review;
        if !self.board.options.has_rounds() {
            return self.list_word(false);
        }
        self.return_word(true, cx);
        if self.board.turn.list.is_empty() {
            self.confirm(cx);
        }
    }

    pub(super) fn confirm(&mut self, cx: &mut dyn Context) {
        let scored = self.board.score_list(cx);
        if !self.board.options.has_rounds() {
            return self.end_turn(scored, cx);
        }
        self.return_list(true, cx);
        self.record_turn(scored, cx);
        if self.board.in_hat == 0 {
            let Some(&form) = ROUNDS.get(usize::from(self.board.round) + 1) else {
                self.board.emptied_in = self.board.options.together.then_some(self.board.turns.saturating_add(1));
                return self.stop();
            };
            self.board.round += 1;
            self.refill(cx);
            cx.announce(Event::NextRound(form));
        }
        match self.board.turn.time_left {
            Some(left) => {
                self.start_turn(self.board.turn.team, cx);
                self.board.turn.time_left = Some(left);
            }
            None => self.pass_turn(cx),
        }
    }

    fn list_word(&mut self, guessed: bool) {
        self.board.turn.list.extend(self.card.drain(..).map(|word| (word, guessed)));
        self.board.turn.from_hat = false;
    }
}

impl Board {
    /// Whether the performer may go on to another word without this one being guessed.
    pub fn can_skip(&self) -> bool {
        self.options.has_skips() && (self.in_hat > 0 || !self.options.has_rounds())
    }

    /// The position of the team that has Blitz's last word.
    pub fn last_word_taker(&self) -> Option<usize> {
        let colour = self.turn.last_word.as_ref()?.1?;
        self.teams.iter().position(|team| team.badge.colour == colour)
    }

    /// How many words the team has guessed in this turn.
    pub fn guessed(&self) -> u16 {
        let has_last_word = self.last_word_taker() == Some(self.turn.team.into());
        (self.turn.list.iter().filter(|(_, guessed)| *guessed).count() + usize::from(has_last_word)) as u16
    }

    /// What this turn does to the team's score, which never falls below 0.
    pub fn points(&self) -> i32 {
        let has_penalty = self.options.format == Format::Race { penalty: true };
        let lost = self.turn.list.iter().filter(|(_, guessed)| has_penalty && !guessed).count();
        (i32::from(self.guessed()) - lost as i32).max(-i32::from(self.team().cards))
    }

    pub(super) fn pass_last_word(&mut self) {
        let next = self.teams.get(self.last_word_taker().map_or(0, |team| team + 1));
        if let Some((_, colour)) = &mut self.turn.last_word {
            *colour = next.map(|team| team.badge.colour);
        }
    }

    /// Gives the team its points, and any rivals theirs for the last word.
    pub(super) fn score_list(&mut self, cx: &mut dyn Context) -> Played {
        // A penalty may take a team back under the target, and the lap in which it got there is still the last.
        self.closing |= self.options.is_race() && self.is_last_lap();
        let (on_turn, points) = (usize::from(self.turn.team), self.points());
        let rivals = self.last_word_taker().filter(|&team| team != on_turn);
        if let Some((rivals, (word, _))) = rivals.zip(self.turn.last_word.clone()) {
            let rivals = &mut self.teams[rivals];
            rivals.cards = rivals.cards.saturating_add(1);
            cx.announce(Event::Snatched(word, rivals.badge.clone()));
        }
        let cards = &mut self.teams[on_turn].cards;
        *cards = u16::try_from(i32::from(*cards) + points).unwrap_or(u16::MAX);
        Played::Scored(self.guessed(), self.team().badge.clone())
    }
}
