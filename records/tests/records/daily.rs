//! The daily challenge's dates, tries and streak.

use records::daily::{self, Daily, Day, KEY, Score};
use records::merge::Records;
use records::storage::quarantine::Reason;

use crate::phone::Phone;
use crate::{restored, sample};

const NEW_YEAR: u32 = 20_819;

fn solving(days: impl IntoIterator<Item = u32>) -> Phone {
    let phone = Phone::with(&[]);
    days.into_iter().for_each(|day| _ = Daily::note_solved(&phone.storage, Day(NEW_YEAR + day), 2, None));
    phone
}

fn streak(phone: &Phone, today: i32) -> usize {
    Daily::load(&phone.reopened().storage).streak(Day(NEW_YEAR.saturating_add_signed(today)))
}

fn records(phone: &Phone) -> Records {
    phone.saves().back_up("2027-01-17".into(), |_, _| Ok(())).records
}

#[test]
fn days_and_dates_agree_through_leap_years() {
    let known =
        [("1970-01-01", 0, 3), ("2000-02-29", 11_016, 1), ("2027-01-01", NEW_YEAR, 4), ("2100-03-01", 47_541, 0)];
    for (text, number, weekday) in known {
        assert_eq!((Day::parse(text), Day(number).weekday()), (Some(Day(number)), weekday));
    }
    assert!((0..50_000).step_by(7).map(Day).all(|day| Day::parse(&day.to_string()) == Some(day)));
    assert_eq!(Day(NEW_YEAR + 40).month(), NEW_YEAR + 31..NEW_YEAR + 59);
    for text in
        ["", "2027-02-29", "2100-02-29", "2027-13-01", "2027-01-00", "1969-12-31", "2027-01-01-1", "99999-01-01"]
    {
        assert_eq!(Day::parse(text), None, "{text}");
    }
}

#[test]
fn a_streak_lasts_through_the_next_day_and_a_missed_day_can_be_made_up() {
    let phone = solving([0, 1, 2, 4]);
    assert_eq!([4, 5, 6].map(|today| streak(&phone, today)), [1, 1, 0]);
    Daily::note_try(&phone.storage, Day(NEW_YEAR + 3));
    assert_eq!(streak(&phone, 5), 1, "a try isn't enough");
    Daily::note_solved(&phone.storage, Day(NEW_YEAR + 3), 2, None);
    assert_eq!([4, 5, 6].map(|today| streak(&phone, today)), [5, 5, 0]);
    assert_eq!(Daily::load(&phone.storage).best_streak(), 5);
}

#[test]
fn a_wrong_clock_loses_no_streak() {
    for wrong in [-(NEW_YEAR as i32), -400, -3, 2, 9, 4000] {
        let phone = solving(0..5);
        if wrong < 5 {
            assert_eq!(streak(&phone, wrong), 5, "it shows even while the clock is behind");
        }
        // Whatever challenge the wrong date gives is played too.
        let day = Day(NEW_YEAR.saturating_add_signed(wrong));
        Daily::note_try(&phone.storage, day);
        Daily::note_solved(&phone.storage, day, 2, None);
        assert_eq!(streak(&phone, 5), 5, "{wrong}");
        Daily::note_solved(&phone.storage, Day(NEW_YEAR + 5), 2, None);
        assert_eq!(streak(&phone, 5), 6, "{wrong}");
    }
}

#[test]
fn tries_are_counted_until_the_first_solution() {
    let (storage, day) = (&Phone::with(&[]).storage, Day(NEW_YEAR));
    assert_eq!([(); 2].map(|()| Daily::note_try(storage, day).tries), [1, 2]);
    let first = Daily::note_solved(storage, day, 31, Some(24));
    assert_eq!(first, Score { tries: 2, moves: Some(31), par: Some(24) });
    assert_eq!([Daily::note_try(storage, day), Daily::note_solved(storage, day, 12, Some(24))], [first; 2]);
}

#[test]
fn merging_joins_two_phones_days_into_one_streak() {
    let (here, there) = (solving([0, 1, 3]), solving([2, 4]));
    Daily::note_solved(&there.storage, Day(NEW_YEAR), 9, None);
    Daily::note_try(&here.storage, Day(NEW_YEAR + 2));
    Daily::note_try(&there.storage, Day(NEW_YEAR + 3));
    let merged = Daily::load(&Phone::holding(&restored(&records(&here), &records(&there))).storage);
    assert_eq!((merged.streak(Day(NEW_YEAR + 5)), merged.score(Day(NEW_YEAR)).moves), (5, Some(2)));
}

#[test]
fn the_frozen_record_opens_and_one_out_of_order_is_set_aside_and_refused_in_a_backup() {
    let good = String::from_utf8(sample("v1-daily.json")).unwrap();
    let daily = Daily::load(&Phone::with(&[(KEY, &good)]).storage);
    assert_eq!(daily.solved(), [Day(NEW_YEAR), Day(NEW_YEAR + 1)]);
    assert_eq!([0, 1, 2].map(|day| daily.score(Day(NEW_YEAR + day)).tries), [2, 1, 3]);
    for bad in [good.replace("20819", "20830"), good.replace("20821", "4294967295")] {
        let phone = Phone::with(&[(KEY, &bad)]);
        assert_eq!((Daily::load(&phone.storage), phone.quarantined()), (Daily::default(), vec![bad.clone()]));
        let backup = records::backup::Backup { made: "2027-01-17".into(), records: [(KEY.into(), bad)].into() };
        assert_eq!(phone.saves().plan_restore(&backup, |_, _| Ok(())), Err((KEY.into(), Reason::Damaged)));
    }
}

#[test]
fn only_a_few_tries_stay_under_way_and_the_one_just_begun_is_among_them() {
    let storage = &Phone::with(&[]).storage;
    (1..=9).chain([0]).for_each(|day| daily::store_try(storage, Day(NEW_YEAR + day), "a save"));
    let kept = (0..=9).filter(|day| storage.get(&daily::try_key(Day(NEW_YEAR + day))).is_some());
    assert_eq!(kept.collect::<Vec<_>>(), [0, 4, 5, 6, 7, 8, 9]);
}
