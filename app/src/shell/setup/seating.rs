//! The people and one game's table, as set-up edits them. Nothing is stored until there is an edit or a deal.

use std::cell::RefCell;

use engine::{Level, Player, Setup};
use leptos::prelude::*;
use records::choosing::{self, FIRST_COMPANY, Fit};
use records::roster::{KEY, Roster};
use records::table::{SeatLimits, Table, TableRequest, is_filler};

use crate::contract::Entry;
use crate::platform::storage;
use crate::shell::catalog;
use crate::store::{self, roster, settings};

#[derive(Clone, Copy)]
pub struct Seating {
    pub game: &'static Entry,
    pub roster: RwSignal<Roster>,
    pub table: RwSignal<Table>,
}

/// What a table was proposed for: a game, the people, the catalogue's head count, and whether children play.
type Occasion = (&'static Entry, Roster, Option<usize>, bool);

thread_local! {
    /// The table as last edited, so that a look at the rules doesn't undo the edit.
    static EDITED: RefCell<Option<(Occasion, Table)>> = const { RefCell::new(None) };
    /// The ids of those whom the next table leaves out.
    static OUT: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub fn leave_out(ids: Vec<String>) {
    EDITED.take();
    OUT.set(ids);
}

/// The fewest seats under the chosen preset.
pub fn fewest(game: &Entry, setup: &Setup) -> usize {
    choosing::fewest_seats(&game.meta, game.meta.preset(&setup.preset))
}

/// The catalogue's head count, if the game is listed for it.
fn head_count(game: &Entry) -> Option<usize> {
    catalog::head_count().filter(|&people| Fit::of(&game.meta, None, people).is_within_reach())
}

impl Seating {
    pub fn new(game: &'static Entry, setup: &Setup) -> Seating {
        let limits = SeatLimits { fewest: fewest(game, setup), most: *game.meta.seats.end(), bots: game.meta.bots };
        let (mut roster, people) =
            (roster::stored_or(FIRST_COMPANY.clamp(limits.fewest, limits.most)), head_count(game));
        people.inspect(|&people| roster.count_heads(people, roster::seed()));

        let edited = EDITED
            .with_borrow(Clone::clone)
            .filter(|(occasion, _)| *occasion == (game, roster.clone(), people, with_children()));
        let request = TableRequest { people, out: OUT.take(), ..request(game) };
        let mut table = edited.map_or_else(|| Table::propose(&roster, limits, &request), |(_, table)| table);
        table.need(limits.fewest);

        let seating = Seating { game, roster: RwSignal::new(roster), table: RwSignal::new(table) };
        StoredValue::new_local(storage::on_change_elsewhere(move |key| {
            if let Some(roster) = (key == KEY).then(roster::stored).flatten() {
                seating.table.update(|table| *table = seating.propose(&roster, table.limits));
                seating.roster.set(roster);
            }
        }));
        seating
    }

    /// Every edit goes through here.
    pub fn edit(self, edit: impl FnOnce(&mut Table, &mut Roster)) {
        let (mut table, mut roster) = (self.table.get_untracked(), self.roster.get_untracked());
        let people = table.people();
        edit(&mut table, &mut roster);
        self.keep(table, roster, people);
    }

    /// An edit of who is here, after which the table is proposed afresh.
    pub fn regroup(self, edit: impl FnOnce(&mut Roster)) {
        self.edit(|table, roster| {
            edit(roster);
            *table = self.propose(roster, table.limits);
        });
    }

    /// Keeps the people as they are shown, since a game is about to refer to them.
    pub fn settle(self) {
        roster::store(&self.roster.read_untracked());
    }

    /// The game has been dealt, so its next table is proposed afresh.
    pub fn forget_edits() {
        EDITED.take();
    }

    /// The level of the bots that make up this game's number.
    pub fn level(self) -> Level {
        level(self.game)
            .filter(|level| self.game.meta.bots.contains(level))
            .unwrap_or(self.table.read_untracked().new_bot)
    }

    /// Keeps the level that was chosen for `bot`, if the game's next table starts from it.
    pub fn keep_level(self, bot: &Player, level: Level) {
        if is_filler(bot) || with_children() {
            store::write(&level_key(self.game), &level);
        }
    }

    fn propose(self, roster: &Roster, limits: SeatLimits) -> Table {
        Table::propose(roster, limits, &request(self.game))
    }

    fn keep(self, table: Table, roster: Roster, people_before: usize) {
        // The catalogue's head count follows the edit; otherwise it would undo the edit when set-up next opens.
        if table.people() != people_before {
            catalog::recount(table.people());
        }
        roster::store(&roster);
        EDITED.set(Some(((self.game, roster.clone(), head_count(self.game), with_children()), table.clone())));
        self.roster.set(roster);
        self.table.set(table);
    }
}

fn with_children() -> bool {
    untrack(settings::get).children
}

fn request(game: &Entry) -> TableRequest {
    TableRequest { level: level(game), children: with_children(), ..TableRequest::default() }
}

fn level(game: &Entry) -> Option<Level> {
    store::read(&level_key(game))
}

fn level_key(game: &Entry) -> String {
    format!("bots:{}{}", game.meta.id, if with_children() { ":children" } else { "" })
}
