//! A finished tournament in about half a character a move, so that ten thousand fit in a browser's store.

use rules::{Round, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{MOVE_LIMIT, StoredRound, StoredTournament, Tournament};

/// Words between spaces. The first is one symbol, for the goal and the opener. Each other is a round:
/// a symbol for its rules and who resigned, and then its moves.
///
/// A move is its place among the legal ones, as one digit from 1 to 9, or two where there are more
/// than nine. A symbol holds two digits, and 0 fills up the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves(String);

/// The printable characters that JSON needs no escape for.
fn symbols() -> impl Iterator<Item = char> {
    ('#'..='~').filter(|&symbol| symbol != '\\')
}

fn symbol(digits: &[usize]) -> Option<char> {
    symbols().nth((digits.first()? - 1) * 10 + digits.get(1).unwrap_or(&0))
}

fn digits(symbol: char) -> Option<[usize; 2]> {
    symbols().position(|each| each == symbol).map(|number| [number / 10 + 1, number % 10])
}

impl Moves {
    /// Packs a tournament.
    pub fn of(tournament: &Tournament) -> Self {
        let mut text = String::new();
        text.extend(symbol(&[tournament.goal.into(), tournament.first_round().opener() as usize]));
        for round in tournament.rounds() {
            let resigned = round.resigned().map_or(2, |seat| seat as usize);
            let mut digits = vec![round.rules() as usize + 1, resigned];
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

    /// The tournament, unless the text is damaged.
    pub fn replay(&self) -> Option<Tournament> {
        if self.0.len() > 2 * MOVE_LIMIT {
            return None;
        }
        let mut words = self.0.split(' ');
        let [goal, opener] = digits(words.next()?.parse().ok()?)?;
        let goal = goal.try_into().ok()?;
        let opener = *Seat::ALL.get(opener)?;
        let mut rounds = Vec::new();
        for word in words {
            rounds.push(StoredRound::of(&unpack(word)?));
        }
        StoredTournament { goal, opener, rounds }.try_into().ok()
    }
}

/// Reads one round. It lets the bee open, since which squares are legal does not depend on the opener.
fn unpack(word: &str) -> Option<Round> {
    let mut digits = word.chars().map(digits).collect::<Option<Vec<_>>>()?.into_iter().flatten();
    let mut round = Round::new(*Rules::ALL.get(digits.next()? - 1)?, Seat::Bee);
    let resigned = Seat::ALL.get(digits.next()?);
    let mut places = digits.filter_map(|digit| digit.checked_sub(1));
    while let Some(first) = places.next() {
        let place = if round.legal().count() > 9 { first * 9 + places.next()? } else { first };
        round.play(round.legal().nth(place)?).ok()?;
    }
    if let Some(&seat) = resigned {
        round.resign(seat).ok()?;
    }
    Some(round)
}
