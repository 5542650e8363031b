//! Best play, and how a round measures up to it.

pub mod metric;
pub mod review;
pub mod solver;
pub mod stars;
pub mod tip;
