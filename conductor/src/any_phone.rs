//! A [`Phone`] with its game's types erased, so that the pacing is compiled once and not once for each game.

use engine::pack::Entry;
use engine::{Game, HoldReason, Input, Millis, NextStep, Phone, Seat, Viewer, Waiting, bot, json};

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
    Supply(Vec<Entry>),
}

/// [`Phone`] and its referee document most of these.
pub(crate) trait AnyPhone {
    fn holder(&self) -> Viewer;
    fn lone_human(&self) -> Option<Seat>;
    fn next_step(&self) -> NextStep;
    fn hold_reason(&self) -> HoldReason;
    fn waiting(&self) -> Waiting;
    /// How much the table has been told; it changes when there is something new to see.
    fn told(&self) -> usize;
    fn save(&self) -> String;

    fn clock_runs(&self) -> bool;
    fn time(&self) -> Millis;
    fn pass_time(&mut self, elapsed: Millis);

    fn bot_question(&self, seat: Seat, seed: u64) -> Option<String>;
    fn bot_due(&self, seat: Seat) -> Millis;
    fn is_left_to_bots(&self) -> bool;

    /// Carries out the match's part of a control.
    fn control(&mut self, control: Control);
    /// Returns whether the game moved on.
    fn step(&mut self, step: Step) -> bool;
}

impl<G: Game> AnyPhone for Phone<G> {
    fn holder(&self) -> Viewer {
        Phone::holder(self)
    }

    fn lone_human(&self) -> Option<Seat> {
        Phone::lone_human(self)
    }

    fn next_step(&self) -> NextStep {
        Phone::next_step(self)
    }

    fn hold_reason(&self) -> HoldReason {
        Phone::hold_reason(self)
    }

    fn waiting(&self) -> Waiting {
        self.referee().waiting()
    }

    fn told(&self) -> usize {
        self.referee().told(Viewer::Table)
    }

    fn save(&self) -> String {
        self.referee().save()
    }

    fn clock_runs(&self) -> bool {
        Phone::clock_runs(self)
    }

    fn time(&self) -> Millis {
        self.referee().time()
    }

    fn pass_time(&mut self, elapsed: Millis) {
        self.referee_mut().pass_time(elapsed);
    }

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

    fn control(&mut self, control: Control) {
        match control {
            Control::PickUp(viewer) => _ = self.pick_up(viewer),
            Control::PutDown => self.put_down(),
            Control::AnswerOffer(accepts) => self.answer_offer(accepts),
            Control::CloseWindow => self.close_window(),
            Control::CloseAndPickUp => self.close_and_pick_up(),
            Control::Undo => _ = self.undo(),
            Control::Leave(seat) => _ = self.referee_mut().apply(Input::Leave(seat)),
            Control::ComeBack(seat) => _ = self.referee_mut().come_back(seat),
            Control::Arrive(player) => _ = self.referee_mut().arrive(player),
            Control::StopWaiting(place) => self.referee_mut().stop_waiting(place),
            Control::Skip | Control::Pause(_) | Control::Cover(_) | Control::Question(_) | Control::SetAlarm(_) => {}
        }
    }

    fn step(&mut self, step: Step) -> bool {
        let input = match step {
            Step::Automatic => return self.advance().is_ok(),
            Step::Bot(seat, action) => {
                return json::parse(action).is_ok_and(|action| self.answer(seat, action).is_ok());
            }
            Step::ForTable => match G::actions(&self.referee().view(Viewer::Table)).into_iter().next() {
                Some(action) => Input::Act { by: Viewer::Table, action },
                None => return false,
            },
            Step::Deadline => Input::Deadline,
            Step::Supply(items) => Input::Supply(items),
        };
        self.referee_mut().apply(input).is_ok()
    }
}
