//! Stored form to model. Rounds are replayed through the rules, so an
//! impossible game cannot get in. `None` means damaged throughout.

use serde::de::DeserializeOwned;

use super::format::{self, VERSION};
use crate::{
    game::{Game, Part},
    host::Host,
    name::Name,
    players::Player,
    record::Finished,
    rules::BySeat,
    setup::{Settings, Setup},
    table::{Moment, Table},
    tournament::{ROUNDS_TO_WIN, Tournament},
};

/// The last instant that a JavaScript `Date` can show.
const LATEST_TIME: u64 = 8_640_000_000_000_000;

pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json_wasm::from_str(text).ok()
}

pub fn is_newer(text: &str) -> bool {
    parse(text).is_some_and(|header: format::Header| header.version > VERSION)
}

fn check(sound: bool) -> Option<()> {
    sound.then_some(())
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
            id: stored.id.0,
            moment: Moment(stored.moment.0.0),
            people: BySeat([bee, sunflower]),
            computer: stored.computer.map(|word| word.0),
            tournament,
            next: Setup { rules: stored.next_rules.0, computer: stored.next_computer.map(|word| word.0) },
            won_at: stored.won_at,
        })
    }

    pub fn finished(&mut self, stored: &format::Finished) -> Option<Finished> {
        let [bee, sunflower] = stored.score;
        check(stored.version == VERSION && stored.at <= LATEST_TIME)?;
        check(bee.max(sunflower) == ROUNDS_TO_WIN && bee != sunflower)?;
        Some(Finished {
            id: stored.id.0,
            at: stored.at,
            rules: stored.rules.0,
            score: BySeat(stored.score),
            players: self.players(&stored.players)?,
        })
    }

    fn players(&mut self, [bee, sunflower]: &[format::Player; 2]) -> Option<BySeat<Player>> {
        check(bee.id.0 != sunflower.id.0 && matches!(bee.id.0, Player::Person(_)))?;
        Some(BySeat([self.player(bee)?, self.player(sunflower)?]))
    }

    /// The name stored beside an id serves only until a later one is known.
    fn player(&mut self, stored: &format::Player) -> Option<Player> {
        let name = Name::new(&stored.name).ok()?;
        match stored.id.0 {
            Player::Person(id) if !self.game.players.knows(id) => {
                self.game.players_mut().set(id, name, self.host)
            }
            _ => {}
        }
        Some(stored.id.0)
    }
}

pub fn settings(stored: &format::Settings) -> Option<Settings> {
    check(stored.version == VERSION)?;
    let helper = stored.helper.map(|word| word.0);
    Some(Settings { auto_clear: stored.auto_clear, letters: stored.letters, helper })
}

fn opening(stored: &format::Table) -> Option<Tournament> {
    Some(Tournament::new(stored.rounds.first()?.rules.0, stored.opener.0))
}

fn replay(tournament: &mut Tournament, index: usize, stored: &format::Round) -> Option<()> {
    if index > 0 {
        tournament.next_round()?;
    }
    let rules = stored.rules.0;
    if rules != tournament.round.rules() {
        tournament.break_tie()?;
        check(rules == tournament.round.rules())?;
    }
    for &number in &stored.moves {
        tournament.round.play(number.try_into().ok()?).ok()?;
    }
    stored.resigned.map_or(Ok(()), |seat| tournament.round.resign(seat.0)).ok()
}
