//! What a viewer knows, and what they may do.

use serde::{Deserialize, Serialize};

use super::{Action, Ask, Board, Deed, Phase, Refusal, Role, State};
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
    /// By seat: for a host who has asked, and for everybody at the end. Otherwise empty.
    pub roles: Vec<Role>,
    /// The names that this viewer is to pick now.
    pub asks: Vec<Ask>,
    /// During a call, what has been ticked and not yet confirmed.
    pub ticked: Vec<Option<Seat>>,
    /// A player's own, and their clan's; during a call, that role's tonight; at the end, all.
    pub deeds: Vec<Deed>,
}

/// A role card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// The role.
    pub role: Role,
    /// The rest of the clan, once they have met.
    pub allies: SeatSet,
    /// The one of them who is the Don.
    pub don: Option<Seat>,
    /// The ability that the Intern has taken over.
    pub inherited: Option<Role>,
    /// Their ability, own or taken over, is used up.
    pub spent: bool,
}

impl State {
    pub(crate) fn view(&self, viewer: Viewer) -> View {
        let board = &self.board;
        let (roles, asks, ticked, deeds) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut view = View { board: board.clone(), viewer, card: None, roles, asks, ticked, deeds };
        if let Some(seat) = viewer.seat() {
            let role = self.role(seat);
            let clan = role.clan().filter(|_| board.clans_have_met());
            let allies = self.those(|other| clan.is_some() && other.clan() == clan) - seat.into();
            let inherited = self.inherited.filter(|_| role == Role::Intern);
            let don = allies.iter().find(|&ally| self.role(ally) == Role::Don);
            view.card = Some(Card { role, allies, don, inherited, spent: self.is_spent(inherited.unwrap_or(role)) });
            let in_clan = |deed: &Deed| Some(deed.duty) == clan && board.present.contains(seat);
            view.deeds = self.deeds.iter().filter(|deed| deed.by == seat || in_clan(deed)).copied().collect();
            if view.holds_phone(false) {
                view.asks = self.asks_in_turn(seat);
            }
        }
        if let Some(duty) = board.called().filter(|_| viewer == Viewer::Host) {
            // The Intern may need reminding of the mentor.
            let in_call = |deed: &&Deed| deed.duty == duty && (deed.night == board.night() || duty == Role::Intern);
            view.deeds = self.deeds.iter().filter(in_call).copied().collect();
            let actor = self.holders(duty).iter().next().filter(|_| view.deeds.is_empty());
            view.asks = actor.map(|actor| self.asks(duty, actor)).unwrap_or_default();
            view.ticked.clone_from(&self.ticked);
        }
        let over = matches!(board.phase, Phase::Over(_));
        if over {
            view.deeds.clone_from(&self.deeds);
        }
        if over || (viewer == Viewer::Host && board.hosting == Hosting::Host && board.host_sees) {
            view.roles.clone_from(&self.roles);
        }
        view
    }
}

impl View {
    /// Whether this viewer may do that now.
    pub fn allows(&self, action: &Action) -> bool {
        self.judge(action).is_ok()
    }

    /// Whether `pick` will do for the ask that follows `earlier` picks.
    pub fn judge_pick(&self, earlier: &[Option<Seat>], pick: Option<Seat>) -> Result<(), Refusal> {
        let ask = self.asks.get(earlier.len()).ok_or(Refusal::NotNow)?;
        let twice = ask.duty == Role::Commercial && earlier.contains(&pick);
        let fits = pick.map_or(ask.optional, |seat| ask.allowed.contains(seat));
        if fits && !twice { Ok(()) } else { Err(Refusal::NotThem(ask.duty)) }
    }

    /// What counts instead of a pick that won't do, on a passed phone, where a refusal would give the role away:
    /// nobody if that will do, or else the partners' pick, or else a name by lot.
    pub fn stand_in(&self, earlier: &[Option<Seat>], seed: u64) -> Option<Seat> {
        let ask = self.asks.get(earlier.len()).filter(|ask| !ask.optional)?;
        let agreed = self.clan_pick().filter(|_| ask.duty.is_clan()).and_then(|(at, _)| at.only());
        agreed.into_iter().chain(ask.allowed.shuffled(seed)).find(|&seat| self.judge_pick(earlier, Some(seat)).is_ok())
    }

    /// On a passed phone: whom this player's clan picks as things stand, and whether a partner may yet change that.
    pub fn clan_pick(&self) -> Option<(SeatSet, bool)> {
        let (Phase::Night(lap), Some(card)) = (self.board.phase, self.card) else { return None };
        let night = self.board.night();
        let is_settled = self.deeds.iter().any(|deed| deed.night == night && deed.settles);
        Some((
            Deed::fell_on(&self.deeds, card.role.clan()?, night),
            !is_settled && !(lap.left & card.allies).is_empty(),
        ))
    }

    pub(super) fn judge(&self, action: &Action) -> Result<(), Refusal> {
        let board = &self.board;
        match *action {
            _ if !self.is_timely(action) => Err(Refusal::NotNow),
            Action::Pick(ref picks) | Action::Tick(ref picks) => {
                (0..picks.len()).try_for_each(|at| self.judge_pick(&picks[..at], picks[at]))
            }
            Action::Nominate { by, nominee }
                if by == nominee
                    || !board.nominators().contains(by)
                    || !(board.present - board.nominees()).contains(nominee) =>
            {
                Err(Refusal::BadNomination)
            }
            Action::Hands(voters) if !board.voters().covers(voters) => Err(Refusal::NoVote),
            _ => Ok(()),
        }
    }

    /// Whether the passed phone is with this viewer, before or after they have `chosen`.
    fn holds_phone(&self, chosen: bool) -> bool {
        let (Phase::Deal(lap) | Phase::Night(lap)) = self.board.phase else { return false };
        lap.current().is_some_and(|seat| self.viewer == Viewer::Seat(seat))
            && chosen == (lap.chosen || self.board.picks() == 0)
    }

    fn is_timely(&self, action: &Action) -> bool {
        let (board, hosting) = (&self.board, self.board.hosting);
        match (action, board.phase) {
            (_, Phase::Over(_)) => false,
            (Action::Pick(picks), _) => !picks.is_empty() && picks.len() == self.asks.len(),
            (Action::Tick(picks), Phase::Calls(_)) => {
                hosting == Hosting::Middle && (1..=self.asks.len()).contains(&picks.len())
            }
            (Action::Seen, _) => self.holds_phone(true),
            _ if self.viewer != hosting.clerk() => false,

            (Action::Next, Phase::Deal(lap) | Phase::Night(lap)) => lap.current().is_none(),
            (Action::Next, Phase::Calls(_)) => hosting == Hosting::Host && self.asks.is_empty(),
            (Action::Next, phase) => !matches!(phase, Phase::Vote(_)),
            (Action::Again, Phase::Calls(_)) => hosting == Hosting::Middle,
            (Action::Quiet, Phase::Deal(lap)) => hosting == Hosting::Middle && lap.current().is_none(),
            (Action::Quiet, Phase::SoundCheck | Phase::Evening) => hosting == Hosting::Middle,
            (Action::ShowRoles, _) => hosting == Hosting::Host,
            (Action::Extend, Phase::Talk(_)) => board.talk_minutes > 0,
            (Action::Nominate { .. }, Phase::Nominations) | (Action::Hands(_), Phase::Vote(_)) => true,
            _ => false,
        }
    }

    /// Picks, nominations and sets of hands are a sample. What moves nothing on, such as `Again`, is left out.
    pub(crate) fn actions(&self) -> Vec<Action> {
        let board = &self.board;
        if !board.waiting().prompts().iter().any(|prompt| prompt.actor() == self.viewer) {
            return Vec::new();
        }
        let mut all = vec![Action::Next, Action::Quiet, Action::Seen];
        all.extend((!board.host_sees).then_some(Action::ShowRoles).into_iter().chain([Action::Extend]));
        if let Some(first) = self.asks.first() {
            for pick in first.allowed.iter().map(Some).chain([None]) {
                let second = self.asks.get(1).map(|ask| pick.and_then(|seat| ask.allowed.after(seat)));
                all.push(Action::Pick([pick].into_iter().chain(second).collect()));
            }
        } else if board.phase == Phase::Nominations {
            let nominate = |by| Some(Action::Nominate { by, nominee: board.present.after(by)? });
            all.extend(board.nominators().iter().take(2).filter_map(nominate));
        } else if let Phase::Vote(_) = board.phase {
            all.extend((0..3).map(|hands| Action::Hands(board.voters().iter().take(hands).collect())));
        }
        all.retain(|action| self.allows(action));
        all
    }
}
