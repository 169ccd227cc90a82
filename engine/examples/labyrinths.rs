//! How long Labyrinth's generator takes, and how its bots fare.
//!
//! `cargo run --profile test -p engine --example labyrinths`

use std::time::Instant;

use engine::games::labyrinth::{Board, End, Labyrinth, Recipe};
use engine::{BotContext, Bots, Game, Input, Level, Player, Referee, Rng, Seat, Setup, Viewer};
use rand::SeedableRng;

const MAPS: u64 = 10_000;
const GAMES: u64 = 400;

fn main() {
    let recipe = Recipe { size: 10, river: true, pits: true, forest: true, hill: true, tick: true, fakes: 3 };
    let time = |seed| {
        let start = Instant::now();
        recipe.generate(&mut Rng::seed_from_u64(seed)).expect("there is room");
        start.elapsed()
    };
    let mut times: Vec<_> = (0..MAPS).map(time).collect();
    times.sort();
    println!("10×10 with everything: median {:?}, slowest {:?}", times[times.len() / 2], times[times.len() - 1]);

    for preset in Labyrinth::META.presets {
        for levels in [[Level::Plain; 2], [Level::Easy; 2], [Level::Plain, Level::Easy]] {
            let mut ends: Vec<(Board, Seat)> = (0..GAMES).map(|seed| play(preset.id, levels, seed)).collect();
            ends.sort_by_key(|(board, _)| board.round);
            let carried = ends.iter().filter(|(board, _)| matches!(board.end, Some(End::Treasure(_)))).count();
            let won = |(board, seat): &&(Board, Seat)| matches!(board.end, Some(End::Treasure(winner) | End::Survivor(winner)) if winner == *seat);
            let drawn = ends.iter().filter(|(board, _)| board.end == Some(End::Draw)).count();
            println!(
                "{}, {levels:?}: median {} rounds; treasure out {carried}, drawn {drawn}, won by the first {}, of {GAMES}",
                preset.id,
                ends[ends.len() / 2].0.round,
                ends.iter().filter(won).count(),
            );
        }
    }
}

/// The final board, and the seat of the first of `levels`, which changes from game to game.
fn play(preset: &str, mut levels: [Level; 2], seed: u64) -> (Board, Seat) {
    let first = Seat((seed % 2) as u8);
    levels.rotate_left(first.index());
    let mut setup = Setup::new(&Labyrinth::META, levels.map(Player::bot).into());
    setup.choose(&Labyrinth::META, preset);
    let mut referee = Referee::<Labyrinth>::new(setup, seed).expect("the preset fits");
    let mut contexts = [0, 1].map(|seat| BotContext::new(levels[seat], 2 * seed + seat as u64));
    while let Some(seat) = referee.waiting().prompts().first().and_then(|prompt| prompt.seat) {
        let by = Viewer::Seat(seat);
        let events: Vec<_> = referee.history(by).filter_map(|happening| happening.event()).copied().collect();
        let action = Labyrinth::bot(&referee.view(by), &events, &mut contexts[seat.index()]).expect("a bot moves");
        referee.apply(Input::Act { by, action }).expect("its move is legal");
    }
    (referee.view(Viewer::Table).board, first)
}
