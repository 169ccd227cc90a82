//! Adding games up: who leads an evening or a trip, and how each person does at each game.

use engine::Player;

use super::{Finish, Part, Played};
use crate::roster::{Roster, is_named};

/// What a game gives to somebody who has beaten the whole table.
const MOST_POINTS: usize = 10;
/// What a table's players get on average, and so what sitting out gets.
pub const PAR: usize = MOST_POINTS / 2;

/// One person's place over some games.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// As they are called today.
    pub player: Player,
    /// From 1: by points, and then by wins. Those who are level in both share one, and the next is skipped.
    pub place: usize,
    /// The sum of their [`points`], with [`PAR`] for each game that they sat out.
    pub points: usize,
    /// Over all of the games.
    pub figures: Figures,
}

/// What one person has done in some games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    /// How many they sat down to.
    pub games: usize,
    /// How many they won.
    pub wins: usize,
    /// How many they came last in.
    pub lasts: usize,
    /// The sum of their [`points`] in those.
    pub points: usize,
}

impl Figures {
    fn count(&mut self, finish: Finish, points: usize) {
        self.games += 1;
        self.points += points;
        self.wins += usize::from(finish == Finish::Won);
        self.lasts += usize::from(finish == Finish::Last);
    }
}

/// By seat, what a game gives out of 10: the share of the other seats that it beat, a tie counting half.
pub fn points(played: &Played) -> Vec<usize> {
    let parts = &played.parts;
    let last = parts.iter().map(|part| part.place).max().unwrap_or(1);
    // Partners are level, even where one of them went out sooner.
    let place = |part: &Part| match part.finish {
        Finish::Won => 1,
        Finish::Last => last,
        Finish::Between | Finish::Left => part.place,
    };
    let is_decided = parts.len() > 1 && parts.iter().any(|part| matches!(part.finish, Finish::Won | Finish::Last));
    let score = |own: &Part| {
        if !is_decided || own.finish == Finish::Left {
            return PAR;
        }
        let others = parts.len() - 1;
        let behind = parts.iter().filter(|other| place(other) > place(own)).count();
        let ahead = parts.iter().filter(|other| place(other) < place(own)).count();
        (PAR * (others + behind - ahead) + others / 2) / others
    };
    parts.iter().map(score).collect()
}

/// Everybody who played any of these games, best first. Bots have no standing.
pub fn standings(roster: &Roster, games: &[Played]) -> Vec<Standing> {
    let mut standings: Vec<Standing> = Vec::new();
    for (player, figures) in totals(roster, &mut games.iter()) {
        let points = figures.points + PAR * (games.len() - figures.games);
        let ahead = standings.partition_point(|other| (other.points, other.figures.wins) >= (points, figures.wins));
        standings.insert(ahead, Standing { player, place: 0, points, figures });
    }
    let merits: Vec<_> = standings.iter().map(|one| (one.points, one.figures.wins)).collect();
    for (standing, merit) in standings.iter_mut().zip(&merits) {
        standing.place = 1 + merits.partition_point(|other| other > merit);
    }
    standings
}

/// Each person's figures at one game, or at all. Nameless guests are left out: next week the Frog is somebody else.
pub fn figures(roster: &Roster, games: &[Played], only: Option<&str>) -> Vec<(Player, Figures)> {
    let mut all = totals(roster, &mut games.iter().filter(|played| only.is_none_or(|game| played.game == game)));
    all.retain(|(person, _)| is_named(person) || roster.person(&person.id).is_some());
    all
}

/// In the order in which people first sat down.
fn totals(roster: &Roster, games: &mut dyn Iterator<Item = &Played>) -> Vec<(Player, Figures)> {
    let mut totals: Vec<(Player, Figures)> = Vec::new();
    for played in games {
        for ((person, part), points) in played.people(roster).into_iter().zip(&played.parts).zip(points(played)) {
            let Some(person) = person else { continue };
            let index = totals.iter().position(|(known, _)| known.id == person.id).unwrap_or(totals.len());
            if index == totals.len() {
                totals.push((person, Figures::default()));
            }
            totals[index].1.count(part.finish, points);
        }
    }
    totals
}
