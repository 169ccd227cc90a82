//! People come and go: each seat leaves, comes back or comes late at each phase, and the game still ends rightly.

use std::collections::HashSet;
use std::mem::discriminant;

use engine::{Departure, Effect, Game, Happening, Input, Joining, Player, Referee, Seat, Setup, Viewer};

use crate::driver::{
    PerGame, accept, deal, is_over, play_out, presets, reload, save_as_json, seatings, some_tables, viewers,
};

pub fn each_seat_can_leave_at_each_phase_as_foretold<G: Game>() {
    let mut departures = 0;
    for (referee, seed) in phases::<G>().iter().zip(0..) {
        let seats = referee.setup().players.len();
        for seat in Seat::all(seats) {
            let mut after = referee.clone();
            let Some(departure) = referee.departure(seat) else {
                assert!(after.apply(Input::Leave(seat)).is_err(), "{seat:?} leaves unforetold in {}", referee.save());
                assert!(!is_called(referee, seat), "{seat:?} plays and can't leave in {}", referee.save());
                continue;
            };
            departures += 1;
            accept(&mut after, &Input::Leave(seat));
            is_as_foretold(referee, &after, seat, departure);
            if seat.index() == seed as usize % seats {
                ends_without(reload(&after), seat, seed);
            }
            if !departure.reveals {
                shows_no_secret(referee, seat);
                assert!(after.undo(), "leaving can't be undone in {}", referee.save());
                is_the_same(&after, referee);
            }
        }
    }
    assert!(departures > 0, "nobody can ever leave");
}

pub fn whoever_left_can_come_back_where_the_game_allows<G: Game>() {
    let is_allowed = !G::META.bots.is_empty() || G::META.joining == Joining::NextRound;
    for (mut referee, seed) in phases::<G>().into_iter().zip(0..) {
        let seat = Seat((seed % referee.setup().players.len() as u64) as u8);
        assert!(referee.come_back(seat).is_err(), "{seat:?} hasn't left");
        if referee.apply(Input::Leave(seat)).is_err() || is_over(&referee) {
            continue;
        }
        let away = reload(&referee);
        assert_eq!((referee.can_come_back(seat), referee.come_back(seat).is_ok()), (is_allowed, is_allowed));
        if is_allowed {
            assert_eq!((referee.check(), referee.left()), (Ok(()), Vec::new()), "{}", referee.save());
            assert_eq!(referee.setup().players[seat.index()].bot, None);
            assert!(referee.history(Viewer::Table).any(|told| *told == Happening::CameBack(seat)));
            assert!(referee.departure(seat).is_some(), "{seat:?} is back and can't leave in {}", referee.save());
            if seed % 4 == 0 {
                play_out(&mut reload(&referee), seed, |_| ());
            }
            assert!(referee.undo());
        }
        is_the_same(&referee, &away);
    }
}

pub fn a_latecomer_gets_a_seat_and_a_part<G: Game>() {
    let (mut came, mut seated, mut called, mut calls_anybody) = (false, false, false, false);
    for (before, seed) in phases::<G>().iter().zip(0..) {
        let (mut referee, seats) = (before.clone(), before.setup().players.len());
        calls_anybody |= Seat::all(seats).any(|seat| is_called(before, seat));
        let has_room = G::META.seats.contains(&(seats + 1));
        assert_eq!(referee.arrive(Player::named("Late")).is_ok(), has_room);
        if !has_room {
            continue;
        }
        assert_eq!(referee.check(), Ok(()), "{}", referee.save());
        assert!(G::META.joining != Joining::NextRound || referee.latecomers().is_empty(), "{}", referee.save());
        let mut played = reload(&referee);
        // A deal that takes them in shows them cards.
        if referee.undo() {
            is_the_same(&referee, before);
        } else {
            assert!(G::META.joining == Joining::NextDeal && referee.latecomers().is_empty(), "{}", before.save());
        }
        if seed % 3 == 0 {
            play_out(&mut played, seed, |now| called |= is_called(now, Seat(seats as u8)));
            let rematch = played.rematch().expect("the game is over");
            assert_eq!((rematch.players.len(), rematch.players[seats].name.as_str()), (seats + 1, "Late"));
            assert!(rematch.series.iter().all(|outcome| outcome.places.len() == seats + 1));
            (came, seated) = (true, seated || played.latecomers().is_empty());
        }
    }
    assert!(came || G::META.seats.start() == G::META.seats.end(), "no latecomer was tried");
    assert!(!seated || G::META.joining != Joining::NextGame, "the rules seat latecomers, and `Meta` denies it");
    // Where the table speaks for everybody, as in Tower, no prompt shows whose turn it is.
    assert!(seated == called || !calls_anybody, "a latecomer who gets a seat gets a part");
}

/// A position for each phase that random games reach, at each preset's smallest tables and at some others. Two
/// positions are of one phase if they put the same kinds of prompt, and offer the same kinds of move.
fn phases<G: Game>() -> Vec<Referee<G>> {
    static SAVES: PerGame<Vec<String>> = PerGame::empty();
    let saves = SAVES.get(G::META.id, save_each_phase::<G>);
    saves.iter().map(|save| Referee::load(save).expect("a fresh save loads")).collect()
}

fn save_each_phase<G: Game>() -> Vec<String> {
    let small = presets::<G>().into_iter().flat_map(|preset| seatings::<G>(&preset).into_iter().take(2));
    let others = some_tables::<G>(6).into_iter().map(|(setup, _)| setup).filter(|setup| setup.players.len() <= 12);
    let tables: Vec<Setup> = small.chain(others).collect();
    let mut saves = Vec::new();
    for (setup, seed) in tables.iter().zip(0..) {
        let mut seen = Vec::new();
        play_out(&mut deal::<G>(setup, seed), seed, |referee| {
            let phase = phase(referee);
            if !is_over(referee) && !seen.contains(&phase) {
                seen.push(phase);
                saves.push(referee.save());
            }
        });
    }
    saves
}

fn phase<G: Game>(referee: &Referee<G>) -> impl PartialEq + use<G> {
    let waiting = referee.waiting();
    let first = waiting.prompts().first();
    let actions = first.iter().flat_map(|prompt| G::actions(&referee.view(prompt.actor())));
    let moves: HashSet<_> = actions.map(|action| discriminant(&action)).collect();
    let prompt = first.map(|prompt| (discriminant(&prompt.kind), discriminant(&prompt.screen)));
    (prompt, moves, waiting.deadline().is_some(), waiting.request().is_some())
}

fn is_called<G: Game>(referee: &Referee<G>, seat: Seat) -> bool {
    let waiting = referee.waiting();
    waiting.prompts().iter().any(|prompt| prompt.seat == Some(seat) || prompt.screen == Viewer::AllBut(seat))
}

fn is_as_foretold<G: Game>(before: &Referee<G>, after: &Referee<G>, seat: Seat, departure: Departure) {
    let context = || format!("{seat:?}, {departure:?} in {}", before.save());
    let may_end = departure == Departure { effect: Effect::Eliminated, reveals: true };
    assert!(may_end || is_over(after) == (departure.effect == Effect::GameEnds), "a wrong end: {}", context());
    assert!(after.told(Viewer::Table) > before.told(Viewer::Table), "the table isn't told: {}", context());
    assert!(!departure.reveals || !after.can_undo(), "a shown secret can be undone: {}", context());
    assert_eq!((after.left(), after.departure(seat)), (vec![seat], None), "{}", context());
}

fn ends_without<G: Game>(mut referee: Referee<G>, seat: Seat, seed: u64) {
    let has_bot = referee.setup().players[seat.index()].bot.is_some();
    play_out(&mut referee, seed, |now| assert!(has_bot || !is_called(now, seat), "{seat:?} left {}", now.save()));
}

/// Otherwise leaving and undoing it would be a way to ask the rules a question.
fn shows_no_secret<G: Game>(referee: &Referee<G>, seat: Seat) {
    let seen = |seed: Option<u64>| {
        let mut world = referee.clone();
        seed.into_iter().for_each(|seed| world.scramble(Viewer::Table, seed));
        let told = world.told(Viewer::Table);
        accept(&mut world, &Input::Leave(seat));
        let news: Vec<_> = world.told_since(Viewer::Table, told).cloned().collect();
        (world.view(Viewer::Table), world.waiting(), news, world.can_undo())
    };
    let real = seen(None);
    (0..2).for_each(|seed| assert_eq!(seen(Some(seed)), real, "{seat:?} leaving tells a secret: {}", referee.save()));
}

/// The same match but for how far back undo reaches, as a step may have pushed the oldest out.
fn is_the_same<G: Game>(undone: &Referee<G>, before: &Referee<G>) {
    assert_eq!(undone.check(), Ok(()));
    for viewer in viewers(before) {
        assert_eq!(undone.view(viewer), before.view(viewer));
    }
    let [undone, before] = [undone, before].map(|referee| save_as_json(referee)["match"].take());
    for field in ["setup", "state", "rng", "left", "latecomers"] {
        assert_eq!(undone[field], before[field], "{field}");
    }
}
