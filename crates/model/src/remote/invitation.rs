use std::fmt;

use rules::{Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::tournament::ROUNDS_TO_WIN;

const SECRET_DIGITS: usize = 32;
const VERSION_MARK: &str = "v2-";
/// What marks a tournament that is first to 1 or to 2.
const GOAL_MARKS: [(u8, &str); 2] = [(1, "to1-"), (2, "to2-")];

/// What every link to a game ends in: the rules, the inviter's seat, a tournament's length and a secret.
///
/// The cipher's key comes from the whole text, so two browsers that can read each other agree on all
/// of these.
///
/// ```
/// use model::remote::Invitation;
/// use rules::Rules;
///
/// let text = "ultimate-bee-v2-000102030405060708090a0b0c0d0e0f";
/// let invitation = Invitation::read(&format!("{text}?fbclid=x")).unwrap();
/// assert_eq!((invitation.rules(), &*invitation.to_string()), (Rules::Ultimate, text));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub(crate) rules: Rules,
    pub(crate) host: Seat,
    /// 128 bits, in hexadecimal.
    pub(crate) secret: String,
    /// Whether the secret is a hash of the inviter's key. In a link of protocol 1 it is only random.
    pub(crate) names_key: bool,
    /// The rounds that make a champion. Signatures cover the invitation, so the usual length is not written:
    /// those made before there was a choice still hold.
    #[serde(default = "usual_goal", skip_serializing_if = "is_usual_goal")]
    pub(crate) goal: u8,
}

pub(crate) fn usual_goal() -> u8 {
    ROUNDS_TO_WIN
}

fn is_usual_goal(goal: &u8) -> bool {
    *goal == ROUNDS_TO_WIN
}

impl Invitation {
    /// Reads the start of a text, in any letter case, and ignores whatever a chat program has added after it.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let (rules, rest) = text.split_once('-')?;
        let (host, rest) = rest.split_once('-')?;
        let marked = rest.strip_prefix(VERSION_MARK);
        let rest = marked.unwrap_or(rest);
        let shorter = GOAL_MARKS.into_iter().find(|(_, mark)| rest.starts_with(mark));
        let (goal, mark) = shorter.unwrap_or((ROUNDS_TO_WIN, ""));
        let secret = rest.strip_prefix(mark)?.get(..SECRET_DIGITS)?;
        if !secret.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return None;
        }
        Some(Self {
            rules: rules.parse().ok()?,
            host: host.parse().ok()?,
            secret: secret.into(),
            names_key: marked.is_some(),
            goal,
        })
    }

    /// The rules of each tournament.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The rounds that make a champion.
    pub fn goal(&self) -> u8 {
        self.goal
    }

    /// The seat that it offers.
    pub fn seat(&self) -> Seat {
        self.host.other()
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.names_key { VERSION_MARK } else { "" };
        let shorter = GOAL_MARKS.into_iter().find(|&(goal, _)| goal == self.goal);
        let length = shorter.map_or("", |(_, mark)| mark);
        write!(f, "{}-{}-{mark}{length}{}", self.rules.word(), self.host.word(), self.secret)
    }
}
