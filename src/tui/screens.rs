//! The two screens' state, and what their actions do to it. Nothing here draws.

mod game;
mod notice;
mod practice;

pub use self::game::{GameScreen, Tab};
pub use self::notice::Notice;
pub use self::practice::{ExerciseState, PracticeScreen};
