//! Parts that any program could use. They know nothing of the game.

mod cells;
mod scroll_view;
mod text_box;
mod wrap;

pub use self::cells::{cells, line_of, shortened};
pub use self::scroll_view::{Scroll, ScrollState, ScrollView};
pub use self::text_box::{EditError, TextBox};
pub use self::wrap::{wrap, wrap_after, wrap_list};
