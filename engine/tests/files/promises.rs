//! What the loaders promise of any bytes at all. The fuzz targets hold them to the same.

use engine::files::backup::{Backup, Problem};
use engine::files::{encoding, list};
use engine::games::labyrinth::MapFile;
use engine::kit::lists;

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

/// No panic; and whatever is imported survives the editor and each export unchanged, with no formula
/// in the CSV. Returns how many of the ways to read it worked.
pub fn of_a_list(file: &[u8]) -> usize {
    let _ = encoding::label(file);
    let (text, mut read) = (String::from_utf8_lossy(file), 0);
    for pack in ["words", "charades", "situations", "training"] {
        let imported = ["a.txt", "a.csv"].map(|name| list::import(pack, name, &text).map(|imported| imported.items));
        for items in imported.into_iter().chain([lists::read(pack, &text)]).flatten() {
            read += 1;
            let again = |name, file: &str| list::import(pack, name, file).map(|imported| imported.items);
            assert_eq!(lists::read(pack, &lists::write(pack, &items)).as_ref(), Ok(&items), "{pack}: {text:?}");
            assert_eq!(again("a.txt", &list::as_text(pack, &items)).as_ref(), Ok(&items), "{pack}: {text:?}");
            for separator in [",", ";"] {
                let csv = list::as_csv(pack, &items, separator);
                assert_eq!(again("a.csv", &csv).as_ref(), Ok(&items), "{pack}: {csv:?}");
                let mut cells = csv.split([',', ';', '\n']).map(|cell| cell.strip_prefix('"').unwrap_or(cell));
                assert!(!cells.any(|cell| cell.starts_with(['=', '+', '-', '@'])), "{csv:?}");
            }
        }
    }
    read
}
