use model::{
    data::AppData,
    games::{Controller, Game},
    tournament::Phase,
};
use rules::{Outcome, Seat};

/// Something worth a sound. Each is also shown and announced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    SwitchedOn,
    Mark(Seat),
    FriendMoved,
    Refused,
    Draw,
    Round,
    Champion,
}

impl Cue {
    /// Its notes in hertz, one a beat, and its vibration in milliseconds. The tunes are in C major.
    pub fn tune(self) -> (&'static [u16], u32) {
        match self {
            Self::SwitchedOn | Self::Mark(Seat::Bee) => (&[659], 10),
            Self::Mark(Seat::Sunflower) => (&[523], 10),
            Self::FriendMoved => (&[784, 988], 20),
            Self::Refused => (&[196, 165], 40),
            Self::Draw => (&[523, 523], 20),
            Self::Round => (&[523, 659, 784], 40),
            Self::Champion => (&[523, 659, 784, 1047, 784, 1047, 1319], 120),
        }
    }

    /// What a step forward in the game sounds like.
    pub(super) fn between(before: &Game, data: &AppData) -> Option<Self> {
        let after = &data.game;
        let Phase::Playing(mover) = before.tournament.phase() else { return None };
        // The first move in a copy from another device gives it a new id, and the old one is then no more.
        let is_continued = || before.is_under_way() && !data.unfinished_games().contains(&before.id);
        if before.id != after.id && !is_continued() {
            return None;
        }
        let plies = |game: &Game| game.tournament.round().moves().len();
        match after.tournament.phase() {
            Phase::Champion(_) => Some(Self::Champion),
            Phase::RoundOver(Outcome::Win(_)) => Some(Self::Round),
            Phase::RoundOver(Outcome::Draw) => Some(Self::Draw),
            Phase::Playing(_) if plies(after) != plies(before) + 1 => None,
            Phase::Playing(_) if after.mode.controller(mover) == Controller::Friend => {
                Some(Self::FriendMoved)
            }
            Phase::Playing(_) => Some(Self::Mark(mover)),
        }
    }
}
