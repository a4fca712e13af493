//! The main screen's state, and the pure reducer that changes it.
//!
//! The reducer returns the [`Effect`]s that it wants, [`subscriptions`] says what should be running
//! meanwhile, and [`view`] derives what is shown. Only `effects` and `hooks` touch the browser.

mod cue;
mod effects;
pub mod history;
mod hooks;
mod intent;
pub mod lazy_parts;
pub mod notice;
mod reducer;
pub mod renaming;
mod setup_link;
pub mod subscriptions;
#[cfg(test)]
mod tests;
mod turn;
pub mod view;
pub mod welcome;

use std::rc::Rc;

use model::{
    changes::{Action, Setup},
    data::AppData,
    games::{Game, Mode},
    id::Id,
    save::{SaveError, Session},
    settings::Settings,
    tournament::Phase,
};

pub use self::{
    cue::Cue,
    effects::{Runtime, Saved, Visit, open_session, read_arrival},
    history::is_covered,
    hooks::use_table,
    intent::{Arrival, ConnectionStatus, Dialog, Effect, FriendsSummary, Intent, Reviewed, Screen},
    lazy_parts::{LazyPart, LazySlot},
    notice::Notice,
    renaming::Renaming,
    setup_link::{SetupLink, is_desks_link, is_invitation, is_round_link},
    turn::{Question, Thought, Turn, TurnRemark},
};

/// What the session held when it was last asked. All of it has been saved, or `error` says why not.
#[derive(Clone)]
pub struct Snapshot {
    pub data: Rc<AppData>,
    pub error: Option<SaveError>,
    pub damaged: usize,
}

/// Compares by identity: every snapshot allocates its own `data`, and only its clones share that.
impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.data, &other.data)
    }
}

impl Snapshot {
    pub fn of(session: &Session) -> Self {
        Self { data: Rc::new(session.data().clone()), error: session.error(), damaged: session.damaged() }
    }
}

#[derive(Clone)]
pub struct TableState {
    pub saved: Snapshot,
    pub turn: Turn,
    pub screen: Screen,
    pub reviewed: Reviewed,
    pub dialog: Option<Dialog>,
    pub renaming: Option<Renaming>,
    /// The address's fragment, until it is known whether to join a friend by it.
    pub invitation: Option<Rc<str>>,
    pub presence: ConnectionStatus,
    pub friends: FriendsSummary,
    /// The site names a relay for live play.
    pub has_relay: bool,
    /// Counts refusals, so that the same one twice is announced twice.
    pub refusals: u32,
    pub uses_keyboard: bool,
    pub visible: bool,
    /// A first visit is being offered an opponent.
    pub is_welcoming: bool,
    /// A link's set-up that waits because a game is under way.
    waiting_setup: Option<Setup>,
    /// The game that was set aside for this one, until a person plays.
    kept: Option<Id>,
    dismissed: Vec<Notice>,
    /// The lazy parts that were needed and did not come. They are not asked for until the player tries again.
    failed_parts: Vec<LazyPart>,
}

impl TableState {
    pub fn new(saved: Snapshot) -> Self {
        Self {
            saved,
            turn: Turn::default(),
            screen: Screen::Table,
            reviewed: Reviewed::Table,
            dialog: None,
            renaming: None,
            invitation: None,
            presence: ConnectionStatus::Waiting,
            friends: FriendsSummary::default(),
            has_relay: false,
            refusals: 0,
            uses_keyboard: false,
            visible: true,
            is_welcoming: false,
            waiting_setup: None,
            kept: None,
            dismissed: Vec::new(),
            failed_parts: Vec::new(),
        }
    }

    pub fn data(&self) -> &AppData {
        &self.saved.data
    }

    pub fn game(&self) -> &Game {
        &self.saved.data.game
    }

    pub fn phase(&self) -> Phase {
        self.game().tournament.phase()
    }

    /// Whether the game is on the screen. It stays there if the screen that was asked for fails to load.
    fn shows_game(&self) -> bool {
        match self.screen {
            Screen::Table => true,
            Screen::Review | Screen::Puzzle | Screen::Lesson => {
                lazy_parts::is_missing(LazySlot::Screen, self)
            }
            Screen::Tablet => false,
        }
    }

    fn shows_dialog(&self) -> bool {
        self.dialog.is_some() && !lazy_parts::is_missing(LazySlot::Dialog, self)
    }

    /// Whether the game that was on the board before this one waits in `Games`, and that is still news.
    pub fn has_just_kept_a_game(&self) -> bool {
        self.kept.is_some_and(|kept| self.data().set_aside().any(|id| id == kept))
    }

    /// Takes in a later state of the session, and drops whatever belonged to the earlier one.
    fn catch_up(&mut self, saved: Snapshot) -> Vec<Effect> {
        let before = std::mem::replace(&mut self.saved, saved).data;
        if self.saved.error.is_none() {
            self.dismissed.retain(|notice| !matches!(notice, Notice::NotSaving(_)));
        }
        renaming::drop_if_stale(self);
        welcome::end_if_past(self);
        let mut effects = self.ask_to_keep_storage(&before);
        if (before.game.id, before.game.revision) != (self.game().id, self.game().revision) {
            self.turn = Turn::default();
            self.note_kept(&before.game);
            if let Some(cue) = Cue::between(&before.game, self.data()) {
                effects.extend(self.sound(cue));
            }
        }
        effects
    }

    /// The browser is asked at the first result that is won here, and never again: Firefox asks the player.
    fn ask_to_keep_storage(&self, before: &AppData) -> Vec<Effect> {
        let data = self.data();
        let results = |data: &AppData| data.record.all_results().count();
        if data.settings.has_asked_to_keep
            || results(data) <= results(before)
            || data.restored() != before.restored()
        {
            return Vec::new();
        }
        let settings = Settings { has_asked_to_keep: true, ..data.settings };
        vec![Effect::KeepStorage, Effect::Apply(Action::Configure(settings))]
    }

    fn note_kept(&mut self, before: &Game) {
        let is_same_game = before.id == self.game().id;
        if is_same_game && !self.game().is_untouched() {
            self.kept = None;
        } else if !is_same_game && before.is_under_way() {
            self.kept = Some(before.id);
        }
    }

    /// Of several tabs, only the one in view makes a sound. What a friend does also sounds in a hidden tab.
    fn sound(&self, cue: Cue) -> Vec<Effect> {
        let sounds_when_hidden = match self.game().mode {
            Mode::Together(_) | Mode::Computer { .. } | Mode::Event(_) => false,
            Mode::Friend(_) => !matches!(cue, Cue::Mark(_)),
        };
        if self.data().settings.sound && (self.visible || sounds_when_hidden) {
            vec![Effect::Sound(cue)]
        } else {
            Vec::new()
        }
    }
}
