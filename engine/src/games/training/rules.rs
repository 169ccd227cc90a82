//! What each input does, and whose turn it is to go out.

use super::{Action, Event, FEWEST, Round, State, Training};
use crate::kit::talk::{self, LONGEST_TEXT, Refusal};
use crate::{Cx, Millis, Seat};

impl State {
    pub(super) fn play(&mut self, action: Action, cx: &mut Cx<Training>) -> Result<(), Refusal> {
        match action {
            Action::Lead(seat) => {
                self.board.circle.lead = seat;
                self.clear();
                self.count_rounds();
            }
            Action::Finish => self.board.circle.finish(),
            Action::Swap => self.clear(),
            Action::Type(task) => self.agree(&task, cx)?,
            Action::Start => {
                self.board.since = Some(cx.now());
                cx.announce(Event::Began(self.board.circle.lead));
                cx.cut_undo();
            }
            Action::Succeed => self.end(self.board.since.map(|since| cx.now().saturating_sub(since)), cx),
            Action::GiveUp => self.end(None, cx),
        }
        Ok(())
    }

    pub(super) fn agree(&mut self, task: &str, cx: &mut Cx<Training>) -> Result<(), Refusal> {
        self.task = talk::tidy(task, LONGEST_TEXT)?;
        cx.emit(self.board.trainers(), Event::Task(self.task.clone()));
        Ok(())
    }

    pub(super) fn leave(&mut self, seat: Seat, cx: &mut Cx<Training>) -> Result<(), Refusal> {
        let pupil = self.board.circle.lead;
        if self.board.circle.leave(seat, FEWEST)? {
            if self.board.since.is_some() {
                self.reveal(pupil, None, cx);
            }
            self.next_pupil();
        }
        if !self.board.circle.is_over() {
            self.count_rounds();
        }
        cx.announce(Event::Left(seat));
        Ok(())
    }

    /// Seats a latecomer. They start with the lap that is under way, and don't catch up on earlier ones.
    pub(super) fn join(&mut self, seat: Seat, cx: &Cx<Training>) {
        let laps_done = self.board.circle.present.iter().map(|&other| self.turns(other)).min().unwrap_or(0);
        let missed = laps_done.min(usize::from(self.board.options.laps).saturating_sub(1));
        self.taught.extend(std::iter::repeat_n(seat, missed.saturating_sub(self.turns(seat))));
        self.board.circle.join(seat, cx);
        self.board.best.resize(self.board.circle.points.len(), None);
        self.count_rounds();
    }

    pub(super) fn turns_left(&self, seat: Seat) -> usize {
        usize::from(self.board.options.laps).saturating_sub(self.turns(seat))
    }

    fn turns(&self, seat: Seat) -> usize {
        self.taught.iter().filter(|&&pupil| pupil == seat).count()
    }

    /// The game lasts until all who are present have had their turns. The table may give the pupil an extra one.
    fn count_rounds(&mut self) {
        let circle = &self.board.circle;
        let left =
            self.turns_left(circle.lead).max(1) + circle.others().map(|seat| self.turns_left(seat)).sum::<usize>();
        self.board.circle.rounds = circle.played.saturating_add(left.try_into().unwrap_or(u8::MAX));
    }

    fn end(&mut self, time: Option<Millis>, cx: &mut Cx<Training>) {
        let (pupil, board) = (self.board.circle.lead, &mut self.board);
        let best = &mut board.best[pupil.index()];
        *best = best.iter().copied().chain(time).min();
        board.learnt = board.learnt.saturating_add(time.is_some().into());
        board.circle.next_round(None);
        self.taught.push(pupil);
        self.reveal(pupil, time, cx);
        self.next_pupil();
    }

    fn reveal(&mut self, pupil: Seat, time: Option<Millis>, cx: &mut Cx<Training>) {
        let round = Round { pupil, task: self.task.clone(), time };
        cx.announce(Event::Ended(round.clone()));
        self.board.last = Some(round);
    }

    /// The first clockwise of those who have been out least, so that going out of order costs nobody a turn.
    fn next_pupil(&mut self) {
        let circle = &self.board.circle;
        let next = [circle.lead]
            .into_iter()
            .chain(circle.others())
            .min_by_key(|&seat| self.turns(seat))
            .unwrap_or(circle.lead);
        self.board.circle.lead = next;
        if self.turns_left(next) == 0 {
            self.board.circle.finish();
        }
        self.clear();
    }

    fn clear(&mut self) {
        self.task.clear();
        self.board.since = None;
    }
}
