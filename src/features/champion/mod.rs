//! A champion's moment, and the picture of it to share.

mod effects;
mod hooks;
mod podium;

use model::{data::AppData, people::DisplayName};
use rules::Seat;

pub use self::podium::Champion;
use crate::{
    table::view::{Scene, narration},
    words::{Message, say},
};

/// What a champion's moment shows, on the screen and in the picture to share.
#[derive(Clone, PartialEq)]
pub struct ChampionView {
    pub seat: Seat,
    pub name: DisplayName,
    pub score: Message,
    /// The score, and whom it was against.
    pub feat: Message,
    pub scene: Scene,
}

impl ChampionView {
    pub fn of(data: &AppData, seat: Seat) -> Self {
        let scored = |key| narration::with_score(say(key), data, seat);
        Self {
            seat,
            name: data.name(seat),
            score: scored("champion.score"),
            feat: scored("champion.feat").with("other", data.name(seat.other())),
            scene: Scene::new(data.game.tournament.round(), false),
        }
    }
}
