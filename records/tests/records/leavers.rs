//! Whoever leaves a game has no seat at the next, unless they come back.

use engine::games::contact::Contact;
use engine::games::durak::Durak;
use engine::{Game, Input, Level, Player, Referee, Seat, Setup};
use records::leavers::{bring_back, empty_seats, follow};
use records::roster::Roster;

use crate::{CARDS, FIVE, company, propose, seats, show};

fn deal<G: Game>(players: Vec<Player>) -> Referee<G> {
    Referee::new(Setup::new(&G::META, players), 1).expect("the game takes that table")
}

/// Changes the match's seats as the app follows them, and gives the next game's table.
fn next_table<G: Game>(
    roster: &mut Roster,
    referee: &mut Referee<G>,
    change: impl Fn(&mut Referee<G>) -> bool,
) -> String {
    let before = empty_seats(&referee.setup().players, &referee.left());
    assert!(change(referee), "the change is allowed");
    follow(roster, &referee.setup().players, &referee.left(), &before);
    show(&propose(roster, CARDS).seats)
}

fn leave<G: Game>(seat: u8) -> impl Fn(&mut Referee<G>) -> bool {
    move |referee| referee.apply(Input::Leave(Seat(seat))).is_ok()
}

#[test]
fn a_leaver_has_no_seat_at_the_next_game_and_is_still_known() {
    let mut roster = company(FIVE, 1);
    let mut talk = deal::<Contact>(roster.seated.clone());
    assert_eq!(next_table(&mut roster, &mut talk, leave(2)), "Anna Boris Gleb Dina");
    let mut cards = deal::<Durak>(roster.seated.clone());
    assert_eq!(next_table(&mut roster, &mut cards, leave(0)), "Boris Gleb Dina");
    assert_eq!(show(&roster.absent()), "Anna Vera");
}

#[test]
fn coming_back_and_undo_each_give_them_their_own_place_again() {
    for seat in 0..5 {
        let mut roster = company(FIVE, 1);
        let mut referee = deal::<Durak>(roster.seated.clone());
        assert_ne!(next_table(&mut roster, &mut referee, leave(seat)), FIVE);
        assert_eq!(next_table(&mut roster, &mut referee, |referee| referee.undo()), FIVE);
        next_table(&mut roster, &mut referee, leave(seat));
        assert_eq!(next_table(&mut roster, &mut referee, |referee| referee.come_back(Seat(seat)).is_ok()), FIVE);
    }
}

#[test]
fn a_company_that_leaves_its_whole_game_to_bots_is_still_there() {
    let mut roster = company("Anna Boris Vera", 1);
    let mut referee = deal::<Durak>([roster.seated.clone(), vec![Player::bot(Level::Plain)]].concat());
    next_table(&mut roster, &mut referee, leave(1));
    next_table(&mut roster, &mut referee, leave(0));
    assert_eq!(show(&roster.seated), "Vera");
    assert_eq!(next_table(&mut roster, &mut referee, leave(2)), "Anna Boris Vera");
}

#[test]
fn a_match_of_another_company_brings_nobody_into_this_one() {
    let mut roster = company("Mum Dad Anna", 1);
    let mut referee = deal::<Durak>(roster.seated.clone());
    roster.name_company("Family");
    roster.add_company();
    roster.seat_names(&["Boris".into(), "Anna".into(), "Vera".into()], 1);
    assert_eq!(next_table(&mut roster, &mut referee, leave(1)), "Boris Anna Vera");
    assert_eq!(next_table(&mut roster, &mut referee, |referee| referee.undo()), "Boris Anna Vera");
    assert_eq!(show(&roster.members(0)), "Mum Dad Anna");
}

#[test]
fn a_guest_who_leaves_and_comes_back_changes_no_company() {
    let mut roster = company("Anna Boris", 1);
    let mut referee = deal::<Durak>([roster.seated.clone(), vec![Player::default()]].concat());
    assert_eq!(next_table(&mut roster, &mut referee, leave(2)), "Anna Boris");
    assert_eq!(next_table(&mut roster, &mut referee, |referee| referee.undo()), "Anna Boris");
}

#[test]
fn somebody_who_is_back_for_the_rematch_is_of_the_company_once() {
    let mut roster = company(FIVE, 1);
    let table = seats(&roster, "Boris Gleb");
    roster.leave(&table[1].id);
    for _ in 0..2 {
        bring_back(&mut roster, &table, Seat(1));
        assert_eq!(show(&roster.seated), "Anna Boris Gleb Vera Dina");
    }
}
