//! The hooks that any component may use. Components reach the browser only through hooks.

mod appearance;
mod back;
mod countdown;
mod engine;
mod files;
mod focus;
mod language;
mod name_input;
mod paste;
mod wake_lock;
mod window;

pub use self::{
    appearance::{Appearance, use_appearance, use_words},
    back::use_back,
    countdown::use_countdown,
    engine::use_answer,
    files::{use_csv_download, use_print},
    focus::{use_focus_rescue, use_focus_when, use_initial_focus, use_scroll_into_view},
    language::use_language,
    name_input::{use_field_keys, use_rename_input, use_select_on_focus},
    paste::use_refused_paste,
    wake_lock::use_wake_lock,
    window::{use_timeout, use_window_event},
};
