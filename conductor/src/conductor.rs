//! The conductor's face: what takes a game's own types, around the [`Pacer`] that doesn't.

use engine::pack::Entry;
use engine::{Game, Input, Millis, Phone, Referee, Refused, Request, Seat, Viewer, bot};

use crate::frame::events_since;
use crate::pacer::Pacer;
use crate::{Command, Effect, Frame, Lift, Notice, Opening};

/// One match, played in real time on one phone. After each input, take its [`Conductor::effects`].
pub struct Conductor<G: Game> {
    pacer: Pacer<Phone<G>>,
    /// How far the last frame reached; `None` before the first of a new deal.
    shown: Option<Shown>,
}

struct Shown {
    viewer: Viewer,
    /// Counts of what that viewer and the table had been told.
    told: usize,
    told_to_all: usize,
}

/// What a hint is made from.
pub struct Hint<G: Game> {
    /// For the bots' worker.
    pub question: String,
    /// The view in that question, to word the answer with.
    pub view: G::View,
}

impl<G: Game> Conductor<G> {
    /// Lays a match on the table. `now` here and below is any clock that never goes back.
    pub fn open(referee: Referee<G>, opening: Opening, now: Millis) -> Self {
        // Practice begins in mid-game, and the events that led there aren't new.
        let shows_deal = opening.just_dealt && referee.setup().practice.is_none();
        let (just_dealt, mut phone) = (opening.just_dealt, Phone::new(referee));
        phone.want_ends(opening.wants_ends);
        let mut conductor = Conductor { pacer: Pacer::new(phone, opening, now), shown: None };
        conductor.shown = (!shows_deal).then(|| conductor.reach());
        conductor.pacer_at(now).start(just_dealt);
        conductor
    }

    /// Carries out a command `from` a viewer's screen. One that has lost the phone, or whose hand has been
    /// laid down, can only finish its note.
    pub fn command(&mut self, from: Viewer, command: Command<G>, now: Millis) -> Result<(), Refused<G::Refusal>> {
        let is_on_show = self.is_shown(from) || self.pacer_at(now).is_over();
        let (seat, action) = match command {
            Command::SetNote(seat, note) => return self.set_note(from, seat, note, now),
            _ if !is_on_show => return Err(Refused::Unasked),
            Command::Control(control) => {
                self.pacer_at(now).control(control);
                return Ok(());
            }
            Command::Act(action) => (None, action),
            Command::ActAs(seat, action) => (Some(Viewer::Seat(seat)), action),
            Command::ActTogether(action) => (Some(Viewer::Table), action),
        };
        let before = self.pacer_at(now).begin_move();
        let phone = &mut self.pacer.phone;
        let at_end = seat.unwrap_or(from).seat().filter(|_| phone.ends().is_some());
        let verdict = match (at_end, seat) {
            (Some(seat), _) => phone.act_at_end(seat, action, from == Viewer::Seat(seat)),
            (None, None) => phone.act(action),
            (None, Some(Viewer::Seat(seat))) => phone.act_as(seat, action),
            (None, Some(by)) => phone.referee_mut().apply(Input::Act { by, action }),
        };
        if let Some(seat) = at_end.filter(|&seat| verdict.is_ok() && self.pacer.lifts.of(seat) == Lift::Pinned) {
            self.pacer.lifts.set(seat, Lift::Down);
        }
        self.pacer_at(now).end_move(before);
        verdict
    }

    /// Takes in something that happened outside the match.
    pub fn notify(&mut self, notice: Notice, now: Millis) {
        self.pacer_at(now).notify(notice);
    }

    /// The content that the screen on show is waiting for. Nothing is used up before somebody has picked the phone up
    /// to see it.
    pub fn request(&self) -> Option<Request> {
        let (waiting, holder) = (self.pacer.phone.referee().waiting(), self.pacer.phone.holder());
        let is_here = waiting.prompts().is_empty() || waiting.prompts().iter().any(|prompt| prompt.screen == holder);
        waiting.request().filter(|_| is_here).cloned()
    }

    /// Meets the [`Conductor::request`]. Returns whether the game took the items.
    pub fn supply(&mut self, items: Vec<Entry>, now: Millis) -> bool {
        self.pacer_at(now).supply(items)
    }

    /// What a hint for `seat` is made from, if the game has hints and the screen on show may give that player one.
    pub fn hint(&self, seat: Seat) -> Option<Hint<G>> {
        let referee = self.pacer.phone.referee();
        let is_open = || !G::META.secrets || (G::EXTRAS.notes_are_open)(&referee.view(Viewer::Table));
        let question = bot::hint(referee, seat).filter(|_| self.is_shown(Viewer::Seat(seat)) || is_open())?;
        let mut view = referee.view(Viewer::Seat(seat));
        (G::EXTRAS.veil_for_hint)(&mut view);
        Some(Hint { question, view })
    }

    /// Saves the time since the last move, for a match that is being left.
    pub fn close(&mut self, now: Millis) {
        self.pacer_at(now).close();
    }

    /// What the inputs so far want done, in order.
    pub fn effects(&mut self) -> Vec<Effect> {
        last_redraw_only(std::mem::take(&mut self.pacer.effects))
    }

    /// The match as whoever has the phone may see it, with the events since the last frame.
    pub fn frame(&mut self) -> Frame<G> {
        let reach = self.reach();
        let shown = self.shown.replace(reach);
        let (phone, pacer): (_, &Pacer) = (&self.pacer.phone, &self.pacer);
        let (referee, viewer, mut frame) = (phone.referee(), phone.holder(), Frame::at_rest(phone));
        pacer.describe(&mut frame.status);
        frame.status.is_deal = shown.is_none();
        match shown {
            None => frame.events = events_since(referee, viewer, 0),
            Some(shown) => {
                if shown.viewer == viewer {
                    frame.events = events_since(referee, viewer, shown.told);
                }
                if !pacer.is_skipping {
                    frame.announced = events_since(referee, Viewer::Table, shown.told_to_all);
                }
            }
        }
        frame
    }

    /// A frame for each hand that is lifted at its end. They bring no events, which the table's frame has.
    pub fn lifted(&self) -> Vec<Frame<G>> {
        let pacer: &Pacer = &self.pacer;
        let frame = |seat| {
            let mut frame = Frame::seen_by(&self.pacer.phone, Viewer::Seat(seat));
            pacer.describe(&mut frame.status);
            frame
        };
        pacer.lifts.seats().map(frame).collect()
    }

    fn is_shown(&self, viewer: Viewer) -> bool {
        viewer == self.pacer.phone.holder() || self.pacer.lifts.seats().any(|seat| viewer == Viewer::Seat(seat))
    }

    fn set_note(&mut self, from: Viewer, seat: Seat, note: G::Note, now: Millis) -> Result<(), Refused<G::Refusal>> {
        // A group keeps its note with one of its members.
        let is_theirs = from == Viewer::Seat(seat) || matches!(from, Viewer::AllBut(absent) if absent != seat);
        if !is_theirs && !(G::EXTRAS.notes_are_open)(&self.pacer.phone.referee().view(Viewer::Table)) {
            return Err(Refused::Unasked);
        }
        let before = self.pacer_at(now).begin_change();
        self.pacer.phone.referee_mut().set_note(seat, note);
        let pacer = self.pacer_at(now);
        pacer.end_change(before);
        pacer.carry_on();
        Ok(())
    }

    fn reach(&self) -> Shown {
        let (referee, viewer) = (self.pacer.phone.referee(), self.pacer.phone.holder());
        Shown { viewer, told: referee.told(viewer), told_to_all: referee.told(Viewer::Table) }
    }

    fn pacer_at(&mut self, now: Millis) -> &mut Pacer {
        self.pacer.now = now;
        &mut self.pacer
    }
}

/// A screen may send a command as it is drawn, so nothing that is still to be done may come after that.
fn last_redraw_only(mut effects: Vec<Effect>) -> Vec<Effect> {
    let redraws = effects.contains(&Effect::Redraw);
    effects.retain(|effect| *effect != Effect::Redraw);
    effects.extend(redraws.then_some(Effect::Redraw));
    effects
}
