//! Best play, and how a round measures up to it.

mod review;
pub mod solver;
mod stars;
#[cfg(test)]
mod tests;
mod tip;

pub use self::review::{Grade, Review};
pub use self::solver::{Metric, halvings, ratio};
pub use self::stars::Stars;
pub use self::tip::Tip;
