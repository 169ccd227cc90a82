//! From one turn to the next, and to the end.

use rand::RngExt;

use super::{Board, CARD, Context, Drawing, Event, Form, Forms, Phase, Played, ROUNDS, State, Turn};
use crate::{Rng, Seat};

impl State {
    pub(super) fn begin(&mut self, cx: &mut dyn Context) {
        self.board.began = cx.now();
        // Any word of the Hat may fall to any player, so with somebody who can't read it is filled with pictures.
        if self.board.options.has_rounds() && self.board.seats_a_non_reader() {
            self.board.options.hat = false;
        }
        match self.board.options.hat {
            true => {
                self.unasked = Some(Seat::all(self.board.seats.into()).collect());
                self.pass_hat(cx);
            }
            false => self.start_turn(0, cx),
        }
    }

    pub(super) fn start_turn(&mut self, team: u8, cx: &mut dyn Context) {
        let form = match self.board.options.form {
            _ if self.board.options.has_rounds() => {
                // Only a turn that somebody's leaving has cut short still has a list.
                self.return_list(false, cx);
                ROUNDS[usize::from(self.board.round)]
            }
            Forms::Explain | Forms::Choice => Form::Explain,
            Forms::Mime => Form::Mime,
            Forms::Draw => Form::Draw,
            Forms::Lot => self.board.lot_for_form(cx.rng()),
        };
        self.card.clear();
        self.board.turn = Turn::of(team, form);
        match self.board.options.form {
            Forms::Choice => self.board.phase = Phase::Form,
            _ => self.offer_card(cx),
        }
    }

    pub(super) fn offer_card(&mut self, cx: &mut dyn Context) {
        let board = &mut self.board;
        if board.card_size() == CARD {
            board.phase = Phase::Call;
        } else {
            (board.phase, board.turn.red) = (Phase::Read, board.lot_for_red(cx.rng()));
        }
    }

    pub(super) fn end_turn(&mut self, played: Played, cx: &mut dyn Context) {
        self.record_turn(played, cx);
        self.pass_turn(cx);
    }

    pub(super) fn record_turn(&mut self, played: Played, cx: &mut dyn Context) {
        let board = &mut self.board;
        board.last_drawing = match &played {
            Played::Won(word, _) | Played::Missed(word) | Played::Fouled(word) if !board.turn.sketch.is_empty() => {
                Some(Drawing::new(board.performer(), word, &board.turn.sketch))
            }
            _ => None,
        };
        // The gallery is in the log, because undo keeps several copies of the state.
        if let Some(drawing) = board.last_drawing.clone().filter(|drawing| board.hang(drawing)) {
            cx.announce(Event::Drawn(drawing));
        }
        cx.announce(Event::Played(played.clone()));
        board.last = Some(played);
    }

    pub(super) fn pass_turn(&mut self, cx: &mut dyn Context) {
        let board = &mut self.board;
        board.turns = board.turns.saturating_add(1);
        board.elapsed = cx.now().saturating_sub(board.began);
        board.teams[usize::from(board.turn.team)].members.rotate_left(1);
        let next = board.turn.team + 1;
        self.carry_on(next, cx);
    }

    /// Gives the turn to the team at `next`, or to the first after the last, unless the game ends.
    pub(super) fn carry_on(&mut self, next: u8, cx: &mut dyn Context) {
        let board = &mut self.board;
        if board.tie_break {
            return self.settle(next, cx);
        }
        let next = if usize::from(next) < board.teams.len() { next } else { 0 };
        if board.is_lap_due(next) {
            if board.is_last_lap() {
                return self.settle(0, cx);
            }
            board.laps = board.laps.saturating_add(1);
        }
        self.start_turn(next, cx);
    }

    pub(super) fn call_time(&mut self, cx: &mut dyn Context) {
        let board = &mut self.board;
        if board.is_ending() || board.turns == 0 {
            self.stop();
        } else {
            board.closing = true;
            cx.announce(Event::LastLap);
        }
    }

    pub(super) fn stop(&mut self) {
        self.card.clear();
        (self.board.phase, self.board.turn) = (Phase::Over, Turn::of(0, self.board.turn.form));
    }

    /// Ends the game if one team leads. A tie stands in the Hat, and in Blitz plays another lap. Otherwise the leaders,
    /// from `next` on, take turns to perform in an open round.
    fn settle(&mut self, next: u8, cx: &mut dyn Context) {
        let leaders = self.board.leaders();
        if leaders.len() == 1 || self.board.options.has_rounds() {
            return self.stop();
        }
        if self.board.options.is_race() {
            // A penalty may take the leaders back under the target, and the lap is still the last.
            (self.board.closing, self.board.laps) = (true, self.board.laps.saturating_add(1));
            cx.announce(Event::ExtraLap);
            return self.start_turn(0, cx);
        }
        if !std::mem::replace(&mut self.board.tie_break, true) {
            cx.announce(Event::TieBreak);
        }
        self.start_turn(leaders.iter().copied().find(|&team| team >= next).unwrap_or(leaders[0]), cx);
    }
}

impl Board {
    /// Every three turns have one of each form.
    fn lot_for_form(&mut self, rng: &mut Rng) -> Form {
        if self.forms_due.is_empty() {
            self.forms_due = Form::ALL.into();
        }
        self.forms_due.remove(rng.random_range(0..self.forms_due.len()))
    }

    /// One word of the six is red. A blitz has none, and nor has a game without rivals.
    pub(super) fn lot_for_red(&self, rng: &mut Rng) -> Option<u8> {
        (!self.options.blitz && !self.options.together).then(|| rng.random_range(0..CARD as u8))
    }

    /// Whether all have had as many turns, when `team`'s comes up.
    fn is_lap_due(&self, team: u8) -> bool {
        match self.options.together {
            true => self.turns_this_lap() == 0,
            false => team == 0,
        }
    }

    /// How many turns this lap has had. Playing together, those who had them are at the end of the queue.
    pub(super) fn turns_this_lap(&self) -> usize {
        match self.options.together {
            true => (usize::from(self.turns) + usize::from(self.lap_offset)) % self.team().members.len(),
            false => self.turn.team.into(),
        }
    }

    pub(super) fn set_turns_this_lap(&mut self, turns: usize) {
        let players = self.team().members.len();
        self.lap_offset = ((turns + players - usize::from(self.turns) % players) % players) as u16;
    }
}
