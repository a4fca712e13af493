//! Starting a game.

use rules::{BySeat, Level, Rules, Seat};

use super::{ChangeError, friend, naming, require};
use crate::{
    games::{Controller, GAME_LIMIT, Game, Mode},
    id::Id,
    people::{DisplayName, Name, NameError, Person, Player},
    platform::Platform,
    save::{AppData, Transaction},
    tournament::Tournament,
};

/// How to set up a game. Start from [`Setup::of`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The rules that it starts under.
    pub rules: Rules,
    /// Whom the person at this screen plays.
    pub opponent: Controller,
    /// The seat of the person at this screen. Changing it swaps the two people.
    pub side: Seat,
    /// What was typed over the name of whoever would sit in each seat. See [`NameMeaning`].
    pub names: BySeat<Option<String>>,
    /// The typed name is a new name for that same person.
    pub renames: BySeat<bool>,
}

/// What a name means that is typed over someone's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameMeaning {
    /// This person has it, and takes the seat.
    Known(Person),
    /// It replaces this person's default name.
    FirstName(Person),
    /// It is someone new, unless [`Setup::renames`] says that it is this person.
    Newcomer(Person),
}

impl Setup {
    /// The set-up of the game on the board.
    pub fn of(data: &AppData) -> Self {
        let (side, rules) = (data.current.side, data.game.tournament.rules());
        let opponent = data.game.mode.controller(side.other());
        Self { rules, opponent, side, names: BySeat::default(), renames: BySeat::default() }
    }

    /// Who sits in each seat if no name is typed.
    pub fn people(&self, data: &AppData) -> BySeat<Person> {
        let is_swapped = self.side != data.current.side;
        BySeat::new(|seat| {
            data.record.people().resolve(data.current.people[if is_swapped { seat.other() } else { seat }])
        })
    }

    /// What a name means in a seat. Someone who is typed into the other seat is not renamed in this one.
    pub fn meaning(&self, seat: Seat, name: &Name, data: &AppData, platform: &dyn Platform) -> NameMeaning {
        let seated = self.people(data)[seat];
        let find = |name: &Name| naming::find_person(&data.record, name, seated, platform);
        let other = self.names[seat.other()].as_ref().filter(|_| self.opponent == Controller::Here);
        let has_moved = other.and_then(|text| find(&Name::typed(text, platform).ok()?)) == Some(seated);
        match (find(name), data.record.people().name(seated)) {
            (Some(known), _) => NameMeaning::Known(known),
            (None, DisplayName::Numbered(_)) if !has_moved => NameMeaning::FirstName(seated),
            (None, _) => NameMeaning::Newcomer(seated),
        }
    }
}

/// The person who takes a seat, renamed or made anew as the set-up says.
///
/// # Errors
/// If the name cannot be used.
pub fn person_for(tx: &mut Transaction, setup: &Setup, seat: Seat) -> Result<Person, ChangeError> {
    let Some(text) = &setup.names[seat] else { return Ok(setup.people(tx.data())[seat]) };
    let refuse = |error| ChangeError::Name(seat, error);
    let name = Name::typed(text, tx.platform).map_err(refuse)?;
    match setup.meaning(seat, &name, tx.data(), tx.platform) {
        NameMeaning::Known(person) => Ok(person),
        NameMeaning::Newcomer(_) if !setup.renames[seat] => Ok(naming::add_person(tx, name)),
        NameMeaning::FirstName(person) | NameMeaning::Newcomer(person) => {
            naming::rename(tx, person, name).map(|()| person).map_err(refuse)
        }
    }
}

/// Sets the game on the board aside, and puts a new one there.
///
/// # Errors
/// If [`GAME_LIMIT`] games are set aside already.
pub fn begin(tx: &mut Transaction, game: Game) -> Result<(), ChangeError> {
    if tx.data().game.is_under_way() && tx.data().set_aside().count() >= GAME_LIMIT {
        return Err(ChangeError::TooManyGames);
    }
    tx.switch_to(game);
    Ok(())
}

pub(super) fn start(tx: &mut Transaction, setup: &Setup) -> Result<(), ChangeError> {
    let Setup { rules, side, .. } = *setup;
    let mode = match setup.opponent {
        Controller::Here => Mode::Together(pair(tx, setup)?),
        Controller::Computer(level) => Mode::Computer { person: person_for(tx, setup, side)?, side, level },
        Controller::Friend => {
            let person = person_for(tx, setup, side)?;
            friend::plan(tx, person, side, rules)
        }
    };
    start_or_resume(tx, mode, rules)
}

/// Starts a game on this device between people who are seated already. Reports whether the set-up is one.
pub(super) fn as_seated(tx: &mut Transaction, setup: &Setup) -> Result<bool, ChangeError> {
    let (people, side) = (setup.people(tx.data()), setup.side);
    let mode = match setup.opponent {
        _ if setup.names.0.iter().any(Option::is_some) => return Ok(false),
        Controller::Here if people[side] != people[side.other()] => Mode::Together(people),
        Controller::Computer(level) => Mode::Computer { person: people[side], side, level },
        _ => return Ok(false),
    };
    start_or_resume(tx, mode, setup.rules).map(|()| true)
}

pub(super) fn pair(tx: &mut Transaction, setup: &Setup) -> Result<BySeat<Person>, ChangeError> {
    let [bee, sunflower] = [person_for(tx, setup, Seat::Bee)?, person_for(tx, setup, Seat::Sunflower)?];
    match Seat::ALL.into_iter().rfind(|&seat| setup.names[seat].is_some()) {
        _ if bee != sunflower => Ok(BySeat([bee, sunflower])),
        Some(seat) => Err(ChangeError::Name(seat, NameError::AtTable)),
        // The two have been merged since they last played.
        None => Ok(BySeat([bee, naming::add_person(tx, tx.data().record.people().unused_name())])),
    }
}

/// Resuming is what keeps a round from being restarted before its result.
fn start_or_resume(tx: &mut Transaction, mode: Mode, rules: Rules) -> Result<(), ChangeError> {
    let data = tx.data();
    let players = |mode: &Mode| mode.players().map(|player| data.record.people().resolve_player(player)).0;
    let is_same = |game: &Game| {
        let is_seated = |player: &Player| players(&game.mode).contains(player);
        game.mode.is_plain()
            && game.is_under_way()
            && game.tournament.rules() == rules
            && players(&mode).iter().all(is_seated)
    };
    let under_way = match &data.game {
        game if is_same(game) => Some(Game::clone(game)),
        _ => data.set_aside().filter_map(|id| tx.read(id)).filter(is_same).max_by_key(|game| game.played_at),
    };
    if let Some(game) = under_way {
        tx.switch_to(game);
        return Ok(());
    }
    let is_next = data.game.mode.is_plain() && mode.is_plain() && !data.game.is_under_way();
    let opener = if is_next { data.game.next_opener() } else { Seat::Bee };
    begin(tx, Game::new(mode, Tournament::new(rules, opener), tx.platform))
}

pub(super) fn resume(tx: &mut Transaction, id: Id) -> Result<(), ChangeError> {
    let game: Game = tx.read(id).filter(|_| !tx.data().record.is_ended(id)).ok_or(ChangeError::NotNow)?;
    tx.switch_to(game);
    Ok(())
}

pub(super) fn again(tx: &mut Transaction) -> Result<(), ChangeError> {
    let game = tx.data().game.clone();
    require(game.tournament.is_won() && game.mode.is_plain())?;
    let next = Tournament::new(game.tournament.rules(), game.next_opener());
    begin(tx, Game::new(game.mode.clone(), next, tx.platform))
}

pub(super) fn seat_computer(tx: &mut Transaction) -> Result<(), ChangeError> {
    let game = Game::clone(&tx.data().game);
    let (Mode::Together(people), side) = (&game.mode, game.tournament.round().opener()) else {
        return Err(ChangeError::NotNow);
    };
    require(game.tournament.rounds().count() == 1 && game.tournament.round().moves().len() < 2)?;
    tx.switch_to(Game { mode: Mode::Computer { person: people[side], side, level: Level::Medium }, ..game });
    Ok(())
}

/// The newcomer starts at zero, and what was played stays with those who played it.
pub(super) fn seat_someone_else(
    tx: &mut Transaction,
    person: Person,
    text: String,
) -> Result<(), ChangeError> {
    let data = tx.data().clone();
    let is_theirs = |&seat: &Seat| data.person(seat) == Some(data.record.people().resolve(person));
    let seat = Seat::ALL
        .into_iter()
        .find(is_theirs)
        .filter(|_| !data.game.mode.is_friend())
        .ok_or(ChangeError::NotNow)?;
    let name = Name::typed(&text, tx.platform).map_err(|error| ChangeError::Name(seat, error))?;
    let newcomer = naming::person_named(tx, name, person);
    if Seat::ALL.into_iter().any(|seat| data.person(seat) == Some(newcomer)) {
        return Err(ChangeError::Name(seat, NameError::AtTable));
    }
    let mode = match data.game.mode.players()[seat.other()] {
        Player::Computer(level) => Mode::Computer { person: newcomer, side: seat, level },
        Player::Person(other) => {
            Mode::Together(BySeat::new(|each| if each == seat { newcomer } else { other }))
        }
    };
    start_or_resume(tx, mode, data.game.tournament.rules())
}
