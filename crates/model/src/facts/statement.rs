//! What a fact can say. The JSON of these types is a promise to players: see `docs/storage.md`.

use rules::Seat;
use serde::{Deserialize, Serialize};

use super::{EventFact, EventSubject, Here, StoredFriendGame, StoredGame, Topic};
use crate::{
    id::Id,
    people::{Name, Person},
    practice::Practice,
    record::Trophy,
    settings::Settings,
};

/// What a [`Fact`](super::Fact) says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Statement {
    /// What someone who plays at this screen is called.
    Name(Person, Name),
    /// What someone who plays by link is called.
    FriendName(Person, Name),
    /// Whether someone is asked before a move that loses at once.
    Helper(Person, bool),
    /// Whether the second id is the same person as the first.
    Same(Person, Person, bool),
    /// A tournament, under way or finished. A finished one is a result.
    Game(StoredGame),
    /// Who really had this seat, in this game or result.
    Player(Id, Seat, Person),
    /// The winner of a cup whose bracket an earlier format did not keep.
    Trophy(Trophy),
    /// Something about this cup or league.
    Event(Id, EventFact),
    /// Whether this game has been ended.
    Ended(Id, Hidden),
    /// Whether this result has been removed.
    Removed(Id, Hidden),
    /// What one `Clear record` hides.
    Clear(Clear),
    /// This day's puzzle was solved.
    Solved(u32),

    /// A game with a friend. This and those below stay on their device.
    FriendGame(Box<StoredFriendGame>),
    /// What is on the board, and who sat here last.
    Here(Box<Here>),
    /// The settings.
    Settings(Settings),
    /// What is remembered of the puzzles for practice.
    Practice(Practice),
    /// Everyone in the latest event, in the order of its list.
    LastEntrants(Vec<Person>),
    /// The restore that can be undone.
    Restored(Option<Restored>),
}

/// What a fact is about. Subjects are small, so that two edits to different things never meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is the subject of the statement with its name")]
pub enum Subject {
    Name(Person),
    Helper(Person),
    /// The lower id comes first.
    Same(Person, Person),
    Game(Id),
    Player(Id, Seat),
    Trophy(Id),
    Event(Id, EventSubject),
    Ended(Id),
    Removed(Id),
    Clear(Id),
    Solved(u32),
    FriendGame(Id),
    Here,
    Settings,
    Practice,
    LastEntrants,
    Restored,
}

/// Whether a game or a result is out of sight. That holds only for the thing as it was: one that has
/// been played on or corrected since shows again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hidden {
    /// Since this time. It can be brought back.
    Since(u64),
    /// It has been brought back.
    No,
    /// It was erased. Only an event says so, since it has to stay for the sake of its results.
    ForGood,
}

/// One clearing of the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clear {
    /// Its own id.
    pub id: Id,
    /// When it was made.
    pub at: u64,
    /// The results, trophies and finished events. There are none once they have been brought back.
    pub ids: Vec<Id>,
}

/// A restore. The facts that it added are in one entry with this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Restored {
    /// When it was made.
    pub at: u64,
    /// How many results it added or brought back.
    pub results: usize,
}

impl Statement {
    /// What it is about.
    pub fn subject(&self) -> Subject {
        match self {
            Self::Name(person, _) | Self::FriendName(person, _) => Subject::Name(*person),
            Self::Helper(person, _) => Subject::Helper(*person),
            Self::Same(one, other, _) => Subject::Same(*one.min(other), *one.max(other)),
            Self::Game(game) => Subject::Game(game.id),
            Self::Player(id, seat, _) => Subject::Player(*id, *seat),
            Self::Trophy(trophy) => Subject::Trophy(trophy.id),
            Self::Event(id, fact) => Subject::Event(*id, fact.subject()),
            Self::Ended(id, _) => Subject::Ended(*id),
            Self::Removed(id, _) => Subject::Removed(*id),
            Self::Clear(clear) => Subject::Clear(clear.id),
            Self::Solved(day) => Subject::Solved(*day),
            Self::FriendGame(game) => Subject::FriendGame(game.id),
            Self::Here(_) => Subject::Here,
            Self::Settings(_) => Subject::Settings,
            Self::Practice(_) => Subject::Practice,
            Self::LastEntrants(_) => Subject::LastEntrants,
            Self::Restored(_) => Subject::Restored,
        }
    }

    /// The people whom it needs a name for.
    pub(crate) fn people(&self) -> Vec<Person> {
        match self {
            Self::Game(game) => game.people().collect(),
            Self::Player(_, _, person) | Self::Event(_, EventFact::Entrant(_, person)) => vec![*person],
            Self::Trophy(trophy) => vec![trophy.winner],
            Self::Event(_, EventFact::Opening(opening)) => opening.people.clone(),
            Self::FriendGame(game) => game.friend.people.0.into(),
            Self::Here(here) => here.seated().collect(),
            Self::LastEntrants(people) => people.clone(),
            _ => Vec::new(),
        }
    }

    /// Decides between two facts with one stamp: the one with more in it stands. So what was erased to
    /// make room comes back with a backup that still has it.
    pub(super) fn detail(&self) -> (u32, bool) {
        match self {
            Self::Game(game) => (game.idle_steps, game.moves.is_some()),
            Self::Event(_, EventFact::Verdict(verdict)) => {
                (verdict.at.is_some().into(), verdict.moves.is_some())
            }
            // Starting the next round keeps the stamp, and only adds to the text of the moves.
            Self::Event(_, EventFact::Board(_, Some((.., moves)))) => (moves.as_str().len() as u32, false),
            Self::Ended(_, hidden) => (0, *hidden != Hidden::ForGood),
            _ => (0, false),
        }
    }

    pub(super) fn impossible_field(&self) -> Option<&'static str> {
        match self {
            Self::Game(game) => game.impossible_field(),
            Self::Event(_, fact) => fact.impossible_field(),
            Self::FriendGame(game) if game.game().is_none() => Some("friend-game"),
            Self::Here(here) if here.blank.score.is_some() || here.blank.impossible_field().is_some() => {
                Some("here")
            }
            _ => None,
        }
    }
}

impl Subject {
    /// Whether its facts go into backups, and so from device to device.
    pub fn is_shared(self) -> bool {
        !matches!(self.topic(), Topic::Friends | Topic::Device)
    }

    pub(crate) fn topic(self) -> Topic {
        match self {
            Self::Name(_) | Self::Helper(_) | Self::Same(..) => Topic::People,
            Self::Game(_) => Topic::Games,
            Self::Event(id, _) => Topic::Event(id),
            Self::Player(..) | Self::Trophy(_) | Self::Ended(_) | Self::Removed(_) | Self::Clear(_) => {
                Topic::Record
            }
            Self::Solved(_) => Topic::Puzzles,
            Self::FriendGame(_) => Topic::Friends,
            Self::Here | Self::Settings | Self::Practice | Self::LastEntrants | Self::Restored => {
                Topic::Device
            }
        }
    }
}
