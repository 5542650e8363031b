//! The ways to play, and the session through which both front ends play them.

pub mod daily;
pub mod host;
pub mod mode;
pub mod session;
pub mod settings;
