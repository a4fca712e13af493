//! Drives the built site in a real browser, over WebDriver.
//!
//! `BROWSERS` chooses `chromium` (the default), `firefox` or `webkit`. Each
//! [`Page`] has a browser and a server of its own, so tests share nothing.

mod chromium;
mod driver;
mod game;
mod page;
pub mod saves;
pub mod scripts;
mod server;
mod tour;

pub use fantoccini::key::Key;
pub use game::{BEE_WINS, DRAW, PHASE};
pub use page::Page;
pub use server::Server;
pub use tour::tour;

/// A path within the project.
pub fn project(path: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}
