//! Everybody whom the phone knows, and the companies that they form.

mod stored;

use engine::Player;
use engine::kit::talk::fold;
use serde::{Deserialize, Serialize};

use crate::limits::{LONGEST_NAME, is_short};
use crate::{avatars, hash};

/// The roster's key in storage.
pub const KEY: &str = "players";
const MOST_PEOPLE: usize = 1000;

/// The people. Whatever may make a person takes a `seed`, which should be random, for their id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// Who is here now, clockwise: the current company, and any bots that it has invited.
    pub seated: Vec<Player>,
    /// Everybody else, latest first.
    pub bench: Vec<Player>,
    /// There is at least one company.
    #[serde(default)]
    pub companies: Vec<Company>,
    /// The index of the company that is seated.
    #[serde(default)]
    pub current: usize,
    /// The ids of those who sat out the last game that had no room for all, longest wait first.
    #[serde(default)]
    pub waiting: Vec<String>,
    /// Pairs of an id on another phone and the same person's id here.
    #[serde(default)]
    pub aliases: Vec<(String, String)>,
    /// The ids of those who are in the company only because they came late to a match.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) latecomers: Vec<String>,
    /// How many bots at the end of `seated` only made up a game's number, in a record that has no ids.
    #[serde(default, skip_serializing)]
    stand_ins: usize,
}

/// People who play together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Company {
    /// As typed; it may be empty.
    pub name: String,
    /// Their ids, clockwise. It is empty for the current company, which is [`Roster::seated`].
    pub members: Vec<String>,
}

/// Whether they go by a name, rather than by their animal.
pub fn is_named(player: &Player) -> bool {
    !player.name.trim().is_empty()
}

/// The id of somebody who was stored without one. It is the same in their games, their backups and the roster.
fn implied_id(player: &Player) -> String {
    id_from(&format!("{}/{}", fold(&player.name), player.avatar))
}

fn id_from(text: &str) -> String {
    format!("{:016x}", hash(text))
}

/// Ways to tell that two records are of one person, surest first, for when their ids don't.
pub(crate) const LIKENESSES: [fn(&Player, &Player) -> bool; 2] = [
    |one, other| fold(&one.name) == fold(&other.name) && one.avatar == other.avatar,
    |one, other| is_named(one) && fold(&one.name) == fold(&other.name),
];

impl Roster {
    /// So many people with no names, so that nobody has to type before playing.
    pub fn first(people: usize, seed: u64) -> Roster {
        let mut roster = Roster::default().upgraded(seed);
        roster.resize(people, seed);
        roster
    }

    /// Whether the app could have written it.
    pub fn is_valid(&self) -> bool {
        let mut names = self.everybody().map(|one| &one.name).chain(self.companies.iter().map(|one| &one.name));
        self.everybody().count().max(self.companies.len()) <= MOST_PEOPLE && names.all(|name| is_short(name))
    }

    /// Makes a stored record of any release ready for use: everybody has an id and a picture, and there is a company.
    pub fn upgraded(mut self, seed: u64) -> Roster {
        for _ in 0..std::mem::take(&mut self.stand_ins).min(self.seated.len()) {
            if let Some(last) = self.seated.iter().rposition(|player| player.bot.is_some()) {
                self.seated.remove(last);
            }
        }
        let seated = self.seated.len();
        let stored: Vec<Player> = self.seated.drain(..).chain(self.bench.drain(..)).collect();
        for mut player in stored {
            // Nameless people get a random id, or every phone's Fox would stay one person after being named.
            if player.id.is_empty() && is_named(&player) {
                player.id = implied_id(&player);
            }
            if player.id.is_empty() || self.person(&player.id).is_some() {
                player.id = self.new_id(seed);
            }
            if player.avatar.is_empty() {
                player.avatar = avatars::next("", &self.seated);
            }
            self.seated.push(player);
        }
        self.bench = self.seated.split_off(seated);
        if self.current >= self.companies.len() {
            self.current = self.companies.len();
            self.companies.push(Company::default());
        }
        self
    }

    /// Those who are here, and then the rest.
    pub fn everybody(&self) -> impl Iterator<Item = &Player> {
        self.seated.iter().chain(&self.bench)
    }

    /// Whoever has this id.
    pub fn person(&self, id: &str) -> Option<&Player> {
        self.everybody().find(|player| player.id == id)
    }

    pub(crate) fn person_mut(&mut self, id: &str) -> Option<&mut Player> {
        self.seated.iter_mut().chain(&mut self.bench).find(|player| player.id == id)
    }

    /// Whether they are in the current company.
    pub fn is_here(&self, id: &str) -> bool {
        self.seated.iter().any(|player| player.id == id)
    }

    /// The people of a company, clockwise.
    pub fn members(&self, company: usize) -> Vec<Player> {
        if company == self.current {
            return self.seated.iter().filter(|player| player.bot.is_none()).cloned().collect();
        }
        let ids = self.companies.get(company).into_iter().flat_map(|company| &company.members);
        ids.filter_map(|id| self.person(id).cloned()).collect()
    }

    /// Whether neither a company nor anybody in it has a name.
    pub fn is_anonymous(&self, company: usize) -> bool {
        self.companies[company].name.trim().is_empty() && !self.members(company).iter().any(is_named)
    }

    /// Those who aren't here, and whom somebody might look for: they have a name, or another company.
    pub fn absent(&self) -> Vec<Player> {
        self.bench.iter().filter(|player| !self.is_spare(player)).cloned().collect()
    }

    /// Seats somebody with no name, and returns their id. The last such to leave is the first to come back.
    pub fn add_person(&mut self, seed: u64) -> String {
        match self.bench.iter().find(|player| self.is_spare(player)).map(|player| player.id.clone()) {
            Some(id) => {
                let avatar = avatars::free(self.person(&id).map_or("", |player| &player.avatar), &self.seated);
                self.set_avatar(&id, &avatar);
                self.join(&id);
                id
            }
            None => self.add(Player::default(), seed),
        }
    }

    /// Seats somebody new, and returns their id. They get a picture of their own if they bring none.
    pub fn add(&mut self, mut player: Player, seed: u64) -> String {
        if player.avatar.is_empty() {
            let everybody: Vec<Player> = self.everybody().cloned().collect();
            player.avatar = avatars::free(&avatars::next("", &everybody), &self.seated);
        }
        let id = self.new_id(seed);
        player.id.clone_from(&id);
        self.seated.push(player);
        id
    }

    /// Brings somebody who is known into the company.
    pub fn join(&mut self, id: &str) {
        if let Some(index) = self.bench.iter().position(|player| player.id == id) {
            self.seated.push(self.bench.remove(index));
        }
    }

    /// Takes `from` out of the company, if they are in it, and seats `to` in their place.
    pub(crate) fn give_place(&mut self, from: &str, to: &str) {
        if let Some(place) = self.seated.iter().position(|player| player.id == from) {
            self.join(to);
            let last = self.seated.len() - 1;
            self.seated.swap(place, last);
            self.leave(from);
        }
    }

    /// Takes somebody out of the company. A person is still known.
    pub fn leave(&mut self, id: &str) {
        let Some(index) = self.seated.iter().position(|player| player.id == id) else { return };
        let mut player = self.seated.remove(index);
        self.latecomers.retain(|late| late != id);
        if player.bot.take().is_none() || is_named(&player) {
            self.bench.insert(0, player);
        }
    }

    /// Takes somebody out of every company, and off the phone.
    pub fn forget(&mut self, id: &str) {
        self.seated.retain(|player| player.id != id);
        self.bench.retain(|player| player.id != id);
        self.companies.iter_mut().for_each(|company| company.members.retain(|member| member != id));
        self.waiting.retain(|waiting| waiting != id);
        self.latecomers.retain(|late| late != id);
        self.aliases.retain(|(_, here)| here != id);
    }

    /// Gives somebody another name; they are still the same person.
    pub fn rename(&mut self, id: &str, name: &str) {
        if let Some(player) = self.person_mut(id) {
            player.name = name.chars().take(LONGEST_NAME).collect();
        }
    }

    /// Gives somebody another picture.
    pub fn set_avatar(&mut self, id: &str, avatar: &str) {
        if let Some(player) = self.person_mut(id) {
            player.avatar = avatar.into();
        }
    }

    /// Notes whether somebody [can't read yet](Player::cant_read).
    pub fn set_cant_read(&mut self, id: &str, cant_read: bool) {
        if let Some(player) = self.person_mut(id) {
            player.cant_read = cant_read;
        }
    }

    /// Takes in that there are this many people. Only those with no name come or go for that: a company that
    /// has names is never added to, and loses nobody who has one.
    pub fn count_heads(&mut self, people: usize, seed: u64) {
        let members = self.members(self.current);
        let named = members.iter().filter(|member| is_named(member)).count();
        let most = if self.is_anonymous(self.current) { people } else { members.len() };
        self.resize(people.max(named).min(most), seed);
    }

    /// Brings the company to this many people. Those with no name leave first, from the end.
    pub fn resize(&mut self, people: usize, seed: u64) {
        let mut members = self.members(self.current);
        for _ in members.len()..people {
            self.add_person(seed);
        }
        while members.len() > people {
            let last = members.iter().rposition(|player| !is_named(player)).unwrap_or(members.len() - 1);
            self.leave(&members.remove(last).id);
        }
    }

    /// Seats just these people. A name that is known is the person who has it. A company that has a name and
    /// people is kept as it is, and these make a new one.
    pub fn seat_names(&mut self, names: &[String], seed: u64) {
        if !self.companies[self.current].name.trim().is_empty() && !self.seated.is_empty() {
            self.add_company();
        }
        self.empty_seats();
        for name in names {
            match self.bench.iter().find(|player| fold(&player.name) == fold(name)).map(|player| player.id.clone()) {
                Some(id) => self.join(&id),
                None => {
                    let mut player = Player::named(name);
                    player.avatar = avatars::next("", &self.seated);
                    self.add(player, seed);
                }
            }
        }
    }

    /// Seats another company. This one is kept, unless it has neither a name nor people.
    pub fn switch(&mut self, company: usize) {
        if company == self.current || company >= self.companies.len() {
            return;
        }
        let before = self.current;
        self.companies[before].members = self.members(before).into_iter().map(|player| player.id).collect();
        self.empty_seats();
        self.current = company;
        std::mem::take(&mut self.companies[company].members).iter().for_each(|id| self.join(id));
        if self.companies[before] == Company::default() {
            self.drop_company(before);
        }
    }

    /// Starts a company with nobody in it, and seats it.
    pub fn add_company(&mut self) {
        self.companies.push(Company::default());
        self.switch(self.companies.len() - 1);
    }

    /// Names the current company.
    pub fn name_company(&mut self, name: &str) {
        self.companies[self.current].name = name.chars().take(LONGEST_NAME).collect();
    }

    /// Deletes the current company, if there is another to seat. Its people are still known.
    pub fn delete_company(&mut self) {
        if self.companies.len() > 1 {
            self.empty_seats();
            self.companies[self.current] = Company::default();
            self.switch(usize::from(self.current == 0));
        }
    }

    /// Notes who sits out a game that these players begin, so that the next one offers them first.
    pub fn note_deal(&mut self, players: &[Player]) {
        let plays = |id: &String| players.iter().any(|player| player.id == *id);
        let waiting: Vec<String> = self.queue().into_iter().filter(|id| !plays(id)).collect();
        if !waiting.is_empty() {
            self.waiting = waiting;
        }
    }

    /// The company's ids, in the order in which they are offered a seat.
    pub(crate) fn queue(&self) -> Vec<String> {
        let others = self.members(self.current).into_iter().map(|one| one.id).filter(|id| !self.waiting.contains(id));
        self.waiting.iter().filter(|id| self.is_here(id)).cloned().chain(others).collect()
    }

    /// Who a match's players are, as a different key for each seat: the id of a person who is known, or
    /// else something that is the same whenever that guest or bot plays.
    pub fn identify(&self, players: &[Player]) -> Vec<String> {
        let own_id = |player: &Player| if player.id.is_empty() { implied_id(player) } else { player.id.clone() };
        let is_bot = |player: &Player| player.bot.is_some() && !is_named(player);
        let mut keys: Vec<String> = Vec::new();
        for player in players {
            let taken = |id: &String| keys.contains(id) || players.iter().any(|other| other.id == *id);
            let alike = |is_like: &fn(&Player, &Player) -> bool| {
                let fits = |known: &&Player| is_like(known, player) && is_bot(known) == is_bot(player);
                self.everybody().filter(fits).map(|known| known.id.clone()).find(|id| !taken(id))
            };
            let by_likeness = || LIKENESSES.iter().filter(|_| player.id.is_empty()).find_map(alike);
            let mut key = self.resolve(&own_id(player)).or_else(by_likeness).unwrap_or_else(|| own_id(player));
            while keys.contains(&key) {
                key.push('+');
            }
            keys.push(key);
        }
        keys
    }

    /// Gives a match's players the ids and names that they have now, and whether they can read.
    pub fn refresh(&self, players: &mut [Player]) {
        let keys = self.identify(players);
        for (player, key) in players.iter_mut().zip(keys) {
            if let Some(known) = self.person(&key).filter(|known| is_named(known) || !player.id.is_empty()) {
                player.id = key;
                player.name.clone_from(&known.name);
                player.cant_read = known.cant_read;
            }
        }
    }

    /// The id here of whoever has this one, here or on another phone.
    pub(crate) fn resolve(&self, id: &str) -> Option<String> {
        let alias = || self.person(&self.aliases.iter().find(|(there, _)| there == id)?.1);
        self.person(id).or_else(alias).map(|player| player.id.clone())
    }

    fn drop_company(&mut self, company: usize) {
        self.companies.remove(company);
        self.current -= usize::from(company < self.current);
    }

    pub(crate) fn empty_seats(&mut self) {
        self.seated.clone().iter().rev().for_each(|player| self.leave(&player.id));
    }

    fn is_spare(&self, player: &Player) -> bool {
        !is_named(player) && !self.companies.iter().any(|company| company.members.contains(&player.id))
    }

    fn new_id(&self, seed: u64) -> String {
        let mut ids = (self.everybody().count()..).map(|attempt| id_from(&format!("{seed}/{attempt}")));
        ids.find(|id| self.person(id).is_none()).unwrap_or_default()
    }
}
