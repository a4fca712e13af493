//! What each component shows, derived from the state by pure functions.

mod action_bar;
mod clock;
mod control;
pub mod friend_step;
mod headline;
mod icon;
pub mod narration;
mod panel;
pub mod reading;
mod removals;
mod rule_tabs;
mod scene;
mod way_back;

pub use self::{
    action_bar::ActionBarView,
    clock::ClockView,
    control::{Control, Tone},
    headline::Headline,
    icon::Icon,
    panel::{PanelView, Spotlight, animal},
    removals::RemovalRow,
    rule_tabs::{RuleTabsView, rule_tabs},
    scene::{Accent, Grid, Keyed, Scene, Sends, Spot, line_path, place},
};
