//! The suggested deal gives the staff a fair chance at every size. `docs/figures.md` states the
//! model that is played here, and the results.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::games::office_mafia::{Ask, Board, Deed, State};
use crate::{Cx, Game, Input, Referee, Rng};

const GAMES: u64 = 2_000;
/// The chance that the table believes a finding.
const BELIEF: f64 = 0.7;

/// One hosted game, on the bare rules for speed.
struct Model {
    state: State,
    cx: Cx<OfficeMafia>,
    rng: Rng,
    /// The findings that the table believes.
    believed: Vec<Deed>,
    /// Whom the table takes for hostile, and for staff.
    accused: SeatSet,
    cleared: SeatSet,
    /// Each voter in this round, and their choice.
    ballots: Vec<(Seat, Seat)>,
}

impl Model {
    fn staff_win(&mut self) -> bool {
        loop {
            match self.board().phase {
                Phase::Over(end) => return end == End::Staff,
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
        let asks = OfficeMafia::view(&self.state, Viewer::Host).asks;
        let Some(&Ask { duty, allowed, .. }) = asks.first() else { return self.host(Next) };
        let first = match duty {
            Director => self.any_of(&[allowed & self.accused]),
            Security => self.any_of(&[allowed - self.accused - self.cleared, allowed]),
            Kickback => self.any_of(&[allowed - self.state.holders(Corrupt)]),
            _ => self.any_of(&[allowed]),
        };
        let second = (duty == Commercial).then(|| self.any_of(&[allowed - first.into_iter().collect()]));
        self.host(Pick([first].into_iter().chain(second).collect()));
    }

    fn publish_findings(&mut self) {
        let board = &self.state.board;
        let fresh = |deed: &&Deed| deed.night == board.day && deed.answer.is_some() && board.present.contains(deed.by);
        self.believed.extend(self.state.deeds.iter().filter(fresh).filter(|_| self.rng.random_bool(BELIEF)));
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
                    (Security | Contractor, false, _) => false,
                    (Security | Contractor, true, 1) if none_accused => true,
                    _ => continue,
                };
                if hostile { accused = accused | unknown } else { cleared = cleared | unknown }
            }
        }
        assert!(self.winners(End::Hostile).covers(accused) && self.winners(End::Staff).covers(cleared));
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
        assert_eq!(OfficeMafia::apply(&mut self.state, Input::Act { by, action }, &mut self.cx), Ok(()));
    }
}

/// The staff's share of wins, as a percentage.
fn staff_wins(seats: usize, changes: Changes) -> f64 {
    let referee = Referee::<OfficeMafia>::new(setup::<OfficeMafia>(Hosting::Host, seats, changes), 0).unwrap();
    let options = serde_json::json!(referee.setup().options);
    let is_won = |&seed: &u64| {
        let (mut cx, rng) = (Cx::new(Rng::seed_from_u64(seed), 0), Rng::seed_from_u64(GAMES + seed));
        let state =
            OfficeMafia::setup(referee.setup(), serde::Deserialize::deserialize(&options).unwrap(), &mut cx).unwrap();
        let (accused, cleared) = (SeatSet::NONE, SeatSet::NONE);
        Model { state, cx, rng, believed: Vec::new(), accused, cleared, ballots: Vec::new() }.staff_win()
    };
    (0..GAMES).filter(is_won).count() as f64 * 100.0 / GAMES as f64
}

#[test]
fn with_the_suggested_deal_the_staff_win_35_to_65_games_in_a_hundred_at_every_size() {
    let results: Vec<(usize, f64)> = OfficeMafia::META.seats.map(|seats| (seats, staff_wins(seats, &[]))).collect();
    println!("{results:.1?}");
    assert!(results.iter().all(|(_, wins)| (35.0..=65.0).contains(wins)));
}

#[test]
fn a_lopsided_deal_falls_outside_that_range() {
    assert!(staff_wins(7, &[("corrupt", Number(3))]) < 35.0);
    assert!(staff_wins(12, &[("corrupt", Number(1)), ("raiders", Number(0))]) > 65.0);
}
