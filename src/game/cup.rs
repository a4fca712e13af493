//! Running a cup at the table.

use std::{error::Error, fmt};

use super::{ChangeError, Edit, Game, Offer, Regret, change::require};
use crate::{
    people::{Name, NameError, Person, Player, likeness},
    platform::Platform,
    rules::{BySeat, Rules, Seat},
    tournament::{CUP_ENTRANTS, Cup, Match, Phase, Sitter, Verdict},
};

const SEPARATORS: &[char] = &['\t', ',', ';', '،', '，', '、'];

/// Why a list of names makes no cup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntrantsError {
    /// It has only this many names.
    TooFew(usize),
    /// This name is one more than [`CUP_ENTRANTS`] allows.
    TooMany(String),
    /// This name is there twice.
    Repeated(String),
    /// This name cannot be used.
    Name(String, NameError),
}

impl Game {
    /// Whether a cup is being played, and has no winner yet.
    pub fn in_cup(&self) -> bool {
        self.table.in_cup()
    }

    /// Who won the cup that has just ended.
    pub fn cup_winner(&self) -> Option<Person> {
        Some(self.directory.head(self.table.cup.as_ref()?.winner()?))
    }

    /// The cup's matches, stage by stage in the order of play. Empty if there is no cup.
    pub fn bracket(&self) -> Vec<Match> {
        self.table.cup.as_ref().map_or_else(Vec::new, Cup::matches)
    }

    /// The names in a list: one a line, or between commas, semicolons or tabs. A line
    /// that is an earlier player's name, such as `Lee, Ann`, stays whole.
    pub fn entrants<'a>(&self, list: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let known = self.people().into_iter().map(|person| self.directory.text(Player::Person(person)));
        let whole = Vec::from_iter(known.filter(|name| name.contains(SEPARATORS)).map(str::to_owned));
        let lines = list.split(['\n', '\r', '\u{2028}']);
        let names = lines.flat_map(move |line| {
            line.split(if whole.iter().any(|name| name == line.trim()) { &[] } else { SEPARATORS })
        });
        let names =
            names.map(|name| name.trim_matches(|each: char| each.is_whitespace() || each == '\u{feff}'));
        names.filter(|name| Name::check(name) != Err(NameError::Empty))
    }

    pub(crate) fn start_cup(
        &mut self,
        rules: Rules,
        list: &str,
        platform: &dyn Platform,
    ) -> Result<Edit, EntrantsError> {
        let before = self.clone();
        let mut entrants = self.enter(list, platform)?;
        for last in (1..entrants.len()).rev() {
            entrants.swap(last, (platform.random() % (last as u64 + 1)) as usize);
        }
        let cup = Cup { entrants, verdicts: Vec::new(), award: None };
        let table = &mut self.table;
        table.start_over(rules, platform);
        table.people = cup.next_pair().unwrap_or(table.people);
        (table.sitters, table.side) = (BySeat([Sitter::Here; 2]), Seat::Bee);
        (table.cup, table.link) = (Some(cup), None);
        Ok(self.reseated(&before, platform))
    }

    fn enter(&mut self, list: &str, platform: &dyn Platform) -> Result<Vec<Person>, EntrantsError> {
        let (mut entrants, mut newcomers) = (Vec::new(), Vec::new());
        for text in self.entrants(list) {
            // Enough to recognise an overlong name by.
            let quoted = || text.chars().take(2 * crate::people::NAME_LIMIT).collect();
            let name = Name::typed(text, platform).map_err(|error| EntrantsError::Name(quoted(), error))?;
            let (known, look) =
                (self.find(&name, self.person_at(Seat::Bee), platform), likeness(text, platform));
            if known.map_or(newcomers.contains(&look), |known| entrants.contains(&known)) {
                return Err(EntrantsError::Repeated(quoted()));
            }
            if entrants.len() == *CUP_ENTRANTS.end() {
                return Err(EntrantsError::TooMany(quoted()));
            }
            newcomers.push(look);
            entrants.push(known.unwrap_or_else(|| self.enrol(name, platform)));
        }
        if CUP_ENTRANTS.contains(&entrants.len()) {
            Ok(entrants)
        } else {
            Err(EntrantsError::TooFew(entrants.len()))
        }
    }

    /// To be called after a change to the board: a champion goes through.
    pub(super) fn advance_cup(&mut self) {
        let table = &mut self.table;
        // After a final that was given away, play goes on outside the cup.
        table.cup.take_if(|cup| cup.is_over());
        if let (Some(cup), Phase::Champion(winner), Some(at)) =
            (&mut table.cup, table.tournament.phase(), table.won_at)
        {
            let conceded = Some(table.tournament.score()[winner.other()]);
            cup.decide(Verdict { winner, conceded }, (table.id, at));
        }
    }

    /// One of the pair that is playing, or plays next, gives the match away.
    pub(crate) fn walkover(&mut self, leaver: Person, platform: &dyn Platform) -> Result<Edit, ChangeError> {
        require(self.in_cup())?;
        let before = self.clone();
        let pair = self.table.cup.as_ref().and_then(Cup::next_pair).ok_or(ChangeError::NotNow)?;
        let is_leaver = |&person: &Person| self.directory.head(person) == self.directory.head(leaver);
        let winner = pair.find(is_leaver).ok_or(ChangeError::NotNow)?.other();
        let table = &mut self.table;
        table.start_over(table.rules(), platform);
        if let Some(cup) = &mut table.cup {
            cup.decide(Verdict { winner, conceded: None }, (table.id, platform.now()));
            table.people = cup.next_pair().unwrap_or(pair);
        }
        let mut parts = self.reseated(&before, platform).parts;
        parts.extend(self.file_winnings(platform));
        Ok(Edit { parts, offer: Offer::Make(Regret::Walkover) })
    }
}

impl fmt::Display for EntrantsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooFew(count) => write!(f, "a cup needs {} names, not {count}", CUP_ENTRANTS.start()),
            Self::TooMany(name) => write!(f, "{name}: a cup takes at most {} names", CUP_ENTRANTS.end()),
            Self::Repeated(name) => write!(f, "{name}: the name is there twice"),
            Self::Name(name, error) => write!(f, "{name}: {error}"),
        }
    }
}

impl Error for EntrantsError {}
