//! Parts that any program could use. They know nothing of the game.

pub mod popup;
pub mod scroll_view;
pub mod text_box;
pub mod wrap;
