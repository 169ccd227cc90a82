//! What the backups' reader promises of any bytes at all. The fuzz target holds it to the same.

use records::backup::{Backup, Problem};

/// No panic; and whatever is read can be written and read again. Returns whether it was read.
pub fn of_a_backup(file: &[u8]) -> bool {
    let Ok(backup) = Backup::read(file) else { return false };
    match backup.clone().write() {
        Ok(again) => assert_eq!(Backup::read(again.as_bytes()), Ok(backup)),
        Err(problem) => assert_eq!(problem, Problem::TooBig),
    }
    true
}
