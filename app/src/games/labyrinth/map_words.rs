//! A whole map in words: its cells, what it lacks, and what is wrong with its file.

use engine::games::labyrinth::{BadFile, BadMap, Cell, Dir, Goal, Ground, Lack, Map, MapFile, Side};

use super::ink::prize_sprite;
use super::words::{cell, describe, dir, terrain};

/// How many cells a fault lists by name.
const CELLS_NAMED: usize = 4;

/// A cell of the editor, for a screen reader.
pub fn square(map: &Map, at: Cell) -> String {
    let edge = |dir| match map.side(at, dir) {
        Side::Open => map.beside(at, dir).is_none().then_some("exit"),
        Side::Wall => Some("wall"),
        Side::Door => Some("door"),
    };
    let detail = match map.ground(at) {
        Ground::River(flow) => flow.map(dir),
        Ground::Pit(number) => Some(number.to_string()),
        _ => None,
    };
    let prize = map.prize(at).map(|prize| t!("labyrinth-brush", brush = prize_sprite(prize)));
    format!("{}: {}", cell(at), describe([Some(terrain(map.ground(at).terrain())), detail, prize], Dir::ALL.map(edge)))
}

pub fn legend() -> [(&'static str, String); 6] {
    ["treasure", "fake", "arsenal", "hospital", "river", "pit"]
        .map(|sprite| (sprite, t!("labyrinth-brush", brush = sprite)))
}

pub fn verdict(map: &Map) -> &'static str {
    match (map.is_playable(), map.lacks().is_empty()) {
        (false, _) => "unfinished",
        (true, false) => "unfair",
        (true, true) => "fair",
    }
}

pub fn lack(lack: Lack) -> String {
    let goal = |goal: Goal| ["treasure", "exit", "arsenal", "hospital"][goal as usize];
    let count = lack.cells().iter().count();
    let mut cells = lack.cells().iter().take(CELLS_NAMED).map(cell).collect::<Vec<_>>().join(", ");
    if count > CELLS_NAMED {
        cells = t!("labyrinth-more-cells", cells = cells, count = count - CELLS_NAMED);
    }
    match lack {
        Lack::Missing(missing) => t!("labyrinth-lack-missing", goal = goal(missing)),
        Lack::CutOff(from, _) => t!("labyrinth-lack-cut-off", goal = goal(from), cells = cells),
        Lack::SpareExits(_) => t!("labyrinth-lack-spare-exits", cells = cells),
        Lack::HospitalByArsenal(_) => t!("labyrinth-lack-hospital-by-arsenal", cells = cells),
        Lack::LonePit(_) => t!("labyrinth-lack-lone-pit", cells = cells),
    }
}

pub fn bad_file(bad: BadFile) -> String {
    match bad {
        BadFile::Empty => t!("labyrinth-file-empty"),
        BadFile::TooLarge => t!("labyrinth-file-too-large", most = MapFile::MOST_BYTES / 1024),
        BadFile::NotAMap => t!("labyrinth-file-not-a-map"),
        BadFile::Damaged(line) => t!("labyrinth-file-damaged", line = line),
        BadFile::Field(field) => t!("labyrinth-file-field", field = field),
        BadFile::Newer => t!("labyrinth-file-newer"),
        BadFile::Map(BadMap::Size(rows)) => t!("labyrinth-file-size", rows = rows),
        BadFile::Map(BadMap::Ragged(row)) => t!("labyrinth-file-ragged", row = row),
        BadFile::Map(BadMap::Sign(row, column)) => t!("labyrinth-file-sign", row = row, column = column),
        BadFile::Map(BadMap::River(at)) => t!("labyrinth-file-river", cell = cell(at)),
        BadFile::Map(BadMap::TwinPits(number)) => t!("labyrinth-file-twin-pits", number = number),
        BadFile::Map(BadMap::TwoTreasures) => t!("labyrinth-file-two-treasures"),
    }
}
