//! Where pure state meets the browser.

mod back;
mod contexts;
mod keyboard;
mod language;
mod lazy_view;
mod page;
mod reducer;
mod window;

pub use back::use_back;
pub use contexts::{Style, use_runtime, use_style, use_words};
pub use keyboard::use_keyboard;
pub use language::use_language;
pub use lazy_view::use_lazy_view;
pub use page::use_page;
pub use reducer::{use_local_reducer, use_pure_reducer};
pub use window::{use_timeout, use_window_event};
