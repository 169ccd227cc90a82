//! Who sits at one game: some of the company, and whoever makes up the number.
//!
//! Proposing a table changes no roster. An edit does where it is about the people themselves: who is
//! here, in what order, and what they are called.

use engine::kit::talk::fold;
use engine::{Level, Player};

use crate::avatars;
use crate::limits::LONGEST_NAME;
use crate::names::is_respelling;
use crate::roster::{Roster, is_named};

/// How many seats a game has, and which bots can take them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatLimits {
    /// The fewest seats, under the chosen preset.
    pub fewest: usize,
    /// The most seats.
    pub most: usize,
    /// The levels of its bots.
    pub bots: &'static [Level],
}

/// What the players have said of a table before it is proposed.
#[derive(Clone, Debug, Default)]
pub struct TableRequest {
    /// How many people want to play, if they have said.
    pub people: Option<usize>,
    /// The ids of those who don't want to play.
    pub out: Vec<String>,
    /// The level of any bots that make up the number.
    pub level: Option<Level>,
    /// Whether children play. Every bot then starts at `level`, or at easy, whatever it was with grown-ups.
    pub children: bool,
}

/// A game's seats.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Clockwise.
    pub seats: Vec<Player>,
    /// What the game takes.
    pub limits: SeatLimits,
    /// How many people want to play, so that their guests stay whatever the preset.
    wanted: usize,
    /// Who makes up the number: a bot, or with `None` a guest.
    filler: Option<Level>,
    /// The level of a bot that is added.
    pub new_bot: Level,
    /// The ids of those who were picked to play, latest last.
    picked: Vec<String>,
}

/// Whether they only make up the number, as a guest or a bot, and are no part of the company.
pub fn is_filler(player: &Player) -> bool {
    player.id.is_empty()
}

impl Table {
    /// A table that the game takes, whatever the company's size.
    pub fn propose(roster: &Roster, limits: SeatLimits, request: &TableRequest) -> Table {
        let mut chosen = roster.queue();
        chosen.retain(|id| !request.out.contains(id));
        // People take turns at a full table. Those who choose to play in a smaller group go on together.
        if request.people.is_some_and(|people| people < limits.most) {
            chosen.sort_by_key(|id| roster.waiting.contains(id));
        }
        chosen.truncate(request.people.unwrap_or(usize::MAX).min(limits.most));
        let people = request.people.unwrap_or(chosen.len()).min(limits.most);
        let invited =
            roster.seated.iter().filter(|player| player.bot.is_some_and(|level| limits.bots.contains(&level)));
        chosen.extend(invited.take(limits.most - people).map(|bot| bot.id.clone()));

        // Until the company has said anything of itself, there is no reason to think that it needs bots.
        let is_unknown = request.people.is_none() && roster.is_anonymous(roster.current) && chosen.len() == people;
        let wants_bots = people == 1 || (people > 1 && !is_unknown);
        let levels = request.level.into_iter().chain(request.children.then_some(Level::Easy)).chain([Level::Plain]);
        let level = { levels }.find(|level| limits.bots.contains(level));
        let gentle = level.filter(|_| request.children);
        let (filler, wanted) = (level.filter(|_| wants_bots), request.people.unwrap_or(0));

        let new_bot = gentle.unwrap_or(Level::Plain);
        let mut table = Table { seats: Vec::new(), limits, wanted, filler, new_bot, picked: Vec::new() };
        for member in roster.seated.iter().filter(|member| chosen.contains(&member.id)) {
            table.insert(table.seats.len(), member.clone(), member.bot.map(|own| gentle.unwrap_or(own)));
        }
        let members = chosen.iter().filter_map(|id| roster.person(id)).filter(|member| member.bot.is_none()).count();
        (members..people).for_each(|_| table.insert(table.seats.len(), Player::default(), None));
        table.top_up();
        table
    }

    /// How many seats are people's, guests included.
    pub fn people(&self) -> usize {
        self.seats.iter().filter(|player| player.bot.is_none()).count()
    }

    /// The people of the company who have no seat.
    pub fn sitting_out(&self, roster: &Roster) -> Vec<Player> {
        let mut members = roster.members(roster.current);
        members.retain(|member| self.seat_of(&member.id).is_none());
        members
    }

    /// The people who are known, but are neither in the company nor its guests.
    pub fn absent(&self, roster: &Roster) -> Vec<Player> {
        roster.absent().into_iter().filter(|person| self.seat_of(&person.id).is_none()).collect()
    }

    /// How many more the game needs than the company gives it.
    pub fn missing(&self) -> usize {
        self.limits.fewest.saturating_sub(self.seats.iter().filter(|player| !is_filler(player)).count())
    }

    /// How many guests and how many bots make up the number.
    pub fn fillers(&self) -> (usize, usize) {
        let fillers = || self.seats.iter().filter(|player| is_filler(player));
        let bots = fillers().filter(|player| player.bot.is_some()).count();
        (fillers().count() - bots, bots)
    }

    /// Whether one more person could sit down with nobody of the company getting up.
    pub fn has_room(&self) -> bool {
        self.seats.len() < self.limits.most || self.seats.iter().any(is_filler)
    }

    /// Makes up the number with bots of this level, or with `None` guests.
    pub fn fill(&mut self, bot: Option<Level>) {
        self.filler = bot;
        self.seats.iter_mut().filter(|player| is_filler(player)).for_each(|player| player.bot = bot);
        self.top_up();
    }

    /// Follows a preset that needs more seats, or fewer.
    pub fn need(&mut self, fewest: usize) {
        self.limits.fewest = fewest;
        while self.seats.len() > fewest && (self.people() > self.wanted || self.fillers().1 > 0) && self.drop_filler() {
        }
        self.top_up();
    }

    /// Seats somebody who is known, bringing them into the company if need be. They take a guest's or a
    /// bot's place; or, at a full table, that of whoever was picked longest ago.
    pub fn sit(&mut self, roster: &mut Roster, id: &str) {
        roster.join(id);
        let Some(member) = roster.person(id).filter(|_| self.seat_of(id).is_none()) else { return };
        let replaced = self.seats.len() >= self.limits.fewest && self.drop_filler();
        if !replaced && self.seats.len() >= self.limits.most {
            let claim = |player: &Player| (player.bot.is_none(), self.picked.iter().rposition(|id| *id == player.id));
            if let Some(weakest) = (0..self.seats.len()).min_by_key(|&seat| claim(&self.seats[seat])) {
                self.seats.remove(weakest);
            }
        }
        let earlier =
            |player: &Player| roster.seated.iter().take_while(|one| one.id != id).any(|one| one.id == player.id);
        self.insert(self.seats.iter().rposition(earlier).map_or(0, |seat| seat + 1), member.clone(), None);
        self.picked.push(id.into());
    }

    /// Adds somebody with no name to the company, and seats them.
    pub fn add_person(&mut self, roster: &mut Roster, seed: u64) {
        let id = roster.add_person(seed);
        self.sit(roster, &id);
    }

    /// Invites a bot, which follows the company from game to game. So now do any that made up the number.
    pub fn add_bot(&mut self, roster: &mut Roster, seed: u64) {
        if self.seats.len() < self.limits.most {
            let mut bot = Player::default();
            bot.avatar = avatars::next("", &[&self.seats[..], &roster.seated].concat());
            self.insert(self.seats.len(), bot, Some(self.new_bot));
            for bot in self.seats.iter_mut().filter(|player| is_filler(player) && player.bot.is_some()) {
                bot.id = roster.add(bot.clone(), seed);
            }
        }
    }

    /// Empties a seat. While others sit out, its player joins them; otherwise they leave the company.
    pub fn remove(&mut self, roster: &mut Roster, seat: usize) {
        if seat < self.seats.len() {
            let takes_turns = !self.sitting_out(roster).is_empty();
            let player = self.seats.remove(seat);
            if !takes_turns || roster.person(&player.id).is_some_and(|known| known.bot.is_some()) {
                roster.leave(&player.id);
            }
        }
    }

    /// Lets a bot play a seat, or with `None` gives it back. Somebody with a name only lends it for this game.
    /// A nameless seat is the company's bot from now on, unless there are people waiting for one.
    pub fn set_bot(&mut self, roster: &mut Roster, seat: usize, bot: Option<Level>) {
        let all_play = self.sitting_out(roster).is_empty();
        let Some(player) = self.seats.get_mut(seat) else { return };
        player.bot = bot;
        let follows = |known: &&mut Player| known.bot.is_some() || (all_play && !is_named(known));
        if let Some(known) = roster.person_mut(&player.id).filter(follows) {
            known.bot = bot;
        }
    }

    /// Renames a seat's player. A guest who is given a name is known from now on, and joins a company that has none.
    pub fn rename(&mut self, roster: &mut Roster, seat: usize, name: &str, seed: u64) {
        let Some(player) = self.seats.get_mut(seat) else { return };
        player.name = name.chars().take(LONGEST_NAME).collect();
        roster.rename(&player.id, name);
        if is_filler(player) && is_named(player) {
            player.id = roster.add(player.clone(), seed);
            if !roster.companies[roster.current].name.trim().is_empty() {
                roster.leave(&player.id);
            }
            self.teach_order(roster);
        }
    }

    /// Decides who is in a seat whose name was `before`, now that the typing is over. A name that is respelt is
    /// the same person's, an absent person's name brings them back, and any other is somebody new.
    pub fn settle_name(&mut self, roster: &mut Roster, seat: usize, before: &str, seed: u64) {
        let Some(mut typed) = self.seats.get(seat).cloned() else { return };
        let is_namesake = |known: &Player| is_named(known) && fold(&known.name) == fold(&typed.name);
        let returning = self.absent(roster).into_iter().find(is_namesake);
        if !before.trim().is_empty() {
            if fold(before) == fold(&typed.name) || (returning.is_none() && is_respelling(before, &typed.name)) {
                return;
            }
            roster.rename(&typed.id, before);
            let newcomer = roster.add(Player::named(&typed.name), seed);
            if !roster.is_here(&typed.id) {
                roster.leave(&newcomer);
            }
            roster.give_place(&std::mem::replace(&mut typed.id, newcomer), &typed.id);
        }
        if let Some(known) = returning {
            roster.give_place(&typed.id, &known.id);
            roster.rename(&std::mem::replace(&mut typed.id, known.id), "");
        }
        if let Some(person) = roster.person(&typed.id).filter(|person| person.id != self.seats[seat].id) {
            self.seats.remove(seat);
            self.insert(seat, person.clone(), None);
        }
    }

    /// Gives a seat's player the next picture that nobody here wears.
    pub fn change_avatar(&mut self, roster: &mut Roster, seat: usize) {
        let others = [&self.seats[..], &roster.seated].concat();
        if let Some(player) = self.seats.get_mut(seat) {
            player.avatar = avatars::next(&player.avatar, &others);
            roster.set_avatar(&player.id, &player.avatar);
        }
    }

    /// Notes whether a seat's player can't read yet. A guest is marked for this game only.
    pub fn set_cant_read(&mut self, roster: &mut Roster, seat: usize, cant_read: bool) {
        if let Some(player) = self.seats.get_mut(seat) {
            player.cant_read = cant_read;
            roster.set_cant_read(&player.id, cant_read);
        }
    }

    /// Swaps a seat with its neighbour. The table is a ring, so the first moves up to be the last.
    pub fn shift(&mut self, roster: &mut Roster, seat: usize, up: bool) {
        let count = self.seats.len();
        if seat < count {
            self.seats.swap(seat, (seat + if up { count - 1 } else { 1 }) % count);
            self.teach_order(roster);
        }
    }

    /// A table that seats the whole company shows how it sits. One that seats a part says nothing of the rest.
    fn teach_order(&self, roster: &mut Roster) {
        if self.sitting_out(roster).is_empty() {
            let mut rest = std::mem::take(&mut roster.seated);
            for player in &self.seats {
                roster.seated.extend(rest.iter().position(|one| one.id == player.id).map(|index| rest.remove(index)));
            }
            roster.seated.append(&mut rest);
        }
    }

    /// Somebody whose picture is taken wears another, for this game only.
    fn insert(&mut self, seat: usize, mut player: Player, bot: Option<Level>) {
        player.avatar = avatars::free(&player.avatar, &self.seats);
        player.bot = bot;
        self.seats.insert(seat, player);
    }

    fn top_up(&mut self) {
        (self.seats.len()..self.limits.fewest).for_each(|seat| self.insert(seat, Player::default(), self.filler));
    }

    fn drop_filler(&mut self) -> bool {
        self.seats.iter().rposition(is_filler).map(|seat| self.seats.remove(seat)).is_some()
    }

    fn seat_of(&self, id: &str) -> Option<usize> {
        self.seats.iter().position(|player| player.id == id)
    }
}
