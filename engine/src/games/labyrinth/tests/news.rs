//! How long a wound or a death stays in the news.

use super::*;

fn news(game: &Match, people: &[Seat]) -> Vec<Event> {
    casualties(&game.told(Viewer::Table), &|seat| people.contains(&seat))
}

#[test]
fn a_persons_wound_is_news_until_they_have_fled() {
    for switches in [&[][..], &["private"]] {
        let (mut game, people) = (game_with(HALLS, &["A1", "D3", "B1"], switches), [ANNA, BORIS, VERA]);
        game.act(ANNA, Action::Shoot(Right)).act(ANNA, STAY).act(BORIS, STAY);
        assert_eq!(news(&game, &people), [Event(VERA, Report::Wounded)]);
        game.act(VERA, Action::Name(cell("D1")));
        assert_eq!(news(&game, &people), []);
    }
}

#[test]
fn a_bots_wound_is_news_until_a_person_moves_after_its_flight() {
    let mut game = game(HALLS, &["A1", "B1", "B1"]);
    game.act(ANNA, Action::Shoot(Right)).act(ANNA, STAY);
    game.act(BORIS, Action::Name(cell("D1"))).act(VERA, Action::Name(cell("D3")));
    assert_eq!(news(&game, &[ANNA]), [Event(BORIS, Report::Wounded), Event(VERA, Report::Wounded)]);
    assert_eq!(news(game.act(ANNA, STAY), &[ANNA]), []);
}

#[test]
fn a_death_takes_the_place_of_the_wound_and_outlasts_the_killers_turn() {
    let mut game = game(HALLS, &["A1", "B1", "D3"]);
    game.act(ANNA, Action::Shoot(Right)).act(ANNA, STAY).does(ANNA, Action::Shoot(Right));
    game.act(ANNA, STAY);
    for people in [&[][..], &[ANNA, VERA]] {
        assert_eq!(news(&game, people), [Event(BORIS, Report::Died)]);
    }
    assert_eq!(news(game.act(VERA, STAY), &[ANNA, VERA]), []);
}
