//! What each component shows, derived from the page by pure functions.

mod card;
mod control;
mod desk;
mod headline;
mod icon;
pub mod narration;
mod scene;

pub use card::{Card, Spotlight};
pub use control::{Control, Tone};
pub use desk::DeskView;
pub use headline::Headline;
pub use icon::Icon;
pub use scene::{Accent, Grid, Keyed, Scene, Sends, Spot, place};
