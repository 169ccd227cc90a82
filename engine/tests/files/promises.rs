//! What the loaders promise of any bytes at all. The fuzz targets hold them to the same.

use engine::files::backup::{Backup, Problem};
use engine::games::labyrinth::MapFile;

/// No panic; and whatever is read can be judged, written and read again. Returns whether it was read.
pub fn of_a_map(file: &[u8]) -> bool {
    let Ok(read) = MapFile::read(file) else { return false };
    if read.map.is_playable() {
        read.map.longest_way_to_hospital();
    }
    assert_eq!(MapFile::read(read.write().as_bytes()), Ok(read));
    true
}

/// No panic; and whatever is read can be written and read again. Returns whether it was read.
pub fn of_a_backup(file: &[u8]) -> bool {
    let Ok(backup) = Backup::read(file) else { return false };
    match backup.clone().write() {
        Ok(again) => assert_eq!(Backup::read(again.as_bytes()), Ok(backup)),
        Err(problem) => assert_eq!(problem, Problem::TooBig),
    }
    true
}
