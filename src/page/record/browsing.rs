//! Where the reader is in the record, and what they are putting right.

use bee_and_sunflower::{
    game::{Change, ChangeError, JoinError},
    people::{NameError, Person, Player, TournamentResult},
    save::Session,
};

use crate::page::{
    Reducer,
    message::{Message, say},
    view::narration,
};

#[derive(Clone, Default)]
pub struct Browsing {
    /// Whose page is open. With nobody's, the standings show.
    pub player: Option<Player>,
    /// Whose page was open last.
    pub came_from: Option<Player>,
    /// How many pages back the list of results is.
    pub page: usize,
    /// It keeps its place in the list, so that no other result slides under the finger.
    pub removed: Option<TournamentResult>,
    pub task: Option<Task>,
    pub objection: Option<Message>,
    pub attempts: u32,
}

/// An open form or question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Rename,
    Join,
    Clear,
}

pub enum Browse {
    Open(Player),
    Back,
    TurnTo(usize),
    Begin(Task),
    Cancel,
    Amend(Amendment),
    Amended(Result<(), Message>),
}

/// A change to the record. Each can be brought back.
#[derive(Clone, Debug, PartialEq)]
pub enum Amendment {
    Rename(Person, String),
    /// The first keeps their name.
    Join(Person, Person),
    Remove(TournamentResult),
    Clear,
}

impl Reducer for Browsing {
    type Intent = Browse;
    type Effect = Amendment;

    fn reduce(&mut self, intent: Browse) -> Vec<Amendment> {
        self.objection = None;
        match intent {
            Browse::Open(player) => *self = Self { player: Some(player), ..Self::default() },
            Browse::Back => *self = Self { came_from: self.player, ..Self::default() },
            Browse::TurnTo(page) => (self.page, self.removed) = (page, None),
            Browse::Begin(task) => self.task = Some(task),
            Browse::Cancel | Browse::Amended(Ok(())) => self.task = None,
            Browse::Amend(amendment) => {
                self.removed = if let Amendment::Remove(result) = amendment { Some(result) } else { None };
                return vec![amendment];
            }
            Browse::Amended(Err(why)) => (self.objection, self.attempts) = (Some(why), self.attempts + 1),
        }
        Vec::new()
    }
}

impl Amendment {
    /// Makes the change, or says why not.
    pub fn make(self, session: &mut Session) -> Result<(), Message> {
        match self {
            Self::Rename(person, name) => {
                session.apply(Change::Rename(person, name)).map_err(|denial| match denial {
                    ChangeError::Name(_, NameError::AtTable | NameError::InRecord) => {
                        say("person.name-taken")
                    }
                    other => narration::denial(other),
                })
            }
            Self::Join(kept, other) => session.join(kept, other).map_err(|error| match error {
                JoinError::HaveMet => say("person.have-met"),
                JoinError::BothPlaying => say("person.both-playing"),
                _ => say("refusal.not-now"),
            }),
            Self::Remove(result) => session.remove_result(&result).map_err(narration::denial),
            Self::Clear => {
                session.clear_record();
                Ok(())
            }
        }
    }
}
