//! The pad's lines, and the small copy of a drawing that is kept after its verdict.

use serde::{Deserialize, Serialize};

use super::{Action, Board, Turn};
use crate::Seat;
use crate::kit::talk::Refusal;

/// The shorter side of the drawing pad, and both sides of a [`Drawing`].
pub const PAD: u16 = 1000;
/// The pad has the screen's shape, up to this length.
pub const LONGEST_SIDE: u16 = 4 * PAD;
/// How many pencils there are.
pub const INKS: u8 = 4;
/// The most points that the pad holds: some minutes of steady drawing, and about 60 KB of a save.
pub const MOST_POINTS: usize = 6000;
/// The most characters that one [`Drawing`] takes, and that all of a game's do.
const LONGEST_KEEPSAKE: usize = 2400;
const GALLERY_ROOM: u32 = 60_000;
/// How far a kept line may stray from the drawn one. The first that makes it short enough is used.
const TOLERANCES: [i64; 5] = [2, 4, 8, 16, 48];
/// A coordinate is kept as two digits in this base.
const RADIX: u16 = 32;
/// The space around a kept drawing's lines.
const MARGIN: u16 = 40;

/// One line on the drawing pad.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    /// Which pencil, from 0.
    pub ink: u8,
    /// Across and down, in thousandths of the pad's shorter side.
    pub points: Vec<[u16; 2]>,
}

/// A drawing whose word the table has been told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    /// Who drew it.
    pub artist: Seat,
    /// What it shows.
    pub word: String,
    /// Its lines, parted by spaces: each is a digit for the pencil, and then four for each point. By this name the
    /// field [may be emptied](crate::without_keepsakes).
    keepsake: String,
}

impl Drawing {
    /// Centres `sketch` on a square sheet, and straightens its lines until it is small enough to keep.
    pub fn new(artist: Seat, word: &str, sketch: &[Stroke]) -> Drawing {
        let (sketch, mut keepsake) = (centred(sketch), String::new());
        for tolerance in TOLERANCES {
            let line = |stroke: &Stroke| written(stroke.ink, &straightened(&stroke.points, tolerance));
            keepsake = sketch.iter().map(line).collect::<Vec<_>>().join(" ");
            if keepsake.len() <= LONGEST_KEEPSAKE {
                break;
            }
        }
        keepsake.truncate(LONGEST_KEEPSAKE);
        Drawing { artist, word: word.into(), keepsake }
    }

    /// Its lines, on a square with a side of [`PAD`]; none, if they were dropped to make room.
    pub fn sketch(&self) -> Vec<Stroke> {
        let stroke = |line: &str| {
            let digits: Vec<u16> =
                line.chars().filter_map(|digit| Some(digit.to_digit(RADIX.into())? as u16)).collect();
            let (&ink, rest) = digits.split_first()?;
            let points: Vec<_> = rest.as_chunks().0.iter().map(|[a, b, c, d]| [a * RADIX + b, c * RADIX + d]).collect();
            (!points.is_empty()).then_some(Stroke { ink: ink as u8, points })
        };
        self.keepsake.split(' ').filter_map(stroke).collect()
    }
}

impl Board {
    /// Takes the space for a drawing in the gallery. Returns whether there was any.
    pub(super) fn hang(&mut self, drawing: &Drawing) -> bool {
        let size = self.gallery_size.saturating_add(drawing.keepsake.len() as u32);
        if size <= GALLERY_ROOM {
            self.gallery_size = size;
        }
        size <= GALLERY_ROOM
    }
}

impl Turn {
    pub(super) fn use_pad(&mut self, action: Action) -> Result<(), Refusal> {
        let Turn { sketch, wiped, ink, .. } = self;
        let points = |sketch: &[Stroke]| sketch.iter().map(|stroke| stroke.points.len()).sum::<usize>();
        match action {
            Action::Draw(stroke) => {
                let is_on_pad = stroke.points.as_flattened().iter().all(|&at| at <= LONGEST_SIDE);
                Refusal::unless(!stroke.points.is_empty() && is_on_pad)?;
                if points(sketch) + stroke.points.len() > MOST_POINTS {
                    return Err(Refusal::PadFull);
                }
                sketch.push(stroke);
            }
            Action::Pencil(taken) => *ink = taken,
            Action::Erase => drop(sketch.pop()),
            Action::Wipe => wiped.push(std::mem::take(sketch)),
            _ => *sketch = wiped.pop().unwrap_or_default(),
        }
        while wiped.iter().map(|sketch| points(sketch)).sum::<usize>() > MOST_POINTS {
            wiped.remove(0);
        }
        Ok(())
    }
}

/// The lines in the middle of the square, shrunk if they must be, and never enlarged.
pub fn centred(sketch: &[Stroke]) -> Vec<Stroke> {
    let bounds = [0, 1].map(|axis| {
        let all = || sketch.iter().flat_map(|stroke| &stroke.points).map(move |point| i32::from(point[axis]));
        (all().min().unwrap_or(0), all().max().unwrap_or(0))
    });
    let room = i32::from(PAD - 2 * MARGIN);
    let side = bounds.iter().map(|(low, high)| high - low).fold(room, i32::max);
    let moved = |point: &[u16; 2]| {
        [0, 1].map(|axis| {
            let (low, high) = bounds[axis];
            (i32::from(PAD / 2) + (i32::from(point[axis]) - (low + high) / 2) * room / side) as u16
        })
    };
    sketch.iter().map(|stroke| Stroke { ink: stroke.ink, points: stroke.points.iter().map(moved).collect() }).collect()
}

/// Leaves out the points that are within `tolerance` of a straight stretch, as Ramer, Douglas and Peucker do.
fn straightened(points: &[[u16; 2]], tolerance: i64) -> Vec<[u16; 2]> {
    let mut kept = Vec::from_iter(points.first().copied());
    let (mut from, mut ends) = (0, Vec::from_iter(points.len().checked_sub(1).filter(|&last| last > 0)));
    while let Some(&to) = ends.last() {
        let furthest = (from + 1..to).map(|at| (squared_gap(points[at], points[from], points[to]), at)).max();
        if let Some((_, corner)) = furthest.filter(|&(gap, _)| gap > tolerance * tolerance) {
            ends.push(corner);
        } else {
            kept.push(points[to]);
            from = to;
            ends.pop();
        }
    }
    kept
}

/// The square of the distance from `point` to the stretch between `start` and `end`.
fn squared_gap(point: [u16; 2], start: [u16; 2], end: [u16; 2]) -> i64 {
    let [[x, y], [dx, dy]] = [point, end].map(|to| [0, 1].map(|axis| i64::from(to[axis]) - i64::from(start[axis])));
    let length = (dx * dx + dy * dy).max(1);
    let along = (x * dx + y * dy).clamp(0, length);
    (x - dx * along / length).pow(2) + (y - dy * along / length).pow(2)
}

fn written(ink: u8, points: &[[u16; 2]]) -> String {
    let digits = points.as_flattened().iter().flat_map(|at| [at / RADIX, at % RADIX]);
    let digits = [u16::from(ink % INKS)].into_iter().chain(digits);
    digits.filter_map(|digit| char::from_digit(digit.into(), RADIX.into())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(sketch: &[Stroke]) -> Drawing {
        Drawing::new(Seat(0), "cat", sketch)
    }

    #[test]
    fn a_kept_drawing_is_centred_and_has_its_corners_its_dots_and_its_colours() {
        let corner = (0..=10).map(|x| [x * 20, 0]).chain((1..=10).map(|y| [200, y * 10])).collect();
        let drawn = [Stroke { ink: 1, points: corner }, Stroke { ink: 3, points: vec![[100, 50]] }];
        let lines = [(1, vec![[400, 450], [600, 450], [600, 550]]), (3, vec![[500, 500]])];
        assert_eq!(kept(&drawn).sketch(), lines.map(|(ink, points)| Stroke { ink, points }));
    }

    #[test]
    fn a_tall_drawing_shrinks_to_the_square_and_keeps_its_shape() {
        let drawn = [Stroke { ink: 0, points: vec![[0, 0], [920, 1840]] }];
        assert_eq!(kept(&drawn).sketch()[0].points, [[270, 40], [730, 960]]);
    }

    #[test]
    fn a_full_pad_is_kept_within_its_limit() {
        let dots = (0..MOST_POINTS as u16).map(|at| Stroke { ink: 0, points: vec![[at % 1000, at / 6]] });
        let drawing = kept(&dots.collect::<Vec<_>>());
        assert_eq!((drawing.keepsake.len(), drawing.sketch().len()), (LONGEST_KEEPSAKE, 400));
    }
}
