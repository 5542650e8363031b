//! The ways to play, and the session through which both front ends play them.

pub mod daily;
mod dealer;
mod host;
mod mode;
mod session;
mod settings;

pub use self::daily::{Attempt, Daily};
pub use self::host::GameRng;
pub use self::mode::{Choice, Guesser, Mode, View};
pub use self::session::{Phase, Session};
pub use self::settings::{BOUND, Field, Problem, Settings, check_size};
