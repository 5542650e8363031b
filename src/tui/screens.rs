//! The two screens' state, and what their actions do to it. Nothing here draws.

mod game;
mod practice;

pub use self::game::{GameScreen, Nudge, Tab};
pub use self::practice::{Complaint, ExerciseState, PracticeScreen};
