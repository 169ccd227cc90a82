//! A phone for tests: storage in memory, a clock that a test sets, and some of the real games.

use std::cell::Cell;
use std::sync::LazyLock;

use engine::games::durak::Durak;
use engine::games::kriegspiel::Kriegspiel;
use engine::games::uno::Uno;
use engine::games::word_cards::WordCards;
use engine::{BadSetup, Finished, Game, Input, LoadError, Meta, Player, Referee, Setup, Summary};
use records::merge::Records;
use records::roster::Roster;
use records::saves::{self, GameEntry, Saves};
use records::storage::quarantine::{self, Reason};
use records::storage::{InMemory, Storage};
use records::tally::CarryRules;

use crate::company;

pub const DURAK: &str = "save:durak";
/// What a phone's clock says at first.
pub const START: u64 = 1_800_000_000_000;
/// More than any test stores.
pub const PLENTY: usize = 10_000_000;

thread_local! {
    /// Set by a test of the app as it starts, before any game has been fetched.
    pub static WITHOUT_CODE: Cell<bool> = const { Cell::new(false) };
    /// How many times a match has been loaded.
    pub static LOADS: Cell<usize> = const { Cell::new(0) };
}

pub struct Match {
    pub summary: Summary,
    pub finished: Option<Finished>,
    pub save: String,
}

pub struct Entry {
    pub meta: Meta,
    carry_rules: CarryRules,
    deal: fn(Setup, u64) -> Result<Match, BadSetup>,
    load: fn(&str) -> Result<Match, LoadError>,
}

static GAMES: LazyLock<[Entry; 4]> =
    LazyLock::new(|| [entry::<Durak>(), entry::<Uno>(), entry::<Kriegspiel>(), entry::<WordCards>()]);

fn entry<G: Game>() -> Entry {
    fn erased<G: Game>(referee: Referee<G>) -> Match {
        Match { summary: referee.summary(), finished: referee.finished(), save: referee.save() }
    }
    Entry {
        meta: G::META,
        carry_rules: CarryRules::of::<G>(),
        deal: |setup, seed| Referee::<G>::new(setup, seed).map(erased),
        load: |save| Referee::<G>::load(save).map(erased),
    }
}

impl GameEntry for Entry {
    type Match = Match;

    fn id(&self) -> &'static str {
        self.meta.id
    }

    fn is_fetched(&self) -> bool {
        !WITHOUT_CODE.get()
    }

    fn carry_rules(&self) -> CarryRules {
        self.carry_rules
    }

    fn deal(&self, setup: Setup, seed: u64) -> Result<Match, BadSetup> {
        (self.deal)(setup, seed)
    }

    fn load(&self, save: &str) -> Result<Match, LoadError> {
        assert!(self.is_fetched(), "a match is loaded without its game's code");
        LOADS.set(LOADS.get() + 1);
        (self.load)(save)
    }

    fn save(of: &Match) -> String {
        of.save.clone()
    }

    fn summary(of: &Match) -> Summary {
        of.summary.clone()
    }

    fn finished(of: &Match) -> Option<Finished> {
        of.finished.clone()
    }

    fn probe(_: &Match) {}
}

pub fn game(id: &str) -> &'static Entry {
    GAMES.iter().find(|game| game.meta.id == id).expect("the tests have that game")
}

/// A match of Durak that has just been dealt to these people.
pub fn durak_save(names: &str) -> String {
    game("durak").deal(Setup::new(&Durak::META, company(names, 9).seated), 9).expect("a deal").save
}

/// A frozen save, by its game's folder and its name.
pub fn frozen_save(folder: &str, name: &str) -> String {
    let path = format!("{}/../engine/src/games/{folder}/saves/v1-{name}.json", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).expect("a frozen save")
}

pub fn records(pairs: &[(&str, &str)]) -> Records {
    pairs.iter().map(|&(key, text)| (key.into(), text.into())).collect()
}

/// The app, open in one tab.
pub struct Phone {
    /// What outlives the tab.
    pub disk: InMemory,
    pub storage: Storage,
    pub now: u64,
}

impl Phone {
    pub fn on(disk: InMemory) -> Phone {
        Phone { storage: disk.open_tab(), disk, now: START }
    }

    pub fn with(pairs: &[(&str, &str)]) -> Phone {
        Phone::holding(&records(pairs))
    }

    pub fn holding(records: &Records) -> Phone {
        let phone = Phone::on(InMemory::with_quota(PLENTY));
        assert!(records.iter().all(|(key, text)| phone.storage.set(key, Some(text))));
        phone
    }

    /// The app in a second tab, or after a reload.
    pub fn reopened(&self) -> Phone {
        Phone { now: self.now, ..Phone::on(self.disk.clone()) }
    }

    pub fn saves(&self) -> Saves<'_, Entry> {
        Saves { storage: &self.storage, games: &*GAMES, now: self.now, id_seed: 5 }
    }

    /// What would be left under `key` if the tab were closed.
    pub fn stored(&self, key: &str) -> Option<String> {
        self.disk.contents().remove(key)
    }

    pub fn roster(&self) -> Roster {
        Roster::load(&self.storage, 5).expect("people are stored")
    }

    /// Deals a game a second from now, and returns its save.
    pub fn deal(&mut self, id: &str, players: Vec<Player>) -> String {
        self.deal_as(id, Setup::new(&game(id).meta, players))
    }

    pub fn deal_as(&mut self, id: &str, setup: Setup) -> String {
        self.now += 1000;
        self.saves().deal(game(id), setup, self.now).expect("the game takes that table");
        self.storage.get(&saves::open_key(game(id))).expect("it is saved")
    }

    /// The set-up of a game's open match.
    pub fn setup(&self, id: &str) -> Setup {
        self.saves().load(game(id), &saves::open_key(game(id))).expect("a match is open").summary.setup
    }

    /// Makes a move in the open match of Durak, and returns its save.
    pub fn play(&self) -> String {
        let saved = self.saves().load(game("durak"), DURAK).expect("a match is open");
        let mut referee = Referee::<Durak>::load(&saved.save).expect("it opens");
        let by = referee.waiting().prompts()[0].actor();
        let action = Durak::actions(&referee.view(by)).remove(0);
        referee.apply(Input::Act { by, action }).expect("the move is legal");
        self.storage.set(DURAK, Some(&referee.save()));
        referee.save()
    }

    /// The saves in the catalogue's row of unfinished games, in its order.
    pub fn unfinished(&self) -> Vec<String> {
        self.saves().in_play(None).into_iter().filter(|saved| !saved.is_over()).map(|saved| saved.loaded.save).collect()
    }

    /// The keys that notices say have gone to quarantine, and why.
    pub fn notices(&self) -> Vec<(String, Reason)> {
        quarantine::news(&self.storage).into_iter().map(|(record, why)| (record.origin().into(), why)).collect()
    }

    /// The texts in quarantine.
    pub fn quarantined(&self) -> Vec<String> {
        quarantine::all(&self.storage).iter().map(|record| record.text(&self.storage)).collect()
    }
}
