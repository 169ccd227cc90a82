//! A [`Phone`] of any game as the pacing needs it, so that this is compiled once and not once for each game.

use std::ops::DerefMut;

use engine::pack::Entry;
use engine::{AnyPhone, Game, Input, Millis, Phone, Seat, Viewer, bot};

use crate::Control;

/// A move that no person makes.
pub(crate) enum Step<'a> {
    /// See [`NextStep::Automatic`].
    Automatic,
    /// The table's first action, while the game is skipped.
    ForTable,
    /// A bot's action, as JSON.
    Bot(Seat, &'a str),
    Deadline,
    Leave(Seat),
    Supply(Vec<Entry>),
}

/// What [`AnyPhone`] lacks.
pub(crate) trait Paced: DerefMut<Target = AnyPhone> {
    fn bot_question(&self, seat: Seat, seed: u64) -> Option<String>;
    fn bot_due(&self, seat: Seat) -> Millis;
    fn is_left_to_bots(&self) -> bool;
    /// Returns whether the game moved on.
    fn step(&mut self, step: Step) -> bool;
}

impl<G: Game> Paced for Phone<G> {
    fn bot_question(&self, seat: Seat, seed: u64) -> Option<String> {
        bot::question(self.referee(), seat, seed)
    }

    fn bot_due(&self, seat: Seat) -> Millis {
        (G::EXTRAS.due)(&self.referee().view(Viewer::Table), seat)
    }

    fn is_left_to_bots(&self) -> bool {
        let (table, players) = (self.referee().view(Viewer::Table), &self.referee().setup().players);
        Seat::all(players.len()).all(|seat| players[seat.index()].bot.is_some() || (G::EXTRAS.is_out)(&table, seat))
    }

    fn step(&mut self, step: Step) -> bool {
        let input = match step {
            Step::Automatic => return self.advance().is_ok(),
            Step::Bot(seat, reply) => return self.take_reply(seat, reply),
            // Only a game with bots is ever skipped, so no other needs the code that lists its actions.
            Step::ForTable if const { G::META.bots.is_empty() } => return false,
            Step::ForTable => match G::actions(&self.referee().view(Viewer::Table)).into_iter().next() {
                Some(action) => Input::Act { by: Viewer::Table, action },
                None => return false,
            },
            Step::Deadline => Input::Deadline,
            Step::Leave(seat) => Input::Leave(seat),
            Step::Supply(items) => Input::Supply(items),
        };
        self.referee_mut().apply(input).is_ok()
    }
}

impl dyn Paced {
    /// How much the table has been told; it changes when there is something new to see.
    pub fn told(&self) -> usize {
        self.referee().told(Viewer::Table)
    }

    /// Carries out the match's part of a control.
    pub fn control(&mut self, control: Control) {
        match control {
            Control::PickUp(viewer) => _ = self.pick_up(viewer),
            Control::PutDown => self.put_down(),
            Control::AnswerOffer(accepts) => self.answer_offer(accepts),
            Control::WantEnds(wanted) => self.want_ends(wanted),
            Control::CloseWindow => self.close_window(),
            Control::CloseAndPickUp => self.close_and_pick_up(),
            Control::Undo => _ = self.undo(),
            Control::Leave(seat) => _ = self.step(Step::Leave(seat)),
            Control::ComeBack(seat) => _ = self.referee_mut().come_back(seat),
            Control::Arrive(player) => _ = self.referee_mut().arrive(player),
            Control::StopWaiting(place) => self.referee_mut().stop_waiting(place),
            Control::Skip
            | Control::SetHand(..)
            | Control::Pause(_)
            | Control::Cover(_)
            | Control::Question(_)
            | Control::SetAlarm(_) => {}
        }
    }
}
