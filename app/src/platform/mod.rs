//! The only code that calls storage, sound, workers and the page around the app.

pub mod address;
pub mod assets;
pub mod bots;
pub mod code;
pub mod crash;
pub mod decoder;
pub mod files;
pub mod history;
pub mod page;
pub mod pwa;
pub mod sound;
pub mod storage;
