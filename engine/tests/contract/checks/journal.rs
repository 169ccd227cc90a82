//! A game that has replays can be played again from its journal, and can do without it.

use engine::{
    Game, Glance, Input, Journal, OptionValue, Player, Referee, Replay, Rng, Seat, Viewer, without_keepsakes,
};
use rand::RngExt;

use crate::driver::{deal, is_over, play_out, reload, save_as_json, seeded, some_tables, step};
use crate::garble::garble;

pub fn a_journal_replays_to_its_snapshot<G: Game>() {
    let mut replayed = 0;
    for (setup, seed) in some_tables::<G>(4) {
        let (mut referee, mut rng, mut moves) = (deal::<G>(&setup, seed), seeded(seed), 0);
        while !is_over(&referee) {
            assert!(referee.journal().is_none(), "the journal is out of reach during play");
            moves += 1;
            if rng.random_range(0..moves + 40) < 10 {
                interrupt(&mut referee, &mut rng);
            }
            step(&mut referee, &mut rng);
        }
        let finished = reload(&referee);
        // Random play may outlast a journal.
        let Some(journal) = finished.journal() else { continue };
        let replay = Replay::of(&finished).unwrap_or_else(|| panic!("it doesn't replay: {}", finished.save()));
        let (glance, facts) =
            (Glance::at(&finished.save()).expect("a glance"), finished.finished().expect("it is over"));
        assert_eq!((glance.setup, glance.deal, glance.has_journal), (facts.setup, facts.deal, true));
        let end = replay.at(journal.len());
        assert_eq!((end.setup(), end.left()), (finished.setup(), finished.left()));
        assert!(end.history(Viewer::Host).eq(finished.history(Viewer::Host)) || journal.len() > 100);

        let (middle, sent) = (journal.len() / 2, Journal::parse(&journal.to_text()).expect("its text is read"));
        assert_eq!(Referee::<G>::after(&sent, middle).map(|there| there.save()), Some(replay.at(middle).save()));
        replayed += 1;
    }
    assert_eq!(replayed > 0, G::META.replays);
}

pub fn a_damaged_journal_costs_only_the_replay<G: Game>() {
    if !G::META.replays {
        return;
    }
    let (setup, seed) = &some_tables::<G>(1)[0];
    let mut referee = deal::<G>(setup, *seed);
    play_out(&mut referee, *seed, |_| {});
    let (mut save, mut rng) = (save_as_json(&referee), seeded(1));
    let text = save["journal"]["keepsake"].as_str().expect("the save has a journal").to_owned();
    let cut_short = text[..text.rfind(';').expect("a journal has parts")].to_owned();

    let garbled = (0..6).map(|_| (String::from_utf8_lossy(&garble(text.as_bytes(), &mut rng)).into_owned(), false));
    for (damaged, is_hopeless) in garbled.chain([(cut_short, true), (String::new(), G::EXTRAS.recall.is_none())]) {
        save["journal"]["keepsake"] = damaged.into();
        let loaded = Referee::<G>::load(&save.to_string()).expect("the save loads");
        assert_eq!((loaded.view(Viewer::Table), loaded.waiting()), (referee.view(Viewer::Table), referee.waiting()));
        assert!(Replay::of(&loaded).is_none() || !is_hopeless);
    }
    save["journal"] = 7.into();
    assert!(Referee::<G>::load(&save.to_string()).is_ok());
    assert!(Referee::<G>::load(&without_keepsakes(&referee.save())).is_ok_and(|light| light.journal().is_none()));
}

pub fn a_game_that_recalls_its_moves_replays_without_a_journal<G: Game>() {
    if G::EXTRAS.recall.is_none() {
        return;
    }
    for (setup, seed) in some_tables::<G>(4) {
        let mut referee = deal::<G>(&setup, seed);
        play_out(&mut referee, seed, |_| {});
        let bare = Referee::<G>::load(&without_keepsakes(&referee.save())).expect("the save loads");
        let Some(replay) = Replay::of(&bare) else {
            assert_eq!(setup.options.get("forest"), Some(&OptionValue::ON), "only chance can't be recalled");
            continue;
        };
        assert_eq!((replay.at(0).waiting().outcome(), replay.at(usize::MAX).waiting()), (None, referee.waiting()));
    }
}

/// One of the things that happen to a match besides its moves. Many are refused.
fn interrupt<G: Game>(referee: &mut Referee<G>, rng: &mut Rng) {
    let seat = Seat(rng.random_range(0..referee.setup().players.len()) as u8);
    match rng.random_range(0..7) {
        0 => drop(referee.apply(Input::Leave(seat))),
        1 => drop(referee.come_back(seat)),
        2 => drop(referee.arrive(Player::named("Late"))),
        3 => referee.stop_waiting(0),
        4 => *referee = reload(referee),
        _ => _ = referee.undo(),
    }
}
