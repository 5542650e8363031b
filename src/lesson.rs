//! The game as a lesson. Its steps are defined once, in [`algorithm`], and the listing, the
//! flowcharts, the trace table and the exercises are all taken from there.

mod algorithm;
pub mod answers;
mod deal;
mod exercise;
pub mod feedback;
pub mod flowchart;
pub mod listing;
pub mod marking;
mod practice;
pub mod table;
#[cfg(test)]
mod tests;
mod trace;
pub mod worksheet;

pub use self::algorithm::{Algorithm, Level, Message, Mistake, Step};
pub use self::deal::{Exercises, MOST_DISTINCT};
pub use self::exercise::Exercise;
pub use self::marking::{Mark, Marking};
pub use self::practice::{Direction, Practice};
pub use self::trace::{Cell, Column, Trace};
