use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// All that one player can say to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reaction {
    /// 👋
    Hello,
    /// 👏
    WellPlayed,
    /// 😮
    Wow,
    /// 🙈
    Oops,
    /// 🤝
    GoodGame,
}

impl Reaction {
    /// Every reaction.
    pub const ALL: [Self; 5] = [Self::Hello, Self::WellPlayed, Self::Wow, Self::Oops, Self::GoodGame];

    /// Its name in a catalogue's keys.
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// Its picture.
    pub fn emoji(self) -> &'static str {
        match self {
            Self::Hello => "👋",
            Self::WellPlayed => "👏",
            Self::Wow => "😮",
            Self::Oops => "🙈",
            Self::GoodGame => "🤝",
        }
    }
}
