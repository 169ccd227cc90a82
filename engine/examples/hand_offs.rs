//! How often the phone is picked up in each card game, as the table in `docs/figures.md`.
//!
//! ```text
//! cargo run --profile test -p engine --example hand_offs
//! ```
//!
//! Everybody decides as the plain bot does, and picks the phone up whenever the table calls them. In a
//! window only somebody who wants to step in does; otherwise the table closes it. Nobody takes up
//! what is merely open, such as a catch.

use std::error::Error;

use engine::games::cheat::Cheat;
use engine::games::durak::{self, Durak};
use engine::games::merchant::{self, Merchant};
use engine::games::uno::Uno;
use engine::games::whist::Whist;
use engine::{
    BotContext, Game, HandOff, HoldReason, Input, Level, NextStep, OptionValue, Pace, Phone, Player, PromptKind,
    Referee, Seat, Setup, Standing, Viewer,
};

const GAMES: u64 = 200;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;
/// The standing order that a player sets whenever they hold the phone.
type Orders<G> = Option<fn(&<G as Game>::View) -> <G as Game>::Note>;

fn main() -> Fallible {
    let as_it_opens = |_: &mut Setup| {};
    let quick_pace = |setup: &mut Setup| setup.pace = Pace::Quick;
    let quick_whist = |setup: &mut Setup| _ = setup.options.insert("quick".into(), OptionValue::ON);

    println!("| Game | People | Pick-ups | Changes of hands | Idle |\n|---|---|---|---|---|");
    report::<Durak>("Durak", as_it_opens, None)?;
    report::<Durak>("Durak, quick pace", quick_pace, None)?;
    report::<Durak>("Durak, standing orders", as_it_opens, Some(every_non_trump))?;
    report::<Uno>("Last Card, a match to 500", as_it_opens, None)?;
    report::<Whist>("Knockout Whist", as_it_opens, None)?;
    report::<Whist>("Knockout Whist, a forced card plays itself", quick_whist, None)?;
    report::<Cheat>("Cheat", as_it_opens, None)?;
    report::<Cheat>("Quick Cheat", |setup| setup.choose(&Cheat::META, "quick"), None)?;
    report::<Merchant>("Merchant", as_it_opens, None)?;
    report::<Merchant>("Merchant, standing orders", as_it_opens, Some(queen_and_guard))?;
    report::<Merchant>("Merchant, teaching game", |setup| setup.choose(&Merchant::META, "teaching"), None)
}

fn queen_and_guard(_: &merchant::View) -> merchant::Order {
    let mut order = merchant::Order::default();
    (order.queen, order.joker) = (Some(15), true);
    order
}

fn every_non_trump(view: &durak::View) -> durak::Order {
    let mut order = durak::Order::default();
    order.cards = view.hand.iter().filter(|&card| !view.board.is_trump(card)).collect();
    order
}

fn report<G: Game>(name: &str, set_up: fn(&mut Setup), orders: Orders<G>) -> Fallible {
    for people in [*G::META.seats.start(), 4] {
        let mut setup = Setup::new(&G::META, vec![Player::default(); people]);
        set_up(&mut setup);
        let (mut pick_ups, mut changes, mut idle) = (0, 0, 0);
        for seed in 0..GAMES {
            let holds = play(Phone::<G>::new(Referee::new(setup.clone(), seed)?), orders)?;
            pick_ups += holds.len();
            changes += holds.windows(2).filter(|pair| pair[0].holder != pair[1].holder).count();
            idle += holds.iter().filter(|hold| hold.is_idle).count();
        }
        let [pick_ups, changes, idle] = [pick_ups, changes, idle].map(|total| total as f64 / GAMES as f64);
        println!("| {name} | {people} | {pick_ups:.1} | {changes:.1} | {idle:.1} |");
    }
    Ok(())
}

/// One player's time with the phone.
struct Hold {
    holder: Viewer,
    /// How many secrets they had been told by the end of it.
    secrets: usize,
    /// They had no choice to make, and no new secret to read.
    is_idle: bool,
}

/// Plays one game, and returns each time that the phone was picked up.
fn play<G: Game>(mut phone: Phone<G>, orders: Orders<G>) -> Fallible<Vec<Hold>> {
    let mut holds: Vec<Hold> = Vec::new();
    while phone.next_step() != NextStep::Over {
        let holder = phone.holder();
        let (Some(seat), Some(hold)) = (holder.seat(), holds.last_mut()) else {
            if let Some(holder) = on_the_table(&mut phone)? {
                let secrets = holds.iter().rfind(|hold| hold.holder == holder).map_or(0, |hold| hold.secrets);
                holds.push(Hold { holder, secrets, is_idle: true });
                phone.pick_up(holder);
            }
            continue;
        };
        let (referee, reason) = (phone.referee(), phone.hold_reason());
        let (view, secrets) = (referee.view(holder), referee.told(holder) - referee.told(Viewer::Table));
        hold.is_idle &= secrets == hold.secrets && (reason != HoldReason::Asked || G::actions(&view).len() == 1);
        hold.secrets = secrets;
        if let Some(order) = orders {
            phone.referee_mut().set_note(seat, order(&view));
        }
        match reason {
            HoldReason::Asked => phone.act(decide(&phone, seat).ok_or("the holder has no move")?).map_err(refused)?,
            HoldReason::Standby => phone.advance().map_err(refused)?,
            HoldReason::Reading | HoldReason::Done => phone.put_down(),
        }
    }
    Ok(holds)
}

/// Does what needs no hand-off, or else returns who takes the phone.
fn on_the_table<G: Game>(phone: &mut Phone<G>) -> Fallible<Option<Viewer>> {
    let waiting = phone.referee().waiting();
    let asked =
        waiting.prompts().iter().find(|prompt| prompt.screen == Viewer::Table && prompt.kind == PromptKind::Turn);
    let done = if phone.next_step() == NextStep::Automatic {
        phone.advance()
    } else if let Some(deadline) = waiting.deadline() {
        let left = deadline.saturating_sub(phone.referee().time());
        phone.referee_mut().pass_time(left);
        phone.referee_mut().apply(Input::Deadline)
    } else if let Some(seat) = asked.and_then(|prompt| prompt.seat) {
        phone.act_as(seat, decide(phone, seat).ok_or("the mover has no move")?)
    } else if asked.is_some() {
        phone.act(G::actions(&phone.referee().view(Viewer::Table)).into_iter().next().ok_or("the table has no move")?)
    } else if let Some(viewer) = volunteer(phone) {
        return Ok(Some(viewer));
    } else {
        phone.close_window();
        Ok(())
    };
    done.map(|()| None).map_err(refused)
}

/// Who takes the phone from the table, if anybody wants it.
fn volunteer<G: Game>(phone: &Phone<G>) -> Option<Viewer> {
    let has_to_do_it_by_hand = |&seat: &Seat| {
        let (view, order) = (phone.referee().view(Viewer::Seat(seat)), phone.referee().note(seat));
        let idle = (G::EXTRAS.idle)(&view);
        let steps_in = matches!((G::EXTRAS.standing_order)(&view, &order), Standing::Acts(action) if Some(&action) != idle.as_ref());
        decide(phone, seat) != idle && !steps_in
    };
    match phone.hand_off() {
        HandOff::Turn(viewers) => viewers.first().copied(),
        HandOff::Window(seats) => seats.into_iter().find(has_to_do_it_by_hand).map(Viewer::Seat),
    }
}

fn decide<G: Game>(phone: &Phone<G>, seat: Seat) -> Option<G::Action> {
    let (referee, viewer) = (phone.referee(), Viewer::Seat(seat));
    let events: Vec<G::Event> = referee.history(viewer).filter_map(|happening| happening.event()).cloned().collect();
    (G::EXTRAS.bot)(&referee.view(viewer), &events, &mut BotContext::new(Level::Plain, events.len() as u64))
}

fn refused(refusal: impl std::fmt::Debug) -> Box<dyn Error> {
    format!("a move was refused: {refusal:?}").into()
}
