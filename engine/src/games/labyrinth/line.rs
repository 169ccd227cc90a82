//! The geometry of a line that is drawn by hand on a pad.

use super::Spot;

/// A place on a pad or a scrap, [`FINE`] to a cell.
pub type Point = (i16, i16);

/// How many points lie along a cell's side.
pub const FINE: i16 = 20;
/// A point that is this near the straight way between its neighbours isn't kept.
const WOBBLE: f32 = 0.9;
/// How near the eraser must pass.
const ERASER: f32 = 5.0;

/// The cell that a point is in.
pub fn spot_of((x, y): Point) -> Spot {
    (x.div_euclid(FINE), y.div_euclid(FINE))
}

/// `points` moved `by` so many cells, at `scale` points to a cell.
pub(super) fn shifted(points: &[Point], by: Spot, scale: i16) -> Vec<Point> {
    let shift = |at: i16, cells: i16| at.saturating_add(cells.saturating_mul(scale));
    points.iter().map(|&(x, y)| (shift(x, by.0), shift(y, by.1))).collect()
}

/// The same line to the eye, in few points (Ramer–Douglas–Peucker).
pub(super) fn simplified(path: &[Point]) -> Vec<Point> {
    let [first, between @ .., last] = path else { return path.to_vec() };
    let strays = between.iter().map(|&point| distance(point, *first, *last)).zip(1..);
    match strays.max_by(|one, other| one.0.total_cmp(&other.0)) {
        Some((stray, index)) if stray > WOBBLE => {
            let mut points = simplified(&path[..=index]);
            points.pop();
            points.extend(simplified(&path[index..]));
            points
        }
        _ => vec![*first, *last],
    }
}

/// Whether an eraser that goes straight between two points touches the line.
pub(super) fn is_touched(line: &[Point], from: Point, to: Point) -> bool {
    line.windows(2).any(|piece| {
        let (start, end) = (piece[0], piece[1]);
        let crosses =
            side(start, from, to) * side(end, from, to) < 0.0 && side(from, start, end) * side(to, start, end) < 0.0;
        let gaps =
            [distance(start, from, to), distance(end, from, to), distance(from, start, end), distance(to, start, end)];
        crosses || gaps.iter().any(|&gap| gap <= ERASER)
    })
}

/// A cross product, whose sign says on which side of the line from `from` to `to` the point lies.
fn side(point: Point, from: Point, to: Point) -> f32 {
    let ((x, y), (across, down)) = (offset(from, point), offset(from, to));
    x * down - y * across
}

/// The distance from `point` to the segment between `from` and `to`.
fn distance(point: Point, from: Point, to: Point) -> f32 {
    let ((x, y), (across, down)) = (offset(from, point), offset(from, to));
    let along = ((x * across + y * down) / (across * across + down * down).max(1.0)).clamp(0.0, 1.0);
    let (x, y) = (x - along * across, y - along * down);
    (x * x + y * y).sqrt()
}

fn offset(from: Point, to: Point) -> (f32, f32) {
    (f32::from(to.0) - f32::from(from.0), f32::from(to.1) - f32::from(from.1))
}
