//! How many moves plain bots make in each preset of each game, beside the minutes that its `Meta` promises.
//! `docs/choosing.md` says what the estimates rest on.

use engine::catalog::{self, Visitor};
use engine::{Game, Level, Plan, Player, Setup};
use measure::contest::moves;

const GAMES: u64 = 20;

struct Report;

impl Visitor for Report {
    fn game<G: Game>(&mut self) {
        let meta = G::META;
        let wanted: Vec<String> = std::env::args().skip(1).collect();
        if meta.bots.is_empty() || !(wanted.is_empty() || wanted.iter().any(|id| id == meta.id)) {
            return;
        }
        let presets = meta.presets.iter().map(|preset| preset.id).chain(meta.presets.is_empty().then_some(""));
        for preset in presets {
            for seats in meta.seats.clone().step_by(2) {
                let mut setup = Setup::new(&meta, vec![Player::bot(Level::Plain); seats]);
                setup.choose(&meta, preset);
                let mean = (0..GAMES).map(|deal| moves::<G>(setup.clone(), deal)).sum::<u64>() / GAMES;
                let minutes = (meta.minutes)(&Plan { seats, preset, options: &setup.options });
                let pace = minutes * 60.0 / mean as f32;
                println!("{:<14}{preset:<11}{seats:>5}{mean:>7}{minutes:>9.0}{pace:>12.1}", meta.id);
            }
        }
    }
}

fn main() {
    println!("game          preset     seats  moves  minutes  s per move");
    catalog::visit(&mut Report);
}
