//! What components and effects can ask of the page.

use bee_and_sunflower::{
    Action, BackupError, Cell, Refusal, Seat, Square, Trouble,
    engine::{Answer, Question},
};

#[derive(Clone, PartialEq)]
pub enum Intent {
    /// A square was clicked.
    Pick(Square),
    /// A key from 1 to 9 was pressed.
    Digit(Cell),
    Act(Action),
    Hint,
    Enter(Mode),
    Open(Overlay),
    /// Backs out of the overlay, or else of the mode.
    Cancel,
    Dismiss(Notice),
    Download,
    Restore(Result<String, BackupError>),
    /// The engine's answer, or `None` if it failed.
    Answered(Question, Option<Answer>),
    /// Other tabs have changed these keys, or with `None` any key.
    Sync(Option<Vec<String>>),
    Visible(bool),
}

/// What the board and the controls below it are being used for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mode {
    #[default]
    Play,
    ConfirmResign(Seat),
    /// The helper is asking about this move.
    ConfirmMove(Square),
    Review(Step),
}

/// Where a review has got to.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    /// At the slip, as soon as it is known.
    Start,
    /// After this many moves.
    After(usize),
    /// Before the slip, waiting for another try.
    Trying,
    /// Showing the better move, and the try if there was one.
    Tried(Option<Square>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Rename(Seat),
    Setup,
    EndGame,
    /// The record, at this page of its results.
    Record(usize),
    /// The record, asking whether to clear it.
    ClearRecord,
    Settings,
}

/// Something to say that the board does not show.
#[derive(Clone, Copy, PartialEq)]
pub enum Remark {
    Refused(Refusal),
    Undone,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Notice {
    EngineFailed,
    NotSaving(Trouble),
    Damaged(usize),
    LinkWaits,
}
