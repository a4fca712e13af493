//! What goes on within one turn: a hint, a question, a refusal.

use bee_and_sunflower::{
    engine::{Hint, Response, threat},
    game::{Change, ChangeError},
    rules::Square,
    tournament::{Controller, Phase},
};

use super::{Effect, Page};

/// What belongs to one moment of the game, and is dropped with it. So no hint,
/// question or computer move can outlive its position.
#[derive(Clone, Default)]
pub struct Turn {
    pub question: Option<Question>,
    pub remark: Option<Remark>,
    pub thought: Thought,
    pub wants_hint: bool,
}

/// Something that the player must answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Resign,
    /// The helper's: after `square`, the opponent could win on any of `threats`.
    RiskyMove {
        square: Square,
        threats: Vec<Square>,
    },
}

/// Something to say that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    Refused(ChangeError),
    Undone,
}

/// What the engine has made of this moment.
#[derive(Clone, Default, PartialEq)]
pub enum Thought {
    #[default]
    Nothing,
    Answered(Response),
    Failed,
}

impl Turn {
    pub(super) fn ask(&mut self, question: Option<Question>) {
        (self.question, self.remark) = (question, None);
    }

    pub fn tip(&self) -> Option<&Hint> {
        match &self.thought {
            Thought::Answered(Response::Hint(tip)) => Some(tip),
            _ => None,
        }
    }
}

impl Page {
    /// Who controls the seat that is to move, if one is.
    pub fn mover(&self) -> Option<Controller> {
        match self.phase() {
            Phase::Playing(seat) => Some(self.game().controller(seat)),
            _ => None,
        }
    }

    pub(super) fn pick(&mut self, square: Square) -> Vec<Effect> {
        let game = self.game();
        let helped = game.settings().helper.map(Phase::Playing) == Some(self.phase())
            && self.mover() == Some(Controller::Here)
            && !game.has_friend();
        match helped.then(|| threat(game.tournament().round(), square)).flatten() {
            Some(threats) => {
                self.turn.ask(Some(Question::RiskyMove { square, threats }));
                Vec::new()
            }
            None => vec![Effect::Apply(Change::Play(square))],
        }
    }

    pub(super) fn ask_for_hint(&mut self) -> Vec<Effect> {
        match self.mover() {
            Some(Controller::Here) => {
                self.turn.ask(None);
                self.turn.wants_hint = true;
                Vec::new()
            }
            Some(other) => self.refuse(ChangeError::NotYourTurn(other)),
            None => Vec::new(),
        }
    }
}
