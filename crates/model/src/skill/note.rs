//! What a rating needs to know of one round.

use rules::{Outcome, RoundResult, Rules, Seat, Strength};
use serde::{Deserialize, Serialize};

use crate::tournament::Tournament;

/// One round against the computer. It is kept beside the moves, which may be given up to make room.
///
/// It is written as a short word: the first letter of the rules; `w`, `d`, `l` or `-` for the result; the strength,
/// if it was matched; and `?` after help. So `uw35?` is a round of Ultimate that was won with help, at strength 35.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoundNote {
    /// Its rules.
    pub rules: Rules,
    /// `None` while it is under way.
    pub result: Option<RoundResult>,
    /// The strength that `Match me` took for it.
    pub matched: Option<Strength>,
    /// The person had a hint, or took a move back.
    pub is_helped: bool,
}

const RESULTS: [(char, Option<RoundResult>); 4] = [
    ('w', Some(RoundResult::Won)),
    ('d', Some(RoundResult::Drawn)),
    ('l', Some(RoundResult::Lost)),
    ('-', None),
];

impl RoundNote {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, result: None, matched: None, is_helped: false }
    }

    /// One for each round of a tournament in which the person has this side. They keep what was noted `earlier`.
    pub(crate) fn all(tournament: &Tournament, side: Seat, earlier: &[Self]) -> Vec<Self> {
        let mut notes = Vec::new();
        for (index, round) in tournament.rounds().enumerate() {
            // A tiebreak replaces the round with one of other rules.
            let same = earlier.get(index).filter(|note| note.rules == round.rules());
            let result = round.outcome().map(|outcome| match outcome {
                Outcome::Win(winner) if winner == side => RoundResult::Won,
                Outcome::Win(_) => RoundResult::Lost,
                Outcome::Draw => RoundResult::Drawn,
            });
            notes.push(Self { result, ..same.copied().unwrap_or(Self::new(round.rules())) });
        }
        notes
    }

    /// The result, if it counts. With help, only a loss does.
    pub(crate) fn rated_result(self) -> Option<RoundResult> {
        self.result.filter(|&result| result == RoundResult::Lost || !self.is_helped)
    }
}

impl From<RoundNote> for String {
    fn from(note: RoundNote) -> Self {
        let mut word = Self::from_iter(note.rules.word().chars().take(1));
        word.extend(RESULTS.iter().find(|(_, result)| *result == note.result).map(|&(letter, _)| letter));
        word.extend(note.matched.map(|strength| u8::from(strength).to_string()));
        if note.is_helped {
            word.push('?');
        }
        word
    }
}

impl TryFrom<String> for RoundNote {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        read(&word).ok_or("not a note of a round")
    }
}

fn read(word: &str) -> Option<RoundNote> {
    let mut letters = word.trim_end_matches('?').chars();
    let initial = letters.next()?;
    let rules = Rules::ALL.into_iter().find(|rules| rules.word().starts_with(initial))?;
    let second = letters.next()?;
    let (_, result) = RESULTS.into_iter().find(|&(letter, _)| letter == second)?;
    let matched = match letters.as_str() {
        "" => None,
        digits => Some(Strength::new(digits.parse().ok()?)),
    };
    Some(RoundNote { rules, result, matched, is_helped: word.ends_with('?') })
}
