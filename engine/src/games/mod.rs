//! The games. None of them imports another.

pub mod durak;
pub mod mafia;
pub mod office_mafia;
