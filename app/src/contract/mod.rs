//! What lies between the shell and a game. A game implements [`Screens`], and its screens get a [`Play`]. The shell
//! gets an [`Entry`], and through it the same match with the game's types erased.

mod any_match;
mod dock;
mod driver;
mod end;
mod entry;
mod feed;
mod first_look;
mod frames;
mod live;
mod news;
mod play;
mod presenter;
mod recording;
mod reviewing;
mod screens;
mod stage;

pub mod registry;

pub use any_match::AnyMatch;
pub use dock::Actions;
pub use driver::{Driver, Place};
pub use end::{AnyHand, Choices, End, EndParts, Lifted, OwnHand};
pub use entry::{Code, Entry};
pub use frames::Frames;
pub use news::NEWS_ON_SHOW;
pub use play::Play;
pub use presenter::{Presenter, WindowWords};
pub use recording::{Recording, Scene};
pub use reviewing::{Reviewing, Told};
pub use screens::Screens;
pub use screens::extras::*;
pub use stage::{Panel, Stage};
