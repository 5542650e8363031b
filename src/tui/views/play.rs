//! The Play view.

pub mod bar;
pub mod gauge;
pub mod history;
pub mod input;
pub mod message;
pub mod outcome;
