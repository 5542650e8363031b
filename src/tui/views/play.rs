//! The parts of the Play view.

pub mod attempts;
pub mod gauge;
pub mod history;
pub mod result;
pub mod welcome;
mod zoom;
