//! What each component shows, derived from the state by pure functions.

mod action_bar;
mod control;
mod headline;
mod icon;
pub mod narration;
mod panel;
pub mod reading;
mod removals;
mod scene;
mod way_back;

pub use self::{
    action_bar::ActionBarView,
    control::{Control, Tone},
    headline::Headline,
    icon::Icon,
    panel::{PanelView, Spotlight},
    removals::RemovalRow,
    scene::{Accent, Grid, Keyed, Scene, Sends, Spot, line_path, place},
};
