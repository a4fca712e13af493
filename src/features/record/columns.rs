//! The counts that the standings and a person's page show.

use model::record::Tally;

use crate::{
    table::view::Icon,
    words::{Message, say},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TallyColumn {
    Played,
    Won,
    Cups,
    Streak,
}

impl TallyColumn {
    /// Cups appear with the first cup, and streaks once someone has won twice running.
    pub fn worth_showing<'a>(mut tallies: impl Iterator<Item = &'a Tally> + Clone) -> Vec<Self> {
        let mut columns = vec![Self::Played, Self::Won];
        if tallies.clone().any(|tally| tally.cups > 0) {
            columns.push(Self::Cups);
        }
        if tallies.any(|tally| tally.streak > 1) {
            columns.push(Self::Streak);
        }
        columns
    }

    pub fn of(self, tally: Tally) -> u32 {
        match self {
            Self::Played => tally.played,
            Self::Won => tally.won,
            Self::Cups => tally.cups,
            Self::Streak => tally.streak,
        }
    }

    pub fn heading(self) -> Message {
        say(match self {
            Self::Played => "record.played",
            Self::Won => "record.won",
            Self::Cups => "record.cups",
            Self::Streak => "record.streak",
        })
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Played => Icon("M9 3v18m6-18v18M3 9h18M3 15h18"),
            Self::Won => Icon::CROWN,
            Self::Cups => Icon::TROPHY,
            Self::Streak => Icon("M12 3c0 5 6 6 6 12a6 6 0 01-12 0q0-3 2-5 1 2 2 2 0-6 2-9"),
        }
    }
}
