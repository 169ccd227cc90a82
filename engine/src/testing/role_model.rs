//! A table that never bluffs, for weighing the deals of games with special roles. `docs/games.md` states
//! the model, and its results.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::hidden_roles::{Changes, setup};
use crate::kit::night::Hosting;
use crate::kit::night::role_game::Action::{self, *};
use crate::kit::night::role_game::Role::*;
use crate::kit::night::role_game::{Ask, Board, Deed, End, Phase, RoleGame, State};
use crate::kit::seat_set::SeatSet;
use crate::{Cx, Input, Referee, Rng, Seat, Viewer};

const GAMES: u64 = 2_000;
/// The chance that the table believes a finding.
const BELIEF: f64 = 0.7;

/// One hosted game, on the bare rules for speed.
struct Model<G: RoleGame> {
    state: State,
    cx: Cx<G>,
    rng: Rng,
    /// The findings that the table believes.
    believed: Vec<Deed>,
    /// Whom the table takes for hostile, and for honest.
    accused: SeatSet,
    cleared: SeatSet,
    /// Each voter in this round, and their choice.
    ballots: Vec<(Seat, Seat)>,
}

impl<G: RoleGame> Model<G> {
    fn honest_win(&mut self) -> bool {
        loop {
            match self.board().phase {
                Phase::Over(end) => return matches!(end, End::Staff | End::Town),
                Phase::Deal(lap) if lap.current().is_some() => self.act(Viewer::Seat(lap.current().unwrap()), Seen),
                Phase::Calls(_) => self.answer_call(),
                Phase::Morning => {
                    self.publish_findings();
                    self.host(Next);
                }
                Phase::Nominations => self.nominate(),
                Phase::Vote(ballot) => {
                    if ballot.second && ballot.left == ballot.nominees {
                        self.choose_among(ballot.nominees);
                    }
                    let nominee = self.board().speaker();
                    self.host(Hands(
                        self.ballots.iter().filter(|(_, at)| Some(*at) == nominee).map(|&(by, _)| by).collect(),
                    ));
                }
                Phase::Evening => {
                    self.reason();
                    self.host(Next);
                }
                _ => self.host(Next),
            }
        }
    }

    fn answer_call(&mut self) {
        let asks = G::view(&self.state, Viewer::Host).asks;
        let Some(&Ask { duty, allowed, .. }) = asks.first() else { return self.host(Next) };
        let first = match duty {
            Director => self.any_of(&[allowed & self.accused]),
            Security | Detective => self.any_of(&[allowed - self.accused - self.cleared, allowed]),
            Kickback => self.any_of(&[allowed - self.state.holders(Corrupt)]),
            Mafioso => self.any_of(&[allowed & self.checked_by_don(true), allowed]),
            Don => self.any_of(&[allowed - self.state.holders(Mafioso) - self.checked_by_don(false)]),
            _ => self.any_of(&[allowed]),
        };
        let second = (duty == Commercial).then(|| self.any_of(&[allowed - first.into_iter().collect()]));
        self.host(Pick([first].into_iter().chain(second).collect()));
    }

    fn checked_by_don(&self, answer: bool) -> SeatSet {
        let checks = self.state.deeds.iter().filter(|deed| deed.duty == Don && deed.answer == Some(answer));
        checks.flat_map(|deed| deed.at.iter()).collect()
    }

    fn publish_findings(&mut self) {
        let board = &self.state.board;
        let fresh = |deed: &&Deed| deed.night == board.day && deed.answer.is_some() && board.present.contains(deed.by);
        let findings = self.state.deeds.iter().filter(|deed| deed.duty != Don);
        self.believed.extend(findings.filter(fresh).filter(|_| self.rng.random_bool(BELIEF)));
        self.reason();
    }

    /// Draws all that follows from the cards shown and the findings believed, one finding at a time.
    fn reason(&mut self) {
        let gone = SeatSet::all(self.board().cast.len()) - self.board().present;
        let (mut accused, mut cleared) = (gone & self.winners(End::Hostile), gone & self.winners(End::Staff));
        for _ in &self.believed {
            for &Deed { duty, at, answer, .. } in &self.believed {
                let (unknown, none_accused) = (at - accused - cleared, (at & accused).is_empty());
                let hostile = match (duty, answer == Some(true), unknown.len()) {
                    (Commercial, same_side, 1) => same_side != none_accused,
                    (Security | Contractor | Detective, false, _) => false,
                    (Security | Contractor | Detective, true, 1) if none_accused => true,
                    _ => continue,
                };
                if hostile { accused = accused | unknown } else { cleared = cleared | unknown }
            }
        }
        let look_honest = self.winners(End::Staff) | self.winners(End::Maniac);
        assert!(self.winners(End::Hostile).covers(accused) && look_honest.covers(cleared));
        (self.accused, self.cleared) = (accused, cleared);
    }

    fn nominate(&mut self) {
        self.choose_among(self.board().present);
        for (by, nominee) in self.ballots.clone() {
            if !self.board().nominees().contains(nominee) {
                self.host(Nominate { by, nominee });
            }
        }
        self.host(Next);
    }

    fn choose_among(&mut self, candidates: SeatSet) {
        let target: SeatSet = self.any_of(&[candidates & self.accused]).into_iter().collect();
        self.ballots.clear();
        for voter in self.board().voters().iter() {
            let others = candidates - voter.into();
            let choice = match self.state.role(voter).clan() {
                Some(clan) => self.any_of(&[others - self.state.holders(clan)]),
                None => self.any_of(&[target, others - self.cleared, others]),
            };
            self.ballots.extend(choice.map(|choice| (voter, choice)));
        }
    }

    /// Anybody from the first of these groups that isn't empty.
    fn any_of(&mut self, groups: &[SeatSet]) -> Option<Seat> {
        groups.iter().find(|group| !group.is_empty())?.iter().choose(&mut self.rng)
    }

    fn winners(&self, end: End) -> SeatSet {
        self.state.winners(end)
    }

    fn board(&self) -> &Board {
        &self.state.board
    }

    fn host(&mut self, action: Action) {
        self.act(Viewer::Host, action);
    }

    fn act(&mut self, by: Viewer, action: Action) {
        assert_eq!(G::apply(&mut self.state, Input::Act { by, action }, &mut self.cx), Ok(()));
    }
}

/// The staff's or the town's share of wins, as a percentage.
pub fn honest_wins<G: RoleGame>(seats: usize, changes: Changes) -> f64 {
    let referee = Referee::<G>::new(setup::<G>(Hosting::Host, seats, changes), 0).unwrap();
    let options = serde_json::json!(referee.setup().options);
    let is_won = |&seed: &u64| {
        let (mut cx, rng) = (Cx::new(Rng::seed_from_u64(seed), 0), Rng::seed_from_u64(GAMES + seed));
        let state = G::setup(referee.setup(), serde::Deserialize::deserialize(&options).unwrap(), &mut cx).unwrap();
        let (accused, cleared) = (SeatSet::NONE, SeatSet::NONE);
        Model { state, cx, rng, believed: Vec::new(), accused, cleared, ballots: Vec::new() }.honest_win()
    };
    (0..GAMES).filter(is_won).count() as f64 * 100.0 / GAMES as f64
}
