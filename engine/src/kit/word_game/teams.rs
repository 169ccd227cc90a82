//! Who plays with whom: the line-up, and what the next game inherits.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::options::FEWEST_TURNS;
use super::{Badge, Board, Context, Form, Options, Phase, State, Team, Turn};
use crate::kit::seat_set::SeatSet;
use crate::{Broken, Rng, Seat, Setup};

const MOST_TEAMS: u8 = 4;

#[derive(Default, Serialize, Deserialize)]
struct Carried {
    teams: Vec<Team>,
    records: Vec<(String, u16)>,
}

/// The same teams as last time if they still fit; otherwise neighbours play against each other.
pub(super) fn seat(setup: &Setup, options: Options, cx: &mut dyn Context) -> State {
    let Carried { teams, records } = crate::json::read(&setup.carried).unwrap_or_default();
    let (seats, count) = (setup.players.len(), options.team_count());
    let record = records.iter().find(|(contest, _)| options.together && *contest == options.contest());
    let mut board = Board {
        options,
        seats: seats as u8,
        teams: teams.into_iter().map(|team| Team { cards: 0, ..team }).collect(),
        phase: Phase::LineUp,
        turn: Turn::of(0, Form::Explain),
        turns: 0,
        laps: 0,
        began: 0,
        elapsed: 0,
        closing: false,
        tie_break: false,
        in_hat: 0,
        record: record.map(|(_, best)| *best),
        emptied_in: None,
        merged: false,
        grew: false,
        lap_offset: 0,
        away: Vec::new(),
        last: None,
        last_drawing: None,
        gallery_size: 0,
        round: 0,
        forms_due: Vec::new(),
        non_readers: cx.non_readers(),
        only_guess: SeatSet::NONE,
    };
    if board.teams.len() != count || board.everybody().len() != seats || check(&board, seats).is_err() {
        let team = |colour| Team { badge: Badge { colour, name: String::new() }, members: Vec::new(), cards: 0 };
        board.teams = (0..count as u8).map(team).collect();
        board.split(&Seat::all(seats).collect::<Vec<_>>());
    }
    let mut state = State { board, card: Vec::new(), hat: Vec::new(), records, unasked: None };
    if options.together {
        state.begin(cx);
    }
    state
}

/// The team that started goes last next time.
pub(super) fn carry(State { board, records, .. }: &State) -> Value {
    let (mut teams, mut records) = (board.teams.clone(), records.clone());
    if board.phase == Phase::Over {
        teams.rotate_left(1);
        if let Some(result) = board.result().filter(|_| board.beats_record()) {
            records.retain(|(contest, _)| *contest != board.options.contest());
            records.push((board.options.contest(), result));
        }
    }
    json!(Carried { teams, records })
}

/// Partners stay partners, wherever they now sit.
pub(super) fn reseat(carried: &mut Value, moved: &[Seat]) {
    let Carried { mut teams, records } = crate::json::read(carried).unwrap_or_default();
    for team in &mut teams {
        team.members = team.members.iter().filter_map(|seat| moved.get(seat.index()).copied()).collect();
    }
    *carried = json!(Carried { teams, records });
}

pub(super) fn keep_best(carried: &mut Value, earlier: &Value) {
    let Carried { teams, mut records } = crate::json::read(carried).unwrap_or_default();
    for (contest, score) in crate::json::read::<Carried>(earlier).unwrap_or_default().records {
        match records.iter_mut().find(|(other, _)| *other == contest) {
            Some((_, best)) if contest.starts_with(FEWEST_TURNS) => *best = score.min(*best),
            Some((_, best)) => *best = score.max(*best),
            None => records.push((contest, score)),
        }
    }
    *carried = json!(Carried { teams, records });
}

pub(super) fn check(board: &Board, seats: usize) -> Result<(), Broken> {
    let (teams, everybody) = (&board.teams, board.everybody());
    let counts = if board.options.together { 1..=1 } else { 2..=MOST_TEAMS.into() };
    Broken::unless(counts.contains(&teams.len()), "there are two to four teams, or one that plays together")?;
    Broken::unless(usize::from(board.turn.team) < teams.len(), "the turn is some team's")?;
    Broken::unless(teams.iter().all(|team| team.badge.colour < MOST_TEAMS), "a team has one of four colours")?;
    let seated = everybody.is_sorted_by(|a, b| a < b) && everybody.iter().all(|seat| seat.index() < seats);
    Broken::unless(seated && usize::from(board.seats) == seats, "a player has a seat and one team")?;
    let manned = match board.phase {
        Phase::LineUp => everybody.len() >= 2 * teams.len(),
        Phase::Over => true,
        _ => teams.iter().all(|team| team.members.len() >= 2),
    };
    Broken::unless(manned, "every team can have a performer and a guesser")
}

impl Board {
    pub(super) fn move_on(&mut self, seat: Seat) {
        let Some(from) = self.team_of(seat) else { return };
        let to = (from + 1) % self.teams.len();
        self.teams[from].members.retain(|&member| member != seat);
        self.teams[to].members.push(seat);
    }

    pub(super) fn shuffle(&mut self, rng: &mut Rng) {
        let mut everybody = self.everybody();
        everybody.shuffle(rng);
        self.split(&everybody);
    }

    fn split(&mut self, players: &[Seat]) {
        let count = self.teams.len();
        for (first, team) in self.teams.iter_mut().enumerate() {
            team.members = players.iter().copied().skip(first).step_by(count).collect();
        }
    }

    pub(super) fn everybody(&self) -> Vec<Seat> {
        let mut everybody: Vec<Seat> = self.teams.iter().flat_map(|team| team.members.clone()).collect();
        everybody.sort();
        everybody
    }
}
