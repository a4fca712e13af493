//! Stored form to model. Rounds are replayed through the rules, so an
//! impossible game cannot get in. `None` means damaged throughout.

use serde::Deserialize;

use super::format::{self, VERSION};
use crate::{
    game::{Game, Part},
    host::{Host, Id},
    name::Name,
    players::Player,
    record::Finished,
    rules::{BySeat, Rules, Seat},
    setup::{Level, Settings, Setup},
    table::{Moment, Table},
    tournament::{ROUNDS_TO_WIN, Tournament},
};

/// The last instant that a JavaScript `Date` can show.
const LATEST_TIME: u64 = 8_640_000_000_000_000;

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Option<T> {
    serde_json::from_str(text).ok()
}

pub fn is_newer(text: &str) -> bool {
    parse(text).is_some_and(|header: format::Header| header.version > VERSION)
}

fn check(sound: bool) -> Option<()> {
    sound.then_some(())
}

/// Reads a word that may be absent, but may not be unknown.
fn optional<T>(word: Option<&str>, read: fn(&str) -> Option<T>) -> Option<Option<T>> {
    word.map_or(Some(None), |word| read(word).map(Some))
}

/// Reads stored values into a game, teaching it the names that they mention.
pub struct Reader<'a> {
    pub game: &'a mut Game,
    pub host: &'a dyn Host,
}

impl Reader<'_> {
    /// Replaces one part of the game.
    pub fn entry(&mut self, part: Part, text: &str) -> Option<()> {
        match part {
            Part::Table => self.game.table = self.table(&parse(text)?)?,
            Part::Settings => self.game.settings = settings(&parse(text)?)?,
            Part::Result(id) => {
                let finished = self.finished(&parse(text)?).filter(|finished| finished.id == id)?;
                self.game.record_mut().insert(finished);
            }
            Part::Name(id) => {
                let stored: format::Name = parse(text)?;
                check(stored.version == VERSION)?;
                self.game.players_mut().set(id, Name::new(&stored.name).ok()?, self.host);
            }
        }
        Some(())
    }

    /// Takes from a damaged table its players and the rounds before the damage.
    pub fn salvage_table(&mut self, text: &str) -> Option<()> {
        let mut stored: format::Table = parse(text)?;
        let mut tournament = opening(&stored)?;
        let rounds = stored.rounds.iter().enumerate();
        let sound =
            rounds.take_while(|&(index, round)| replay(&mut tournament, index, round).is_some()).count();
        match stored.rounds.first_mut() {
            Some(first) if sound == 0 => (first.moves, first.resigned) = (Vec::new(), None),
            _ => {}
        }
        stored.rounds.truncate(sound.max(1));
        stored.won_at = stored.won_at.filter(|_| tournament.is_won());
        self.game.table = self.table(&stored)?;
        Some(())
    }

    pub fn table(&mut self, stored: &format::Table) -> Option<Table> {
        check(stored.version == VERSION)?;
        let mut tournament = opening(stored)?;
        for (index, round) in stored.rounds.iter().enumerate() {
            replay(&mut tournament, index, round)?;
        }
        check(stored.won_at.is_none_or(|at| at <= LATEST_TIME && tournament.is_won()))?;
        let BySeat([Player::Person(bee), Player::Person(sunflower)]) = self.players(&stored.people)? else {
            return None;
        };
        Some(Table {
            id: Id::parse(&stored.id)?,
            moment: Moment(Id::parse(&stored.moment)?.0),
            people: BySeat([bee, sunflower]),
            computer: optional(stored.computer.as_deref(), Level::from_word)?,
            tournament,
            next: Setup {
                rules: Rules::from_word(&stored.next_rules)?,
                computer: optional(stored.next_computer.as_deref(), Level::from_word)?,
            },
            won_at: stored.won_at,
        })
    }

    pub fn finished(&mut self, stored: &format::Finished) -> Option<Finished> {
        let [bee, sunflower] = stored.score;
        check(stored.version == VERSION && stored.at <= LATEST_TIME)?;
        check(bee.max(sunflower) == ROUNDS_TO_WIN && bee != sunflower)?;
        Some(Finished {
            id: Id::parse(&stored.id)?,
            at: stored.at,
            rules: Rules::from_word(&stored.rules)?,
            score: BySeat(stored.score),
            players: self.players(&stored.players)?,
        })
    }

    fn players(&mut self, [bee, sunflower]: &[format::Player; 2]) -> Option<BySeat<Player>> {
        check(bee.id != sunflower.id && Level::from_word(&bee.id).is_none())?;
        Some(BySeat([self.player(bee)?, self.player(sunflower)?]))
    }

    /// The name stored beside an id serves only until a later one is known.
    fn player(&mut self, stored: &format::Player) -> Option<Player> {
        if let Some(level) = Level::from_word(&stored.id) {
            return Some(Player::Computer(level));
        }
        let (id, name) = (Id::parse(&stored.id)?, Name::new(&stored.name).ok()?);
        if !self.game.players.knows(id) {
            self.game.players_mut().set(id, name, self.host);
        }
        Some(Player::Person(id))
    }
}

pub fn settings(stored: &format::Settings) -> Option<Settings> {
    check(stored.version == VERSION)?;
    let helper = optional(stored.helper.as_deref(), Seat::from_word)?;
    Some(Settings { auto_clear: stored.auto_clear, letters: stored.letters, helper })
}

fn opening(stored: &format::Table) -> Option<Tournament> {
    Some(Tournament::new(Rules::from_word(&stored.rounds.first()?.rules)?, Seat::from_word(&stored.opener)?))
}

fn replay(tournament: &mut Tournament, index: usize, stored: &format::Round) -> Option<()> {
    if index > 0 {
        tournament.next_round()?;
    }
    let rules = Rules::from_word(&stored.rules)?;
    if rules != tournament.round.rules() {
        tournament.break_tie()?;
        check(rules == tournament.round.rules())?;
    }
    for &number in &stored.moves {
        tournament.round.play(number.try_into().ok()?).ok()?;
    }
    match optional(stored.resigned.as_deref(), Seat::from_word)? {
        Some(seat) => tournament.round.resign(seat).ok(),
        None => Some(()),
    }
}
