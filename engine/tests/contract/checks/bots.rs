//! Bots play by the rules, and from what their seat has seen alone.

use engine::{BotContext, Game, Input, Level, NextStep, Phone, Player, PromptKind, Referee, Seat, Setup, Viewer};
use rand::RngExt;

use crate::driver::{LONGEST_GAME, deal, play_out, presets, seatings, seeded, some_tables, step};

/// Strong bots search this many times less here than in the app.
const HASTE: u32 = 300;

pub fn bots_finish_games_with_legal_moves<G: Game>() {
    let quick: Vec<Level> = G::META.bots.iter().copied().filter(|&level| level != Level::Strong).collect();
    let mixed = [&quick[..], G::META.bots].into_iter().filter(|levels| levels.len() > 1);
    for levels in G::META.bots.chunks(1).chain(mixed) {
        for (mut setup, seed) in some_tables::<G>(if levels.contains(&Level::Strong) { 8 } else { 200 }) {
            let strongest_first = levels.iter().rev().cycle();
            setup.players = strongest_first.take(setup.players.len()).map(|&level| Player::bot(level)).collect();
            play_to_the_end::<G>(&setup, seed, HASTE);
        }
    }
}

pub fn bots_of_one_level_finish_at_every_size_of_table<G: Game>() {
    every_level_and_size::<G>(1, HASTE);
}

/// A search that is hurried plays half at random, which may be all that gets it out of a loop.
pub fn bots_finish_at_the_budget_that_ships<G: Game>() {
    every_level_and_size::<G>(12, 1);
}

fn every_level_and_size<G: Game>(games: u64, haste: u32) {
    for &level in G::META.bots {
        let mut longest = 0;
        for mut setup in presets::<G>().iter().flat_map(seatings::<G>) {
            setup.players.fill(Player::bot(level));
            longest = (0..games).map(|seed| play_to_the_end::<G>(&setup, seed, haste)).fold(longest, usize::max);
        }
        println!("  {level:?}: the longest game took {longest} inputs");
    }
}

/// Returns how many inputs it took.
fn play_to_the_end<G: Game>(setup: &Setup, seed: u64, haste: u32) -> usize {
    let (mut phone, mut rng) = (Phone::new(deal::<G>(setup, seed)), seeded(seed));
    for inputs in 0..LONGEST_GAME {
        match phone.next_step() {
            NextStep::Automatic => assert_eq!(phone.advance(), Ok(())),
            NextStep::Bot(seat) => {
                let level = setup.players[seat.index()].bot.expect("only bots are asked");
                let action = ask(phone.referee(), seat, BotContext::new(level, rng.random()).hurried(haste));
                assert_eq!(phone.answer(seat, action.expect("a bot that is asked answers")), Ok(()));
            }
            NextStep::People => {
                let input = step(phone.referee_mut(), &mut rng);
                assert!(!matches!(input, Some(Input::Act { by: Viewer::Seat(_), .. })), "a bot wasn't asked");
            }
            NextStep::Over => return inputs,
        }
    }
    panic!("seed {seed} of {setup:?} never ends");
}

pub fn a_bot_chooses_the_same_in_a_scrambled_game<G: Game>() {
    assert!(!bot_peeks::<G>());
}

/// Whether any bot's choice ever changes with what its seat can't see.
pub fn bot_peeks<G: Game>() -> bool {
    let mut peeks = false;
    decisions::<G>(|referee, seat, seed| {
        let mut scrambled = referee.clone();
        scrambled.scramble(Viewer::Seat(seat), seed);
        let differs = |&level| think(referee, seat, level, seed) != think(&scrambled, seat, level, seed);
        peeks |= G::META.bots.iter().any(differs);
    });
    peeks
}

/// What a seat remembers beyond its view is the game's own to test, with `Scene::imagined`.
pub fn an_imagined_world_could_be_and_looks_the_same_from_that_seat<G: Game>() {
    decisions::<G>(|referee, seat, seed| {
        let view = referee.view(Viewer::Seat(seat));
        let Some(world) = (G::EXTRAS.imagine)(&view, &told(referee, seat), &mut seeded(seed)) else { return };
        assert_eq!(G::check(&world, referee.setup().players.len()), Ok(()), "{world:?}");
        assert_eq!(G::view(&world, Viewer::Seat(seat)), view);
        assert_eq!(G::waiting(&world), referee.waiting());
    });
}

/// Shows `watch` seats that have a move to choose, in random games, each with a seed.
fn decisions<G: Game>(mut watch: impl FnMut(&Referee<G>, Seat, u64)) {
    for (setup, seed) in some_tables::<G>(if G::META.bots.is_empty() { 0 } else { 24 }) {
        let (mut rng, mut moves) = (seeded(seed), 0);
        play_out(&mut deal::<G>(&setup, seed), seed, |referee| {
            // Every position of a short game, and ever fewer of a long one.
            moves += 1;
            let waiting = referee.waiting();
            let asked =
                waiting.prompts().iter().filter(|prompt| prompt.kind != PromptKind::Forced).find_map(|it| it.seat);
            if let Some(seat) = asked.filter(|_| rng.random_range(0..moves) < 6) {
                watch(referee, seat, rng.random());
            }
        });
    }
}

pub fn think<G: Game>(referee: &Referee<G>, seat: Seat, level: Level, seed: u64) -> Option<G::Action> {
    ask(referee, seat, BotContext::new(level, seed).hurried(HASTE))
}

fn ask<G: Game>(referee: &Referee<G>, seat: Seat, mut context: BotContext) -> Option<G::Action> {
    (G::EXTRAS.bot)(&referee.view(Viewer::Seat(seat)), &told(referee, seat), &mut context)
}

fn told<G: Game>(referee: &Referee<G>, seat: Seat) -> Vec<G::Event> {
    referee.history(Viewer::Seat(seat)).filter_map(|happening| happening.event()).cloned().collect()
}
