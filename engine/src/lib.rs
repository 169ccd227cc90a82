//! The rules of Igroteka's games, with no browser, clock, entropy or display text.
//!
//! Three layers, each knowing only the one below:
//!
//! - a [`Game`] is a rulebook;
//! - the [`Referee`] runs one match of any game, and saves it;
//! - the [`Phone`] decides who should be holding the phone, and what happens by itself.
//!
//! ```
//! use engine::games::durak::Durak;
//! use engine::{Game, Input, Player, Referee, Setup};
//!
//! let setup = Setup::new(&Durak::META, vec![Player::named("Anna"), Player::named("Boris")]);
//! let mut referee = Referee::<Durak>::new(setup, 7)?;
//!
//! let by = referee.waiting().prompts()[0].actor();
//! let action = Durak::actions(&referee.view(by)).remove(0);
//! referee.apply(Input::Act { by, action })?;
//!
//! let reopened = Referee::<Durak>::load(&referee.save())?;
//! assert_eq!(reopened.view(by), referee.view(by));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

pub mod bot;
pub mod catalog;
pub mod challenge;
pub mod daily;
pub mod games;
pub mod json;
pub mod kit;
pub mod pack;
pub mod review;
// What `cargo xtask new-game` copies. It is linted and tested here, so that it keeps up with the contract.
// Nothing registers it, so no release has its code.
#[doc(hidden)]
#[path = "../../xtask/template/engine/mod.rs"]
pub mod template;

mod advice;
mod bot_context;
mod erased;
mod game;
mod highlight;
mod journal;
mod log;
mod meta;
mod option_value;
mod outcome;
mod phone;
mod plan;
mod referee;
mod replay;
mod rules;
mod save;
mod seat;
mod seating;
mod setup;
#[cfg(test)]
mod testing;
mod types;
mod waiting;

pub use advice::{Advice, Comparison};
pub use bot_context::BotContext;
pub use game::extras::{
    Bots, CarryOver, Challenges, Extras, ForcedMoves, Guessing, Highlights, Latecomers, Leaving, Notes, Reasons,
    Recall, Reviews, Standing, Upgrades, Windows,
};
pub use game::{Cx, Emitted, Game, Input};
pub use highlight::{Best, Finished, Highlight, HighlightKind};
pub use journal::Journal;
pub use log::Happening;
pub use meta::{Meta, OptionKind, OptionSpec, Preset};
pub use option_value::{OptionValue, OptionValues};
pub use outcome::{Outcome, Tally};
pub use phone::{AnyPhone, HandOff, HoldReason, NextStep, Phone};
pub use plan::{Passing, Plan};
pub use referee::{AnyReferee, Referee, Refused, Summary};
pub use replay::Replay;
pub use save::{Glance, LoadError, without_keepsakes};
pub use seat::{Level, Player, Seat, Viewer};
pub use seating::{Departure, Effect, Joining};
pub use setup::{BadSetup, Pace, Setup};
pub use types::{Broken, Data, Millis, Rng};
pub use waiting::{Prompt, PromptKind, Request, Waiting};
