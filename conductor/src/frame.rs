//! What one viewer's screen may show. A screen has no other way to learn anything.

use engine::{
    AnyPhone, AnyReferee, Departure, Game, HandOff, Happening, HoldReason, Joining, Millis, NextStep, Outcome, Phone,
    Player, Prompt, PromptKind, Referee, Seat, Setup, Viewer,
};
use serde::{Deserialize, Serialize};

use crate::EndStatus;

/// How many lines [`Frame::public_news`] goes back.
const PUBLIC_NEWS: usize = 24;

/// A match at one moment, for whoever has the phone.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Frame<G: Game> {
    /// The part that is the same in every game.
    pub status: Status,
    /// What the viewer knows.
    pub view: G::View,
    /// What everybody knows.
    pub table: G::View,
    /// What the viewer has been told since the frame before, if that was theirs too; in a match's first, the deal.
    pub events: Vec<G::Event>,
    /// What everybody has been told since the frame before, for its sound.
    pub announced: Vec<G::Event>,
    /// All that the viewer has been told, oldest first.
    pub history: Vec<Happening<G::Event>>,
    /// What a seat has been told since they last looked.
    pub recap: Vec<Happening<G::Event>>,
    /// The latest that everybody has been told.
    pub public_news: Vec<Happening<G::Event>>,
    /// Each seat's note; a blank one where the viewer may not see it.
    pub notes: Vec<G::Note>,
    /// Once the game is over: all that the host was told, which is no longer secret.
    pub revealed: Vec<G::Event>,
}

/// The part of a [`Frame`] that is the same in every game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// Whose frame it is.
    pub viewer: Viewer,
    /// The players and the options in force.
    pub setup: Setup,
    /// Who may come and go.
    pub seats: Seats,
    /// What may be done now.
    pub prompts: Vec<Prompt>,
    /// Whom the table invites to take the phone.
    pub hand_off: HandOff,
    /// See [`AnyPhone::closer`].
    pub closer: Option<Seat>,
    /// See [`AnyPhone::calls_to_look`].
    pub calls_to_look: bool,
    /// See [`AnyPhone::is_first_look`].
    pub is_first_look: bool,
    /// See [`AnyPhone::lone_human`].
    pub lone_human: Option<Seat>,
    /// See [`AnyPhone::two_people`].
    pub two_people: Option<[Seat; 2]>,
    /// The near end and the far one, if the phone [lies between them](AnyPhone::ends).
    pub ends: Option<[EndStatus; 2]>,
    /// The bot whose turn it is. One in a window isn't named, which would tell who before it had nothing to add;
    /// nor is one for what is merely open, which would prompt the others to it.
    pub thinking: Option<Seat>,
    /// Whether the game is waiting for the viewer.
    pub is_asked: bool,
    /// Whether the viewer has a secret to take in, and will put the phone down themselves.
    pub is_reading: bool,
    /// Whether moves are made on the table, with nothing for a hint there to give away.
    pub is_played_openly: bool,
    /// Whether there is a slip that can be taken back.
    pub can_undo: bool,
    /// Game time.
    pub clock: ClockReading,
    /// Whether the last move's beat has passed, so that everybody has had time to see it.
    pub is_settled: bool,
    /// Whether a bot is to move, and its worker keeps failing.
    pub is_bot_stuck: bool,
    /// Whether only bots are still in the game, and aren't hurrying yet.
    pub can_skip: bool,
    /// Whether this is the first frame of a new deal.
    pub is_deal: bool,
    /// Whether the frame is a replay's, on which nothing can be done.
    pub is_replay: bool,
    /// How the game ended, if it has.
    pub outcome: Option<Outcome>,
    /// See [`AnyReferee::rematch`].
    pub rematch: Option<Setup>,
}

/// Who may come and go. [`AnyReferee`] documents each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seats {
    /// Who has left.
    pub left: Vec<Seat>,
    /// For each seat, what leaving would do.
    pub departures: Vec<Option<Departure>>,
    /// The seats that a person can have again.
    pub reclaimable: Vec<Seat>,
    /// Who is waiting for a seat.
    pub latecomers: Vec<Player>,
    /// Whether the game takes one more.
    pub has_room: bool,
    /// When a latecomer would begin to play.
    pub joining: Joining,
}

/// Game time when it was last brought up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockReading {
    /// Game time then.
    pub time: Millis,
    /// When that was by the conductor's clock, if game time is running.
    pub since: Option<Millis>,
    /// Whether it waits for somebody to say that play goes on.
    pub paused: bool,
}

impl Status {
    fn of(phone: &AnyPhone, viewer: Viewer, notes_are_open: bool) -> Status {
        let (referee, waiting) = (phone.referee(), phone.referee().waiting());
        let (hold_reason, at_end) = (phone.hold_reason(), viewer.seat().filter(|_| viewer != phone.holder()));
        Status {
            viewer,
            setup: referee.setup().clone(),
            seats: Seats::of(referee),
            prompts: waiting.prompts().to_vec(),
            hand_off: phone.hand_off(),
            closer: phone.closer(),
            calls_to_look: phone.calls_to_look(),
            is_first_look: phone.is_first_look(),
            lone_human: phone.lone_human(),
            two_people: phone.two_people(),
            ends: EndStatus::both(phone),
            thinking: thinking(phone.next_step(), waiting.prompts()),
            // The other reasons stay untold, since the difference can be somebody else's standing order.
            is_asked: at_end.map_or(hold_reason == HoldReason::Asked, |seat| phone.is_asked_at_end(seat)),
            is_reading: hold_reason == HoldReason::Reading,
            is_played_openly: !referee.meta().secrets || notes_are_open,
            can_undo: referee.can_undo(),
            clock: ClockReading { time: referee.time(), since: None, paused: false },
            is_settled: true,
            is_bot_stuck: false,
            can_skip: false,
            is_deal: false,
            is_replay: false,
            outcome: waiting.outcome().cloned(),
            rematch: referee.rematch(),
        }
    }

    /// This person's end, if they have one.
    pub fn end(&self, seat: Seat) -> Option<EndStatus> {
        self.ends?.into_iter().find(|end| end.seat == seat)
    }

    /// Whether the viewer is asked and may answer now. A turn or a board on this very screen needn't wait out the
    /// beat; a window must.
    pub fn is_live(&self) -> bool {
        let is_own = |prompt: &Prompt| {
            prompt.screen == self.viewer
                && matches!(prompt.kind, PromptKind::Turn | PromptKind::Sealed | PromptKind::Open)
        };
        self.is_asked && !self.clock.paused && (self.is_settled || self.prompts.iter().any(is_own))
    }
}

impl<G: Game> Frame<G> {
    /// A match that stands still, as whoever holds the `phone` sees it.
    pub fn at_rest(phone: &Phone<G>) -> Frame<G> {
        Frame::seen_by(phone, phone.holder())
    }

    /// The same for the holder, or for somebody whose hand is lifted at their end.
    pub(crate) fn seen_by(phone: &Phone<G>, viewer: Viewer) -> Frame<G> {
        let referee = phone.referee();
        let table = referee.view(Viewer::Table);
        let notes_are_open = (G::EXTRAS.notes_are_open)(&table);
        let note = |seat| {
            let note = referee.note(seat);
            let is_shown =
                notes_are_open || viewer == Viewer::Seat(seat) || (G::EXTRAS.note_author)(&note) == Some(viewer);
            if is_shown { note } else { G::Note::default() }
        };
        let mut public_news: Vec<_> = referee.history(Viewer::Table).collect();
        public_news.drain(..public_news.len().saturating_sub(PUBLIC_NEWS));
        let status = Status::of(phone, viewer, notes_are_open);
        Frame {
            view: referee.view(viewer),
            table,
            events: Vec::new(),
            announced: Vec::new(),
            history: referee.history(viewer).cloned().collect(),
            recap: viewer.seat().map_or(Vec::new(), |seat| referee.recap(seat).cloned().collect()),
            public_news: public_news.into_iter().cloned().collect(),
            notes: Seat::all(status.setup.players.len()).map(note).collect(),
            revealed: if status.outcome.is_some() { events_since(referee, Viewer::Host, 0) } else { Vec::new() },
            status,
        }
    }
}

impl Seats {
    fn of(referee: &AnyReferee) -> Seats {
        let seats = Seat::all(referee.setup().players.len());
        Seats {
            left: referee.left(),
            departures: seats.clone().map(|seat| referee.departure(seat)).collect(),
            reclaimable: seats.filter(|&seat| referee.can_come_back(seat)).collect(),
            latecomers: referee.latecomers().to_vec(),
            has_room: referee.has_room(),
            joining: referee.joining(),
        }
    }

    /// What it would do if `seat` left, or `None` if they can't.
    pub fn departure(&self, seat: Seat) -> Option<Departure> {
        self.departures.get(seat.index()).copied().flatten()
    }
}

/// The game's events that `viewer` has been told since [`AnyReferee::told`] gave `count`.
pub(crate) fn events_since<G: Game>(referee: &Referee<G>, viewer: Viewer, count: usize) -> Vec<G::Event> {
    referee.told_since(viewer, count).filter_map(Happening::event).cloned().collect()
}

fn thinking(next: NextStep, prompts: &[Prompt]) -> Option<Seat> {
    let NextStep::Bot(seat) = next else { return None };
    let is_its_turn =
        |prompt: &Prompt| prompt.seat == Some(seat) && matches!(prompt.kind, PromptKind::Turn | PromptKind::Sealed);
    prompts.iter().any(is_its_turn).then_some(seat)
}
