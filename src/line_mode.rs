//! Line mode: the game for pipes and screen readers. It only ever appends text.

mod command;
mod console;
mod game;
mod lines;
mod output;
pub mod practice;
mod round;
pub mod stats;
mod views;

pub use self::console::{Console, Source};
pub use self::game::{Exit, LineGame, leave};
pub use self::output::Output;
