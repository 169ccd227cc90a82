//! The mark of somebody who can't read, and what With children chooses.

use engine::games::{chess::Chess, labyrinth::Labyrinth, pantomime::Pantomime, tower::Tower};
use engine::{Game, Level, Meta, OptionValue, Setup};
use records::choosing::{self, Draft, Fit, Offer, Past, People, Wishes};
use records::roster::Roster;
use records::storage::InMemory;
use records::table::{Table, TableRequest};

use crate::choosing::games;
use crate::merging::merged_people;
use crate::{CARDS, company, person, propose};

const PAIR: Wishes = Wishes { people: People::Company(2), short: false, quiet: false, children: true };

fn catalogue(games: &[Meta], wishes: Wishes) -> Vec<Offer<'_>> {
    let mut offers: Vec<_> = games.iter().map(|meta| Offer::new(meta, wishes, &Past::default())).collect();
    offers.retain(|offer| offer.meets(wishes));
    choosing::sort(&mut offers, wishes);
    offers
}

fn marked(names: &str, child: &str, seed: u64) -> Roster {
    let mut roster = company(names, seed);
    roster.set_cant_read(&person(&roster, child).id, true);
    roster
}

#[test]
fn a_six_year_old_with_a_parent_finds_five_games_and_two_are_quiet_and_under_fifteen_minutes() {
    let games = games();
    let is_theirs = |offer: &&Offer| offer.age() <= 6 && matches!(offer.fit, Fit::Best | Fit::Suits);
    let shown = catalogue(&games, PAIR);
    let theirs: Vec<_> = shown.iter().take_while(is_theirs).collect();
    let ids: Vec<_> = theirs.iter().map(|offer| offer.meta.id).collect();
    assert!(theirs.len() >= 5, "{ids:?}");
    let is_quiet = |offer: &Offer| offer.meets(Wishes { quiet: true, ..PAIR });
    assert!(theirs.iter().filter(|offer| is_quiet(offer) && offer.minutes < 15).count() >= 2, "{ids:?}");
}

#[test]
fn what_is_too_old_comes_last_and_only_with_children() {
    let games = games();
    let shown = catalogue(&games, PAIR);
    let older: Vec<_> = shown.iter().skip_while(|offer| !offer.is_too_old(PAIR)).collect();
    assert!(older.iter().all(|offer| offer.is_too_old(PAIR) && !offer.is_too_old(Wishes::default())));
    let is_older = |id| older.iter().any(|offer| offer.meta.id == id);
    assert_eq!(["mafia", "kriegspiel", "labyrinth", "durak"].map(is_older), [true, true, false, false]);
}

#[test]
fn children_get_a_shorter_game_but_keep_the_towers_tasks_and_play_chess_without_clocks() {
    let setup = |meta: &Meta, children| Offer::new(meta, Wishes { children, ..PAIR }, &Past::default()).setup;
    let rounds = |children| setup(&Pantomime::META, children).options["rounds"].clone();
    assert_eq!([false, true].map(rounds), [10, 5].map(OptionValue::Number));
    assert_eq!(setup(&Tower::META, true), setup(&Tower::META, false));
    assert_eq!(setup(&Chess::META, true), setup(&Chess::META, false));
}

#[test]
fn the_labyrinth_has_no_shooting_unless_it_was_chosen_with_the_children() {
    let meta = Labyrinth::META;
    let mut chosen = Setup::new(&meta, Vec::new());
    chosen.choose(&meta, "everything");
    let offered = |children| {
        let draft = serde_json::to_value(Draft::new(&meta, &chosen, &[]).with_children(children)).unwrap();
        let past = Past { draft: engine::json::read(&draft).ok(), ..Past::default() };
        Offer::new(&meta, PAIR, &past).setup
    };
    let gentle = offered(false).options;
    assert_eq!([&gentle["peaceful"], &gentle["tick"]], [&OptionValue::ON, &OptionValue::Flag(false)]);
    assert_eq!(offered(true), chosen);
}

#[test]
fn with_children_every_bot_starts_easy_unless_another_level_was_chosen_with_them() {
    let mut roster = company("Anna", 1);
    let levels = |table: &Table| table.seats.iter().filter_map(|player| player.bot).collect::<Vec<_>>();
    let with_children = |roster: &Roster, level| {
        Table::propose(roster, CARDS, &TableRequest { children: true, level, ..TableRequest::default() })
    };
    assert_eq!(levels(&with_children(&roster, None)), [Level::Easy]);
    assert_eq!(levels(&with_children(&roster, Some(Level::Plain))), [Level::Plain]);

    propose(&roster, CARDS).add_bot(&mut roster, 1);
    let mut table = with_children(&roster, None);
    assert_eq!(levels(&propose(&roster, CARDS)), [Level::Plain; 2]);
    table.add_bot(&mut roster, 2);
    assert_eq!(levels(&table), [Level::Easy; 3]);
}

#[test]
fn the_mark_is_stored_and_follows_the_child_to_a_table_and_a_rematch() {
    let (mut roster, browser) = (company("Mum Masha", 1), InMemory::default());
    let mut table = propose(&roster, CARDS);
    let mut rematch = table.seats.clone();
    table.set_cant_read(&mut roster, 1, true);
    roster.store(&browser.open_tab());
    let roster = Roster::load(&browser.open_tab(), 2).unwrap();
    roster.refresh(&mut rematch);
    for players in [table.seats, propose(&roster, CARDS).seats, rematch] {
        assert_eq!([players[0].cant_read, players[1].cant_read], [false, true]);
    }
}

#[test]
fn a_mark_on_either_phone_survives_a_restore() {
    let (plain, with_mark) = (company("Mum Masha", 1), marked("Mum Masha", "Masha", 2));
    for (ours, theirs) in [(&plain, &with_mark), (&with_mark, &plain), (&company("Mum", 3), &with_mark)] {
        let merged = merged_people(ours, theirs);
        assert_eq!(["Mum", "Masha"].map(|name| person(&merged, name).cant_read), [false, true]);
    }
}
