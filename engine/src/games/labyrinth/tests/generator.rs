//! Generated maps are fair. The search here reads only a map's rows, and shares no code with the
//! generator's.

use rand::SeedableRng;

use super::*;
use crate::Referee;

struct Drawing(Vec<Vec<u8>>);

impl Drawing {
    fn size(&self) -> usize {
        self.0.len() / 2
    }

    fn sign(&self, at: usize, offset: usize) -> u8 {
        self.0[at / self.size() * 2 + 1][at % self.size() * 3 + offset]
    }

    fn find(&self, offset: usize, signs: &[u8]) -> Vec<usize> {
        (0..self.size().pow(2)).filter(|&at| signs.contains(&self.sign(at, offset))).collect()
    }

    /// Clockwise from the top: whether that side is open, and the cell beyond.
    fn sides(&self, at: usize) -> [(bool, Option<usize>); 4] {
        let (size, x, y) = (self.size(), at % self.size(), at / self.size());
        [
            (self.0[2 * y][3 * x + 1] == b' ', (y > 0).then(|| at - size)),
            (self.sign(at, 3) == b' ', (x + 1 < size).then_some(at + 1)),
            (self.0[2 * y + 2][3 * x + 1] == b' ', (y + 1 < size).then_some(at + size)),
            (self.sign(at, 0) == b' ', (x > 0).then(|| at - 1)),
        ]
    }

    fn landings(&self, at: usize) -> Vec<usize> {
        match self.sign(at, 1) {
            b'F' => self.find(1, b"F"),
            pit @ b'1'..=b'9' => [pit + 1, b'1'].iter().flat_map(|&next| self.find(1, &[next])).take(1).collect(),
            sign => match b"^>v<".iter().position(|&arrow| arrow == sign).map(|flow| self.sides(at)[flow]) {
                Some((open, downstream)) => {
                    assert!(open, "a wall cuts the river");
                    vec![downstream.unwrap()]
                }
                None => vec![at],
            },
        }
    }

    fn assert_fair(&self) {
        let cells = self.size().pow(2);
        let landings: Vec<Vec<usize>> = (0..cells).map(|at| self.landings(at)).collect();
        let mut leads_here = vec![Vec::new(); cells];
        let mut standable = vec![false; cells];
        landings.iter().flatten().for_each(|&at| standable[at] = true);
        for at in (0..cells).filter(|&at| standable[at]) {
            let steps = self.sides(at).into_iter().filter_map(|(open, next)| next.filter(|_| open));
            for entered in steps.chain((self.sign(at, 1) != b'F').then_some(at)) {
                landings[entered].iter().for_each(|&landing| leads_here[landing].push(at));
            }
        }
        let outer = |at| self.sides(at).into_iter().filter(|&side| side == (true, None)).map(move |_| at);
        let exits: Vec<usize> = (0..cells).flat_map(outer).collect();
        let (treasure, arsenals, hospitals) = (self.find(2, b"$"), self.find(1, b"A"), self.find(1, b"H"));
        assert_eq!((exits.len(), treasure.len()), (1, 1));
        let mut by_arsenals = arsenals.iter().flat_map(|&at| self.sides(at)).filter_map(|(_, next)| next);
        assert!(!by_arsenals.any(|at| hospitals.contains(&at)), "a Hospital adjoins an Arsenal");

        for mut frontier in [exits, treasure, arsenals, hospitals] {
            let mut reaches = vec![false; cells];
            while let Some(at) = frontier.pop() {
                if standable[at] && !std::mem::replace(&mut reaches[at], true) {
                    frontier.extend(&leads_here[at]);
                }
            }
            assert!(reaches == standable, "somebody is cut off");
        }
    }
}

fn drawing(map: &Map) -> Drawing {
    Drawing(map.rows().into_iter().map(String::into_bytes).collect())
}

/// Counting up goes through every size with every mixture of switches.
fn recipe(number: u64) -> Recipe {
    let on = |bit: u64| number >> bit & 1 == 1;
    let (size, fakes) = (SMALLEST + (number % 8) as u8, (number >> 8 & 3) as u8);
    Recipe { size, river: on(3), pits: on(4), forest: on(5), hill: on(6), tick: on(7), fakes }
}

#[test]
fn ten_thousand_generated_maps_are_fair_and_have_what_was_asked_for() {
    for (seed, recipe) in (0..).map(|seed| (seed, recipe(seed))).filter(|(_, recipe)| recipe.fits()).take(10_000) {
        let map = recipe.generate(&mut Rng::seed_from_u64(seed)).unwrap_or_else(|| panic!("{seed}: {recipe:?}"));
        let drawing = drawing(&map);
        assert!(std::panic::catch_unwind(|| drawing.assert_fair()).is_ok(), "{seed}: {map:?}");
        let has = |sign: &[u8]| !drawing.find(1, sign).is_empty();
        let (size, fakes) = (drawing.size() as u8, drawing.find(2, b"?").len() as u8);
        let (river, pits, forest, hill, tick) = (has(b"~"), has(b"2"), has(b"F"), has(b"M"), has(b"T"));
        assert_eq!(Recipe { size, river, pits, forest, hill, tick, fakes }, recipe);
    }
}

#[test]
fn that_search_and_the_editors_agree_on_maps_with_walls_added_at_random() {
    let mut verdicts = [0, 0];
    for seed in 0..400 {
        let mut rng = Rng::seed_from_u64(seed);
        let Some(mut map) = Recipe { size: 5, ..recipe(seed) }.generate(&mut rng) else { continue };
        let _ = map.paint(Brush::Wall, map.cells().nth(seed as usize % 20).unwrap(), Down);
        let fair = std::panic::catch_unwind(|| drawing(&map).assert_fair()).is_ok();
        assert_eq!(map.lacks().is_empty(), fair, "{map:?}");
        verdicts[usize::from(fair)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}

#[test]
fn each_preset_deals_a_map_of_its_size_and_too_much_on_a_small_one_is_refused() {
    let mut setup = Setup::new(&Labyrinth::META, vec![Player::default(); 2]);
    for (preset, size, treasures) in [("first", 4, 1), ("classic", 5, 2), ("everything", 7, 3)] {
        setup.choose(&Labyrinth::META, preset);
        let state = Match::dealt(&setup, 0).state();
        assert_eq!((state.map.size(), state.treasures().len()), (size, treasures));
    }
    setup.options.insert("size".into(), OptionValue::Number(3));
    assert_eq!(Referee::<Labyrinth>::new(setup, 0).err(), Some(BadSetup::Misfit("too-crowded")));
}
