//! What a player does to their pad: where they slid each scrap, what they wrote and drew, and what they
//! rubbed out.

use serde::{Deserialize, Serialize};

use super::line::{self, FINE, Point};
use super::{Event, Scrap, Spot, sketch};
use crate::Seat;

/// Whose scrap it is, and how many of theirs came before it.
pub type ScrapId = (Seat, u16);

/// How far from the pad's middle anything can be put, in cells.
const REACH: i16 = 500;
/// Scraps that nobody has moved are laid out in rows about this many cells wide.
const SHELF: i16 = 11;
/// How many points of lines a pad holds, so that eight full ones leave the save within its room.
const MOST_POINTS: usize = 800;

/// One player's own work on their pad.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    /// Where each scrap's first cell was put.
    places: Vec<(ScrapId, Spot)>,
    /// Written signs and words. Each is tied to a spot of a scrap, and moves with it.
    marks: Vec<(ScrapId, Spot, String)>,
    /// Lines drawn by hand, each tied to a scrap.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lines: Vec<(ScrapId, Vec<Point>)>,
    erased: Vec<ScrapId>,
    /// Whether even the trifles (`Scrap::is_trifle`) are laid out.
    everything: bool,
    /// The other players whose scraps lie on this pad too.
    pub borrowed: Vec<Seat>,
}

/// A scrap as it lies on a pad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Laid {
    /// Which one it is.
    pub id: ScrapId,
    /// The drawing.
    pub scrap: Scrap,
    /// Where on the pad its first cell is.
    pub origin: Spot,
    /// Whether its player is on it now.
    pub current: bool,
}

/// A pad, ready to draw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    /// From the bottom of the pile up; the owner's current one is last.
    pub scraps: Vec<Laid>,
    /// What is written, and where on the pad.
    pub marks: Vec<(Spot, String)>,
    /// What is drawn by hand.
    pub lines: Vec<Vec<Point>>,
    /// How many scraps are rubbed out, or too slight to show.
    pub hidden: usize,
}

impl Laid {
    /// Where on the pad a spot of the scrap is.
    pub fn on_pad(&self, (x, y): Spot) -> Spot {
        (self.origin.0.saturating_add(near(x)), self.origin.1.saturating_add(near(y)))
    }

    /// The top left and bottom right cells of the box around it.
    pub fn bounds(&self) -> (Spot, Spot) {
        let spots = self.scrap.patches.iter().map(|patch| self.on_pad(patch.spot));
        spots.fold((self.origin, self.origin), |(low, high), (x, y)| {
            ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)))
        })
    }

    fn line_on_pad(&self, points: &[Point]) -> Vec<Point> {
        line::shifted(points, self.origin, FINE)
    }

    fn distance(&self, (x, y): Spot) -> u16 {
        let spots = self.scrap.patches.iter().map(|patch| self.on_pad(patch.spot));
        spots.map(|spot| spot.0.abs_diff(x).saturating_add(spot.1.abs_diff(y))).min().unwrap_or(u16::MAX)
    }
}

impl Pad {
    /// The top scrap that has a cell at this spot of the pad.
    pub fn under(&self, spot: Spot) -> Option<&Laid> {
        self.scraps.iter().rev().find(|laid| laid.distance(spot) == 0)
    }

    fn nearest(&self, spot: Spot) -> Option<&Laid> {
        self.scraps.iter().rev().min_by_key(|laid| laid.distance(spot))
    }

    fn scrap(&self, id: ScrapId) -> Option<&Laid> {
        self.scraps.iter().find(|laid| laid.id == id)
    }
}

impl Note {
    /// The limit on a written mark, in characters.
    pub const LONGEST_MARK: usize = 12;

    /// The pad of `owner`, who has heard `events`.
    pub fn lay_out(&self, owner: Seat, events: &[Event]) -> Pad {
        let mut pad = Pad::default();
        for &seat in self.borrowed.iter().filter(|&&seat| seat != owner).chain([&owner]) {
            let scraps = sketch(seat, events);
            let count = scraps.len();
            for (index, scrap) in scraps.into_iter().enumerate() {
                let (id, current) = ((seat, index as u16), index + 1 == count);
                let slight = scrap.is_trifle() && !self.everything && !self.is_written_on(id);
                if current || !(slight || self.erased.contains(&id)) {
                    pad.scraps.push(Laid { id, scrap, origin: self.place(id).unwrap_or_default(), current });
                } else {
                    pad.hidden += 1;
                }
            }
        }
        self.shelve(&mut pad.scraps);
        for (id, spot, text) in &self.marks {
            pad.marks.extend(pad.scrap(*id).map(|laid| (laid.on_pad(*spot), text.clone())));
        }
        for (id, points) in &self.lines {
            pad.lines.extend(pad.scrap(*id).map(|laid| laid.line_on_pad(points)));
        }
        pad
    }

    /// Moves a scrap by so many cells. The rest are pinned where they lie, so that they don't make way.
    pub fn slide(&mut self, pad: &Pad, id: ScrapId, by: Spot) {
        for laid in &pad.scraps {
            self.places.retain(|(other, _)| *other != laid.id);
            self.places.push((laid.id, if laid.id == id { laid.on_pad(by) } else { laid.origin }));
        }
    }

    /// Writes on a spot of the pad, in place of what was there. It is tied to the nearest scrap.
    pub fn write(&mut self, pad: &Pad, spot: Spot, text: &str) {
        self.rub_out_mark(pad, spot);
        let text: String = text.trim().chars().take(Self::LONGEST_MARK).collect();
        if let Some(Laid { id, origin, .. }) = pad.nearest(spot).filter(|_| !text.is_empty()) {
            self.marks.push((*id, (spot.0.saturating_sub(origin.0), spot.1.saturating_sub(origin.1)), text));
        }
    }

    /// Draws along a finger's `path`, as far as the pad has room. The line is tied to the scrap nearest its start.
    pub fn draw(&mut self, pad: &Pad, path: &[Point]) {
        let mut points = line::simplified(path);
        points.truncate(self.room_for_points());
        if let [start, _, ..] = points[..]
            && let Some(laid) = pad.nearest(line::spot_of(start))
        {
            self.lines.push((laid.id, line::shifted(&points, laid.origin, -FINE)));
        }
    }

    /// Whether no more can be drawn until some line is rubbed out.
    pub fn is_full(&self) -> bool {
        self.room_for_points() < 2
    }

    /// Rubs out every line that a finger touches on its way between two points. Returns whether it found any.
    pub fn erase_lines(&mut self, pad: &Pad, from: Point, to: Point) -> bool {
        let count = self.lines.len();
        let is_touched = |laid: &Laid, points: &[Point]| line::is_touched(&laid.line_on_pad(points), from, to);
        self.lines.retain(|(id, points)| !pad.scrap(*id).is_some_and(|laid| is_touched(laid, points)));
        self.lines.len() < count
    }

    /// Rubs out what is written on a spot, or else the scrap there, unless a player is on that.
    /// Returns whether it found either.
    pub fn erase(&mut self, pad: &Pad, spot: Spot) -> bool {
        if self.rub_out_mark(pad, spot) {
            return true;
        }
        let scrap = pad.scraps.iter().rev().find(|laid| !laid.current && laid.distance(spot) == 0);
        self.erased.extend(scrap.map(|laid| laid.id));
        scrap.is_some()
    }

    /// Brings back the scraps that were rubbed out; or, if none was, the ones too slight to show.
    pub fn restore(&mut self) {
        self.everything |= self.erased.is_empty();
        self.erased.clear();
    }

    fn is_written_on(&self, id: ScrapId) -> bool {
        self.marks.iter().any(|mark| mark.0 == id) || self.lines.iter().any(|line| line.0 == id)
    }

    fn room_for_points(&self) -> usize {
        MOST_POINTS.saturating_sub(self.lines.iter().map(|(_, points)| points.len()).sum())
    }

    fn rub_out_mark(&mut self, pad: &Pad, spot: Spot) -> bool {
        let count = self.marks.len();
        self.marks.retain(|(id, at, _)| !pad.scraps.iter().any(|laid| laid.id == *id && laid.on_pad(*at) == spot));
        self.marks.len() < count
    }

    fn place(&self, id: ScrapId) -> Option<Spot> {
        self.places.iter().find(|(other, _)| *other == id).map(|&(_, (x, y))| (near(x), near(y)))
    }

    /// Lays the scraps that were never moved in rows under those that were, a cell apart. The order
    /// alone decides where, so the gaps say nothing of the map.
    fn shelve(&self, scraps: &mut [Laid]) {
        let is_pinned = |laid: &Laid| self.place(laid.id).is_some();
        let pinned = || scraps.iter().filter(|laid| is_pinned(laid)).map(Laid::bounds);
        let left = pinned().map(|(low, _)| low.0).min().unwrap_or(0);
        let mut floor = pinned().map(|(_, high)| high.1 + 2).max().unwrap_or(0);
        let (mut x, mut y) = (left, floor);
        for laid in scraps.iter_mut().filter(|laid| !is_pinned(laid)) {
            let (low, high) = laid.bounds();
            let (width, height) = (high.0 - low.0 + 1, high.1 - low.1 + 1);
            if x > left && x + width > left + SHELF {
                (x, y) = (left, floor);
            }
            laid.origin = (x - low.0, y.saturating_sub(low.1));
            (x, floor) = (x + width + 1, floor.max(y.saturating_add(height + 1)));
        }
    }
}

/// Keeps a damaged save's numbers small enough to add up.
fn near(cells: i16) -> i16 {
    cells.clamp(-REACH, REACH)
}
