//! All that a screen can ask for.

use engine::{Game, Millis, Player, Seat, Viewer};

/// What a screen sends.
pub enum Command<G: Game> {
    /// A move by whoever is looking at the screen.
    Act(G::Action),
    /// A move by one of the people whom the screen prompts, as when the table answers for a player.
    ActAs(Seat, G::Action),
    /// Something that everybody agrees on, whoever is to move.
    ActTogether(G::Action),
    /// Replaces what a seat keeps for themselves. The screen must be one that may see it.
    SetNote(Seat, G::Note),
    /// Something that is the same in every game.
    Control(Control),
}

/// The commands that are the same in every game. One that the rules refuse does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// Hands the phone from the table to a viewer.
    PickUp(Viewer),
    /// Lays the phone on the table.
    PutDown,
    /// Ends the holder's first look, saying whether they accept the standing order that it offers.
    AnswerOffer(bool),
    /// Lets the open window go by for every person.
    CloseWindow,
    /// The same, by handing the phone to the [closer](crate::Status::closer).
    CloseAndPickUp,
    /// Takes back a slip.
    Undo,
    /// Goes to the result as fast as the bots can think, if only they are left.
    Skip,
    /// Stops or restarts game time. Passing the phone or moving restarts it too.
    Pause(bool),
    /// Whether a sheet covers the screen. Any countdown is paused under it, and goes on when it closes.
    Cover(bool),
    /// Whether the screen is asking a question. Game time stands still, but the screen's buttons work.
    Question(bool),
    /// Has the deadline at this game time end with an [alarm](crate::Effect::Alarm).
    SetAlarm(Millis),
    /// A player leaves the game.
    Leave(Seat),
    /// A player who left has their seat again.
    ComeBack(Seat),
    /// A latecomer waits for a seat.
    Arrive(Player),
    /// The latecomer at this place in the queue goes again.
    StopWaiting(usize),
}
