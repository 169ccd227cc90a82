//! What each input does.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;

use super::{Action, Board, Event, LONGEST_NAME, PAD, Phase, Played, State, Stroke, Turn, WordCards};
use crate::kit::talk::{LONGEST_WORD, Refusal, fold, tidy};
use crate::{Cx, Game, Input, Millis, Seat, Viewer};

/// The most points that a drawing holds: some minutes of steady drawing, and about 60 KB of a save.
pub(super) const MOST_POINTS: usize = 6000;

impl State {
    pub(super) fn apply(&mut self, input: Input<Action>, cx: &mut Cx<WordCards>) -> Result<(), Refusal> {
        match input {
            Input::Supply(items) => {
                Refusal::unless(items.len() == self.board.card_size())?;
                let words = items.iter().map(|item| tidy(item.text(), LONGEST_WORD));
                self.hand_over(words.collect::<Result<_, _>>()?, cx);
            }
            Input::Deadline => {
                self.board.phase = Phase::TimeUp;
                cx.announce(Event::TimeUp);
                if self.board.is_blitz() {
                    self.review();
                }
            }
            Input::Leave(seat) => _ = self.leave(seat, cx).ok_or(Refusal::NotNow)?,
            Input::Act { by, action } => {
                Refusal::unless(WordCards::view(self, by).allows(&action))?;
                self.play(action, cx)?;
            }
        }
        if self.needs_words() && self.board.in_hat > 0 && self.board.card_size() == 1 {
            self.board.in_hat -= 1;
            self.board.turn.from_hat = true;
            self.hand_over(vec![self.hat[usize::from(self.board.in_hat)].clone()], cx);
        }
        Ok(())
    }

    fn play(&mut self, action: Action, cx: &mut Cx<WordCards>) -> Result<(), Refusal> {
        let word = self.word().cloned().unwrap_or_default();
        let board = &mut self.board;
        match action {
            Action::Move(seat) => board.move_on(seat),
            Action::Shuffle => board.shuffle(&mut cx.rng),
            Action::Name(team, name) => {
                let name = if name.trim().is_empty() { String::new() } else { tidy(&name, LONGEST_NAME)? };
                board.teams[usize::from(team)].badge.name = name;
            }
            Action::First(team) => board.teams.rotate_left(team.into()),
            Action::Begin if board.teams.iter().any(|team| team.members.len() < 2) => return Err(Refusal::SmallTeam),
            Action::Begin => self.begin(cx),
            Action::Add(words) => self.add(&words, cx)?,
            Action::Finish => self.call_time(cx),
            Action::Choose(form) => {
                board.turn.form = form;
                self.offer_card(cx);
            }
            Action::Call(number) => {
                (board.turn.number, board.phase) = (number, Phase::Read);
                board.turn.red = board.lot_for_red(&mut cx.rng);
                cx.announce(Event::Called(number));
                // A call can't be undone: the table now knows whether the number is red, and could hunt for one
                // that is.
                cx.cut_undo();
            }
            Action::Swap => self.swap(cx),
            Action::Start => {
                board.phase = Phase::Perform(cx.now().saturating_add(Millis::from(board.options.seconds) * 1000));
                cx.announce(Event::Began(board.performer(), board.turn.form));
                cx.cut_undo();
                self.drop_repeats();
            }
            Action::Draw(stroke) => self.draw(stroke, cx)?,
            Action::Erase | Action::Wipe | Action::Unwipe => {
                let Turn { sketch, wiped, .. } = &mut board.turn;
                match action {
                    Action::Erase => drop(sketch.pop()),
                    Action::Wipe => wiped.push(std::mem::take(sketch)),
                    _ => *sketch = wiped.pop().unwrap_or_default(),
                }
                while wiped.iter().flatten().map(|stroke| stroke.points.len()).sum::<usize>() > MOST_POINTS {
                    wiped.remove(0);
                }
                cx.cut_undo();
            }
            Action::Guess(team) => {
                let team = &mut board.teams[usize::from(team)];
                team.cards = team.cards.saturating_add(1);
                let won = Played::Won(word, team.badge.clone());
                self.end_turn(won, cx);
            }
            Action::Miss => self.end_turn(Played::Missed(word), cx),
            Action::Foul if board.is_blitz() => {
                self.review();
                cx.cut_undo();
            }
            Action::Foul => self.end_turn(Played::Fouled(word), cx),
            Action::Next(guessed) => {
                board.turn.list.push((word, guessed));
                self.card.clear();
                cx.cut_undo();
            }
            Action::Correct(index) => board.turn.list[usize::from(index)].1 ^= true,
            Action::Confirm => {
                let scored = board.score_list();
                self.end_turn(scored, cx);
            }
        }
        Ok(())
    }

    fn hand_over(&mut self, card: Vec<String>, cx: &mut Cx<WordCards>) {
        self.card = card;
        // A blitz's words get no event: a secret that was told and not acted on keeps the phone in the hand,
        // and a blitz ends on such a word.
        if let Some(word) = self.word().filter(|_| !self.board.is_blitz()) {
            cx.emit(Viewer::Seat(self.board.performer()), Event::Word(word.clone()));
        }
    }

    /// The number and its colour stay, so that nobody swaps their way out of an open round.
    fn swap(&mut self, cx: &mut Cx<WordCards>) {
        self.put_back();
        self.board.turn.swapped = true;
        cx.announce(Event::Swapped(self.board.performer()));
    }

    /// Takes the card from a performer who has only read it. A word from the hat goes back to the bottom.
    pub(super) fn put_back(&mut self) {
        let in_hat = usize::from(self.board.in_hat);
        let is_from_hat = !self.board.is_blitz() && (in_hat > 0 || self.board.turn.from_hat);
        if let Some(with_this_word) = self.hat.get_mut(..=in_hat).filter(|_| is_from_hat) {
            with_this_word.rotate_right(1);
            self.board.in_hat = self.board.in_hat.saturating_add(1);
        }
        self.card.clear();
    }

    /// The pad has its own undo, so the table's stays for verdicts.
    fn draw(&mut self, stroke: Stroke, cx: &mut Cx<WordCards>) -> Result<(), Refusal> {
        Refusal::unless(!stroke.points.is_empty() && stroke.points.as_flattened().iter().all(|&at| at <= PAD))?;
        let sketch = &mut self.board.turn.sketch;
        if sketch.iter().chain([&stroke]).map(|stroke| stroke.points.len()).sum::<usize>() > MOST_POINTS {
            return Err(Refusal::PadFull);
        }
        sketch.push(stroke);
        cx.cut_undo();
        Ok(())
    }

    /// The word on the screen joins the list, since it may have been guessed on the bell.
    fn review(&mut self) {
        self.board.turn.list.extend(self.card.drain(..).map(|word| (word, false)));
        self.board.phase = Phase::Review;
    }

    fn add(&mut self, words: &[String], cx: &mut Cx<WordCards>) -> Result<(), Refusal> {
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
    pub(super) fn pass_hat(&mut self, cx: &mut Cx<WordCards>) {
        if let Some(next) = self.next_writer() {
            self.board.phase = Phase::Hat(next);
        } else {
            self.unasked = None;
            self.hat.shuffle(&mut cx.rng);
            self.start_turn(0, cx);
        }
    }

    fn next_writer(&mut self) -> Option<Seat> {
        self.unasked().clone().into_iter().find(|&seat| self.board.team_of(seat).is_some())
    }

    fn unasked(&mut self) -> &mut Vec<Seat> {
        let holder = if let Phase::Hat(holder) = self.board.phase { holder.index() } else { 0 };
        self.unasked.get_or_insert_with(|| Seat::all(self.board.seats.into()).skip(holder).collect())
    }

    /// Removes repeated words from the hat. Its count would give a repeat away, so this happens only when the
    /// hat is full, and only at a step that can't be undone. If the last writer leaves, that is when the clock
    /// first starts.
    fn drop_repeats(&mut self) {
        let drawn = self.hat.split_off(self.board.in_hat.into());
        let mut known = BTreeSet::new();
        known.extend(drawn.iter().map(|word| fold(word)));
        self.hat.retain(|word| known.insert(fold(word)));
        self.board.in_hat = self.hat.len() as u16;
        self.hat.extend(drawn);
    }
}

impl Board {
    /// Gives the team a card for each word of a blitz that was guessed.
    pub(super) fn score_list(&mut self) -> Played {
        let guessed = self.turn.list.iter().filter(|(_, guessed)| *guessed).count() as u16;
        let team = &mut self.teams[usize::from(self.turn.team)];
        team.cards = team.cards.saturating_add(guessed);
        Played::Scored(guessed, team.badge.clone())
    }
}
