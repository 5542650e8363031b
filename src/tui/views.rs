//! The parts of the screen that know the game, each a named widget.

pub mod flow;
pub mod footer;
pub mod header;
mod listing;
pub mod play;
pub mod practice;
pub mod review;
mod scale;
pub mod stats;
pub mod trace;
mod trace_table;
