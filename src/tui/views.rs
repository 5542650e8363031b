//! The two screens' drawing. `game.rs` and `practice.rs` lay them out, from the named widgets here.

mod flow;
mod flowchart;
pub mod footer;
pub mod game;
mod header;
mod input;
mod listing;
mod message;
mod play;
pub mod practice;
mod review;
mod scale;
mod stats;
mod trace;
