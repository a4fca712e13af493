//! How each intent changes the page.

use std::rc::Rc;

use bee_and_sunflower::{Action, Cell, Illegal, Phase, Refusal, Square};
use yew::Reducible;

use super::{Intent, Mode, Notice, Overlay, Page, Remark, Step, Thought, Turn, open_session};
use crate::browser::{files, link};

impl Reducible for Page {
    type Action = Intent;

    fn reduce(self: Rc<Self>, intent: Intent) -> Rc<Self> {
        let mut page = Page::clone(&self);
        page.handle(intent);
        Rc::new(page)
    }
}

impl Page {
    pub(super) fn handle(&mut self, intent: Intent) {
        match intent {
            Intent::Pick(square) => self.pick(square),
            Intent::Digit(cell) => self.digit(cell),
            Intent::Act(action) => self.attempt(action),
            Intent::Hint if self.game.computer_to_move().is_some() => self.refuse(Refusal::ComputersTurn),
            Intent::Hint => {
                self.enter(Mode::Play);
                self.turn.wants_hint = true;
            }
            Intent::Enter(mode) => self.enter(mode),
            Intent::Open(overlay) => self.show(Some(overlay)),
            Intent::Cancel if self.overlay.is_some() => self.show(None),
            Intent::Cancel => self.enter(Mode::Play),
            Intent::Dismiss(Notice::EngineFailed) => self.turn.thought = Thought::Nothing,
            Intent::Dismiss(notice) => self.dismissed.push(notice),
            Intent::Download => _ = files::download(&self.session.borrow().backup()),
            Intent::Restore(file) => {
                self.restored = Some(file.and_then(|text| self.session.borrow_mut().restore(&text)));
                self.refusals += 1;
                self.catch_up();
            }
            Intent::Answered(question, answer) => {
                if self.question() == Some(question) {
                    self.turn.thought = answer.map_or(Thought::Failed, Thought::Answered);
                }
            }
            Intent::Sync(Some(keys)) => {
                self.session.borrow_mut().sync(&keys);
                self.catch_up();
            }
            Intent::Sync(None) => self.reload(),
            Intent::Visible(visible) => self.visible = visible,
        }
    }

    fn enter(&mut self, mode: Mode) {
        (self.turn.mode, self.turn.remark, self.turn.aim) = (mode, None, None);
    }

    fn show(&mut self, overlay: Option<Overlay>) {
        (self.overlay, self.bad_name, self.restored) = (overlay, None, None);
    }

    fn pick(&mut self, square: Square) {
        match self.turn.mode {
            Mode::Review(Step::Trying) if self.shown_round().legal().contains(square) => {
                self.enter(Mode::Review(Step::Tried(Some(square))));
            }
            Mode::Review(_) => {}
            // The second half of a double tap is no answer to the helper's question.
            Mode::ConfirmMove(asked) if asked == square => {}
            _ if self.needs_warning(square) => {
                self.enter(Mode::ConfirmMove(square));
                self.turn.warned = true;
            }
            _ => self.attempt(Action::Play(square)),
        }
    }

    fn needs_warning(&self, square: Square) -> bool {
        let helped = self.game.settings().helper.map(Phase::Playing) == Some(self.phase());
        let asks = helped && !self.turn.warned && self.game.computer_to_move().is_none();
        asks && self.game.tournament().round().is_blunder(square)
    }

    /// Plays in the one board that is open. With a choice of boards, the first
    /// digit chooses one.
    fn digit(&mut self, cell: Cell) {
        let legal = self.shown_round().legal();
        let Some(Square { board, .. }) = legal.into_iter().next() else { return };
        if legal.into_iter().all(|square| square.board == board) {
            self.pick(Square { board, cell });
        } else if let Some(board) = self.turn.aim.take() {
            self.pick(Square { board: Some(board), cell });
        } else if legal.into_iter().any(|square| square.board == Some(cell)) {
            (self.turn.aim, self.turn.remark) = (Some(cell), None);
        } else {
            self.refuse(Refusal::Illegal(Illegal::WrongBoard));
        }
    }

    /// Applies an action, and tells the player what came of it.
    fn attempt(&mut self, action: Action) {
        match (self.act(action.clone()), action) {
            (Ok(()), Action::Undo) => self.turn.remark = Some(Remark::Undone),
            (Ok(()), Action::Rename(..)) => self.show(None),
            (Ok(()), Action::Choose(_)) => self.leave_link(),
            (Ok(()), Action::EndGame { .. }) => {
                self.leave_link();
                self.show(None);
            }
            (Ok(()), Action::ClearRecord) => self.show(Some(Overlay::Record(0))),
            (Err(Refusal::Name(seat, error)), _) => {
                self.bad_name = Some((seat, error));
                self.refusals += 1;
            }
            (Err(refusal), Action::EndGame { .. }) => {
                self.show(None);
                self.refuse(refusal);
            }
            // Clicks in the pause and stale timers do nothing.
            (Ok(()) | Err(Refusal::NotNow | Refusal::Illegal(Illegal::Over)), _) => {}
            (Err(refusal), _) => self.refuse(refusal),
        }
    }

    fn leave_link(&mut self) {
        link::forget();
        self.link_waits = false;
    }

    fn refuse(&mut self, refusal: Refusal) {
        if !matches!(self.turn.mode, Mode::Review(_)) {
            self.enter(Mode::Play);
            self.turn.remark = Some(Remark::Refused(refusal));
            self.refusals += 1;
        }
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let verdict = self.session.borrow_mut().act(action);
        self.catch_up();
        verdict
    }

    /// Reads everything again, unless that would drop what is only in memory.
    fn reload(&mut self) {
        let mut session = self.session.borrow_mut();
        session.sync(&[]);
        if session.trouble().is_none() {
            *session = open_session();
        }
        drop(session);
        self.catch_up();
    }

    fn catch_up(&mut self) {
        let session = self.session.borrow();
        if session.game().moment() != self.game.moment() {
            self.turn = Turn::default();
        }
        if session.trouble().is_none() {
            self.dismissed.retain(|notice| !matches!(notice, Notice::NotSaving(_)));
        }
        self.game = Rc::new(session.game().clone());
    }
}
