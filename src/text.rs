//! What both front ends say, and how numbers and typed text are written.

pub mod coach;
pub mod format;
pub mod round;
pub mod setup;
pub mod stats;
