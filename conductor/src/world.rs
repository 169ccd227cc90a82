//! What passes between a conductor and whatever has the timers, the storage and the bots' worker.

/// Where a match is saved. Another tab may write there too.
pub trait SaveSlot {
    /// What is stored now.
    fn read(&self) -> Option<String>;
    /// Replaces it.
    fn write(&self, save: &str);
}

/// How a match is opened.
pub struct Opening {
    /// Where it is saved.
    pub slot: Box<dyn SaveSlot>,
    /// Whether it was only just dealt, rather than resumed.
    pub just_dealt: bool,
    /// Whether the page is out of sight.
    pub is_hidden: bool,
    /// Whether the phone lies between two people, [each with an end](engine::Phone::ends), whenever there are two.
    pub wants_ends: bool,
    /// For the bots' choices.
    pub seed: u64,
}

/// A conductor's timers. Each runs at most once at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// The pause after a move.
    Beat,
    /// The game's next deadline.
    Deadline,
    /// A bot that [holds its move](engine::Bots::due).
    BotDue,
}

/// Something that happened outside the match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A timer ran out.
    Rang(Timer),
    /// The bots' worker replied to [`Effect::AskBot`].
    BotReplied {
        /// The question's.
        ticket: u64,
        /// An action as JSON; `None` if the worker failed.
        reply: Option<String>,
    },
    /// The window lost the focus.
    Blurred,
    /// The page went out of sight, or came back.
    Hidden(bool),
    /// Another tab wrote to the save's slot.
    SavedElsewhere,
}

/// Something that a conductor wants done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Send [`Notice::Rang`] in this many milliseconds, in place of whatever that timer was set to.
    Start(Timer, u32),
    /// Cancel a timer.
    Stop(Timer),
    /// Put a [question](engine::bot::question) to the bots' worker.
    AskBot {
        /// To come back with the reply.
        ticket: u64,
        /// A view and its events, as JSON.
        question: String,
    },
    /// The match is changing, and with it perhaps the buttons that a finger is on its way to.
    Changing,
    /// A person's move went through the rules, so the save isn't one that only crashes.
    Played,
    /// A countdown has run out.
    Alarm,
    /// Whether the screen should be kept on.
    KeepAwake(bool),
    /// Another tab has played on: open its save in this match's place.
    Reopen,
    /// There is a new [`Frame`](crate::Frame). It comes last.
    Redraw,
}
