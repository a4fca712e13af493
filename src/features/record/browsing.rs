//! Where the reader is in the record, and what they are correcting.

use model::{
    changes::{Amendment, ChangeError},
    id::Id,
    people::{NameError, Person, Player},
    record::TournamentResult,
};

use crate::{
    reducer::Reducer,
    table::view::narration,
    words::{Message, say},
};

#[derive(Clone, Default, PartialEq)]
pub struct Browsing {
    /// Whose page is open. With nobody's, the standings show.
    pub player: Option<Player>,
    /// Whose page was open last.
    pub came_from: Option<Player>,
    /// How many pages back the list of results is.
    pub page: usize,
    /// The result that was just removed. Its row stays, so that a second press cannot remove the next one.
    pub removed: Option<TournamentResult>,
    pub task: Option<RecordTask>,
    pub objection: Option<Message>,
    pub attempts: u32,
}

/// An open form or question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordTask {
    Rename,
    Merge,
    /// Says who really played this result.
    SomeoneElse(Id),
    Clear,
    ClearForGood,
}

pub enum Browse {
    Open(Player),
    Back,
    TurnTo(usize),
    Begin(RecordTask),
    Cancel,
    Remove(TournamentResult),
    Correct(Correction),
    Corrected(Result<(), ChangeError>),
}

/// A change to the record. Each reports [`Browse::Corrected`].
#[derive(Clone, Debug, PartialEq)]
pub enum Correction {
    Rename(Person, String),
    BringBack(Id),
    Amend(Amendment),
    ClearForGood,
}

impl Reducer for Browsing {
    type Intent = Browse;
    type Effect = Correction;

    fn reduce(&mut self, intent: Browse) -> Vec<Correction> {
        self.objection = None;
        match intent {
            Browse::Open(player) => *self = Self { player: Some(player), ..Self::default() },
            Browse::Back => *self = Self { came_from: self.player, ..Self::default() },
            Browse::TurnTo(page) => {
                self.page = page;
                self.removed = None;
            }
            Browse::Begin(task) => self.task = Some(task),
            Browse::Cancel | Browse::Corrected(Ok(()) | Err(ChangeError::NotNow)) => self.task = None,
            Browse::Remove(result) => {
                self.removed = Some(result);
                return vec![Correction::Amend(Amendment::RemoveResult(result.id))];
            }
            Browse::Correct(correction) => {
                self.removed = None;
                return vec![correction];
            }
            Browse::Corrected(Err(error)) => {
                self.objection = Some(objection(error, self.task));
                self.attempts += 1;
            }
        }
        Vec::new()
    }
}

fn objection(error: ChangeError, task: Option<RecordTask>) -> Message {
    match error {
        ChangeError::Name(_, NameError::AtTable | NameError::InRecord)
            if task == Some(RecordTask::Rename) =>
        {
            say("person.name-taken")
        }
        ChangeError::HaveMet => say("person.have-met"),
        ChangeError::ShareAGame => say("person.both-playing"),
        other => narration::change_error(other),
    }
}
