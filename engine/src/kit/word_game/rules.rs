//! What each input does.

use super::{Action, Context, Event, Format, LONGEST_NAME, Phase, Played, State};
use crate::kit::talk::{LONGEST_WORD, Refusal, tidy};
use crate::{Input, Viewer};

impl State {
    pub(super) fn apply(&mut self, input: Input<Action>, cx: &mut dyn Context) -> Result<(), Refusal> {
        match input {
            Input::Supply(items) => {
                Refusal::unless(self.request().is_some_and(|request| request.count == items.len()))?;
                let words = items.iter().map(|item| tidy(item.text(), LONGEST_WORD)).collect::<Result<_, _>>()?;
                match self.board.words_to_deal() {
                    Some(_) => self.fill_hat(words, cx),
                    None => self.hand_over(words, cx),
                }
            }
            Input::Deadline => {
                self.board.phase = Phase::TimeUp;
                cx.announce(Event::TimeUp);
                if self.board.is_blitz() && (self.board.options.format == Format::Cards || self.card.is_empty()) {
                    self.review(cx);
                }
            }
            Input::Leave(seat) => _ = self.leave(seat, cx).ok_or(Refusal::NotNow)?,
            Input::Act { by, action } => {
                Refusal::unless(self.view(by).allows(&action))?;
                self.play(action, cx)?;
            }
        }
        self.draw_from_hat(cx);
        Ok(())
    }

    fn play(&mut self, action: Action, cx: &mut dyn Context) -> Result<(), Refusal> {
        let word = self.word().cloned().unwrap_or_default();
        let board = &mut self.board;
        match action {
            Action::Move(seat) => board.move_on(seat),
            Action::Shuffle => board.shuffle(cx.rng()),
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
                board.turn.red = board.lot_for_red(cx.rng());
                cx.announce(Event::Called(number));
                // A call can't be undone: the table now knows whether the number is red, and could hunt for one
                // that is.
                cx.cut_undo();
            }
            Action::Swap => self.swap(cx),
            Action::Start => {
                board.phase = Phase::Perform(cx.now().saturating_add(board.turn_length()));
                board.turn.time_left = None;
                cx.announce(Event::Began(board.performer(), board.turn.form));
                cx.cut_undo();
                self.drop_repeats();
            }
            // The pad has its own undo, so the table's stays for verdicts.
            Action::Draw(_) | Action::Pencil(_) | Action::Erase | Action::Wipe | Action::Unwipe => {
                board.turn.use_pad(action)?;
                cx.cut_undo();
            }
            Action::Guess(team) if board.is_blitz() => self.judge_last_word(Some(team), cx),
            Action::Miss if board.is_blitz() => self.judge_last_word(None, cx),
            Action::Guess(team) => {
                let team = &mut board.teams[usize::from(team)];
                team.cards = team.cards.saturating_add(1);
                let won = Played::Won(word, team.badge.clone());
                self.end_turn(won, cx);
            }
            Action::Miss => self.end_turn(Played::Missed(word), cx),
            Action::Foul if board.is_blitz() => {
                self.review(cx);
                cx.cut_undo();
            }
            Action::Foul => self.end_turn(Played::Fouled(word), cx),
            Action::Next(guessed) => self.next_word(guessed, cx),
            Action::Correct(index) => board.turn.list[usize::from(index)].1 ^= true,
            Action::CorrectLast => board.pass_last_word(),
            Action::Confirm => self.confirm(cx),
        }
        Ok(())
    }

    pub(super) fn hand_over(&mut self, card: Vec<String>, cx: &mut dyn Context) {
        self.card = card;
        // A blitz's words get no event: a secret that was told and not acted on keeps the phone in the hand,
        // and a blitz ends on such a word.
        if let Some(word) = self.word().filter(|_| !self.board.is_blitz()) {
            cx.emit(Viewer::Seat(self.board.performer()), Event::Word(word.clone()));
        }
    }

    /// The number and its colour stay, so that nobody swaps their way out of an open round.
    fn swap(&mut self, cx: &mut dyn Context) {
        self.put_back();
        self.board.turn.swapped = true;
        cx.announce(Event::Swapped(self.board.performer()));
    }
}
