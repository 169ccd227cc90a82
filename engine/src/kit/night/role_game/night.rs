//! The night: the phone's lap or the calls, and the dawn.

use rand::seq::IteratorRandom;

use super::{Action, Context, Deed, Event, Phase, Role, State, View};
use crate::kit::night::{Calling, Hosting, Lap};
use crate::{Millis, Seat, Viewer};

/// How long a call lasts: time to hear it, reach the phone, pick and read the answer.
const CALL: Millis = 22_000;
/// On the first night most roles only open their eyes.
const GREETING: Millis = 7_000;

impl State {
    pub(super) fn pass_instead(&mut self) {
        let board = &mut self.board;
        board.hosting = Hosting::Pass;
        if board.day == 0 {
            board.cards_name_clan = true;
            board.phase = Phase::Deal(Lap::new(board.present, Seat(0)));
        }
    }

    pub(super) fn first_night(&mut self, cx: &mut dyn Context) {
        if self.board.cards_name_clan {
            self.tell(Event::Night(1), cx);
            self.dawn(cx);
        } else {
            self.nightfall(cx);
        }
    }

    pub(super) fn nightfall(&mut self, cx: &mut dyn Context) {
        cx.cut_undo();
        self.inherited = self.legacy();
        self.tell(Event::Night(self.board.night()), cx);
        let board = &mut self.board;
        board.phase = if board.hosting == Hosting::Pass {
            board.starter = board.present.after(board.starter).unwrap_or(board.starter);
            Phase::Night(Lap::new(board.present, board.starter))
        } else {
            Phase::Calls(Calling::lull(0, cx.now()))
        };
    }

    pub(super) fn next_call(&mut self, calling: Calling, cx: &mut dyn Context) {
        // If time runs out, a ticked name counts. A clan and the Intern must pick, so with none the lot picks for them.
        let view = self.view(Viewer::Host);
        if view.allows(&Action::Pick(view.ticked.clone())) {
            self.pick(&view, &view.ticked, cx);
        } else if let [ask] = view.asks[..]
            && !ask.optional
        {
            self.pick(&view, &[ask.allowed.iter().choose(cx.rng())], cx);
        }
        if calling.awake {
            self.ticked.clear();
        }

        let only_greets = |role: Role| self.board.day == 0 && role != Role::Intern;
        let meets = |role: Role| role.is_clan() && role != Role::Maniac;
        let length = |role: Role| if only_greets(role) { GREETING * (1 + Millis::from(meets(role))) } else { CALL };
        let lengths: Vec<Millis> = self.board.calls().into_iter().map(length).collect();
        let mut next = calling.next(&lengths, cx.now());
        if self.board.hosting == Hosting::Host && calling.awake {
            // A host sends one role to sleep and wakes the next in one breath.
            next = next.and_then(|lull| lull.next(&lengths, cx.now())).or(next);
        }
        match next {
            Some(next) => self.board.phase = Phase::Calls(next),
            None => self.dawn(cx),
        }
    }

    pub(super) fn call_again(&mut self, cx: &mut dyn Context) {
        if let Phase::Calls(calling) = &mut self.board.phase {
            *calling = Calling::lull(calling.call, cx.now());
        }
        cx.cut_undo();
    }

    pub(super) fn pick(&mut self, view: &View, picks: &[Option<Seat>], cx: &mut dyn Context) {
        self.ticked.clear();
        let mut duties: Vec<Role> = view.asks.iter().map(|ask| ask.duty).collect();
        duties.dedup();
        for duty in duties {
            let named = view.asks.iter().zip(picks).filter(|(ask, _)| ask.duty == duty).filter_map(|(_, pick)| *pick);
            if let Some(by) = view.viewer.seat().or(self.holders(duty).iter().next()) {
                self.perform(by, duty, named.collect());
            }
        }
        match (&mut self.board.phase, self.board.hosting) {
            (Phase::Deal(lap) | Phase::Night(lap), _) => lap.chosen = true,
            // With no answer to pass on, a host goes straight to the next call; and may mend a slip.
            (&mut Phase::Calls(calling), Hosting::Host) => {
                if !self.board.called().is_some_and(Role::learns) || picks == [None] {
                    self.next_call(calling, cx);
                }
                return;
            }
            _ => {}
        }
        cx.cut_undo();
    }

    pub(super) fn put_down(&mut self, cx: &mut dyn Context) {
        if let Phase::Deal(lap) | Phase::Night(lap) = &mut self.board.phase {
            lap.step();
        }
        cx.cut_undo();
    }

    /// What a player did tonight goes with them if they leave. A choice that a clan made together stands while
    /// any of it stays.
    pub(super) fn void_tonight(&mut self, leaver: Seat) {
        let (night, together) = (self.board.night(), matches!(self.board.phase, Phase::Calls(_)));
        let clans: Vec<Role> = self.board.present.iter().filter_map(|seat| self.role(seat).clan()).collect();
        let is_shared = |duty: Role| together && clans.contains(&duty);
        let is_void = |deed: &Deed| deed.night == night && (deed.by == leaver || (together && deed.duty.is_clan()));
        self.deeds.retain(|deed| !is_void(deed) || is_shared(deed.duty));
    }

    /// The night's dismissals fall together, so a victim's own deed stands.
    pub(super) fn dawn(&mut self, cx: &mut dyn Context) {
        cx.cut_undo();
        let night = self.board.night();
        let dismissed = (Deed::attacked(&self.deeds, night) - Deed::shielded(&self.deeds, night)) & self.board.present;
        let silenced = ((self.picked(Role::Kickback, night) & self.board.present) - dismissed).only();

        (self.board.day, self.board.phase) = (night, Phase::Morning);
        self.tell(Event::Morning(night), cx);
        dismissed.iter().for_each(|seat| self.dismiss(seat, cx));
        if let Some(seat) = silenced {
            self.tell(Event::Silenced(seat), cx);
        }
    }
}
