//! The `New game` dialog's draft. Nothing outside it changes until `Start`.

use model::{
    changes::{ChangeError, NameMeaning, Setup},
    data::AppData,
    event::EventKind,
    games::Controller,
    people::{DisplayName, Name},
    platform::Platform,
};
use rules::{BySeat, Rules, Seat};

use super::event_draft::{EventDraft, EventDraftIntent};
use crate::{reducer::Reducer, table::view::narration, words::Message};

#[derive(Clone, PartialEq)]
pub struct NewGameDraft {
    pub setup: Setup,
    /// The event that is chosen in place of the set-up's opponent.
    pub event: Option<EventKind>,
    pub entrants: EventDraft,
    /// Who sits in each seat if no name is typed.
    sitters: BySeat<DisplayName>,
    /// The people of this device, to suggest.
    pub earlier: Vec<DisplayName>,
    /// See [`guess_renames`].
    guesses: BySeat<Option<bool>>,
    /// Why `Start` did not start, and the seat whose name was at fault.
    pub objection: Option<(Message, Option<Seat>)>,
    pub attempts: u32,
}

pub enum DraftIntent {
    ChooseOpponent(Controller),
    ChooseEvent(EventKind),
    Entrants(EventDraftIntent),
    ChooseRules(Rules),
    ChooseSide(Seat),
    ChooseWins(u8),
    ChooseClock(Option<u16>),
    TypeName(Seat, String),
    /// Whether the name in this seat is a new name for the same person.
    ChooseRename(Seat, bool),
    Start,
    NamesChecked(BySeat<Option<bool>>),
    Refused(ChangeError),
    EventRefused(Message),
}

#[derive(Debug, PartialEq)]
pub enum DraftEffect {
    /// Reports [`DraftIntent::NamesChecked`], by [`guess_renames`].
    CheckNames(Setup),
    Start(Setup),
    StartEvent(EventKind, Rules, EventDraft),
}

/// For each seat in which a new name has been typed over someone who has played: whether it is taken
/// for a rename, unless the player says otherwise.
pub fn guess_renames(setup: &Setup, data: &AppData, platform: &dyn Platform) -> BySeat<Option<bool>> {
    BySeat::new(|seat| {
        let name = Name::typed(setup.names[seat].as_ref()?, platform).ok()?;
        match setup.meaning(seat, &name, data, platform) {
            NameMeaning::FirstName(seated) if data.has_past(seated) => Some(true),
            NameMeaning::Newcomer(seated) if data.has_past(seated) => Some(false),
            _ => None,
        }
    })
}

impl NewGameDraft {
    pub fn of(data: &AppData) -> Self {
        let setup = Setup::of(data);
        let name = |person| data.record.people().name(person);
        Self {
            sitters: setup.people(data).map(name),
            setup,
            event: None,
            entrants: EventDraft::default(),
            earlier: data.people().into_iter().map(name).collect(),
            guesses: BySeat::default(),
            objection: None,
            attempts: 0,
        }
    }

    /// The seat of the person at this screen, if only one is.
    pub fn side(&self) -> Option<Seat> {
        (self.setup.opponent != Controller::Here && self.event.is_none()).then_some(self.setup.side)
    }

    /// Between friends nobody could referee a clock.
    pub fn offers_clock(&self) -> bool {
        self.setup.opponent != Controller::Friend && self.event.is_none()
    }

    /// What a seat's field holds: what was typed, or else whoever would sit there.
    pub fn name(&self, seat: Seat) -> DisplayName {
        self.setup.names[seat]
            .as_deref()
            .map_or(self.sitters[seat].clone(), |typed| DisplayName::Name(typed.into()))
    }

    /// Who has a seat if no name is typed.
    pub fn sitter(&self, seat: Seat) -> DisplayName {
        self.sitters[seat].clone()
    }

    /// Whether the name in a seat renames its sitter. `None` if it can mean only one thing.
    pub fn renames(&self, seat: Seat) -> Option<bool> {
        self.guesses[seat].map(|guess| self.setup.renames[seat].unwrap_or(guess))
    }
}

impl Reducer for NewGameDraft {
    type Intent = DraftIntent;
    type Effect = DraftEffect;

    fn reduce(&mut self, intent: DraftIntent) -> Vec<DraftEffect> {
        self.objection = None;
        match intent {
            DraftIntent::ChooseOpponent(opponent) => {
                self.setup.opponent = opponent;
                self.event = None;
            }
            DraftIntent::ChooseEvent(kind) => self.event = Some(kind),
            DraftIntent::Entrants(intent) => self.entrants.change(intent),
            DraftIntent::ChooseRules(rules) => self.setup.rules = rules,
            DraftIntent::ChooseWins(wins) => self.setup.wins = wins,
            DraftIntent::ChooseClock(clock) => self.setup.clock = clock,
            DraftIntent::ChooseSide(side) if side == self.setup.side => {}
            DraftIntent::ChooseSide(side) => {
                // The player takes their name with them.
                self.setup.side = side;
                self.setup.names.0.reverse();
                self.setup.renames.0.reverse();
                self.sitters.0.reverse();
                self.guesses.0.reverse();
            }
            DraftIntent::TypeName(seat, name) => {
                self.setup.names[seat] = Some(name);
                return vec![DraftEffect::CheckNames(self.setup.clone())];
            }
            DraftIntent::ChooseRename(seat, renames) => self.setup.renames[seat] = Some(renames),
            DraftIntent::Start => {
                if let Some(kind) = self.event {
                    return vec![DraftEffect::StartEvent(kind, self.setup.rules, self.entrants.clone())];
                }
                // A choice that is no longer on show does not count.
                let renames = BySeat::new(|seat| self.renames(seat));
                return vec![DraftEffect::Start(Setup { renames, ..self.setup.clone() })];
            }
            DraftIntent::NamesChecked(guesses) => self.guesses = guesses,
            DraftIntent::EventRefused(why) => {
                self.objection = Some((why, None));
                self.attempts += 1;
            }
            DraftIntent::Refused(error) => {
                let seat = if let ChangeError::Name(seat, _) = error { Some(seat) } else { None };
                self.objection = Some((narration::change_error(error), seat));
                self.attempts += 1;
            }
        }
        Vec::new()
    }
}
