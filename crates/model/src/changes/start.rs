//! Starting a game.

use rules::{BySeat, Level, Rules, Seat};

use super::{
    ChangeError,
    board::{self, By},
    friend, naming, require,
};
use crate::{
    data::AppData,
    games::{Controller, GAME_LIMIT, Game, Mode},
    id::Id,
    people::{DisplayName, Name, NameError, Person, Player},
    platform::Platform,
    save::Transaction,
    tournament::{ROUNDS_TO_WIN, Tournament},
};

/// How to set up a game. Start from [`Setup::of`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The rules that it starts under.
    pub rules: Rules,
    /// The rounds that make a champion, from 1 to 3.
    pub wins: u8,
    /// The seconds for each seat in each round. A game with a friend has no clock.
    pub clock: Option<u16>,
    /// Whom the person at this screen plays.
    pub opponent: Controller,
    /// The seat of the person at this screen. Changing it swaps the two people.
    pub side: Seat,
    /// What was typed over the name of whoever would sit in each seat. See [`NameMeaning`].
    pub names: BySeat<Option<String>>,
    /// Whether the typed name is a new name for that same person, if the player has said.
    pub renames: BySeat<Option<bool>>,
}

/// What a name means that is typed over someone's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameMeaning {
    /// This person has it, and takes the seat.
    Known(Person),
    /// It is this person's own name with other capitals, or the like. They take the new spelling.
    Respelling(Person),
    /// It replaces this person's default name, unless [`Setup::renames`] says that it is someone new.
    FirstName(Person),
    /// It is someone new, unless [`Setup::renames`] says that it is this person.
    Newcomer(Person),
}

impl Setup {
    /// The set-up of the game on the board.
    pub fn of(data: &AppData) -> Self {
        let (side, rules) = (data.here.side, data.game.tournament.rules());
        let opponent = data.game.mode.controller(side.other());
        let wins = match data.game.mode {
            Mode::Together(_) | Mode::Computer { .. } | Mode::Friend(_) => data.game.tournament.goal(),
            // The length of an event's matches is its own.
            Mode::Event(_) => ROUNDS_TO_WIN,
        };
        let clock = data.game.tournament.seconds();
        Self { rules, wins, clock, opponent, side, names: BySeat::default(), renames: BySeat::default() }
    }

    /// Who sits in each seat if no name is typed.
    pub fn people(&self, data: &AppData) -> BySeat<Person> {
        let is_swapped = self.side != data.here.side;
        BySeat::new(|seat| {
            data.record.people().resolve(data.here.people[if is_swapped { seat.other() } else { seat }])
        })
    }

    /// What a name means in a seat. Someone who is typed into the other seat is not renamed in this one.
    pub fn meaning(&self, seat: Seat, name: &Name, data: &AppData, platform: &dyn Platform) -> NameMeaning {
        let seated = self.people(data)[seat];
        let find = |name: &Name| naming::find_person(&data.record, name, seated, platform);
        let other = self.names[seat.other()].as_ref().and_then(|text| Name::typed(text, platform).ok());
        let has_moved =
            self.opponent == Controller::Here && other.is_some_and(|other| find(&other) == Some(seated));
        match (find(name), data.record.people().name(seated)) {
            (Some(known), shown) if known == seated && shown != name.display() => {
                NameMeaning::Respelling(seated)
            }
            (Some(known), _) => NameMeaning::Known(known),
            (None, DisplayName::Numbered(_)) if !has_moved => NameMeaning::FirstName(seated),
            (None, _) => NameMeaning::Newcomer(seated),
        }
    }
}

/// The person who takes a seat, renamed or made anew as the set-up says.
pub(super) fn person_for(tx: &mut Transaction, setup: &Setup, seat: Seat) -> Result<Person, ChangeError> {
    let Some(text) = &setup.names[seat] else { return Ok(setup.people(tx.data())[seat]) };
    let refuse = |error| ChangeError::Name(seat, error);
    let name = Name::typed(text, tx.platform).map_err(refuse)?;
    match (setup.meaning(seat, &name, tx.data(), tx.platform), setup.renames[seat]) {
        (NameMeaning::Known(person), _) => Ok(person),
        (NameMeaning::Respelling(person), _)
        | (NameMeaning::FirstName(person), None | Some(true))
        | (NameMeaning::Newcomer(person), Some(true)) => naming::rename(tx, person, name).map_err(refuse),
        (NameMeaning::FirstName(_) | NameMeaning::Newcomer(_), _) => Ok(naming::add_person(tx, name)),
    }
}

/// Refuses to set the game on the board aside, if [`GAME_LIMIT`] games are already.
pub(super) fn check_limit(tx: &Transaction) -> Result<(), ChangeError> {
    if tx.data().game.is_under_way() && tx.data().set_aside().count() >= GAME_LIMIT {
        return Err(ChangeError::TooManyGames);
    }
    Ok(())
}

pub(super) fn start(tx: &mut Transaction, setup: &Setup) -> Result<(), ChangeError> {
    let side = setup.side;
    let mode = match setup.opponent {
        Controller::Here => Mode::Together(pair(tx, setup)?),
        Controller::Computer(level) => Mode::Computer { person: person_for(tx, setup, side)?, side, level },
        Controller::Friend => {
            let person = person_for(tx, setup, side)?;
            return friend::plan(tx, person, setup);
        }
    };
    start_or_resume(tx, &mode, setup)
}

pub(super) fn pair(tx: &mut Transaction, setup: &Setup) -> Result<BySeat<Person>, ChangeError> {
    let [bee, sunflower] = [person_for(tx, setup, Seat::Bee)?, person_for(tx, setup, Seat::Sunflower)?];
    let people = tx.data().record.people();
    if people.resolve(bee) != people.resolve(sunflower) {
        return Ok(BySeat([bee, sunflower]));
    }
    match Seat::ALL.into_iter().rfind(|&seat| setup.names[seat].is_some()) {
        Some(seat) => Err(ChangeError::Name(seat, NameError::AtTable)),
        // The two have been merged since they last played.
        None => Ok(BySeat([bee, naming::add_person(tx, people.unused_name())])),
    }
}

/// If these players have a game under way on these terms, that one goes on. Otherwise `New game` would
/// be a way to start again a round that one is losing.
fn start_or_resume(tx: &mut Transaction, mode: &Mode, setup: &Setup) -> Result<(), ChangeError> {
    let Setup { rules, wins, clock, .. } = *setup;
    let data = tx.data();
    let players = |mode: &Mode| mode.players().map(|player| data.record.people().resolve_player(player)).0;
    let is_same = |game: &Game| match game.mode {
        Mode::Together(_) | Mode::Computer { .. } => {
            let has_players = players(mode).iter().all(|player| players(&game.mode).contains(player));
            let terms = (game.tournament.rules(), game.tournament.goal(), game.tournament.seconds());
            has_players && game.is_under_way() && terms == (rules, wins, clock)
        }
        Mode::Friend(_) | Mode::Event(_) => false,
    };
    if is_same(&data.game) {
        return Ok(());
    }
    if let Some(game) =
        data.set_aside().filter_map(|id| data.find_game(id)).filter(is_same).max_by_key(|game| game.played_at)
    {
        board::show(tx, &game);
        return Ok(());
    }
    let opener = match data.game.mode {
        Mode::Together(_) | Mode::Computer { .. } if !data.game.is_under_way() => data.game.next_opener(),
        Mode::Together(_) | Mode::Computer { .. } | Mode::Friend(_) | Mode::Event(_) => Seat::Bee,
    };
    check_limit(tx)?;
    board::show_new(tx, mode, &Tournament::first_to(wins, rules, opener).timed(clock));
    Ok(())
}

pub(super) fn resume(tx: &mut Transaction, id: Id) -> Result<(), ChangeError> {
    if id == tx.data().game.id {
        return Ok(());
    }
    require(!tx.data().is_ended(id) && tx.data().is_standing(id))?;
    let game = tx.data().find_game(id).ok_or(ChangeError::NotNow)?;
    board::show(tx, &game);
    Ok(())
}

pub(super) fn again(tx: &mut Transaction) -> Result<(), ChangeError> {
    let game = tx.data().game.clone();
    match game.mode {
        Mode::Together(_) | Mode::Computer { .. } if game.tournament.is_won() => {
            board::show_new(tx, &game.mode, &game.tournament.again(game.next_opener()));
            Ok(())
        }
        Mode::Together(_) | Mode::Computer { .. } | Mode::Friend(_) | Mode::Event(_) => {
            Err(ChangeError::NotNow)
        }
    }
}

pub(super) fn seat_computer(tx: &mut Transaction) -> Result<(), ChangeError> {
    let mut game = Game::clone(&tx.data().game);
    let Mode::Together(people) = game.mode else { return Err(ChangeError::NotNow) };
    let round = game.tournament.round();
    require(game.tournament.rounds().count() == 1 && round.moves().len() < 2 && round.outcome().is_none())?;
    let side = round.opener();
    game.mode = Mode::Computer { person: people[side], side, level: Level::Medium };
    board::save(tx, &game, By::Person);
    Ok(())
}

/// The newcomer starts at zero, and what was played stays with those who played it.
pub(super) fn seat_someone_else(tx: &mut Transaction, person: Person, text: &str) -> Result<(), ChangeError> {
    let data = tx.data().clone();
    let person = data.record.people().resolve(person);
    let seat =
        Seat::ALL.into_iter().find(|&seat| data.person(seat) == Some(person)).ok_or(ChangeError::NotNow)?;
    match data.game.mode {
        Mode::Event(_) => return super::event::correct_seat(tx, seat, text),
        Mode::Together(_) | Mode::Computer { .. } | Mode::Friend(_) => {}
    }
    let name = Name::typed(text, tx.platform).map_err(|error| ChangeError::Name(seat, error))?;
    let is_respelled = data.record.people().get(person).is_some_and(|profile| profile.name != name)
        && naming::looks_like(tx, &name, person);
    if is_respelled {
        return naming::rename_as_typed(tx, person, text);
    }
    let newcomer = naming::someone_else(tx, person, text, data.person(seat.other()).as_slice())
        .map_err(|error| ChangeError::Name(seat, error))?;
    let mode = match data.game.mode.players()[seat.other()] {
        Player::Computer(level) => Mode::Computer { person: newcomer, side: seat, level },
        Player::Person(other) => {
            Mode::Together(BySeat::new(|each| if each == seat { newcomer } else { other }))
        }
    };
    start_or_resume(tx, &mode, &Setup::of(&data))
}
