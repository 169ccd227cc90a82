//! Where each seat is. People sit along two arcs, a near one and a far one, which `table.css` bends as deep as the
//! screen allows. So a short table keeps its whole width for the cards.

use engine::Seat;

#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Near,
    Far,
    Side,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub edge: Edge,
    /// From -1 at the left to 1 at the right.
    x: f32,
    /// From -1 at the top to 1 at the bottom.
    y: f32,
    /// The same as `x`, on a table so short that everybody but the viewer sits in one line.
    in_line: f32,
}

/// How many of `count` seats are on the near arc, and on the far one. The near number is odd, so that somebody sits
/// at the very bottom.
pub fn rows(count: usize) -> (usize, usize) {
    let near = match count {
        0..=4 => count.min(1),
        5..=8 => 3,
        _ => 5,
    };
    (near, count - near)
}

impl Place {
    /// Clockwise from the `viewer`, or else the first seat, at the bottom.
    pub fn round(viewer: Option<Seat>, seat: Seat, count: usize) -> Place {
        let (near, far) = rows(count);
        let steps = steps(viewer.unwrap_or(Seat(0)), seat, count);
        let skipped = usize::from(viewer.is_some());
        let in_line = spread(steps.saturating_sub(skipped), count - skipped);
        match (steps + near / 2) % count {
            from_right if from_right < near => {
                Place { edge: Edge::Near, x: -spread(from_right, near), y: 1.0, in_line }
            }
            beyond => Place { edge: Edge::Far, x: spread(beyond - near, far), y: -1.0, in_line },
        }
    }

    /// With two people at the ends, and whoever comes between them at the sides.
    pub fn between([near, far]: [Seat; 2], seat: Seat, count: usize) -> Place {
        let (steps, opposite) = (steps(near, seat, count), steps(near, far, count));
        let along = |index: usize, of: usize| spread(index, of) * (1.0 - 1.0 / of as f32);
        let (edge, x, y) = match steps {
            0 => (Edge::Near, 0.0, 1.0),
            _ if steps == opposite => (Edge::Far, 0.0, -1.0),
            _ if steps < opposite => (Edge::Side, -1.0, -along(steps - 1, opposite - 1)),
            _ => (Edge::Side, 1.0, along(steps - opposite - 1, count - opposite - 1)),
        };
        Place { edge, x, y, in_line: x }
    }

    /// `--drop` is how far round its arc's corner the seat is, from 0 to 1, and `--turn` points its fan at the centre.
    pub fn style(self) -> String {
        let Place { edge, x, y, in_line } = self;
        let (drop, turn) = match edge {
            Edge::Near => (x.abs().powi(3), -32.0 * x),
            Edge::Far => (x.abs().powi(3), 180.0 + 32.0 * x),
            Edge::Side => (0.0, -90.0 * x),
        };
        format!("--x:{x};--y:{y};--drop:{drop};--turn:{turn}deg;--line-x:{in_line}")
    }
}

/// How many seats clockwise `to` is from `from`.
fn steps(from: Seat, to: Seat, count: usize) -> usize {
    (to.index() + count - from.index()) % count
}

/// The place of one of `count` things that are spread evenly from -1 to 1.
fn spread(index: usize, count: usize) -> f32 {
    if count < 2 { 0.0 } else { 2.0 * index as f32 / (count - 1) as f32 - 1.0 }
}
