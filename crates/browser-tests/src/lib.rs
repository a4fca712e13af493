//! Drives the built site in a real browser, over WebDriver.
//!
//! Each [`Page`] has a browser to itself and an origin of its own, so tests share nothing. `BROWSERS`
//! chooses `chromium` (the default), `firefox` or `webkit`, and `SITE` a folder other than `dist/`.

mod builds;
mod chromium;
mod driver;
pub mod events;
pub mod friends;
mod game;
mod host;
mod input;
mod page;
pub mod saves;
pub mod scripts;
mod server;
mod stopped;
mod tour;

pub use builds::{baseline_site, project};
pub use driver::Browser;
pub use fantoccini::key::Key;
pub use game::*;
pub use host::Quirk;
pub use page::{Page, until};
pub use server::Server;
pub use stopped::Stopped;
pub use tour::*;
