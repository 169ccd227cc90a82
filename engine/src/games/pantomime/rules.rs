//! What each input does.

use super::pack::PARTS;
use super::{Action, Event, FEWEST, FEWEST_TO_TYPE, Pantomime, Phase, Round, State};
use crate::kit::talk::{self, LONGEST_WORD, Refusal};
use crate::{Cx, Game, Input, Millis, Seat, Viewer};

impl State {
    pub(super) fn apply(&mut self, input: Input<Action>, cx: &mut Cx<Pantomime>) -> Result<(), Refusal> {
        match input {
            Input::Supply(items) => {
                let entry = talk::supplied(&items)?;
                self.give(if self.board.is_charade() { entry.get(PARTS.name) } else { entry.text() }, cx)?;
            }
            Input::Deadline => {
                self.board.phase = Phase::TimeUp;
                cx.announce(Event::TimeUp);
            }
            Input::Leave(seat) => self.leave(seat, cx)?,
            Input::Act { by, action } => {
                let allowed = Pantomime::actions(&Pantomime::view(self, by));
                let is_typing = matches!(action, Action::Type(_)) && allowed.contains(&Action::Pass);
                Refusal::unless(is_typing || allowed.contains(&action))?;
                self.play(action, cx)?;
            }
        }
        Ok(())
    }

    fn play(&mut self, action: Action, cx: &mut Cx<Pantomime>) -> Result<(), Refusal> {
        let (options, performer) = (self.board.options, self.board.circle.lead);
        match action {
            Action::Lead(seat) => {
                self.board.circle.lead = seat;
                self.clear();
            }
            Action::Finish => self.board.circle.finish(),
            Action::Type(word) => {
                self.give(&word, cx)?;
                self.board.setter.into_iter().for_each(|setter| cx.announce(Event::Typed(setter)));
            }
            Action::Pass => (self.board.setter, self.board.phase) = (None, Phase::Read),
            Action::Swap => {
                self.parts.clear();
                self.board.setter = self.board.setter_present();
                if self.board.setter.is_some() {
                    self.board.phase = Phase::Compose;
                }
                cx.announce(Event::Swapped(performer));
            }
            Action::Start => {
                let until = cx.now().saturating_add(Millis::from(options.seconds) * 1000);
                self.board.phase = Phase::Show(options.timer.then_some(until));
                self.board.on = self.board.is_charade().then_some(0);
                cx.announce(Event::Began(performer));
                cx.cut_undo();
            }
            Action::Turn(part) => self.board.on = part,
            Action::Solve(part) => {
                let text = self.parts[usize::from(part)].clone();
                self.board.solved[usize::from(part)] = Some(text.clone());
                self.board.on = (0..2).find(|&other| self.board.solved[usize::from(other)].is_none());
                cx.announce(Event::Solved(text));
            }
            Action::Guess(seat) => {
                if options.score {
                    self.board.circle.score(performer);
                    self.board.circle.score(seat);
                }
                self.board.guessed = self.board.guessed.saturating_add(1);
                self.end(Some(seat), cx);
            }
            Action::GiveUp => self.end(None, cx),
        }
        Ok(())
    }

    fn give(&mut self, word: &str, cx: &mut Cx<Pantomime>) -> Result<(), Refusal> {
        self.parts = match self.board.is_charade() {
            true => talk::two_parts(word, PARTS.longest)?.into(),
            false => vec![talk::tidy(word, LONGEST_WORD)?],
        };
        self.board.phase = Phase::Read;
        cx.emit(Viewer::Seat(self.board.circle.lead), Event::Word(self.parts.clone()));
        Ok(())
    }

    fn end(&mut self, guesser: Option<Seat>, cx: &mut Cx<Pantomime>) {
        self.reveal(guesser, cx);
        self.board.circle.next_round(guesser);
        self.clear();
    }

    fn reveal(&mut self, guesser: Option<Seat>, cx: &mut Cx<Pantomime>) {
        let round = Round { parts: self.parts.clone(), guesser };
        cx.announce(Event::Ended(round.clone()));
        self.board.last = Some(round);
    }

    fn leave(&mut self, seat: Seat, cx: &mut Cx<Pantomime>) -> Result<(), Refusal> {
        let dropped = self.board.circle.leave(seat, FEWEST)?;
        let was_typing = self.board.setter == Some(seat) && self.board.phase == Phase::Compose;
        if dropped || was_typing || self.board.guessers().next().is_none() {
            if self.board.is_in_play() {
                self.reveal(None, cx);
            }
            self.clear();
        }
        cx.announce(Event::Left(seat));
        Ok(())
    }

    /// Readies a round. The setter is the nearest reader on the performer's right. Nobody types for a picture.
    pub(super) fn clear(&mut self) {
        let board = &mut self.board;
        let circle = &board.circle;
        let typed = board.options.typed && circle.present.len() >= FEWEST_TO_TYPE && circle.can_read(circle.lead);
        board.setter = circle.others().filter(|&seat| typed && circle.can_read(seat)).last();
        board.phase = if board.setter.is_some() { Phase::Compose } else { Phase::Read };
        (board.on, board.solved) = (None, [None, None]);
        self.parts.clear();
    }
}
