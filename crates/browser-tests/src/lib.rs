//! Drives the built site in a real browser, over WebDriver.
//!
//! Each [`Page`] has a browser to itself while it lasts, and an origin of its own, so tests share nothing.
//! `BROWSERS`
//! chooses `chromium` (the default), `firefox` or `webkit`, and `SITE` a folder other than `dist/`.

mod aim;
mod browser_tab;
mod builds;
mod chromium;
mod driver;
pub mod events;
pub mod friends;
mod host;
mod page;
pub mod saves;
pub mod scripts;
mod server;
mod slow_link;
mod stopped;
pub mod tour;
mod until;

pub use browser_tab::BrowserTab;
pub use builds::{baseline_site, project};
pub use driver::BrowserKind;
pub use fantoccini::key::Key;
pub use host::Quirk;
pub use page::{BEE_WINS, DRAW, PHASE, Page};
pub use server::Server;
pub use stopped::Stopped;
pub use until::until;
