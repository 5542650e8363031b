//! The game as a lesson: its algorithm, told as a listing, a flowchart and a trace table.

pub mod flow;
pub mod table;
pub mod trace;
