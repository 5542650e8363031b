//! Parts that any program could use. They know nothing of the game.

mod scroll_view;
mod text_box;
mod wrap;

pub use self::scroll_view::{Scroll, ScrollState, ScrollView};
pub use self::text_box::{Refusal, TextBox};
pub use self::wrap::{cells, line_of, shortened, wrap, wrap_after, wrap_list};
