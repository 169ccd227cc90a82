//! The games. None of them imports another.

pub mod durak;
