//! The pieces that screens are drawn from. They change nothing, and return what was asked of them.

mod board;
mod charts;
mod controls;
mod motion;
mod palette;
mod sprite;

pub(crate) use board::{BoardView, Touch};
pub(crate) use charts::{bar_chart, line_chart};
pub(crate) use controls::{
    Icon, answer, button, focus_ring, icon_button, inset, primary, soft, tab, text_field, warning,
    working,
};
pub(crate) use palette::palette;
pub(crate) use sprite::{PegStyle, code, example};
