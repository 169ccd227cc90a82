//! One phone among many players: who should be holding it, and what happens by itself.
//!
//! This is the whole hand-off protocol but for the pauses, which are the app's.

mod face_to_face;
mod first_looks;
mod typed;

use std::ops::DerefMut;

use serde::{Deserialize, Serialize};

use crate::erased::Boxed;
use crate::referee::Verdict;
use crate::{AnyReferee, Happening, Input, Pace, Prompt, PromptKind, Refused, Seat, Standing, Viewer, Waiting};
pub use typed::Phone;

/// What moves the game on next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NextStep {
    /// A forced move, a standing order or a pass: call [`Phone::advance`].
    Automatic,
    /// This seat's bot: ask it, and call [`Phone::answer`].
    Bot(Seat),
    /// A person, a deadline or a supply of content.
    People,
    /// Nothing: the game is over.
    Over,
}

/// Why the player who holds the phone still has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HoldReason {
    /// The game is waiting for them.
    Asked,
    /// They have a secret to take in, and will put the phone down themselves.
    Reading,
    /// They may be asked again once bots and standing orders have answered.
    Standby,
    /// For no reason: the screen should go back to the table.
    Done,
}

/// Whom the table screen invites to take the phone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HandOff {
    /// These viewers, usually one, and nobody while a bot moves.
    Turn(Vec<Viewer>),
    /// Any of these people, in order of priority; or the window is closed, by [`AnyPhone::closer`] or
    /// else by the first of them.
    Window(Vec<Seat>),
}

enum Step {
    Act(Viewer, Boxed),
    Ask(Seat),
}

/// All of a [`Phone`] that doesn't name its game's types. Its methods are those of the default `R`, to which a
/// reference to any other converts, so they are compiled once for all games.
pub struct AnyPhone<R: ?Sized = dyn DerefMut<Target = AnyReferee>> {
    holder: Viewer,
    /// How many secrets the holder had been told when they last acted; `None` if they picked the
    /// phone up only to look.
    secrets_seen: Option<usize>,
    /// The window that the table has closed, while the passes go through in order.
    closed: Option<u32>,
    /// See [`AnyPhone::want_ends`].
    wants_ends: bool,
    referee: R,
}

impl AnyPhone {
    /// The match.
    pub fn referee(&self) -> &AnyReferee {
        &self.referee
    }

    /// See [`Phone::referee_mut`].
    pub fn referee_mut(&mut self) -> &mut AnyReferee {
        &mut self.referee
    }

    /// Whose screen is showing.
    pub fn holder(&self) -> Viewer {
        self.holder
    }

    /// The only person at the table, if everybody else is a bot. They have nobody to hide from.
    /// In a game without secrets they stay on the table like anybody else.
    pub fn lone_human(&self) -> Option<Seat> {
        let mut people = Seat::all(self.referee.seats()).filter(|&seat| self.is_person(seat));
        people.next().filter(|_| people.next().is_none() && self.referee.meta().secrets)
    }

    /// What moves the game on next.
    pub fn next_step(&self) -> NextStep {
        let waiting = self.referee.waiting();
        match self.automatic_step(&waiting) {
            _ if waiting.outcome().is_some() => NextStep::Over,
            Some(Step::Act(..)) => NextStep::Automatic,
            Some(Step::Ask(seat)) => NextStep::Bot(seat),
            None => NextStep::People,
        }
    }

    /// Whom the table screen invites. At the usual pace this rests on public facts alone.
    pub fn hand_off(&self) -> HandOff {
        if self.ends().is_some() {
            return HandOff::Turn(Vec::new());
        }
        let waiting = self.referee.waiting();
        let listed: Vec<Seat> =
            waiting.listed().filter(|&seat| self.is_person(seat) && !self.is_spared(seat)).collect();
        let lone = self.lone_human().filter(|_| waiting.prompts().iter().any(needs_hand_off));
        if let Some(seat) = lone.or_else(|| self.next_to_look(&waiting)) {
            return HandOff::Turn(vec![Viewer::Seat(seat)]);
        }
        if !listed.is_empty() {
            return HandOff::Window(listed);
        }
        let mut turns: Vec<&Prompt> = self.turns(&waiting).filter(|prompt| needs_hand_off(prompt)).collect();
        if turns.first().is_some_and(|prompt| prompt.kind == PromptKind::Sealed) {
            turns.truncate(1);
        }
        HandOff::Turn(turns.iter().map(|prompt| prompt.screen).collect())
    }

    /// The person whose turn follows the window that the table shows, and who closes it by taking the phone.
    pub fn closer(&self) -> Option<Seat> {
        let next = self.referee.waiting().next_turn();
        next.filter(|&seat| self.is_person(seat) && matches!(self.hand_off(), HandOff::Window(_)))
    }

    /// Why the holder still has the phone. The table is never done with it.
    pub fn hold_reason(&self) -> HoldReason {
        let (waiting, people) = (self.referee.waiting(), self.next_step() == NextStep::People);
        let seat = self.holder.seat();
        let listed = waiting.listed().any(|listed| Some(listed) == seat);
        // Nobody waits for what is merely open on the table.
        let asks =
            |prompt: &Prompt| prompt.screen == self.holder || (self.shows(prompt) && prompt.kind != PromptKind::Open);
        if self.is_first_look() || self.turns(&waiting).any(asks) {
            HoldReason::Asked
        } else if self.holder == Viewer::Table || listed {
            if people { HoldReason::Asked } else { HoldReason::Standby }
        } else if seat.is_some() && seat == self.lone_human() {
            HoldReason::Standby
        } else if self.secrets_seen.is_none_or(|seen| seen < self.secrets_told()) {
            HoldReason::Reading
        } else if !people && seat.is_some() && seat == waiting.standby() {
            HoldReason::Standby
        } else {
            HoldReason::Done
        }
    }

    /// Whether game time should run: it stops while all wait for somebody to take the phone.
    pub fn clock_runs(&self) -> bool {
        self.referee.waiting().runs_for(self.holder)
    }

    /// Hands the phone from the table to `viewer`. Somebody who wasn't called may look at their own
    /// screen, and the table is told. While nobody is called, so may a group that shares a
    /// secret; so may a spectator at any time, where the game has them. Returns whether they have it.
    pub fn pick_up(&mut self, viewer: Viewer) -> bool {
        let called = match self.hand_off() {
            HandOff::Turn(viewers) => viewers.contains(&viewer),
            HandOff::Window(seats) => viewer.seat().is_some_and(|seat| seats.contains(&seat)),
        };
        let person = viewer.seat().filter(|&seat| self.is_person(seat));
        let has_secret = || self.referee.told(viewer) > self.referee.told(Viewer::Table);
        let group = matches!(viewer, Viewer::AllBut(_)) && self.hand_off() == HandOff::Turn(Vec::new()) && has_secret();
        let spectator = self.referee.meta().spectators && viewer == Viewer::Host;
        let is_free = self.holder == Viewer::Table && self.ends().is_none();
        if !is_free || !self.referee.meta().secrets || !(called || group || spectator || person.is_some()) {
            return false;
        }
        if spectator {
            self.referee.announce(Happening::Watched);
        }
        if viewer == Viewer::Host
            && self.referee.waiting().prompts().contains(&Prompt::shared(PromptKind::Turn, viewer))
        {
            self.referee.announce(Happening::HostLooked);
        }
        if let Some(seat) = person.filter(|_| !called && self.lone_human().is_none()) {
            self.referee.announce(Happening::Looked(seat));
        }
        // A player may be shown now what they couldn't see before somebody came or went.
        if viewer != Viewer::Host {
            self.referee.settle_seats();
        }
        self.holder = viewer;
        self.secrets_seen = called.then(|| self.secrets_told());
        true
    }

    /// Lays the phone back on the table. A player who was asked and hasn't answered keeps their recap.
    pub fn put_down(&mut self) {
        // A closer who is interrupted hasn't let their own chance go.
        if self.holder != Viewer::Table && self.next_step() == NextStep::People {
            self.closed = None;
        }
        if let Some(seat) = self.holder.seat().filter(|_| self.hold_reason() != HoldReason::Asked) {
            self.referee.mark_looked(seat);
        }
        self.holder = Viewer::Table;
    }

    fn act(&mut self, action: Boxed) -> Verdict {
        let waiting = self.referee.waiting();
        let for_a_bot = |prompt: &Prompt| prompt.seat.is_some_and(|seat| !self.is_person(seat));
        if self.holder == Viewer::Table && !waiting.prompts().is_empty() && waiting.prompts().iter().all(for_a_bot) {
            return Err(Refused::Unasked);
        }
        let prompts_for = |viewer| self.turns(&waiting).any(|prompt| self.shows(prompt) && prompt.actor() == viewer);
        let for_the_table = prompts_for(Viewer::Table) && !prompts_for(self.holder);
        self.act_by(if for_the_table { Viewer::Table } else { self.holder }, action)
    }

    fn act_as(&mut self, seat: Seat, action: Boxed) -> Verdict {
        let on_this_screen = |prompt: &Prompt| prompt.seat == Some(seat) && self.shows(prompt);
        let may_speak = !self.referee.meta().secrets || self.referee.waiting().prompts().iter().any(on_this_screen);
        if !self.is_person(seat) || !may_speak {
            return Err(Refused::Unasked);
        }
        self.act_by(Viewer::Seat(seat), action)
    }

    /// Lets the open window go by for every person. Bots and standing orders still get their turn.
    pub fn close_window(&mut self) {
        let waiting = self.referee.waiting();
        self.closed = waiting.window().filter(|_| self.next_to_look(&waiting).is_none());
    }

    /// Hands the phone to the [`AnyPhone::closer`], and lets the window go by for the other people. The
    /// closer is asked first if they can step in, which nobody else sees.
    pub fn close_and_pick_up(&mut self) {
        if let Some(seat) = self.closer().filter(|_| self.holder == Viewer::Table) {
            self.close_window();
            self.referee.settle_seats();
            self.holder = Viewer::Seat(seat);
            self.secrets_seen = Some(self.secrets_told());
        }
    }

    /// Takes back a slip; see [`AnyReferee::undo`].
    pub fn undo(&mut self) -> bool {
        self.closed = None;
        self.referee.undo()
    }

    fn advance(&mut self) -> Verdict {
        match self.automatic_step(&self.referee.waiting()) {
            Some(Step::Act(by, action)) => self.referee.act_for(by, action),
            _ => Err(Refused::Unasked),
        }
    }

    /// [`Phone::answer`] for an action as JSON, which is how it comes from the bots' worker. Returns whether it was made.
    pub fn take_reply(&mut self, seat: Seat, reply: &str) -> bool {
        self.referee.rules.read_action(reply).is_some_and(|action| self.answer(seat, action).is_ok())
    }

    fn answer(&mut self, seat: Seat, action: Boxed) -> Verdict {
        if self.next_step() != NextStep::Bot(seat) {
            return Err(Refused::Unasked);
        }
        self.referee.act_for(Viewer::Seat(seat), action)
    }

    fn act_by(&mut self, by: Viewer, action: Boxed) -> Verdict {
        let seen = self.secrets_told();
        let looked = by == self.holder || !self.referee.meta().secrets;
        self.referee.apply_having_looked(Input::Act { by, action }, looked)?;
        self.secrets_seen = Some(seen);
        // A quick window's list tells of the hands, so opening one can't be taken back.
        if self.referee.setup().pace == Pace::Quick && self.lone_human().is_none() && self.referee.waiting().is_window()
        {
            self.referee.cut_undo();
        }
        Ok(())
    }

    fn automatic_step(&self, waiting: &Waiting) -> Option<Step> {
        if self.next_to_look(waiting).is_some() {
            return None;
        }
        // What is open may close with the next move, so bots get their chance at it first.
        let open =
            |is_open| waiting.prompts().iter().filter(move |prompt| (prompt.kind == PromptKind::Open) == is_open);
        let outside_windows = open(true).chain(open(false)).find_map(|prompt| match prompt.kind {
            PromptKind::Forced => self.idle(prompt.actor()),
            PromptKind::Window(_) => None,
            _ => prompt.seat.filter(|&seat| !self.is_person(seat)).map(Step::Ask),
        });
        outside_windows.or_else(|| self.next_in_window(waiting))
    }

    /// Bots and standing orders answer in their turn of priority, so a person who has yet to
    /// decide holds up those after them. People settle it among themselves by who takes the phone.
    fn next_in_window(&self, waiting: &Waiting) -> Option<Step> {
        let closed = self.closed == waiting.window();
        let mut held_up = false;
        for seat in waiting.listed() {
            let viewer = Viewer::Seat(seat);
            if !self.is_person(seat) {
                if held_up {
                    continue;
                }
                return Some(Step::Ask(seat));
            }
            if self.ends().is_some() {
                held_up = true;
                continue;
            }
            let alone = self.lone_human().is_some();
            // Among people an order never passes, since leaving the list early would tell of the hand.
            match self.referee.standing_order(seat, alone) {
                Standing::Acts(action) if !held_up => return Some(Step::Act(viewer, action)),
                _ if closed && self.holder == viewer && !self.referee.can_only_pass(seat) => return None,
                _ if closed || self.is_spared(seat) => return self.idle(viewer),
                Standing::Unset => held_up = true,
                Standing::Silent | Standing::Acts(_) => held_up |= alone,
            }
        }
        None
    }

    fn idle(&self, viewer: Viewer) -> Option<Step> {
        self.referee.idle(viewer).map(|action| Step::Act(viewer, action))
    }

    /// The prompts outside windows that a person has to answer.
    fn turns<'a>(&'a self, waiting: &'a Waiting) -> impl Iterator<Item = &'a Prompt> {
        waiting.prompts().iter().filter(|prompt| {
            !matches!(prompt.kind, PromptKind::Window(_) | PromptKind::Forced)
                && prompt.seat.is_none_or(|seat| self.is_person(seat))
        })
    }

    /// Whether a prompt can be answered on the screen that is up. A lone person's stands in for the table.
    fn shows(&self, prompt: &Prompt) -> bool {
        prompt.screen == self.holder
            || (prompt.screen == Viewer::Table && self.lone_human().map(Viewer::Seat) == Some(self.holder))
    }

    /// Whether a listed person isn't asked, because they can only pass and nobody minds that showing.
    fn is_spared(&self, seat: Seat) -> bool {
        (self.referee.setup().pace == Pace::Quick || self.lone_human().is_some()) && self.referee.can_only_pass(seat)
    }

    fn is_person(&self, seat: Seat) -> bool {
        seat.index() < self.referee.seats() && self.referee.bot(seat).is_none()
    }

    fn secrets_told(&self) -> usize {
        self.referee.told(self.holder) - self.referee.told(Viewer::Table)
    }
}

fn needs_hand_off(prompt: &Prompt) -> bool {
    prompt.screen != Viewer::Table
}
