//! Which parts of the page that load lazily a state needs. `src/lazy.rs` fetches them.

use model::{games::Mode, tournament::Phase};
use rules::Seat;

use super::{Dialog, Notice, Screen, TableState};

/// A feature's code, which is fetched apart from the first move's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LazyPart {
    Champion,
    Event,
    Friend,
    Games,
    Journal,
    Keys,
    Lesson,
    Matching,
    NewGame,
    Puzzle,
    Record,
    Review,
    Settings,
    Tablet,
}

impl LazyPart {
    /// In the order in which an idle page fetches them: what guards the results, and then the likeliest.
    pub const ALL: [Self; 14] = [
        Self::Journal,
        Self::NewGame,
        Self::Champion,
        Self::Friend,
        Self::Review,
        Self::Puzzle,
        Self::Lesson,
        Self::Settings,
        Self::Record,
        Self::Games,
        Self::Keys,
        Self::Matching,
        Self::Event,
        Self::Tablet,
    ];
}

/// A place in the page that a lazy part may fill.
#[derive(Clone, Copy, PartialEq)]
pub enum LazySlot {
    /// In place of the header, the board and the action bar.
    Screen,
    /// Behind the board.
    Champion,
    /// In place of the action bar.
    ActionBar,
    /// On every screen, so that a connection to a friend outlasts each. It draws the action bar too.
    Friend,
    Dialog,
    /// This and the next show nothing.
    Journal,
    Matcher,
}

/// The part that fills a place in this state, if any does.
pub fn filling(slot: LazySlot, table: &TableState) -> Option<LazyPart> {
    let of_the_mode = match table.game().mode {
        Mode::Together(_) | Mode::Computer { .. } => None,
        Mode::Friend(_) => Some(LazyPart::Friend),
        Mode::Event(_) => Some(LazyPart::Event),
    };
    match slot {
        LazySlot::Screen => match table.screen {
            Screen::Table => of_the_mode.filter(|&part| part == LazyPart::Event),
            Screen::Review => Some(LazyPart::Review),
            Screen::Puzzle => Some(LazyPart::Puzzle),
            Screen::Lesson => Some(LazyPart::Lesson),
            Screen::Tablet => Some(LazyPart::Tablet),
        },
        LazySlot::Champion => celebrated(table).map(|_| LazyPart::Champion),
        LazySlot::ActionBar => of_the_mode,
        LazySlot::Friend => Some(LazyPart::Friend),
        LazySlot::Dialog => Some(match table.dialog? {
            Dialog::NewGame => LazyPart::NewGame,
            Dialog::Games => LazyPart::Games,
            Dialog::PasteLink => LazyPart::Friend,
            Dialog::Record => LazyPart::Record,
            Dialog::Settings => LazyPart::Settings,
            Dialog::Keys => LazyPart::Keys,
        }),
        LazySlot::Journal => Some(LazyPart::Journal),
        LazySlot::Matcher => table.data().needs_matching().then_some(LazyPart::Matching),
    }
}

/// The parts that the player cannot go on without.
fn needed(table: &TableState) -> Vec<LazyPart> {
    let slots = [LazySlot::Dialog, LazySlot::Screen, LazySlot::ActionBar, LazySlot::Matcher];
    let mut parts: Vec<LazyPart> = slots.into_iter().filter_map(|slot| filling(slot, table)).collect();
    if table.invitation.is_some() {
        parts.push(LazyPart::Friend);
    }
    parts
}

/// The parts that are needed, and have not failed.
pub fn awaited(table: &TableState) -> Vec<LazyPart> {
    needed(table).into_iter().filter(|part| !table.failed_parts.contains(part)).collect()
}

/// Whether a part that is still needed has failed.
pub(super) fn has_failed(table: &TableState) -> bool {
    table.failed_parts.iter().any(|part| needed(table).contains(part))
}

/// An event and a friend's game have action bars of their own, which are on their way unless they have failed.
pub fn awaits_action_bar(table: &TableState) -> bool {
    filling(LazySlot::ActionBar, table).is_some() && !is_missing(LazySlot::ActionBar, table)
}

/// A failed fetch counts only if something is waiting for it.
pub(super) fn note_failure(table: &mut TableState, part: LazyPart) {
    if awaited(table).contains(&part) {
        table.failed_parts.push(part);
        table.dismissed.retain(|&notice| notice != Notice::LazyFailed);
    }
}

/// Lets the parts that failed be asked for again.
pub(super) fn try_again(table: &mut TableState) {
    table.failed_parts.clear();
}

/// Closes the dialog or the screen whose part has failed.
pub(super) fn give_up(table: &mut TableState) {
    if is_missing(LazySlot::Dialog, table) {
        table.dialog = None;
    }
    if is_missing(LazySlot::Screen, table) {
        table.screen = Screen::Table;
    }
}

/// Whether a place stays empty because its part has failed.
pub(super) fn is_missing(slot: LazySlot, table: &TableState) -> bool {
    filling(slot, table).is_some_and(|part| table.failed_parts.contains(&part))
}

/// The champion, if that is a person.
pub fn celebrated(table: &TableState) -> Option<Seat> {
    let Phase::Champion(seat) = table.phase() else { return None };
    table.data().person(seat).map(|_| seat)
}
