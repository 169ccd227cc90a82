//! The players, who are typed once and remembered across games.

use std::ops::RangeInclusive;

use engine::files::is_short;
use engine::{Level, Player};
use serde::{Deserialize, Serialize};

use crate::ui::avatar::AVATARS;

pub const KEY: &str = "players";
const FIRST_TABLE: usize = 3;
const BENCH: usize = 30;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// Clockwise.
    pub seated: Vec<Player>,
    /// People with names who have played before, latest first.
    pub bench: Vec<Player>,
    /// How many of the bots sit only because a game needed them. Adding or removing a seat adopts them.
    #[serde(default)]
    pub stand_ins: usize,
}

impl Roster {
    pub fn load() -> Roster {
        super::read_if(KEY, Roster::is_sound).unwrap_or_else(|| {
            let mut roster = Roster::default();
            roster.seat_people(FIRST_TABLE);
            roster
        })
    }

    pub fn is_sound(&self) -> bool {
        let everybody = || self.seated.iter().chain(&self.bench);
        everybody().count() <= usize::from(u8::MAX) && everybody().all(|player| is_short(&player.name))
    }

    pub fn store(&self) {
        super::write(KEY, self);
    }

    pub fn add(&mut self, mut player: Player) {
        self.bench.retain(|benched| benched.name != player.name);
        if player.avatar.is_empty() || self.is_worn(&player.avatar) {
            player.avatar = self.next_avatar(&player.avatar);
        }
        self.seated.push(player);
        self.stand_ins = 0;
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.seated.len() {
            let player = self.seated.remove(index);
            self.stand_ins = 0;
            self.remember(player);
        }
    }

    /// Gives a seat to a bot or back to a person. Whoever sat there is remembered.
    pub fn set_bot(&mut self, index: usize, bot: Option<Level>) {
        let Some(player) = self.seated.get_mut(index) else { return };
        let leaving = player.clone();
        player.name.clear();
        player.bot = bot;
        self.remember(leaving);
    }

    pub fn change_avatar(&mut self, index: usize) {
        if let Some(next) = self.seated.get(index).map(|player| self.next_avatar(&player.avatar)) {
            self.seated[index].avatar = next;
        }
    }

    /// Adds or removes people at the end until there are `count`; bots stay.
    pub fn seat_people(&mut self, count: usize) {
        while self.people().count() < count {
            self.add(Player::default());
        }
        while let Some(index) = self.people().nth(count) {
            self.remove(index);
        }
    }

    /// Seats `people`, if their number is known, and brings the table within `seats` with copies of `filler`.
    /// Bots are the first to go.
    pub fn fit(&mut self, people: Option<usize>, seats: RangeInclusive<usize>, filler: &Player) {
        let invited = self.bots().saturating_sub(self.stand_ins);
        if let Some(people) = people {
            self.seat_people(people);
        }
        let room = |roster: &Roster| if roster.bots() > invited { *seats.start() } else { *seats.end() };
        while self.seated.len() > room(self) {
            let last_bot = self.seated.iter().rposition(|player| player.bot.is_some());
            self.remove(last_bot.unwrap_or(self.seated.len() - 1));
        }
        while self.seated.len() < *seats.start() {
            self.add(filler.clone());
        }
        self.stand_ins = self.bots().saturating_sub(invited);
    }

    /// Adds people, or removes whoever is at the end, until there are `seats`.
    pub fn resize(&mut self, seats: usize) {
        while self.seated.len() < seats {
            self.add(Player::default());
        }
        while self.seated.len() > seats {
            self.remove(self.seated.len() - 1);
        }
    }

    /// Seats just these people. Whoever has played before keeps their picture.
    pub fn seat_names(&mut self, names: &[String]) {
        self.resize(0);
        for name in names {
            let known = self.bench.iter().find(|player| player.name == *name).cloned();
            self.add(known.unwrap_or_else(|| Player::named(name)));
        }
    }

    fn people(&self) -> std::vec::IntoIter<usize> {
        (0..self.seated.len()).filter(|&index| self.seated[index].bot.is_none()).collect::<Vec<_>>().into_iter()
    }

    fn bots(&self) -> usize {
        self.seated.len() - self.people().len()
    }

    fn remember(&mut self, player: Player) {
        if player.bot.is_none() && !player.name.trim().is_empty() {
            self.bench.retain(|benched| benched.name != player.name);
            self.bench.insert(0, player);
            self.bench.truncate(BENCH);
        }
    }

    fn is_worn(&self, avatar: &str) -> bool {
        self.seated.iter().any(|player| player.avatar == avatar)
    }

    /// The first avatar after `current` that nobody wears, if there is one.
    fn next_avatar(&self, current: &str) -> String {
        let start = AVATARS.iter().position(|avatar| *avatar == current).map_or(0, |index| index + 1);
        let lap = (0..AVATARS.len()).map(|step| AVATARS[(start + step) % AVATARS.len()]);
        lap.min_by_key(|avatar| self.is_worn(avatar)).unwrap_or_default().into()
    }
}
