//! The parts that views and overlays are made of.

pub mod bar;
pub mod columns;
pub mod gauge;
pub mod look;
pub mod panel;
pub mod sheet;
pub mod text_box;
