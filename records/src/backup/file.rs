//! Everything that the app stores, as one file. Records travel as the text that was stored, so a kind
//! that this release has never heard of is carried whole.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::limits::MEGABYTE;

/// The most characters that any browser lets a site store.
pub const MOST_STORED: usize = 5 * MEGABYTE;
/// The most bytes in a backup. A stored character takes up to six, so all that can be stored fits.
pub const LARGEST: usize = 6 * MOST_STORED + 2 * MEGABYTE;

const FORMAT: u64 = 1;
/// What a backup says that it is. The key sorts first, so even a file that was cut short has it.
const MARK: &str = "igroteka-backup";

/// The contents of a backup file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    /// The day it was made, as `2026-12-25`.
    pub made: String,
    /// Each stored text, by its key.
    pub records: BTreeMap<String, String>,
}

/// Why a file can't be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// It is over [`LARGEST`].
    TooBig,
    /// It is some other kind of file.
    Foreign,
    /// It is cut short, or wrongly shaped.
    Damaged,
    /// A later release wrote it.
    Newer,
}

impl Backup {
    /// The file, unless it would be too big to restore.
    pub fn write(self) -> Result<String, Problem> {
        let mut file = json!({ "app": MARK, "format": FORMAT, "made": self.made, "records": {} });
        for (key, text) in self.records {
            file["records"][key] = text.into();
        }
        Some(file.to_string()).filter(|file| file.len() <= LARGEST).ok_or(Problem::TooBig)
    }

    /// Opens what [`Backup::write`] wrote, in this release or an earlier one.
    pub fn read(file: &[u8]) -> Result<Backup, Problem> {
        if file.len() > LARGEST {
            return Err(Problem::TooBig);
        }
        let ours = file.windows(MARK.len()).any(|window| window == MARK.as_bytes());
        let unreadable = if ours { Problem::Damaged } else { Problem::Foreign };
        // An editor that has only opened and saved the file may have added a byte order mark.
        let text = str::from_utf8(file).map_err(|_| unreadable)?.trim_start_matches('\u{feff}');
        let file: Value = serde_json::from_str(text).map_err(|_| unreadable)?;
        match file["format"].as_u64() {
            _ if file["app"] != MARK => Err(Problem::Foreign),
            Some(FORMAT) => Backup::from_json(&file).ok_or(Problem::Damaged),
            Some(later) if later > FORMAT => Err(Problem::Newer),
            _ => Err(Problem::Damaged),
        }
    }

    fn from_json(file: &Value) -> Option<Backup> {
        let is_day = |made: &&str| made.len() == 10 && made.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
        let mut backup = Backup { made: file["made"].as_str().filter(is_day)?.into(), ..Backup::default() };
        for (key, text) in file["records"].as_object()? {
            backup.records.insert(key.clone(), text.as_str()?.into());
        }
        Some(backup)
    }
}
