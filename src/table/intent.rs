//! What can happen at the table, and what it can ask for in return.

use std::rc::Rc;

use engine::coach::{Request, Response};
use model::{
    changes::{Action, ChangeError},
    games::{Controller, Revision},
    id::Id,
};
use rules::{Cell, Seat, Square};

use super::{Cue, LazyPart, Notice, SetupLink, Snapshot};

/// Something that the player has done, or that the browser reports.
#[derive(Clone, PartialEq)]
pub enum Intent {
    // From the player, or a timer.
    /// A square was chosen. The helper may ask first.
    Pick(Square),
    /// An action to apply to the game without further checks.
    Act(Action),
    AskForHint,
    AskToResign,
    /// Puts that question to the other person at this screen.
    AskOtherToResign,
    /// Says no to the question on the action bar.
    KeepPlaying,
    BeginRenaming(Seat),
    CancelRenaming,
    Rename(String),
    SeatSomeoneElse(String),
    ToggleSound,
    Open(Dialog),
    CloseDialog,
    Show(Screen),
    /// Opens the analysis board. An address without a round gives `None`, which changes nothing.
    Review(Option<Reviewed>),
    /// A dialog has started a game.
    Started,
    Dismiss(Notice),
    /// Takes up what a notice offers.
    Accept(Notice),

    // From the browser.
    Arrived(Arrival),
    /// What came of an [`Effect::Apply`].
    Applied(Action, Result<(), ChangeError>, Snapshot),
    /// The session has changed in some other way: in a dialog, or another tab.
    Synced(Snapshot),
    /// The engine's response, or `None` if it failed.
    Answered(Request, Option<Response>),
    /// The pause before the computer's reply to this revision is over.
    Paused(Revision),
    Invited(Option<Rc<str>>),
    ConnectionStatus(ConnectionStatus),
    Friends(FriendsSummary),
    Visible(bool),
    KeyboardUsed,
    LazyArrived(LazyPart),
    /// Its download has failed, or is taking far too long.
    LazyFailed(LazyPart),
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Applies and saves an action, and then reports [`Intent::Applied`].
    Apply(Action),
    Sound(Cue),
    /// Takes the set-up out of the address, so that a reload does not follow it again.
    ForgetLink,
    /// Reloads the page if a newer build is waiting.
    TakeUpdate,
    /// Asks the site for its build, and reloads the page if that is another.
    ReloadIfOutdated,
    /// Asks the browser not to erase the store by itself.
    KeepStorage,
}

/// What the page finds when it starts.
#[derive(Clone, Default, PartialEq)]
pub struct Arrival {
    pub link: SetupLink,
    /// A square that was tapped before the game had loaded.
    pub early_tap: Option<Cell>,
    /// An opponent who was asked for by then.
    pub early_opponent: Option<Controller>,
    /// Nothing is saved, and the link sets nothing up.
    pub is_first_visit: bool,
    /// The game in which this tab was welcoming a first visit, before a reload.
    pub welcomed: Option<String>,
    /// What [`open_name`](super::history::open_name) was before a reload.
    pub left_open: Option<String>,
    pub has_relay: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    NewGame,
    Games,
    PasteLink,
    Record,
    Settings,
    Keys,
}

/// What the board is being used for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Table,
    Review,
    Puzzle,
    /// Ultimate's guided first game.
    Lesson,
    /// The desks of someone else's event, by its link.
    Tablet,
}

/// Whose rounds the analysis board shows.
#[derive(Clone, PartialEq)]
pub enum Reviewed {
    Table,
    /// Those of a result in the record, or of a game that was ended.
    Result(Id),
    /// The one in this fragment of an address.
    Link(Rc<str>),
}

/// What the rest of the page shows of the games with friends.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FriendsSummary {
    /// The root's `data-step`.
    pub step: Option<&'static str>,
    /// A friend waits in a game that is set aside.
    pub is_awaited: bool,
}

/// How things stand with a friend on another screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ConnectionStatus {
    Waiting,
    Live,
    Away,
    Offline,
    /// The site has no relay.
    None,
}

impl ConnectionStatus {
    pub fn word(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Live => "live",
            Self::Away => "away",
            Self::Offline => "offline",
            Self::None => "none",
        }
    }
}
