//! What each input does.

use super::{Action, BEAT, Contact, End, Event, FEWEST, Phase, Round, State};
use crate::kit::talk::{self, Refusal};
use crate::{Cx, Game, Input, Millis, Viewer};

impl State {
    pub(super) fn apply(&mut self, input: Input<Action>, cx: &mut Cx<Contact>) -> Result<(), Refusal> {
        let host = Viewer::Seat(self.board.circle.lead);
        match input {
            Input::Supply(items) => {
                self.word = talk::one_word(talk::supplied(&items)?.text())?;
                cx.emit(host, Event::Word(self.word.clone()));
            }
            Input::Deadline => self.board.phase = Phase::Say,
            Input::Leave(seat) => {
                if self.board.circle.leave(seat, FEWEST)? {
                    if self.board.phase != Phase::Choose {
                        self.reveal(End::Dropped, cx);
                    }
                    self.clear();
                }
                cx.announce(Event::Left(seat));
            }
            Input::Act { by, action } => {
                Refusal::unless(match action {
                    Action::Type(_) => by == host && self.board.phase == Phase::Choose,
                    _ => Contact::actions(&Contact::view(self, by)).contains(&action),
                })?;
                self.play(action, cx)?;
            }
        }
        Ok(())
    }

    fn play(&mut self, action: Action, cx: &mut Cx<Contact>) -> Result<(), Refusal> {
        match action {
            Action::Lead(seat) => {
                self.board.circle.lead = seat;
                self.clear();
            }
            Action::Finish => self.board.circle.finish(),
            Action::Swap => self.word.clear(),
            Action::Start => self.begin(cx),
            Action::Type(word) => {
                self.word = talk::one_word(&word)?;
                self.begin(cx);
            }
            Action::Contact => self.count(Event::Called, cx),
            Action::Recount => self.count(Event::Recounted, cx),
            Action::Break => self.back_to_clues(Event::Broken, cx),
            Action::Differ => self.back_to_clues(Event::Differed, cx),
            Action::Match(seat) => {
                self.board.circle.score(seat);
                self.board.last_contact = Some(seat);
                self.give_letter();
                self.back_to_clues(Event::Matched(seat, self.board.known.clone()), cx);
                if self.board.known == talk::fold(&self.word) {
                    self.end(End::Spelt, cx);
                }
            }
            Action::Hit(seat) => self.end(End::Hit(seat), cx),
            Action::Guess(seat) => self.end(End::Guessed(seat), cx),
            Action::GiveUp => self.end(End::GivenUp, cx),
        }
        Ok(())
    }

    fn begin(&mut self, cx: &mut Cx<Contact>) {
        if !self.board.options.no_first_letter {
            self.give_letter();
        }
        self.back_to_clues(Event::Began(self.board.circle.lead), cx);
        cx.cut_undo();
    }

    /// A hyphen isn't a letter, so it comes with the one after it.
    fn give_letter(&mut self) {
        for letter in talk::fold(&self.word)[self.board.known.len()..].chars() {
            self.board.known.push(letter);
            if letter != '-' {
                break;
            }
        }
    }

    fn count(&mut self, event: Event, cx: &mut Cx<Contact>) {
        self.board.phase = Phase::Count(cx.now().saturating_add(Millis::from(self.board.options.count) * BEAT));
        cx.announce(event);
    }

    fn back_to_clues(&mut self, event: Event, cx: &mut Cx<Contact>) {
        self.board.phase = Phase::Clues;
        cx.announce(event);
    }

    fn end(&mut self, end: End, cx: &mut Cx<Contact>) {
        let circle = &mut self.board.circle;
        let (scorer, heir) = match end {
            End::Hit(seat) | End::Guessed(seat) => (Some(seat), Some(seat)),
            End::Spelt | End::Dropped => (None, self.board.last_contact),
            End::GivenUp => (Some(circle.lead), self.board.last_contact),
        };
        scorer.into_iter().for_each(|seat| circle.score(seat));
        circle.next_round(heir);
        self.reveal(end, cx);
        self.clear();
    }

    fn reveal(&mut self, end: End, cx: &mut Cx<Contact>) {
        let round = Round { word: self.word.clone(), end };
        cx.announce(Event::Ended(round.clone()));
        self.board.last = Some(round);
    }

    fn clear(&mut self) {
        self.word.clear();
        self.board.known.clear();
        (self.board.phase, self.board.last_contact) = (Phase::Choose, None);
    }
}
