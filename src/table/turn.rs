//! What goes on within one turn: a hint, a question, a refusal.

use engine::coach::{Hint, Response, threat};
use model::{
    changes::{Action, ChangeError},
    games::{Controller, Game, Mode},
    tournament::Phase,
};
use rules::{Seat, Square};

use super::{Effect, TableState, reducer};

/// What belongs to one revision of the game, and is dropped with it. So no hint,
/// question or computer move can outlive its position.
#[derive(Clone, Default)]
pub struct Turn {
    pub question: Option<Question>,
    pub remark: Option<TurnRemark>,
    pub thought: Thought,
    pub wants_hint: bool,
    /// The computer has waited long enough to reply.
    pub has_paused: bool,
}

/// Something that the player must answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Whether this seat gives the round up.
    Resign(Seat),
    /// The helper's: after `square`, the opponent could win on any of `threats`.
    RiskyMove { square: Square, threats: Vec<Square> },
}

/// Something to say that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnRemark {
    Refused(ChangeError),
    Undone,
    /// `New game` found this game under way.
    Resumed,
}

/// What the engine has made of this revision.
#[derive(Clone, Default, PartialEq)]
pub enum Thought {
    #[default]
    Nothing,
    Answered(Response),
    Failed,
}

impl Turn {
    pub(super) fn ask(&mut self, question: Option<Question>) {
        self.question = question;
        self.remark = None;
    }

    pub fn hint(&self) -> Option<&Hint> {
        match &self.thought {
            Thought::Answered(Response::Hint(hint)) => Some(hint),
            _ => None,
        }
    }
}

pub(super) fn pick(table: &mut TableState, square: Square) -> Vec<Effect> {
    // The board is the rename form's backdrop.
    if table.renaming.take().is_some() {
        return Vec::new();
    }
    let has_helper = matches!(table.phase(), Phase::Playing(seat) if table.data().has_helper(seat));
    if has_helper
        && allows_help(table.game())
        && let Some(threats) = threat(table.game().tournament.round(), square)
    {
        table.turn.ask(Some(Question::RiskyMove { square, threats }));
        return Vec::new();
    }
    vec![Effect::Apply(Action::Play(square))]
}

/// Whether the helper, hints and the lesson are on offer.
pub(super) fn allows_help(game: &Game) -> bool {
    match game.mode {
        Mode::Together(_) | Mode::Computer { .. } | Mode::Event(_) => true,
        Mode::Friend(_) => false,
    }
}

/// Asks the mover, or else the one person who is at this screen.
pub(super) fn ask_to_resign(table: &mut TableState) {
    let game = table.game();
    let mover = game.tournament.round().position().turn();
    let seat = if game.mode.controller(mover) == Controller::Here { mover } else { mover.other() };
    table.turn.ask(Some(Question::Resign(seat)));
}

pub(super) fn ask_other_to_resign(table: &mut TableState) {
    if let Some(Question::Resign(seat)) = &mut table.turn.question {
        *seat = seat.other();
    }
}

pub(super) fn ask_for_hint(table: &mut TableState) -> Vec<Effect> {
    match table.game().mover() {
        Some(Controller::Here) => {
            table.turn.ask(None);
            table.turn.wants_hint = true;
            match table.game().mode {
                Mode::Computer { .. } => vec![Effect::Apply(Action::NoteHint)],
                Mode::Together(_) | Mode::Friend(_) | Mode::Event(_) => Vec::new(),
            }
        }
        Some(other) => reducer::refuse(table, ChangeError::NotYourTurn(other)),
        None => Vec::new(),
    }
}
