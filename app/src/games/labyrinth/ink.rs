//! Maps and scraps as SVG, forty units to a cell. Nothing but numbers and sprites' names goes into this
//! markup.

use engine::games::labyrinth::{
    Cell, Dir, Edge, FINE, Frame, Ground, Heap, Item, Laid, Map, Pad, Point, Prize, Side, Spot, Terrain, Trace,
};

const CELL: i32 = 40;
const HALF: i32 = CELL / 2;

pub fn terrain_sprite(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Plain => "plain",
        Terrain::Arsenal => "arsenal",
        Terrain::Hospital => "hospital",
        Terrain::River => "river",
        Terrain::Pit => "pit",
        Terrain::Forest => "forest",
        Terrain::Hill => "hill",
        Terrain::Tick => "tick",
    }
}

pub fn item_sprite(item: Item) -> &'static str {
    match item {
        Item::Treasure => "treasure",
        Item::Body => "body",
        Item::Bullet => "bullet",
        Item::Grenade => "grenade",
    }
}

pub fn prize_sprite(prize: Prize) -> &'static str {
    match prize {
        Prize::True => "treasure",
        Prize::False => "fake",
    }
}

/// The true map, with its treasures where they start.
pub fn fresh_map(map: &Map) -> String {
    let treasures: Vec<_> = map.cells().filter_map(|cell| Some((cell, map.prize(cell)?))).collect();
    true_map(map, &treasures, &[])
}

pub fn true_map(map: &Map, treasures: &[(Cell, Prize)], rubble: &[(Cell, Dir)]) -> String {
    let (mut water, mut ground, mut walls) = (String::new(), String::new(), String::new());
    for cell in map.cells() {
        let (spot, (x, y)) = (cell.xy(), middle(cell.xy()));
        match map.ground(cell) {
            Ground::Plain => {}
            Ground::River(Some(flow)) => {
                let (to_x, to_y) = shifted((x, y), flow, CELL);
                water += &format!("M{x} {y}Q{} {} {to_x} {to_y}", (x + to_x) / 2 + 4, (y + to_y) / 2 - 4);
                ground += &turned("flow", shifted((x, y), flow, 6), flow);
            }
            Ground::River(None) => ground += &sprite("river", (x, y), CELL),
            Ground::Pit(number) => {
                ground += &sprite("pit", (x, y), 36);
                ground += &format!(r#"<text class="number" x="{x}" y="{}">{number}</text>"#, y + 7);
            }
            other => ground += &sprite(terrain_sprite(other.terrain()), (x, y), 34),
        }
        for dir in Dir::ALL {
            let outer = map.beside(cell, dir).is_none();
            walls += &match map.side(cell, dir) {
                Side::Open if outer => turned("exit", shifted((x, y), dir, HALF + 3), dir),
                Side::Door => turned("door", shifted((x, y), dir, HALF), dir),
                Side::Wall if outer => wall("tough", spot, dir),
                Side::Wall if matches!(dir, Dir::Right | Dir::Down) => wall("wall", spot, dir),
                _ => String::new(),
            };
        }
    }
    for &(cell, dir) in rubble {
        ground += &turned("rubble", shifted(middle(cell.xy()), dir, HALF), dir);
    }
    for &(cell, prize) in treasures {
        let (x, y) = middle(cell.xy());
        let bare = map.ground(cell) == Ground::Plain;
        walls += &if bare {
            sprite(prize_sprite(prize), (x, y), 30)
        } else {
            sprite(prize_sprite(prize), (x + 8, y + 9), 21)
        };
    }
    format!(r#"{}<path class="water" d="{water}"/>{ground}{walls}"#, parchment(map.size()))
}

/// A sheet with a ragged edge, ruled, lettered along the top and numbered down the side.
pub fn parchment(size: u8) -> String {
    let (size, side) = (i32::from(size), i32::from(size) * CELL);
    let mut edge = String::new();
    for (quarter, dir) in Dir::ALL.into_iter().enumerate() {
        for along in (-20..side + 20).step_by(10) {
            let out = 20 + jitter(along, quarter as i32) / 2;
            let (x, y) = match dir {
                Dir::Up => (along, -out),
                Dir::Right => (side + out, along),
                Dir::Down => (side - along, side + out),
                Dir::Left => (-out, side - along),
            };
            edge += &format!("{x},{y} ");
        }
    }
    let (mut ruling, mut labels) = (String::new(), String::new());
    for index in 0..size {
        let (from, mid, letter) = (index * CELL, index * CELL + HALF, char::from(b'A' + index as u8));
        ruling += &format!("M{from} 0v{side}M0 {from}h{side}");
        labels +=
            &format!(r#"<text x="{mid}" y="-7">{letter}</text><text x="-11" y="{}">{}</text>"#, mid + 4, index + 1);
    }
    let floor = format!(r#"<path class="floor" d="M0 0h{side}v{side}H0z"/><path class="ruling" d="{ruling}"/>"#);
    format!(r#"<polygon class="parchment" points="{edge}"/>{floor}{labels}"#)
}

/// Paper first and ink after, so that scraps which are slid together read as one map.
pub fn pad(pad: &Pad) -> String {
    let layer = |draw: fn(&Laid) -> String| -> String {
        let placed = |laid: &Laid| {
            let (x, y) = corner(laid.origin);
            let class = if laid.current { "current" } else { "old" };
            format!(r#"<g class="{class}" transform="translate({x} {y})">{}</g>"#, draw(laid))
        };
        pad.scraps.iter().map(placed).collect()
    };
    let lines: String = pad.lines.iter().map(|line| pencil(line)).collect();
    format!(r#"<g class="scraps">{}</g>{}{}{lines}"#, layer(paper), layer(scenery), layer(masonry))
}

/// A pencil line. It has a pale edge, so that it shows on the desk as well as on paper.
fn pencil(line: &[Point]) -> String {
    let unit = |at: i16| i32::from(at) * CELL / i32::from(FINE);
    let points: String = line.iter().map(|&(x, y)| format!("{},{} ", unit(x), unit(y))).collect();
    format!(r#"<polyline class="pencil-edge" points="{points}"/><polyline class="pencil" points="{points}"/>"#)
}

fn paper(laid: &Laid) -> String {
    let torn = |spot: Spot| {
        turned("paper", middle(spot), Dir::ALL[jitter(spot.0.into(), spot.1.into()).rem_euclid(4) as usize])
    };
    laid.scrap.patches.iter().map(|patch| torn(patch.spot)).collect()
}

fn scenery(laid: &Laid) -> String {
    let (mut svg, mut steps) = (String::new(), String::new());
    for patch in &laid.scrap.patches {
        let ((left, top), (x, y)) = (corner(patch.spot), middle(patch.spot));
        svg += &format!(r#"<path class="ruling" d="M{left} {top}h{CELL}v{CELL}h-{CELL}z"/>"#);
        for dir in [Dir::Right, Dir::Down] {
            if matches!(patch.edges[dir as usize], Edge::Open) {
                let (to_x, to_y) = shifted((x, y), dir, CELL);
                steps += &format!("M{x} {y}L{to_x} {to_y}");
            }
        }
    }
    svg += &format!(r#"<path class="steps" d="{steps}"/>"#);
    for patch in &laid.scrap.patches {
        if patch.terrain != Terrain::Plain {
            svg += &sprite(terrain_sprite(patch.terrain), middle(patch.spot), 35);
        }
        svg += &things(patch.heap, middle(patch.spot));
    }
    if laid.scrap.named {
        svg += &sprite("flag", (11, 11), 16);
    }
    svg
}

fn things(heap: Heap, (x, y): (i32, i32)) -> String {
    let one = |(item, _): (Item, u8)| {
        let (dx, dy, size) = [(6, 7, 24), (-9, 9, 17), (11, -10, 15), (0, -10, 15)][item as usize];
        sprite(item_sprite(item), (x + dx, y + dy), size)
    };
    heap.items().map(one).collect()
}

fn masonry(laid: &Laid) -> String {
    let mut svg = String::new();
    for patch in &laid.scrap.patches {
        for (dir, edge) in Dir::ALL.into_iter().zip(patch.edges) {
            let at = |reach| shifted(middle(patch.spot), dir, reach);
            svg += &match edge {
                Edge::Unknown | Edge::Open => String::new(),
                Edge::Wall => wall("wall", patch.spot, dir),
                Edge::Tough => wall("tough", patch.spot, dir),
                Edge::Breach => turned("rubble", at(HALF), dir),
                Edge::Exit => turned("exit", at(HALF + 3), dir),
            };
        }
    }
    svg
}

/// Where in a cell a seat's path runs, so that paths which share a corridor lie side by side.
pub fn lane(seat: usize) -> (i32, i32) {
    [(-5, -5), (5, 5), (9, -9), (-9, 9), (0, 0), (-12, -2), (12, 2), (2, 12)][seat % 8]
}

/// Everybody's way so far, or just one player's, and the shot or blast that has just gone off.
pub fn paths(frame: &Frame, only: Option<usize>) -> String {
    let mut svg = String::new();
    for (seat, walker) in frame.walkers.iter().enumerate().filter(|&(seat, _)| only.is_none_or(|only| only == seat)) {
        let point = |spot| (middle(spot).0 + lane(seat).0, middle(spot).1 + lane(seat).1);
        let (mut walked, mut carried) = (String::new(), String::new());
        for pair in walker.path.windows(2) {
            let ((x, y), (to_x, to_y)) = (point(pair[0].to), point(pair[1].to));
            if pair[1].on_foot {
                walked += &format!("M{x} {y}L{to_x} {to_y}");
            } else {
                let (bend_x, bend_y) = ((x + to_x) / 2 + (to_y - y) / 5, (y + to_y) / 2 - (to_x - x) / 5);
                carried += &format!("M{x} {y}Q{bend_x} {bend_y} {to_x} {to_y}");
            }
        }
        if let Some((x, y)) = walker.path.first().map(|leg| point(leg.to)) {
            let lines = format!(r#"<path d="{walked}"/><path class="carried" d="{carried}"/>"#);
            svg += &format!(r#"<g class="trail" data-ink="{seat}">{lines}<circle cx="{x}" cy="{y}" r="3"/></g>"#);
        }
    }
    let here =
        frame.latest.and_then(|(seat, trace)| Some((middle(frame.walkers.get(seat.index())?.path.last()?.to), trace)));
    svg + &match here {
        Some(((x, y), Trace::Shot(dir, cell))) => {
            let (to_x, to_y) = shifted(middle(cell.xy()), dir, 14);
            format!(r#"<path class="shot" d="M{x} {y}L{to_x} {to_y}"/>"#)
        }
        Some((at, Trace::Blasted(dir))) => sprite("boom", shifted(at, dir, HALF), 36),
        Some((at, Trace::Bumped(dir))) => sprite("boom", shifted(at, dir, HALF), 16),
        _ => String::new(),
    }
}

/// A wall, drawn a little crooked as if by hand, and the same from either side.
fn wall(class: &str, spot: Spot, dir: Dir) -> String {
    let (x, y) = shifted(middle(spot), dir, HALF);
    let (dx, dy) = if matches!(dir, Dir::Up | Dir::Down) { (HALF, 0) } else { (0, HALF) };
    let bend = jitter(x, y) / 2;
    format!(r#"<path class="{class}" d="M{} {}Q{} {} {} {}"/>"#, x - dx, y - dy, x + bend, y + bend, x + dx, y + dy)
}

/// An offset from -4 to 4, always the same for the same point.
fn jitter(x: i32, y: i32) -> i32 {
    ((x.wrapping_mul(7919) ^ y.wrapping_mul(104_729)).wrapping_mul(40_503) >> 9).rem_euclid(9) - 4
}

fn sprite(name: &str, (x, y): (i32, i32), size: i32) -> String {
    format!(r##"<use href="#lab-{name}" x="{}" y="{}" width="{size}" height="{size}"/>"##, x - size / 2, y - size / 2)
}

/// A sprite that is drawn facing up, turned to face `dir`.
fn turned(name: &str, (x, y): (i32, i32), dir: Dir) -> String {
    format!(r#"<g transform="rotate({} {x} {y})">{}</g>"#, 90 * dir as i32, sprite(name, (x, y), CELL))
}

fn corner((x, y): Spot) -> (i32, i32) {
    (i32::from(x) * CELL, i32::from(y) * CELL)
}

fn middle(spot: Spot) -> (i32, i32) {
    (corner(spot).0 + HALF, corner(spot).1 + HALF)
}

fn shifted((x, y): (i32, i32), dir: Dir, by: i32) -> (i32, i32) {
    (x + i32::from(dir.delta().0) * by, y + i32::from(dir.delta().1) * by)
}
