//! The New game form: its state and its keys. `Settings::check` judges it, as it does the flags.

mod render;
mod state;

pub use self::state::Form;
