//! What a viewer knows, and what may be done. The second rests on public facts alone: the honest
//! and the mafia are allowed exactly the same taps.

use serde::{Deserialize, Serialize};

use super::{Action, Board, Event, Phase, Refusal, Shot, State, Three};
use crate::kit::night::Hosting;
use crate::kit::seat_set::SeatSet;
use crate::{Seat, Viewer};

/// What one viewer knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// The public facts.
    pub board: Board,
    /// Whose it is.
    pub viewer: Viewer,
    /// A player's own.
    pub card: Option<Card>,
    /// All the mafia: for a host who has asked, and for everybody at the end.
    pub mafia: Option<SeatSet>,
    /// A player's own choice in this volley; all of this volley's for the host; all of them at the end.
    pub shots: Vec<Shot>,
    /// What a player ordered at the deal; what everybody did, at the end.
    pub orders: Vec<(Seat, Three)>,
    /// The first three victims, as the first mafioso ordered them: for the mafia, and for everybody at the end.
    pub plan: Option<Three>,
    /// Whom lightning is about to strike. Where there is a host, only they know.
    pub caught: SeatSet,
}

/// A role card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// Whether its holder is mafia, rather than honest.
    pub mafia: bool,
    /// The other mafia, once they have met.
    pub allies: SeatSet,
}

pub(super) fn view(state: &State, viewer: Viewer) -> View {
    let board = &state.board;
    let over = matches!(board.phase, Phase::Over(_));
    let hosts = viewer == Viewer::Host && board.hosting == Hosting::Host;
    let card = |seat: Seat| {
        let mafia = state.mafia.contains(seat);
        Card { mafia, allies: if mafia && board.mafia_have_met() { state.mafia - seat.into() } else { SeatSet::NONE } }
    };
    let shooting = matches!(board.phase, Phase::Night(_) | Phase::Eclipse(..));
    let known = |shot: &&Shot| over || (shooting && (hosts || viewer == Viewer::Seat(shot.by)));
    let in_clan = board.cards_name_mafia && viewer.seat().is_some_and(|seat| state.mafia.contains(seat));
    View {
        board: board.clone(),
        viewer,
        card: viewer.seat().map(card),
        mafia: (over || (hosts && board.host_sees)).then_some(state.mafia),
        shots: if over { state.all_shots() } else { state.volley().iter().filter(known).copied().collect() },
        orders: state.orders.iter().filter(|(by, _)| over || viewer == Viewer::Seat(*by)).copied().collect(),
        plan: state.plan().filter(|_| over || in_clan),
        caught: if hosts || board.hosting != Hosting::Host { state.caught } else { SeatSet::NONE },
    }
}

impl View {
    /// Whether this viewer may do that now.
    pub fn allows(&self, action: Action) -> bool {
        self.board.judge(self.viewer, action).is_ok()
    }

    /// Whether this player has yet to order their three names.
    pub fn is_ordering(&self) -> bool {
        self.board.is_timely(self.viewer, Action::Order([Seat(0); 3]))
    }

    /// Those of the living who are known to have fired at `target` in this volley.
    pub fn hands_at(&self, target: Seat) -> SeatSet {
        self.board.living & self.shots.iter().filter(|shot| shot.at.contains(target)).map(|shot| shot.by).collect()
    }
}

impl Board {
    pub(super) fn judge(&self, by: Viewer, action: Action) -> Result<(), Refusal> {
        if !self.is_timely(by, action) {
            return Err(Refusal::NotNow);
        }
        let named_rightly = match (action, self.phase) {
            (Action::Shoot(targets), Phase::Eclipse(_, eclipse)) => eclipse.candidates.covers(targets),
            (Action::Shoot(targets), _) => self.living.covers(targets) && targets.len() <= 1,
            (Action::Hands(hands), _) => self.living.covers(hands),
            (Action::Mend { at, hands }, Phase::Night(lap) | Phase::Eclipse(lap, _)) => {
                (self.everybody() - lap.left).contains(at) && self.living.covers(hands)
            }
            (Action::Order(names), _) => {
                let others = self.living - by.seat().into_iter().collect();
                (others & names.into_iter().collect()).len() == names.len()
            }
            (Action::Strike(seat) | Action::Pardon(seat) | Action::Propose(seat), _) => self.living.contains(seat),
            (Action::Will { by, about }, _) => by != about && self.living.contains(by) && self.living.contains(about),
            _ => true,
        };
        if named_rightly { Ok(()) } else { Err(Refusal::NotThem) }
    }

    fn is_timely(&self, by: Viewer, action: Action) -> bool {
        let (clerk, hosted) = (by == self.hosting.clerk(), self.hosting == Hosting::Host);
        match (action, self.phase) {
            (_, Phase::Over(_)) => false,
            (Action::Order(_) | Action::Seen, Phase::Deal(lap)) => {
                let has_to_order = self.cards_name_mafia && !lap.chosen && self.living.len() > 3;
                by.seat().is_some_and(|seat| lap.current() == Some(seat)) && has_to_order != (action == Action::Seen)
            }
            (Action::Shoot(_) | Action::Seen, Phase::Night(lap) | Phase::Eclipse(lap, _)) if !hosted => {
                by.seat().is_some_and(|seat| lap.current() == Some(seat)) && lap.chosen == (action == Action::Seen)
            }
            _ if !clerk => false,

            (Action::Next, Phase::Deal(lap) | Phase::Night(lap) | Phase::Eclipse(lap, _)) => lap.current().is_none(),
            (Action::Next, Phase::SoundCheck | Phase::Morning | Phase::Evening(_)) => true,
            (Action::Next, Phase::Meeting(_)) => hosted,
            (Action::Again, Phase::Meeting(_)) => !hosted,
            (Action::Quiet, Phase::SoundCheck) => true,
            (Action::Quiet, Phase::Deal(lap)) => self.hosting == Hosting::Middle && lap.current().is_none(),
            (Action::Hands(_), Phase::Night(lap) | Phase::Eclipse(lap, _)) => hosted && lap.current().is_some(),
            (Action::Mend { .. }, Phase::Night(_) | Phase::Eclipse(..)) | (Action::ShowRoles, _) => hosted,
            (Action::Strike(_) | Action::Pardon(_), Phase::Meeting(_)) => hosted,
            (Action::Strike(_) | Action::Pardon(_), Phase::Night(_) | Phase::Eclipse(..)) => true,
            (Action::Strike(_), _) => self.is_day(),

            (Action::Ask, _) => self.is_day() && self.day > 1 && !self.has_asked(),
            (Action::Propose(_), Phase::Talk | Phase::Vote(_)) | (Action::Round, Phase::Talk) => true,
            (Action::Verdict(_), _) => self.accused().is_some(),
            (Action::Will { .. }, Phase::Evening(victim)) => victim.is_some(),
            (Action::TakeOver, _) => self.is_day() && self.spare_host().is_some(),
            (Action::Declare, Phase::Talk) => self.rules.no_end,
            (Action::Draw, Phase::Talk) => self.offers_draw(),
            _ => false,
        }
    }

    fn has_asked(&self) -> bool {
        self.today().iter().any(|event| matches!(event, Event::Shots(_)))
    }

    /// Wills, lightning and sets of names are a sample. What moves nothing on, such as `Again`, is left out.
    pub(super) fn actions(&self, by: Viewer) -> Vec<Action> {
        if !self.waiting().prompts().iter().any(|prompt| prompt.actor() == by) {
            return Vec::new();
        }
        let first = self.living.first_from(self.starter).unwrap_or(self.starter);
        let second = self.living.after(first).unwrap_or(first);
        let pair: SeatSet = [first, second].into_iter().collect();
        let plain = [
            Action::Next,
            Action::Quiet,
            Action::Seen,
            Action::Ask,
            Action::Verdict(true),
            Action::Verdict(false),
            Action::Round,
            Action::TakeOver,
            Action::Declare,
            Action::Draw,
            Action::Will { by: first, about: second },
            Action::Shoot(SeatSet::NONE),
            Action::Shoot(pair),
            Action::Hands(SeatSet::NONE),
            Action::Hands(first.into()),
        ];
        let talking = self.phase == Phase::Talk;
        let named = |seat: Seat| if talking { Action::Propose(seat) } else { Action::Shoot(seat.into()) };
        let others: Vec<Seat> = self.living.iter().filter(|&seat| by != Viewer::Seat(seat)).collect();
        let rarer = [
            (!self.host_sees).then_some(Action::ShowRoles),
            talking.then_some(Action::Strike(second)),
            others.first_chunk().copied().map(Action::Order),
        ];
        let all = plain.into_iter().chain(rarer.into_iter().flatten()).chain(self.living.iter().map(named));
        all.filter(|&action| self.judge(by, action).is_ok()).collect()
    }
}
