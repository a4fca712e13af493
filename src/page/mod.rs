//! The page's state and its one reducer. The game is in the session; the rest is
//! what only this tab knows, such as an open dialog.

mod effects;
mod intent;
mod reducer;
mod shown;

use std::{cell::RefCell, rc::Rc};

use bee_and_sunflower::{
    Action, BackupError, Cell, Game, NameError, Phase, Restored, Rules, Seat, Session, Square, Trouble,
    engine::{Answer, Question, Task},
};
pub use effects::use_page;
pub use intent::{Intent, Mode, Notice, Overlay, Remark, Step};

use crate::browser::{host::Browser, link, storage, visibility};

#[derive(Clone)]
pub struct Page {
    session: Rc<RefCell<Session>>,
    /// The session's game, as of the last intent.
    pub game: Rc<Game>,
    pub turn: Turn,
    pub overlay: Option<Overlay>,
    /// What the open form or dialog has to report.
    pub bad_name: Option<(Seat, NameError)>,
    pub restored: Option<Result<Restored, BackupError>>,
    /// Counts refusals, so that the same one twice is announced twice.
    pub refusals: u32,
    link_waits: bool,
    dismissed: Vec<Notice>,
    visible: bool,
}

/// What belongs to one moment of the game, and is dropped with it. So no hint,
/// question or computer move can outlive its position.
#[derive(Clone, Default)]
pub struct Turn {
    pub mode: Mode,
    pub remark: Option<Remark>,
    pub thought: Thought,
    pub wants_hint: bool,
    /// The small board chosen by the first of two digit keys.
    pub aim: Option<Cell>,
    /// The helper asks only once.
    warned: bool,
}

/// What the engine has made of this moment.
#[derive(Clone, Default, PartialEq)]
pub enum Thought {
    #[default]
    Nothing,
    Answered(Answer),
    Failed,
}

fn open_session() -> Session {
    Session::open(Box::new(Browser), storage::open())
}

impl Page {
    fn open(early_tap: Option<Cell>) -> Self {
        let session = open_session();
        let mut page = Self {
            game: Rc::new(session.game().clone()),
            session: Rc::new(RefCell::new(session)),
            turn: Turn::default(),
            overlay: None,
            bad_name: None,
            restored: None,
            refusals: 0,
            link_waits: false,
            dismissed: Vec::new(),
            visible: visibility::is_visible(),
        };
        page.follow_link();
        let round = page.game.tournament().round();
        let as_painted = round.rules() == Rules::Classic && round.moves().is_empty();
        if let Some(cell) = early_tap.filter(|_| as_painted) {
            page.handle(Intent::Pick(Square::from(cell)));
        }
        page
    }

    fn follow_link(&mut self) {
        let setup = link::over(self.game.next_setup());
        if setup != self.game.next_setup() {
            _ = self.act(Action::Choose(setup));
            // Refused unless there is a champion, whose win is already safe.
            _ = self.act(Action::NewTournament);
            self.link_waits = true;
        }
    }

    pub fn phase(&self) -> Phase {
        self.game.tournament().phase()
    }

    /// Whether a dialog covers the game.
    pub fn is_covered(&self) -> bool {
        !matches!(self.overlay, None | Some(Overlay::Rename(_)))
    }

    /// Whether the finished round is about to be cleared away. It waits for
    /// anyone who is reviewing it, or is not looking.
    pub fn is_clearing(&self) -> bool {
        let watched = self.visible && !self.is_covered() && self.turn.mode == Mode::Play;
        watched && self.game.settings().auto_clear && matches!(self.phase(), Phase::RoundOver(_))
    }

    /// What the player should be told, apart from what they have dismissed.
    pub fn notices(&self) -> Vec<Notice> {
        let session = self.session.borrow();
        let all = [
            (self.turn.thought == Thought::Failed).then_some(Notice::EngineFailed),
            session.trouble().map(Notice::NotSaving),
            (session.damaged() > 0).then_some(Notice::Damaged(session.damaged())),
            (self.link_waits && self.game.setup() != self.game.next_setup()).then_some(Notice::LinkWaits),
        ];
        all.into_iter().flatten().filter(|notice| !self.dismissed.contains(notice)).collect()
    }

    fn is_store_full(&self) -> bool {
        self.session.borrow().trouble() == Some(Trouble::Full)
    }

    /// What the engine should be working on.
    fn question(&self) -> Option<Question> {
        let task = match (self.turn.mode, self.game.computer_to_move()) {
            _ if self.turn.thought != Thought::Nothing => return None,
            (Mode::Review(_), _) => Task::Review,
            (_, Some(level)) => Task::Move(level),
            (_, None) => self.turn.wants_hint.then_some(Task::Hint)?,
        };
        Some(Question::new(task, self.game.tournament().round(), self.game.moment().seed()))
    }
}
