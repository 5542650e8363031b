//! The parts that views and overlays are made of.

pub mod columns;
pub mod look;
pub mod panel;
pub mod scroll_view;
pub mod text_box;
