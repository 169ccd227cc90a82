//! The day: votes, the round of votes, and the eclipse.

use super::{Eclipse, Event, Mafia, Phase, State};
use crate::kit::night::{Hosting, Lap};
use crate::{Cx, Millis};

/// After this many rounds running with the same leaders, nobody dies.
const TIES_TO_GIVE_UP: u8 = 3;

impl State {
    pub(super) fn begin_day(&mut self, cx: &mut Cx<Mafia>) {
        // A leaving can't be undone from here on: the new day tells the table that the leaver wasn't the last mafioso.
        if self.board.today().iter().any(|event| matches!(event, Event::Left(_))) {
            cx.cut_undo();
        }
        let board = &mut self.board;
        board.talk_until =
            board.rules.day_minutes.map(|minutes| cx.now().saturating_add(Millis::from(minutes) * 60_000));
        board.calm = board.calm.saturating_add(1);
        board.phase = Phase::Talk;
    }

    pub(super) fn tell_of_shots(&mut self, cx: &mut Cx<Mafia>) {
        let night = self.board.last_night_volley();
        let fired = self.shots.iter().any(|shot| shot.volley == night && !shot.blank);
        self.tell(Event::Shots(fired), cx);
        cx.cut_undo();
    }

    pub(super) fn count_hands(&mut self, carried: bool, cx: &mut Cx<Mafia>) {
        let Some(accused) = self.board.accused() else { return };
        if carried {
            self.kill(accused, Event::Executed(accused), cx);
            self.board.phase = Phase::Evening(Some(accused));
        } else if let Phase::Round(lap) = &mut self.board.phase {
            lap.step();
            cx.announce(Event::Spared(accused));
            self.eclipse_after_round(cx);
        } else {
            self.tell(Event::Spared(accused), cx);
            self.board.phase = Phase::Talk;
        }
    }

    pub(super) fn begin_round(&mut self, cx: &mut Cx<Mafia>) {
        self.tell(Event::Round, cx);
        self.board.phase = Phase::Round(Lap::new(self.board.living, self.board.starter));
    }

    pub(super) fn eclipse_after_round(&mut self, cx: &mut Cx<Mafia>) {
        if matches!(self.board.phase, Phase::Round(lap) if lap.current().is_none()) {
            self.begin_eclipse(Eclipse { candidates: self.board.living, ties: 0 }, cx);
        }
    }

    fn begin_eclipse(&mut self, eclipse: Eclipse, cx: &mut Cx<Mafia>) {
        let board = &mut self.board;
        let lap = if board.hosting == Hosting::Host { eclipse.candidates } else { board.living };
        board.phase = Phase::Eclipse(Lap::new(lap, board.starter), eclipse);
        board.volleys = board.volleys.saturating_add(1);
        self.tell(Event::Eclipse { volley: self.board.volleys }, cx);
    }

    pub(super) fn count_eclipse(&mut self, eclipse: Eclipse, cx: &mut Cx<Mafia>) {
        cx.cut_undo();
        self.strike(self.caught, cx);
        let candidates = eclipse.candidates & self.board.living;
        if candidates.len() < 2 {
            self.tell(Event::CalledOff, cx);
            self.board.phase = Phase::Evening(None);
            return;
        }
        let (leaders, _) = candidates.leaders(|target| self.hits(target, self.board.living));
        if let Some(victim) = leaders.only() {
            self.kill(victim, Event::Eclipsed(victim), cx);
            self.board.phase = Phase::Evening(Some(victim));
            return;
        }
        // The candidates are the last round's leaders only if none of those has gone since.
        let last_tie = self.board.record.iter().rfind(|event| matches!(event, Event::Tie(_)));
        let ties = if last_tie == Some(&Event::Tie(leaders)) { eclipse.ties.saturating_add(1) } else { 1 };
        if ties >= TIES_TO_GIVE_UP {
            self.tell(Event::Deadlock, cx);
            self.board.phase = Phase::Evening(None);
        } else {
            self.tell(Event::Tie(leaders), cx);
            self.begin_eclipse(Eclipse { candidates: leaders, ties }, cx);
        }
    }

    pub(super) fn take_over(&mut self, cx: &mut Cx<Mafia>) {
        if let Some(host) = self.board.spare_host() {
            self.board.hosting = Hosting::Host;
            self.tell(Event::Hosts(host), cx);
        }
    }
}
