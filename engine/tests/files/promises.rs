//! What the maps' reader promises of any bytes at all. The fuzz target holds it to the same.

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
