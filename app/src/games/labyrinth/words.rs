//! Reports and refusals in words: as the host says them to a player, and as a line of news.

use engine::Seat;
use engine::games::labyrinth::{Action, Cell, Dir, Edge, Event, Heap, Masonry, Patch, Refusal, Report, Sight, Terrain};

use super::ink::{item_sprite, prize_sprite, terrain_sprite};
use crate::ui::avatar::Players;

pub fn cell(cell: Cell) -> String {
    format!("{}{}", char::from(b'A' + cell.xy().0 as u8), cell.xy().1 + 1)
}

pub fn id(dir: Dir) -> &'static str {
    ["up", "right", "down", "left"][dir as usize]
}

/// Which way, as in "steps left".
pub fn dir(dir: Dir) -> String {
    t!("labyrinth-dir", dir = id(dir))
}

/// On which side, as in "a wall on the left".
fn side(dir: Dir) -> String {
    t!("labyrinth-side", dir = id(dir))
}

pub fn terrain(terrain: Terrain) -> String {
    t!("labyrinth-terrain", terrain = terrain_sprite(terrain))
}

fn things(heap: Heap) -> String {
    let kinds: Vec<_> =
        heap.items().map(|(item, count)| t!("labyrinth-heap", item = item_sprite(item), count = count)).collect();
    if kinds.is_empty() { t!("labyrinth-nothing") } else { kinds.join(", ") }
}

/// What a hill shows, in words. Empty floor isn't mentioned.
fn sights(sights: [Option<Sight>; 4]) -> String {
    let one = |(dir, sight): (Dir, Option<Sight>)| {
        let Some(Sight { terrain: on, heap, someone }) = sight else {
            return Some(t!("labyrinth-sight", side = side(dir), what = t!("labyrinth-beyond")));
        };
        let ground = (on != Terrain::Plain).then(|| terrain(on));
        let seen = [ground, (!heap.is_empty()).then(|| things(heap)), someone.then(|| t!("labyrinth-someone"))];
        let seen: Vec<String> = seen.into_iter().flatten().collect();
        (!seen.is_empty()).then(|| t!("labyrinth-sight", side = side(dir), what = seen.join(", ")))
    };
    let seen: Vec<String> = Dir::ALL.into_iter().zip(sights).filter_map(one).collect();
    if seen.is_empty() { t!("labyrinth-no-sights") } else { seen.join("; ") }
}

fn yes(yes: bool) -> &'static str {
    if yes { "yes" } else { "no" }
}

fn masonry(masonry: Masonry) -> &'static str {
    ["stands", "needless", "crumbles"][masonry as usize]
}

/// The host's answer to one action.
pub fn say(reports: &[Report], fakes: u8, players: &Players) -> String {
    let ground = |terrain| t!("labyrinth-say-ground", terrain = terrain_sprite(terrain));
    let line = |&report: &Report| match report {
        Report::Placed(on) => t!("labyrinth-say-placed", ground = ground(on)),
        Report::Remained => t!("labyrinth-say-remained"),
        Report::Moved(way, on) => t!("labyrinth-say-moved", dir = dir(way), ground = ground(on)),
        Report::Blocked(way, on) => t!("labyrinth-say-blocked", side = side(way), terrain = terrain_sprite(on)),
        Report::Stayed(on) => t!("labyrinth-say-stayed", terrain = terrain_sprite(on)),
        Report::Left(way) => t!("labyrinth-say-left", side = side(way)),
        Report::Returned(_, on) => t!("labyrinth-say-returned", ground = ground(on)),
        Report::Found(heap) | Report::Noticed(heap) => t!("labyrinth-say-found", things = things(heap)),
        Report::Lifted => t!("labyrinth-say-lifted", fakes = fakes),
        Report::Took(item) => t!("labyrinth-say-took", item = item_sprite(item)),
        Report::Dropped(item) => t!("labyrinth-say-dropped", item = item_sprite(item)),
        Report::Saw(seen) => t!("labyrinth-say-saw", sights = sights(seen)),
        Report::Refilled => t!("labyrinth-say-refilled"),
        Report::Healed => t!("labyrinth-say-healed"),
        Report::Cured => t!("labyrinth-say-cured"),
        Report::WokeTick => t!("labyrinth-say-woke"),
        Report::Infected(turns) => t!("labyrinth-say-infected", count = turns),
        Report::Shot(way, hit) => {
            t!("labyrinth-say-shot", dir = dir(way), count = hit.seats().len(), names = players.names(&hit.seats()))
        }
        Report::Threw(way, fell) => t!("labyrinth-say-threw", side = side(way), fell = yes(fell)),
        Report::Built(way, how) => t!("labyrinth-say-built", side = side(way), how = masonry(how)),
        Report::CarriedOut(prize) => t!("labyrinth-say-carried", prize = prize_sprite(prize)),
        Report::Died => t!("labyrinth-say-died"),
        Report::Wounded | Report::Passed => String::new(),
    };
    reports.iter().map(line).collect::<Vec<_>>().join(" ")
}

pub fn news(Event(seat, report): Event, players: &Players) -> String {
    let name = players.name(seat);
    match report {
        Report::Placed(on) => t!("labyrinth-news-placed", name = name, terrain = terrain(on)),
        Report::Remained => t!("labyrinth-news-remained", name = name),
        Report::Moved(way, on) => t!("labyrinth-news-moved", name = name, dir = dir(way), terrain = terrain(on)),
        Report::Blocked(way, on) => {
            t!("labyrinth-news-blocked", name = name, dir = dir(way), terrain = terrain_sprite(on))
        }
        Report::Stayed(on) => t!("labyrinth-news-stayed", name = name, terrain = terrain(on)),
        Report::Left(way) => t!("labyrinth-news-left", name = name, dir = dir(way)),
        Report::Returned(_, on) => t!("labyrinth-news-returned", name = name, terrain = terrain(on)),
        Report::Found(heap) | Report::Noticed(heap) => t!("labyrinth-news-found", name = name, things = things(heap)),
        Report::Lifted => t!("labyrinth-news-took", name = name, item = "treasure"),
        Report::Took(item) => t!("labyrinth-news-took", name = name, item = item_sprite(item)),
        Report::Dropped(item) => t!("labyrinth-news-dropped", name = name, item = item_sprite(item)),
        Report::Saw(seen) => t!("labyrinth-news-saw", name = name, sights = sights(seen)),
        Report::Refilled => t!("labyrinth-news-refilled", name = name),
        Report::Healed | Report::Cured => t!("labyrinth-news-healed", name = name),
        Report::WokeTick => t!("labyrinth-news-woke", name = name),
        Report::Infected(turns) => t!("labyrinth-news-infected", name = name, count = turns),
        Report::Shot(way, hit) => t!("labyrinth-news-shot", name = name, dir = dir(way), count = hit.seats().len()),
        Report::Threw(way, fell) => t!("labyrinth-news-threw", name = name, dir = dir(way), fell = yes(fell)),
        Report::Built(way, how) => t!("labyrinth-news-built", name = name, side = side(way), how = masonry(how)),
        Report::Wounded => t!("labyrinth-news-wounded", name = name),
        Report::Died => t!("labyrinth-news-died", name = name),
        Report::CarriedOut(prize) => t!("labyrinth-news-carried", name = name, prize = prize_sprite(prize)),
        Report::Passed => t!("labyrinth-news-passed", name = name),
    }
}

/// Wounds and deaths as one line, since a shot may hit several players.
pub fn casualties(events: &[Event], players: &Players) -> Option<String> {
    let line = |report: Report| {
        let seats: Vec<Seat> = events.iter().filter(|event| event.1 == report).map(|event| event.0).collect();
        Some(match (&seats[..], report) {
            ([], _) => return None,
            (&[seat], _) => news(Event(seat, report), players),
            (_, Report::Died) => t!("labyrinth-news-died-many", names = players.names(&seats)),
            _ => t!("labyrinth-news-wounded-many", names = players.names(&seats)),
        })
    };
    [Report::Wounded, Report::Died].into_iter().filter_map(line).reduce(|wounds, deaths| format!("{wounds}. {deaths}"))
}

/// The sprite for an answer: that of the last thing in it that has one.
pub fn picture(reports: &[Report]) -> &'static str {
    let sprite = |report: &Report| {
        Some(match *report {
            Report::Placed(on) | Report::Moved(_, on) | Report::Stayed(on) | Report::Returned(_, on) => {
                terrain_sprite(on)
            }
            Report::Blocked(..) | Report::Built(_, Masonry::Stands | Masonry::Needless) => "wall",
            Report::Built(_, Masonry::Crumbles) | Report::Threw(_, true) => "boom",
            Report::Threw(_, false) => "grenade",
            Report::Left(_) => "gate",
            Report::Found(heap) | Report::Noticed(heap) => item_sprite(heap.items().next()?.0),
            Report::Lifted => "treasure",
            Report::Took(item) | Report::Dropped(item) => item_sprite(item),
            Report::Saw(_) => "hill",
            Report::Refilled => "arsenal",
            Report::Healed | Report::Cured => "hospital",
            Report::WokeTick | Report::Infected(_) => "tick",
            Report::Shot(_, hit) if hit.seats().is_empty() => "bullet",
            Report::Shot(..) | Report::Wounded => "wound",
            Report::Died => "body",
            Report::CarriedOut(prize) => prize_sprite(prize),
            Report::Remained | Report::Passed => return None,
        })
    };
    reports.iter().rev().find_map(sprite).unwrap_or("plain")
}

pub fn advise(action: Action) -> Option<String> {
    Some(match action {
        Action::Name(at) => t!("labyrinth-hint-name", cell = cell(at)),
        Action::Go { way: Some(way), linger: false } => t!("labyrinth-hint-step", dir = dir(way)),
        Action::Go { way: Some(way), linger: true } => t!("labyrinth-hint-linger", dir = dir(way)),
        Action::Go { way: None, .. } => t!("labyrinth-hint-stay"),
        Action::End => t!("labyrinth-hint-end"),
        Action::Shoot(way) => t!("labyrinth-hint-shoot", dir = dir(way)),
        Action::Throw(way) => t!("labyrinth-hint-throw", dir = dir(way)),
        Action::Take(item) => t!("labyrinth-hint-take", item = item_sprite(item)),
        Action::Remain | Action::Build(_) | Action::Drop(_) | Action::Draw => return None,
    })
}

pub fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotNow | Refusal::OffTheMap => t!("labyrinth-no-not-now"),
        Refusal::Stepped => t!("labyrinth-no-stepped"),
        Refusal::Outside => t!("labyrinth-no-outside"),
        Refusal::HaveNone => t!("labyrinth-no-have-none"),
        Refusal::NoneHere => t!("labyrinth-no-none-here"),
        Refusal::BeltFull => t!("labyrinth-no-belt-full"),
        Refusal::TooWeak => t!("labyrinth-no-too-weak"),
    }
}

/// A cell of a pad, for a screen reader.
pub fn patch(patch: &Patch) -> String {
    let edge = |edge: Edge| match edge {
        Edge::Unknown => None,
        Edge::Open | Edge::Breach => Some("open"),
        Edge::Wall | Edge::Tough => Some("wall"),
        Edge::Exit => Some("exit"),
    };
    let lying = (!patch.heap.is_empty()).then(|| things(patch.heap));
    describe([Some(terrain(patch.terrain)), lying, None], patch.edges.map(edge))
}

pub fn describe(contents: [Option<String>; 3], edges: [Option<&str>; 4]) -> String {
    let sides =
        Dir::ALL.into_iter().zip(edges).map(|(dir, edge)| Some(t!("labyrinth-edge", side = side(dir), edge = edge?)));
    contents.into_iter().chain(sides).flatten().collect::<Vec<_>>().join(", ")
}
