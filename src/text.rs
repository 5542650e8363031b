//! What both front ends say, and how numbers and typed text are written.

pub mod calendar;
pub mod charset;
pub mod closing;
pub mod coach;
pub mod daily;
pub mod format;
pub mod round;
pub mod setup;
pub mod speech;
pub mod stats;
