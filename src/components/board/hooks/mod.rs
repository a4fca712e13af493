//! The board's keys, focus and pointer.

mod cursor;
mod keyboard;

pub use self::{
    cursor::use_cursor,
    keyboard::{use_board_keys, use_read_out},
};
