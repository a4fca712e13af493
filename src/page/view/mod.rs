//! What each component shows, derived from the page by pure functions.

mod action_bar;
mod champion;
mod control;
mod headline;
mod icon;
pub mod narration;
mod panel;
pub mod reading;
mod scene;
mod way_back;

pub use action_bar::ActionBarView;
pub use champion::ChampionView;
pub use control::{Control, Tone};
pub use headline::Headline;
pub use icon::Icon;
pub use panel::{PanelView, Spotlight};
pub use scene::{Accent, Grid, Keyed, Scene, Sends, Spot, line_path, place};
