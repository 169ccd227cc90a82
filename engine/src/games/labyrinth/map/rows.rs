//! A map drawn in text, for files, saves and tests. `docs/files.md` has the key.

use std::fmt;

use super::{Cell, Dir, Ground, LARGEST, Map, Prize, SMALLEST, Side, Square};

const GROUNDS: [(char, Ground); 11] = [
    ('.', Ground::Plain),
    ('A', Ground::Arsenal),
    ('H', Ground::Hospital),
    ('F', Ground::Forest),
    ('M', Ground::Hill),
    ('T', Ground::Tick),
    ('~', Ground::River(None)),
    ('^', Ground::River(Some(Dir::Up))),
    ('>', Ground::River(Some(Dir::Right))),
    ('v', Ground::River(Some(Dir::Down))),
    ('<', Ground::River(Some(Dir::Left))),
];
const PRIZES: [(char, Option<Prize>); 3] = [(' ', None), ('$', Some(Prize::True)), ('?', Some(Prize::False))];
const ACROSS: [(char, Side); 3] = [(' ', Side::Open), ('-', Side::Wall), ('=', Side::Door)];
const UPRIGHT: [(char, Side); 3] = [(' ', Side::Open), ('|', Side::Wall), (':', Side::Door)];

/// Why some rows aren't a map. Rows and columns are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMap {
    /// No grid from 3×3 to 10×10 has this many rows.
    #[error("no map has {0} rows")]
    Size(usize),
    /// This row is too long or too short.
    #[error("row {0} has the wrong length")]
    Ragged(usize),
    /// The sign in this row and column means nothing there.
    #[error("row {0} has a stray sign in column {1}")]
    Sign(usize, usize),
    /// The river on this cell runs into a wall, on to dry land or in a ring.
    #[error("the river at {0:?} reaches no mouth")]
    River(Cell),
    /// Two pits have this number.
    #[error("two pits are numbered {0}")]
    TwinPits(u8),
    /// More than one treasure is true.
    #[error("two treasures are true")]
    TwoTreasures,
}

impl Map {
    /// The drawing: a row of walls, a row of cells, and so on down to the last row of walls.
    pub fn rows(&self) -> Vec<String> {
        let size = usize::from(self.size);
        let mut signs = vec![vec!['+'; 3 * size + 1]; 2 * size + 1];
        for cell in self.cells() {
            let (row, column) = corner(cell);
            let Square { ground, prize, sides: [up, right, down, left] } = self.squares[cell.index()];
            let ground = match ground {
                Ground::Pit(number) => char::from(b'0' + number),
                ground => sign(&GROUNDS, ground),
            };
            signs[row][column + 1..column + 3].fill(sign(&ACROSS, up));
            signs[row + 2][column + 1..column + 3].fill(sign(&ACROSS, down));
            let middle = [sign(&UPRIGHT, left), ground, sign(&PRIZES, prize), sign(&UPRIGHT, right)];
            signs[row + 1][column..column + 4].copy_from_slice(&middle);
        }
        signs.into_iter().map(String::from_iter).collect()
    }

    /// Reads what [`Map::rows`] drew.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Map, BadMap> {
        read(rows.iter().map(|row| row.as_ref().chars().collect()).collect())
    }

    /// Whether the river that passes `cell` gets to a mouth.
    pub(super) fn drains(&self, mut cell: Cell) -> bool {
        for _ in self.cells() {
            match self.ground(cell) {
                Ground::River(None) => return true,
                Ground::River(Some(flow)) if self.side(cell, flow) == Side::Open => match self.beside(cell, flow) {
                    Some(next) => cell = next,
                    None => return false,
                },
                _ => return false,
            }
        }
        false
    }
}

fn read(signs: Vec<Vec<char>>) -> Result<Map, BadMap> {
    let size = signs.len() / 2;
    if signs.len().is_multiple_of(2) || !(SMALLEST.into()..=LARGEST.into()).contains(&size) {
        return Err(BadMap::Size(signs.len()));
    }
    if let Some(row) = signs.iter().position(|row| row.len() != 3 * size + 1) {
        return Err(BadMap::Ragged(row + 1));
    }
    let mut map = Map::blank(size as u8);
    for cell in map.cells() {
        let (row, column) = corner(cell);
        let stray = |down: usize, along: usize| BadMap::Sign(row + down + 1, column + along + 1);
        let at = |down: usize, along: usize| signs[row + down][column + along];
        let sides = [(0, 1, &ACROSS), (1, 3, &UPRIGHT), (2, 1, &ACROSS), (1, 0, &UPRIGHT)];
        for (dir, (down, along, key)) in Dir::ALL.into_iter().zip(sides) {
            let side = meaning(key, at(down, along));
            let side = side.filter(|&side| side != Side::Door || map.beside(cell, dir).is_none());
            map.set_side(cell, dir, side.ok_or(stray(down, along))?);
        }
        let square = &mut map.squares[cell.index()];
        square.ground = match at(1, 1) {
            digit @ '1'..='9' => Ground::Pit(digit as u8 - b'0'),
            other => meaning(&GROUNDS, other).ok_or(stray(1, 1))?,
        };
        square.prize = meaning(&PRIZES, at(1, 2)).ok_or(stray(1, 2))?;
    }
    // Corners, and the second half of each wall across, can only be as they would be drawn.
    for (row, (drawn, given)) in map.rows().iter().zip(&signs).enumerate() {
        if let Some(column) = drawn.chars().zip(given).position(|(drawn, &given)| drawn != given) {
            return Err(BadMap::Sign(row + 1, column + 1));
        }
    }
    if let Some(cell) = map.cells().find(|&cell| matches!(map.ground(cell), Ground::River(_)) && !map.drains(cell)) {
        return Err(BadMap::River(cell));
    }
    if let Some(number) = (1..=9).find(|&number| map.all_of(Ground::Pit(number)).iter().count() > 1) {
        return Err(BadMap::TwinPits(number));
    }
    if map.cells().filter(|&cell| map.prize(cell) == Some(Prize::True)).count() > 1 {
        return Err(BadMap::TwoTreasures);
    }
    Ok(map)
}

/// The row and column of the `+` at a cell's top left.
fn corner(cell: Cell) -> (usize, usize) {
    let (x, y) = cell.xy();
    (2 * y as usize, 3 * x as usize)
}

fn sign<T: PartialEq>(key: &[(char, T)], meaning: T) -> char {
    key.iter().find(|(_, other)| *other == meaning).map_or(' ', |&(sign, _)| sign)
}

fn meaning<T: Copy>(key: &[(char, T)], sign: char) -> Option<T> {
    key.iter().find(|(other, _)| *other == sign).map(|&(_, meaning)| meaning)
}

impl TryFrom<Vec<String>> for Map {
    type Error = BadMap;

    fn try_from(rows: Vec<String>) -> Result<Map, BadMap> {
        Map::from_rows(&rows)
    }
}

impl From<Map> for Vec<String> {
    fn from(map: Map) -> Vec<String> {
        map.rows()
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n{}\n", self.rows().join("\n"))
    }
}
