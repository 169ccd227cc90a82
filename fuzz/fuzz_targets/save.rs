//! A save of any game is refused, or else can be shown, played on and saved again.

#![no_main]

#[expect(dead_code, reason = "only its random player is wanted here")]
#[path = "../../engine/tests/contract/driver.rs"]
mod driver;

use engine::catalog::{self, Visitor};
use engine::{NextStep, Game, Phone, Referee, Viewer, BotContext};

const MOVES: usize = 6;

struct Opener<'a>(&'a str);

impl Visitor for Opener<'_> {
    fn game<G: Game>(&mut self) {
        // Spares the other games the parsing, which would be most of the time.
        if !self.0.contains(G::META.id) {
            return;
        }
        let Ok(referee) = Referee::<G>::load(self.0) else { return };
        let (mut phone, mut rng) = (Phone::new(referee), driver::seeded(self.0.len() as u64));
        for turn in 0..MOVES {
            show(&phone);
            // What undo restores was in the save too.
            if turn != self.0.len() % MOVES || !phone.undo() {
                driver::step(phone.referee_mut(), &mut rng);
            }
        }
        driver::reload(phone.referee());
    }
}

/// Asks all that the app would.
fn show<G: Game>(phone: &Phone<G>) {
    let referee = phone.referee();
    let _ = (phone.hand_off(), phone.hold_reason(), phone.clock_runs(), referee.carried());
    let _ = referee.rematch().map(|setup| Referee::<G>::new(setup, 0));
    for viewer in driver::viewers(referee) {
        G::actions(&referee.view(viewer));
    }
    if let NextStep::Bot(seat) = phone.next_step() {
        let viewer = Viewer::Seat(seat);
        let events: Vec<_> = referee.history(viewer).filter_map(|happening| happening.event()).cloned().collect();
        (G::EXTRAS.bot)(&referee.view(viewer), &events, &mut BotContext::new(G::META.bots[0], 0));
    }
}

libfuzzer_sys::fuzz_target!(|save: &str| catalog::visit(&mut Opener(save)));
