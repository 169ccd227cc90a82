//! A table of people who play on one phone, and a count of what it costs them.
//!
//! Everybody decides as the plain bot does, and picks the phone up whenever the table calls them. In a window only
//! somebody who wants to step in does; otherwise it is closed. Nobody takes up what is merely open, such as a catch.
//!
//! Besides the [moves](Gestures), each of these is one gesture: lifting a hand, answering at a first look, closing a
//! window with its button, and putting the phone down where the screen waits for that.

use std::error::Error;

use engine::{
    BotContext, Game, HandOff, HoldReason, Input, Level, NextStep, Phone, PromptKind, Referee, Seat, Setup, Standing,
    Viewer,
};

use crate::gestures::Gestures;

pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const GAMES: u64 = 200;

/// What everybody says to the standing order that their first look offers.
#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    Accepted,
    Declined,
}

/// Means for one game.
#[derive(Debug, Default)]
pub struct Cost {
    pub pick_ups: f64,
    /// Pick-ups by somebody other than whoever had the phone last.
    pub hand_offs: f64,
    /// Pick-ups with no choice to make, and no new secret to read.
    pub idle: f64,
    pub gestures: f64,
}

pub fn mean_cost<G: Gestures>(setup: &Setup, offer: Offer) -> Fallible<Cost> {
    let mut totals = [0; 4];
    for seed in 0..GAMES {
        let phone = Phone::<G>::new(Referee::new(setup.clone(), seed)?);
        let Table { holds, gestures, .. } = Table { phone, offer, holds: Vec::new(), gestures: 0 }.played_out()?;
        let hand_offs = holds.windows(2).filter(|pair| pair[0].holder != pair[1].holder).count();
        let counts = [holds.len(), hand_offs, holds.iter().filter(|hold| hold.is_idle).count(), gestures];
        totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
    }
    let [pick_ups, hand_offs, idle, gestures] = totals.map(|total| total as f64 / GAMES as f64);
    Ok(Cost { pick_ups, hand_offs, idle, gestures })
}

/// One player's time with the phone.
struct Hold {
    holder: Viewer,
    /// How many secrets they had been told by the end of it.
    secrets: usize,
    is_idle: bool,
}

struct Table<G: Game> {
    phone: Phone<G>,
    offer: Offer,
    holds: Vec<Hold>,
    gestures: usize,
}

impl<G: Gestures> Table<G> {
    fn played_out(mut self) -> Fallible<Self> {
        while self.phone.next_step() != NextStep::Over {
            match self.phone.holder().seat() {
                Some(seat) => self.in_hand(seat)?,
                None => self.on_the_table()?,
            }
        }
        Ok(self)
    }

    fn in_hand(&mut self, seat: Seat) -> Fallible {
        let (referee, holder, reason) = (self.phone.referee(), self.phone.holder(), self.phone.hold_reason());
        let (view, secrets) = (referee.view(holder), referee.told(holder) - referee.told(Viewer::Table));
        let hold = self.holds.last_mut().ok_or("nobody picked the phone up")?;
        hold.is_idle &= secrets == hold.secrets && (reason != HoldReason::Asked || G::actions(&view).len() == 1);
        hold.secrets = secrets;
        match reason {
            HoldReason::Asked if self.phone.is_first_look() => {
                self.gestures += 1;
                self.phone.answer_offer(self.offer == Offer::Accepted);
            }
            HoldReason::Asked => self.make_move(seat)?,
            HoldReason::Standby => self.phone.advance().map_err(refused)?,
            HoldReason::Reading | HoldReason::Done => {
                self.gestures += usize::from(reason == HoldReason::Reading);
                self.phone.put_down();
            }
        }
        Ok(())
    }

    fn on_the_table(&mut self) -> Fallible {
        let waiting = self.phone.referee().waiting();
        let asked =
            waiting.prompts().iter().find(|prompt| prompt.screen == Viewer::Table && prompt.kind == PromptKind::Turn);
        if self.phone.next_step() == NextStep::Automatic {
            self.phone.advance().map_err(refused)?;
        } else if let Some(deadline) = waiting.deadline() {
            let referee = self.phone.referee_mut();
            referee.pass_time_until(deadline);
            referee.apply(Input::Deadline).map_err(refused)?;
        } else if let Some(seat) = asked.and_then(|prompt| prompt.seat) {
            self.make_move(seat)?;
        } else if asked.is_some() {
            self.gestures += 1;
            let action = G::actions(&self.phone.referee().view(Viewer::Table)).into_iter().next();
            self.phone.act(action.ok_or("the table has no move")?).map_err(refused)?;
        } else {
            self.pass_the_phone();
        }
        Ok(())
    }

    /// One gesture: somebody lifts their hand, or the window's button closes it.
    fn pass_the_phone(&mut self) {
        self.gestures += 1;
        match (self.volunteer(), self.phone.closer()) {
            (Some(viewer), closer) if closer.map(Viewer::Seat) != Some(viewer) => _ = self.phone.pick_up(viewer),
            (_, Some(_)) => self.phone.close_and_pick_up(),
            (_, None) => return self.phone.close_window(),
        }
        let holder = self.phone.holder();
        let secrets = self.holds.iter().rfind(|hold| hold.holder == holder).map_or(0, |hold| hold.secrets);
        self.holds.push(Hold { holder, secrets, is_idle: true });
    }

    /// Who is called, or wants to step in and has no order that will do it.
    fn volunteer(&self) -> Option<Viewer> {
        let referee = self.phone.referee();
        let has_to_do_it_by_hand = |&seat: &Seat| {
            let view = referee.view(Viewer::Seat(seat));
            let (idle, order) = ((G::EXTRAS.idle)(&view), (G::EXTRAS.standing_order)(&view, &referee.note(seat)));
            let steps_in = matches!(order, Standing::Acts(action) if Some(&action) != idle.as_ref());
            self.decide(seat) != idle && !steps_in
        };
        match self.phone.hand_off() {
            HandOff::Turn(viewers) => viewers.first().copied(),
            HandOff::Window(seats) => seats.into_iter().find(has_to_do_it_by_hand).map(Viewer::Seat),
        }
    }

    fn make_move(&mut self, seat: Seat) -> Fallible {
        let action = self.decide(seat).ok_or("the mover has no move")?;
        self.gestures += G::gestures(&self.phone.referee().view(Viewer::Seat(seat)), &action);
        self.phone.act_as(seat, action).map_err(refused)
    }

    fn decide(&self, seat: Seat) -> Option<G::Action> {
        let (referee, viewer) = (self.phone.referee(), Viewer::Seat(seat));
        let events: Vec<G::Event> = referee.history(viewer).filter_map(|told| told.event()).cloned().collect();
        (G::EXTRAS.bot)(&referee.view(viewer), &events, &mut BotContext::new(Level::Plain, events.len() as u64))
    }
}

fn refused(refusal: impl std::fmt::Debug) -> Box<dyn Error> {
    format!("a move was refused: {refusal:?}").into()
}
