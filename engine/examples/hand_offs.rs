//! How often the phone is picked up in a game of classic Durak, under each way of running windows.
//!
//! ```text
//! cargo run --release -p engine --example hand_offs
//! ```
//!
//! Everybody decides as the plain bot does. Attackers and defenders always pick the phone up, even
//! to take. In a window only somebody who wants to throw in does; otherwise the table closes it.

use std::error::Error;

use engine::bot::Mind;
use engine::games::durak::{Action, Durak, Event, Order};
use engine::{Calls, Cue, Game, Grip, Level, Pace, Phone, Player, Referee, Seat, Setup, Standing, Viewer};

const GAMES: u64 = 2000;

fn main() -> Result<(), Box<dyn Error>> {
    let ways = [
        ("default", Pace::Discreet, false),
        ("quick pace", Pace::Quick, false),
        ("standing orders", Pace::Discreet, true),
    ];
    println!("Means of {GAMES} games\n\nHumans  Windows          Pick-ups  Changes of hands");
    for humans in [2, 4] {
        for (name, pace, orders) in ways {
            let mut setup = Setup::new(&Durak::META, vec![Player::default(); humans]);
            setup.pace = pace;
            let (mut pick_ups, mut changes) = (0, 0);
            for seed in 0..GAMES {
                let holders = play(Phone::new(Referee::new(setup.clone(), seed)?), orders)?;
                pick_ups += holders.len();
                changes += holders.windows(2).filter(|pair| pair[0] != pair[1]).count();
            }
            let mean = |total: usize| total as f64 / GAMES as f64;
            println!("{humans:>6}  {name:<15}  {:>8.1}  {:>16.1}", mean(pick_ups), mean(changes));
        }
    }
    Ok(())
}

/// Plays one game, and returns who picked the phone up, in order.
fn play(mut phone: Phone<Durak>, orders: bool) -> Result<Vec<Viewer>, Box<dyn Error>> {
    let mut holders = Vec::new();
    while phone.cue() != Cue::Over {
        if let Some(seat) = phone.holder().seat() {
            if orders {
                mark_non_trumps(&mut phone, seat);
            }
            match phone.grip() {
                Grip::Asked => phone.act(decide(&phone, seat).ok_or("the holder has no move")?)?,
                Grip::Standby => phone.advance()?,
                Grip::Reading | Grip::Done => phone.put_down(),
            }
        } else if phone.cue() == Cue::Automatic {
            phone.advance()?;
        } else if let Some(viewer) = volunteer(&phone) {
            phone.pick_up(viewer);
            holders.push(viewer);
        } else {
            phone.close_window();
        }
    }
    Ok(holders)
}

/// Who takes the phone from the table, if anybody wants it.
fn volunteer(phone: &Phone<Durak>) -> Option<Viewer> {
    let has_to_do_it_by_hand = |&seat: &Seat| {
        let (view, order) = (phone.referee().view(Viewer::Seat(seat)), phone.referee().note(seat));
        decide(phone, seat) != Some(Action::Pass) && !matches!(Durak::standing_order(&view, &order), Standing::Acts(_))
    };
    match phone.calls() {
        Calls::Turn(viewers) => viewers.first().copied(),
        Calls::Window(seats) => seats.into_iter().find(has_to_do_it_by_hand).map(Viewer::Seat),
    }
}

fn decide(phone: &Phone<Durak>, seat: Seat) -> Option<Action> {
    let (referee, viewer) = (phone.referee(), Viewer::Seat(seat));
    let events: Vec<Event> = referee.history(viewer).filter_map(|happening| happening.event()).cloned().collect();
    Durak::bot(&referee.view(viewer), &events, &mut Mind::new(Level::Plain, events.len() as u64))
}

fn mark_non_trumps(phone: &mut Phone<Durak>, seat: Seat) {
    let view = phone.referee().view(Viewer::Seat(seat));
    let mut order = Order::default();
    order.cards = view.hand.iter().filter(|&card| !view.board.is_trump(card)).collect();
    phone.referee_mut().set_note(seat, order);
}
