//! The nights: the mafia's one meeting or their plan, and then their blind shots.

use serde::{Deserialize, Serialize};

use super::{Event, Mafia, Phase, Shot, State, Three};
use crate::kit::night::{Calling, Lap};
use crate::kit::seat_set::SeatSet;
use crate::{Cx, Millis, Seat};

/// How long the mafia have to agree on their first victims, without a word.
const MEETING: Millis = 45_000;

/// The shots of a night or round that is over: its number, whose were blank, and who named whom. Every
/// step of undo holds a copy, and as [`Shot`]s they would be four times the size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Volley(u16, SeatSet, Vec<(Seat, SeatSet)>);

impl State {
    pub(super) fn order(&mut self, names: Three, cx: &mut Cx<Mafia>) {
        if let Phase::Deal(lap) = &mut self.board.phase {
            lap.chosen = true;
            self.orders.extend(lap.current().map(|by| (by, names)));
        }
        cx.cut_undo();
    }

    pub(super) fn first_night(&mut self, cx: &mut Cx<Mafia>) {
        cx.cut_undo();
        self.tell(Event::Night(1), cx);
        if self.board.cards_name_mafia {
            self.morning(None, SeatSet::NONE, cx);
        } else {
            self.board.phase = Phase::Meeting(Calling::lull(0, cx.now()));
        }
    }

    pub(super) fn next_call(&mut self, calling: Calling, cx: &mut Cx<Mafia>) {
        match calling.next(&[MEETING], cx.now()) {
            Some(next) => self.board.phase = Phase::Meeting(next),
            None => self.morning(None, self.caught, cx),
        }
    }

    pub(super) fn call_again(&mut self, cx: &mut Cx<Mafia>) {
        if let Phase::Meeting(calling) = &mut self.board.phase {
            *calling = Calling::lull(calling.call, cx.now());
        }
        cx.cut_undo();
    }

    pub(super) fn nightfall(&mut self, cx: &mut Cx<Mafia>) {
        cx.cut_undo();
        for shots in std::mem::take(&mut self.shots).chunk_by(|a, b| a.volley == b.volley) {
            let blank = shots.iter().filter(|shot| shot.blank).map(|shot| shot.by).collect();
            self.past.push(Volley(shots[0].volley, blank, shots.iter().map(|shot| (shot.by, shot.at)).collect()));
        }
        let board = &mut self.board;
        board.starter = board.living.after(board.starter).unwrap_or(board.starter);
        board.volleys = board.volleys.saturating_add(1);
        board.calm = board.calm.saturating_add(1);
        board.phase = Phase::Night(Lap::new(board.living, board.starter));
        self.dusk = board.living;
        self.tell(Event::Night(self.board.day.saturating_add(1)), cx);
    }

    /// A choice on a passed phone.
    pub(super) fn shoot(&mut self, at: SeatSet, cx: &mut Cx<Mafia>) {
        let may_suspect = self.board.is_dark() && !self.board.rules.strict;
        let (Phase::Night(lap) | Phase::Eclipse(lap, _)) = &mut self.board.phase else { return };
        let Some(by) = lap.current() else { return };
        lap.chosen = true;
        if !at.is_empty() {
            let blank = may_suspect && !self.mafia.contains(by);
            self.shots.push(Shot { volley: self.board.volleys, by, at, blank });
        }
        cx.cut_undo();
    }

    pub(super) fn put_down(&mut self, cx: &mut Cx<Mafia>) {
        if let Phase::Deal(lap) | Phase::Night(lap) | Phase::Eclipse(lap, _) = &mut self.board.phase {
            lap.step();
        }
        cx.cut_undo();
    }

    /// The hands that a host saw go up. Each is a shot, whoever's it is.
    pub(super) fn record_hands(&mut self, hands: SeatSet) {
        let (Phase::Night(lap) | Phase::Eclipse(lap, _)) = &mut self.board.phase else { return };
        let Some(at) = lap.current() else { return };
        lap.step();
        self.set_hands(at, hands);
    }

    /// Makes `hands` the only ones that fired at `target` in this volley.
    pub(super) fn set_hands(&mut self, target: Seat, hands: SeatSet) {
        let (at, volley) = (SeatSet::from(target), self.board.volleys);
        self.shots.iter_mut().filter(|shot| shot.volley == volley).for_each(|shot| shot.at = shot.at - at);
        for by in hands.iter() {
            match self.shots.iter_mut().find(|shot| shot.volley == volley && shot.by == by) {
                Some(earlier) => earlier.at = earlier.at | at,
                None => self.shots.push(Shot { volley, by, at, blank: false }),
            }
        }
        self.shots.retain(|shot| !shot.at.is_empty());
    }

    pub(super) fn dawn(&mut self, cx: &mut Cx<Mafia>) {
        // A player who left in the night counts neither as a shot nor as one of the mafia.
        let (living, volley) = (self.board.living, self.board.volleys);
        self.shots.retain(|shot| shot.volley != volley || living.contains(shot.by));
        let is_foul = |shot: &&Shot| !shot.blank && (!self.mafia.contains(shot.by) || shot.at.len() > 1);
        let struck = self.caught | self.volley().iter().filter(is_foul).map(|shot| shot.by).collect();
        let shooters = self.living_mafia() - struck;
        let (leaders, hits) = self.dusk.leaders(|target| self.hits(target, shooters));
        let enough = hits > 0 && hits * 2 >= self.living_mafia().len();
        self.morning(leaders.only().filter(|_| enough), struck, cx);
    }

    fn morning(&mut self, victim: Option<Seat>, struck: SeatSet, cx: &mut Cx<Mafia>) {
        cx.cut_undo();
        self.board.day = self.board.day.saturating_add(1);
        self.board.phase = Phase::Morning;
        self.tell(Event::Morning(self.board.day), cx);
        if let Some(victim) = victim.filter(|&victim| (self.board.living - struck).contains(victim)) {
            self.kill(victim, Event::Killed(victim), cx);
        }
        self.strike(struck, cx);
    }

    /// The light returns, and lightning strikes.
    pub(super) fn strike(&mut self, struck: SeatSet, cx: &mut Cx<Mafia>) {
        for seat in (struck & self.board.living).iter() {
            self.kill(seat, Event::Struck(seat), cx);
        }
        self.caught = SeatSet::NONE;
    }

    /// How many of `shooters` have hit `target` in this volley.
    pub(super) fn hits(&self, target: Seat, shooters: SeatSet) -> usize {
        self.volley().iter().filter(|shot| shooters.contains(shot.by) && shot.at.contains(target)).count()
    }

    /// Every shot of the game, oldest first.
    pub(super) fn all_shots(&self) -> Vec<Shot> {
        let mut all = Vec::new();
        for &Volley(volley, blank, ref named) in &self.past {
            all.extend(named.iter().map(|&(by, at)| Shot { volley, by, at, blank: blank.contains(by) }));
        }
        all.extend_from_slice(&self.shots);
        all
    }

    /// The shots of the latest night or round.
    pub(super) fn volley(&self) -> &[Shot] {
        let earlier = self.shots.iter().rposition(|shot| shot.volley != self.board.volleys);
        &self.shots[earlier.map_or(0, |last| last + 1)..]
    }
}
