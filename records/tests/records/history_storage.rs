//! The history's two records: their size, their claim on the room, and their frozen samples.

use engine::{Best, HighlightKind, Rng, Seat};
use rand::{RngExt, SeedableRng};
use records::backup;
use records::history::{self, EARLIER, History, KEYS, LATEST, Played};
use records::roster::Roster;
use records::saves;
use records::storage::quarantine::Reason;
use records::storage::{RESERVE, Trouble};

use crate::history::{HOUR, finished, hours, play, played_at};
use crate::phone::{DURAK, Phone, START, durak_save};
use crate::{company, sample, show};

fn frozen_samples() -> [String; 2] {
    ["earlier", "latest"].map(|part| String::from_utf8_lossy(&sample(&format!("v1-history-{part}.json"))).trim().into())
}

fn evenings(phone: &Phone) -> Vec<Vec<u64>> {
    hours(History::load(&phone.reopened().storage).evenings())
}

#[test]
fn a_year_of_play_takes_under_500_kb_and_its_last_evening_a_fiftieth_of_that() {
    let (phone, rng) = (Phone::with(&[]), &mut Rng::seed_from_u64(1));
    let people = company(&(0..30).map(|number| format!("Александра{number} ")).collect::<String>(), 1).seated;
    // Tables of two to twelve, with the longest id of any game and two highlights, one of them with a word.
    let mut game = |number: u64| {
        let (size, first) = (rng.random_range(2..=12), rng.random_range(0..18));
        let mut ending = finished(people[first..first + size].to_vec(), &[0], &[1], rng.random());
        let highlight = |kind, word| HighlightKind::new(kind, Best::Most).of_best(&[(Seat(1), 120, word)]);
        ending.highlights =
            [highlight("drawing", "велосипедист"), highlight("vigilance", "")].into_iter().flatten().collect();
        let at = START + number / 6 * 26 * HOUR + number % 6 * HOUR / 2;
        Played::new("swedish-chess", ending, at - HOUR / 3, at)
    };
    let year: Vec<Played> = (0..1999).map(&mut game).collect();
    History::change(&phone.storage, year[1998].id.at, &mut |history| {
        year.iter().for_each(|played| _ = history.undelete(played.clone()));
    });
    let earlier = phone.stored(EARLIER);
    History::record(&phone.storage, game(1999));
    assert!(phone.stored(EARLIER) == earlier, "a game in mid-evening leaves the large record alone");

    assert_eq!(History::load(&phone.storage).games().len(), 2000);
    let [earlier, latest] = KEYS.map(|key| phone.stored(key).unwrap().len());
    println!("{earlier} and {latest} bytes");
    assert!(earlier + latest < 500_000 && latest < 10_000, "{earlier} and {latest} bytes");
}

#[test]
fn the_history_leaves_the_reserve_to_games_and_takes_the_room_of_past_ones() {
    let phone = played_at(&[0]);
    phone.storage.set("finished:durak:1", Some(&durak_save("Anna Boris")));
    phone.disk.leave_free(RESERVE + 10);
    play(&phone, 1);
    assert_eq!((phone.storage.health().trouble, evenings(&phone)), (Some(Trouble::Full), vec![vec![0]]));
    assert_eq!(History::latest(&phone.storage).games().len(), 2, "it waits in memory");

    saves::free_space(&phone.storage);
    assert_eq!((phone.stored("finished:durak:1"), evenings(&phone)), (None, vec![vec![0, 1]]));
    phone.disk.leave_free(RESERVE);
    play(&phone, 2);
    assert!(phone.storage.set(DURAK, Some(&"x".repeat(RESERVE - 1000))) && phone.storage.set("players", Some("Anna")));
}

#[test]
fn an_evening_that_has_no_room_among_the_earlier_ones_stays_where_it_was() {
    let phone = played_at(&[0, 1, 2, 3]);
    phone.disk.leave_free(RESERVE);
    play(&phone, 24);
    assert_eq!(evenings(&phone), [[0, 1, 2, 3]]);
    phone.disk.leave_free(2 * RESERVE);
    play(&phone, 25);
    assert_eq!(evenings(&phone), [vec![0, 1, 2, 3], vec![24, 25]]);
}

#[test]
fn an_evening_that_has_no_room_to_be_the_last_again_stays_among_the_earlier_ones() {
    let phone = played_at(&[0, 1, 24]);
    let last = History::load(&phone.storage).games()[2].id;
    phone.disk.leave_free(0);
    History::change(&phone.storage, last.at, &mut |history| history.delete(last));
    assert_eq!(evenings(&phone)[0], [0, 1]);
    phone.disk.leave_free(2 * RESERVE);
    play(&phone, 25);
    assert_eq!((evenings(&phone), phone.storage.health().trouble), (vec![vec![0, 1], vec![25]], None));
}

#[test]
fn a_clock_that_is_put_back_on_a_full_phone_loses_no_evening() {
    let phone = played_at(&[24, 25, 48]);
    phone.disk.leave_free(0);
    play(&phone, 0);
    assert_eq!(evenings(&phone), [vec![24, 25], vec![48]]);
}

#[test]
fn undoing_a_restore_after_another_game_loses_none_of_the_phones_own() {
    let (mut phone, other) = (played_at(&[0]), played_at(&[24, 48]));
    phone.now += 48 * HOUR;
    let backup = other.saves().back_up("2027-01-17".into(), |_, _| Ok(()));
    let changes = phone.saves().plan_restore(&backup, |_, _| Ok(())).unwrap();
    assert!(backup::restore(&phone.storage, &changes));
    assert_eq!(evenings(&phone), [[0], [24], [48]]);
    play(&phone, 49);
    backup::undo(&phone.storage, &changes);
    assert_eq!(evenings(&phone), [vec![0], vec![48, 49]]);
}

#[test]
fn the_frozen_history_opens_whole_and_is_written_back_with_only_its_sum_of_games_against_bots_added() {
    let [earlier, latest] = frozen_samples();
    let phone = Phone::with(&[(EARLIER, &earlier), (LATEST, &latest)]);
    let history = History::change(&phone.storage, START, &mut |_| ());
    let [written, summed] = KEYS.map(|key| phone.stored(key).unwrap());
    assert_eq!([written, format!("{}}}}}", summed.split_once(r#","against_bots":"#).unwrap().0)], [earlier, latest]);
    assert_eq!([history.games().len(), history.evenings().len(), history.outings().len()], [4, 3, 2]);
    assert_eq!(history.games()[1].highlights[0].word, "енот");
    let standings = history::standings(&Roster::default(), history.games());
    assert_eq!(show(standings.iter().map(|standing| &standing.player)), "Аня ? Boris");
    assert_eq!(standings.iter().map(|standing| standing.points).collect::<Vec<_>>(), [20, 20, 15]);
}

#[test]
fn a_history_that_the_app_could_not_have_written_is_set_aside_and_refused_in_a_backup() {
    let [_, good] = frozen_samples();
    for (from, to) in [
        (r#"[2,2,"b"]"#, r#"[3,2,"b"]"#),
        (r#""fall",[0]"#, r#""fall",[3]"#),
        (r#"[[0,1,"x"],[1,2,"l"]]"#, "[]"),
        ("1767119400000", "18446744073709551615"),
        ("1767119400000", "1"),
        (r#"["durak",[0,1]]"#, r#"["durak",[9]]"#),
        (r#""trips":[]"#, r#""trips":[],"decisions":[[1,"end",18446744073709551615,1]]"#),
        (r#""trips":[]"#, r#""trips":[],"decisions":[[2,"join",1,2],[1,"split",1,2]]"#),
        ("Boris", &"B".repeat(41)),
    ] {
        let bad = good.replace(from, to);
        let phone = Phone::with(&[(LATEST, &bad)]);
        assert_eq!(History::load(&phone.storage), History::default(), "{to}");
        assert_eq!(phone.quarantined(), [bad.as_str()]);
        let backup = backup::Backup { made: "2027-01-17".into(), records: [(LATEST.into(), bad)].into() };
        assert_eq!(phone.saves().plan_restore(&backup, |_, _| Ok(())), Err((LATEST.into(), Reason::Damaged)));
    }
}
