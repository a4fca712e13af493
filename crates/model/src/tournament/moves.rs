//! A tournament in about half a character a move, so that ten thousand fit in a browser's store.

use rules::{Round, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{MOVE_LIMIT, StoredRound, StoredTournament, Tournament};

/// Words between spaces. The first is one symbol, for the goal and the opener. Each other is a round:
/// a symbol for its rules and any forfeit, and then its moves.
///
/// A move is its place among the legal ones, as one digit from 1 to 9, or two where there are more
/// than nine. A symbol holds two digits, and 0 fills up the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves(String);

/// The symbols are the printable characters from `#` on, without the backslash, so JSON needs no escapes.
const FIRST_SYMBOL: u8 = b'#';

/// A round's second digit is the seat that resigned, or one of these.
const NO_FORFEIT: usize = 2;
const OUT_OF_TIME: usize = 3;

fn symbol(digits: &[usize]) -> Option<char> {
    let code = FIRST_SYMBOL + u8::try_from((digits.first()? - 1) * 10 + digits.get(1).unwrap_or(&0)).ok()?;
    Some(char::from(code + u8::from(code >= b'\\')))
}

fn digits(symbol: char) -> Option<[usize; 2]> {
    if !('#'..='~').contains(&symbol) || symbol == '\\' {
        return None;
    }
    let number = usize::from(symbol as u8 - FIRST_SYMBOL - u8::from(symbol > '\\'));
    Some([number / 10 + 1, number % 10])
}

impl Moves {
    /// Packs a tournament.
    pub fn of(tournament: &Tournament) -> Self {
        let mut text = String::new();
        text.extend(symbol(&[tournament.goal.into(), tournament.first_round().opener() as usize]));
        for round in tournament.rounds() {
            let forfeit = match round.resigned() {
                Some(seat) => seat as usize,
                None if round.out_of_time().is_some() => OUT_OF_TIME,
                None => NO_FORFEIT,
            };
            let mut digits = vec![round.rules() as usize + 1, forfeit];
            let mut position = round.rewound(0).position();
            for &square in round.moves() {
                let place = position.legal().take_while(|&legal| legal != square).count();
                if position.legal().count() > 9 {
                    digits.push(place / 9 + 1);
                }
                digits.push(place % 9 + 1);
                position = position.after(square).unwrap_or(position);
            }
            text.push(' ');
            text.extend(digits.chunks(2).filter_map(symbol));
        }
        Self(text)
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The rounds before the first that is damaged, if there are any.
    pub(crate) fn sound_part(&self) -> Option<Self> {
        let (stored, _) = self.unpack()?;
        if stored.rounds.is_empty() {
            return None;
        }
        Some(Self::of(&stored.replay().0))
    }

    /// The tournament, unless the text is damaged.
    pub fn replay(&self) -> Option<Tournament> {
        let (stored, is_whole) = self.unpack()?;
        if is_whole { stored.try_into().ok() } else { None }
    }

    /// The rounds up to the first that cannot be read, and whether that is all of them.
    fn unpack(&self) -> Option<(StoredTournament, bool)> {
        if self.0.len() > 2 * MOVE_LIMIT {
            return None;
        }
        let mut words = self.0.split(' ');
        let [goal, opener] = digits(words.next()?.parse().ok()?)?;
        let goal = goal.try_into().ok()?;
        let opener = *Seat::ALL.get(opener)?;
        let count = words.clone().count();
        let rounds = Vec::from_iter(words.map_while(unpack_round).map(|round| StoredRound::of(&round)));
        let is_whole = rounds.len() == count;
        Some((StoredTournament { goal, opener, rounds }, is_whole))
    }
}

/// Reads one round. It lets the bee open, since which squares are legal does not depend on the opener.
fn unpack_round(word: &str) -> Option<Round> {
    let mut digits = word.chars().map(digits).collect::<Option<Vec<_>>>()?.into_iter().flatten();
    let mut round = Round::new(*Rules::ALL.get(digits.next()? - 1)?, Seat::Bee);
    let forfeit = digits.next()?;
    let mut places = digits.filter_map(|digit| digit.checked_sub(1));
    while let Some(first) = places.next() {
        let place = if round.legal().count() > 9 { first * 9 + places.next()? } else { first };
        round.play(round.legal().nth(place)?).ok()?;
    }
    if let Some(&seat) = Seat::ALL.get(forfeit) {
        round.resign(seat).ok()?;
    } else if forfeit == OUT_OF_TIME {
        round.run_out_of_time().ok()?;
    }
    Some(round)
}
