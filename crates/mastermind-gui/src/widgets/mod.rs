//! The pieces that screens are drawn from. They change nothing, and return what was asked of them.

mod board;
mod buttons;
mod calendar;
mod charts;
mod choices;
mod controls;
mod motion;
mod notes;
mod palette;
mod pickers;
mod row_buttons;
mod speech;
mod sprite;

pub(crate) use board::{BoardView, Caption, Remark, Touch, WIN_SECONDS};
pub(crate) use buttons::{Icon, PushButton, button, button_row, icon_button, link, primary, tab};
pub(crate) use calendar::{DayMark, calendar};
pub(crate) use charts::{bar_chart, cost_line, split_bar};
pub(crate) use choices::{fold, one_of, segments, switch};
pub(crate) use controls::{
    answer, focus_ring, game_clock, inset, section, soft, text_field, warning, working,
};
pub(crate) use notes::{NoteCell, notes_grid, open_grid};
pub(crate) use palette::{Pick, palette};
pub(crate) use pickers::{all_pegs, look_picker, pin_counter, secret_row};
pub(crate) use row_buttons::{RowButton, row_buttons};
pub(crate) use speech::{LiveRegion, announce};
pub(crate) use sprite::{PegStyle, code, code_list, example};
