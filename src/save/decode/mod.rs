//! Stored form to model. Rounds are replayed through the rules, so an
//! impossible game cannot get in.

use std::rc::Rc;

use super::{format, spelling::Whole};
use crate::{
    game::{Game, Settings},
    people::{Card, Name, Person, Player, TournamentResult, Trophy},
    rules::BySeat,
    tournament::ROUNDS_TO_WIN,
};

mod table;

/// The value, or the name of the field that cannot be right.
pub type Checked<T> = Result<T, &'static str>;

fn check(sound: bool, field: &'static str) -> Checked<()> {
    sound.then_some(()).ok_or(field)
}

/// Reads stored values of one version into a game, teaching it the names that they mention.
pub struct Reader<'a> {
    pub game: &'a mut Game,
    pub version: u64,
}

impl Reader<'_> {
    fn check_version(&self, version: Whole) -> Checked<()> {
        check(version.0 == self.version, "version")
    }

    fn is_legacy(&self) -> bool {
        self.version == 1
    }

    pub fn finished(&mut self, stored: &format::TournamentResult) -> Checked<TournamentResult> {
        self.check_version(stored.version)?;
        let [bee, sunflower] = stored.score.map(|rounds| rounds.0);
        check(bee.max(sunflower) == u64::from(ROUNDS_TO_WIN) && bee != sunflower, "score")?;
        Ok(TournamentResult {
            id: stored.id.0,
            origin: stored.origin.unwrap_or(stored.id).0,
            at: stored.at.0,
            rules: stored.rules.0,
            score: BySeat([bee as u8, sunflower as u8]),
            players: self.players(&stored.players).ok_or("players")?,
        })
    }

    pub fn trophy(&mut self, stored: &format::Trophy) -> Checked<Trophy> {
        self.check_version(stored.version)?;
        Ok(Trophy { id: stored.id.0, at: stored.at.0, winner: self.person(&stored.winner).ok_or("winner")? })
    }

    pub fn card(&mut self, person: Person, stored: &format::Card) -> Checked<()> {
        self.check_version(stored.version)?;
        check(stored.id.is_none_or(|id| id.0 == person), "id")?;
        let card = Card {
            name: Name::new(&stored.name).map_err(|_| "name")?,
            named_at: stored.named_at.map_or(1, |at| at.0),
            joined: stored.joined.iter().map(|id| id.0).collect(),
            friend: stored.friend,
            legacy: self.is_legacy(),
            saved: !self.is_legacy(),
        };
        self.game.directory_mut().absorb(person, card);
        Ok(())
    }

    pub fn settings(&mut self, stored: &format::Settings) -> Checked<()> {
        let &format::Settings { version, auto_clear, letters, helper, sound, numbers, language, guided } =
            stored;
        self.check_version(version)?;
        let (helper, language) = (helper.map(|seat| seat.0), language.map(|tag| tag.0));
        self.game.settings = Settings { auto_clear, letters, helper, sound, numbers, language, guided };
        Ok(())
    }

    pub fn puzzles(&mut self, stored: &format::Puzzles) -> Checked<()> {
        self.check_version(stored.version)?;
        let days: Option<Vec<u32>> = stored.solved.iter().map(|day| day.0.try_into().ok()).collect();
        self.game.solved = Rc::new(days.filter(|days| days.is_sorted_by(|a, b| a < b)).ok_or("solved")?);
        Ok(())
    }

    fn players(&mut self, [bee, sunflower]: &[format::Player; 2]) -> Option<BySeat<Player>> {
        let sound = bee.id.0 != sunflower.id.0 && bee.id.0.person().or(sunflower.id.0.person()).is_some();
        sound.then_some(BySeat([self.player(bee)?, self.player(sunflower)?]))
    }

    fn person(&mut self, stored: &format::Player) -> Option<Person> {
        self.player(stored)?.person()
    }

    /// The name beside an id serves until a card gives a later one.
    fn player(&mut self, stored: &format::Player) -> Option<Player> {
        Name::check(&stored.name).ok()?;
        let (legacy, friend) = (self.is_legacy(), stored.friend);
        if let Player::Person(person) = stored.id.0 {
            match self.game.directory.cards.get(&person) {
                Some(known) if known.legacy || !legacy => {}
                Some(_) => self.game.directory_mut().cards.get_mut(&person)?.legacy = true,
                None => {
                    let card = Card { legacy, friend, ..Card::new(Name::new(&stored.name).ok()?) };
                    self.game.directory_mut().absorb(person, card);
                }
            }
        }
        Some(stored.id.0)
    }
}
