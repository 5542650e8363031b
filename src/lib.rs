//! The numguess game.

mod host;
mod model;
mod solver;
#[cfg(test)]
mod testing;
