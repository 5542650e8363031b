//! The two screens' state, and what their actions do to it. Nothing here draws.

pub mod game;
pub mod practice;
