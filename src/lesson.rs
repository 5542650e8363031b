//! The game as a lesson. Its steps are defined once, in [`algorithm`], and the listing, the
//! flowcharts, the trace table and the exercises are all taken from there.

pub mod algorithm;
pub mod deal;
pub mod exercise;
pub mod flowchart;
pub mod listing;
pub mod marking;
pub mod practice;
pub mod table;
#[cfg(test)]
mod tests;
pub mod trace;
pub mod worksheet;
