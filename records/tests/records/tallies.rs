use engine::games::durak::Durak;
use engine::games::mafia::Mafia;
use engine::games::tower::Tower;
use engine::games::word_cards::WordCards;
use engine::{Game, Input, Level, Outcome, Player, Referee, Seat, Setup, Tally};
use records::rematch::{self, Absentee};
use records::roster::Roster;
use records::tally::{Carried, CarryRules, Results};
use serde_json::{Value, json};

use crate::{FIVE, company, person, seats, show};

/// The first seat wins, and the last loses.
fn in_order(seats: u8) -> Outcome {
    Outcome::new((1..=seats).collect(), vec![Seat(0)], vec![Seat(seats - 1)])
}

fn wins_and_losses(results: &Results, roster: &Roster, players: &[Player]) -> Vec<(usize, usize)> {
    let series = results.series(roster, players);
    Seat::all(players.len()).map(|seat| Tally::of(seat, &series)).map(|tally| (tally.wins, tally.losses)).collect()
}

fn finished<G: Game>(id: &str) -> Referee<G> {
    let path = format!("{}/../engine/src/games/{id}/saves/v1-finished.json", env!("CARGO_MANIFEST_DIR"));
    Referee::load(&std::fs::read_to_string(path).expect("a frozen save")).expect("it opens")
}

#[test]
fn a_tally_follows_people_through_new_seats_new_names_and_a_newcomer() {
    let (mut roster, mut results) = (company(FIVE, 1), Results::default());
    results.push(seats(&roster, "Anna Boris"), in_order(2));
    results.push(seats(&roster, "Anna Vera Boris"), in_order(3));
    roster.rename(&person(&roster, "Anna").id, "Anya");
    assert_eq!(wins_and_losses(&results, &roster, &seats(&roster, "Boris Gleb Anya")), [(0, 2), (0, 0), (2, 0)]);
    assert_eq!(results.series(&roster, &seats(&roster, "Gleb Dina")), []);
}

#[test]
fn namesakes_keep_their_own_tallies() {
    let (roster, mut results) = (company("Sasha Sasha", 1), Results::default());
    results.push(roster.seated.clone(), in_order(2));
    let swapped: Vec<Player> = roster.seated.iter().rev().cloned().collect();
    assert_eq!(wins_and_losses(&results, &roster, &swapped), [(0, 1), (1, 0)]);
}

#[test]
fn taking_a_seat_back_from_a_bot_keeps_the_tally() {
    let (roster, mut results) = (company("Anna Boris", 1), Results::default());
    results.push(roster.seated.clone(), in_order(2));
    let mut lent = roster.seated.clone();
    lent[1].bot = Some(Level::Plain);
    results.push(lent, in_order(2));
    assert_eq!(wins_and_losses(&results, &roster, &roster.seated), [(2, 0), (0, 2)]);
}

#[test]
fn a_together_record_and_the_teams_survive_a_change_of_seats() {
    let (roster, game, mut carried) = (company(FIVE, 1), CarryRules::of::<WordCards>(), Carried::default());
    let left = |teams: [[u8; 2]; 2], best: u16| {
        let team =
            |colour: usize| json!({ "badge": { "colour": colour, "name": "" }, "members": teams[colour], "cards": 0 });
        json!({ "teams": [team(0), team(1)], "records": [["blitz", best]] })
    };
    carried.put(game, &roster, &seats(&roster, "Anna Boris Vera Gleb"), left([[0, 2], [1, 3]], 9));
    let moved = seats(&roster, "Boris Anna Vera Gleb");
    assert_eq!(carried.get(game, &roster, &moved), left([[1, 2], [0, 3]], 9));
    assert_eq!(carried.get(game, &roster, &seats(&roster, "Boris Anna Vera Dina")), Value::Null);

    carried.put(game, &roster, &moved, left([[0, 1], [2, 3]], 4));
    assert_eq!(carried.get(game, &roster, &moved), left([[0, 1], [2, 3]], 9));
}

#[test]
fn an_older_tower_that_ends_later_does_not_lower_the_record() {
    let (roster, game, mut carried) = (company("Anna", 1), CarryRules::of::<Tower>(), Carried::default());
    for height in [24, 20] {
        carried.put(game, &roster, &roster.seated, json!({ "record": height }));
    }
    assert_eq!(carried.get(game, &roster, &roster.seated), json!({ "record": 24 }));
}

#[test]
fn a_match_remembers_who_left_it() {
    let mut referee = Referee::<Durak>::new(Setup::new(&Durak::META, company(FIVE, 1).seated), 1).unwrap();
    referee.apply(Input::Leave(Seat(3))).unwrap();
    assert_eq!(Referee::<Durak>::load(&referee.save()).unwrap().left(), [Seat(3)]);
}

#[test]
fn a_seat_given_to_a_bot_is_its_owners_in_the_rematch_unless_the_table_says_otherwise() {
    let mut save: Value = serde_json::from_str(&finished::<Durak>("durak").save()).unwrap();
    save["match"]["left"] = json!([0]);
    save["match"]["setup"]["players"][0]["bot"] = json!("plain");
    let referee = Referee::<Durak>::load(&save.to_string()).unwrap();
    let next = referee.rematch().unwrap();
    let absentees = rematch::absentees(&Roster::first(0, 1), &next, &referee.left(), next.players.len(), true);
    assert_eq!(rematch::seat(next.clone(), &absentees, true).players[0].bot, None);

    let away = rematch::seat(next.clone(), &[Absentee { seat: Seat(0), is_back: false, is_late: false }], true);
    assert_eq!((away.players[0].bot, away.series), (Some(Level::Plain), next.series));
}

#[test]
fn somebody_whose_seat_a_bot_had_from_the_start_is_asked_about() {
    let roster = company("Anna Boris", 1);
    let mut next = Setup::new(&Durak::META, roster.seated.clone());
    next.players[1].bot = Some(Level::Easy);
    next.players.push(Player::bot(Level::Easy));
    assert_eq!(
        rematch::absentees(&roster, &next, &[], 3, true),
        [Absentee { seat: Seat(1), is_back: false, is_late: false }]
    );
}

#[test]
fn a_latecomer_plays_the_rematch_and_leaves_no_bot_if_they_have_gone_again() {
    let roster = company("Anna Boris Vera", 1);
    let next = Setup::new(&Durak::META, roster.seated.clone());
    let mut absentees = rematch::absentees(&roster, &next, &[], 2, true);
    assert_eq!(show(&rematch::seat(next.clone(), &absentees, true).players), "Anna Boris Vera");
    absentees[0].is_back = false;
    assert_eq!(show(&rematch::seat(next, &absentees, true).players), "Anna Boris");
}

#[test]
fn a_rematch_deals_no_role_to_somebody_who_left() {
    let roster = company("A B C D E F G H", 1);
    let mut next = finished::<Mafia>("mafia").rematch().unwrap();
    (next.players, next.series) = (roster.seated.clone(), vec![in_order(8)]);
    let absentees = rematch::absentees(&roster, &next, &[Seat(2)], 8, false);
    let referee = Referee::<Mafia>::new(rematch::seat(next, &absentees, false), 1).unwrap();
    assert_eq!(show(&referee.setup().players), "A B D E F G H");
    assert_eq!(referee.setup().series[0].losers, [Seat(6)]);
}
