//! A date, with no time and no time zone.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A day, counted from 1 January 1970. It is written as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

const FIRST_YEAR: u32 = 1970;
const LAST_YEAR: u32 = 9999;

impl Day {
    /// The day with this date, if there is one from 1970 to 9999. Months and days count from 1.
    pub fn of(year: u32, month: u32, day: u32) -> Option<Day> {
        let is_date = (FIRST_YEAR..=LAST_YEAR).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        is_date.then(|| Day(new_year(year) + (1..month).map(|month| days_in(year, month)).sum::<u32>() + day - 1))
    }

    /// Reads what `to_string` writes.
    pub fn parse(text: &str) -> Option<Day> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse().ok());
        Day::of(parts.next()??, parts.next()??, parts.next()??)
    }

    /// Its year, month and day of the month.
    pub fn date(self) -> (u32, u32, u32) {
        let mut year = FIRST_YEAR + self.0 / 365;
        while new_year(year) > self.0 {
            year -= 1;
        }
        let (mut month, mut rest) = (1, self.0 - new_year(year));
        while rest >= days_in(year, month) {
            (month, rest) = (month + 1, rest - days_in(year, month));
        }
        (year, month, rest + 1)
    }

    /// 0 is Monday.
    pub fn weekday(self) -> u32 {
        (self.0 + 3) % 7
    }

    /// The numbers of all the days in its month.
    pub fn month(self) -> std::ops::Range<u32> {
        let (year, month, day) = self.date();
        let first = self.0 + 1 - day;
        first..first + days_in(year, month)
    }

    pub(super) fn is_valid(self) -> bool {
        self.0 < new_year(LAST_YEAR + 1)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.date();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

fn leap_years_to(year: u32) -> u32 {
    year / 4 - year / 100 + year / 400
}

fn new_year(year: u32) -> u32 {
    (year - FIRST_YEAR) * 365 + leap_years_to(year - 1) - leap_years_to(FIRST_YEAR - 1)
}

fn days_in(year: u32, month: u32) -> u32 {
    match month {
        2 => 28 + leap_years_to(year) - leap_years_to(year - 1),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
