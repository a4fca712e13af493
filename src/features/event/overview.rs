//! The screen from which an event is run.

use model::{
    changes::event::{EventStep, RunEvent, StepError},
    event::{Attendance, Entrant, EventAct, EventError, RollCall},
    id::Id,
};

use super::{NamedEvent, words};
use crate::{
    reducer::Reducer,
    table::view::narration,
    words::{Message, say},
};

#[derive(Clone, Debug, PartialEq)]
pub struct OverviewState {
    game: Id,
    /// An earlier round of a league, which is shown in place of the latest.
    earlier_round: Option<u8>,
    pub dialog: Option<OverviewDialog>,
    /// The marks that have been made since `Who is here` was opened are judged together.
    roll_call: Option<RollCall>,
    /// The name being typed.
    pub latecomer: String,
    remark: Option<OverviewRemark>,
    /// Changing it announces the same remark again.
    pub serial: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OverviewDialog {
    People,
    Bracket,
    SomeoneElse,
    Tablets,
    /// Asks before a league is ended with results missing.
    Ending,
}

#[derive(Clone, Debug, PartialEq)]
enum OverviewRemark {
    Refused(StepError),
    Added(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum OverviewIntent {
    Step(EventStep),
    ShowRound(Option<u8>),
    Open(OverviewDialog),
    /// Opens `Who is here`.
    CallRoll(RollCall),
    Mark(Entrant, Attendance),
    CloseDialog,
    TypeLatecomer(String),
    AddLatecomer,
    Answered(EventStep, Result<(), StepError>),
}

impl From<EventAct> for OverviewIntent {
    fn from(act: EventAct) -> Self {
        Self::Step(EventStep::Act(act))
    }
}

impl Reducer for OverviewState {
    type Intent = OverviewIntent;
    type Effect = RunEvent;

    fn reduce(&mut self, intent: OverviewIntent) -> Vec<RunEvent> {
        match intent {
            OverviewIntent::Step(step) => return vec![RunEvent(self.game, step)],
            OverviewIntent::AddLatecomer => {
                return vec![RunEvent(self.game, EventStep::Add(self.latecomer.clone()))];
            }
            OverviewIntent::TypeLatecomer(name) => self.latecomer = name,
            OverviewIntent::ShowRound(round) => self.earlier_round = round,
            OverviewIntent::Open(dialog) => {
                self.dialog = Some(dialog);
                self.remark = None;
            }
            OverviewIntent::CallRoll(roll_call) => {
                self.roll_call = Some(roll_call);
                return self.reduce(OverviewIntent::Open(OverviewDialog::People));
            }
            OverviewIntent::Mark(entrant, attendance) => {
                if let Some(roll_call) = self.roll_call.clone() {
                    return vec![RunEvent(self.game, EventStep::Mark(roll_call, entrant, attendance))];
                }
            }
            OverviewIntent::CloseDialog => {
                self.dialog = None;
                self.remark = None;
            }
            OverviewIntent::Answered(step, answer) => self.answered(step, answer),
        }
        Vec::new()
    }
}

const MISSING: OverviewRemark = OverviewRemark::Refused(StepError::Event(EventError::ResultsMissing));

impl OverviewState {
    pub fn new(game: Id) -> Self {
        Self {
            game,
            earlier_round: None,
            dialog: None,
            roll_call: None,
            latecomer: String::new(),
            remark: None,
            serial: 0,
        }
    }

    fn answered(&mut self, step: EventStep, answer: Result<(), StepError>) {
        if matches!(step, EventStep::Act(EventAct::NextRound | EventAct::End)) {
            self.earlier_round = None;
            self.dialog = None;
        }
        match (step, answer) {
            // The list of missing results stays, and gets shorter.
            (EventStep::Act(EventAct::Enter(..)), Ok(())) if self.remark == Some(MISSING) => return,
            (EventStep::Add(name), Ok(())) => {
                self.latecomer.clear();
                self.remark = Some(OverviewRemark::Added(name));
            }
            (EventStep::SomeoneElse(..), Ok(())) => {
                self.dialog = None;
                self.remark = None;
            }
            (_, answer) => self.remark = answer.err().map(OverviewRemark::Refused),
        }
        self.serial += 1;
    }

    /// The round whose desks are shown, from 0.
    pub fn round(&self, named: &NamedEvent) -> u8 {
        let latest = named.event.rounds() as u8 - 1;
        self.earlier_round.map_or(latest, |round| round.min(latest))
    }

    pub fn remark(&self, named: &NamedEvent) -> Option<Message> {
        match self.remark.as_ref()? {
            remark if *remark == MISSING => words::missing(named),
            OverviewRemark::Refused(error) => Some(narration::step_error(*error)),
            OverviewRemark::Added(name) => Some(say("event.added").with("name", name.trim())),
        }
    }
}
