use std::fmt;

use rules::{Rules, Seat};
use serde::{Deserialize, Serialize};

const SECRET_DIGITS: usize = 32;
const VERSION_MARK: &str = "v2-";

/// What every link to a game ends in: the rules, the inviter's seat and a secret.
///
/// The cipher's key comes from the whole text, so two browsers that can read each other agree on the rules
/// and the seats.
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
}

impl Invitation {
    /// Reads the start of a text, in any letter case, and ignores whatever a chat program has added after it.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let (rules, rest) = text.split_once('-')?;
        let (host, rest) = rest.split_once('-')?;
        let marked = rest.strip_prefix(VERSION_MARK);
        let secret = marked.unwrap_or(rest).get(..SECRET_DIGITS)?;
        if !secret.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return None;
        }
        Some(Self {
            rules: rules.parse().ok()?,
            host: host.parse().ok()?,
            secret: secret.into(),
            names_key: marked.is_some(),
        })
    }

    /// The rules of each tournament.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seat that it offers.
    pub fn seat(&self) -> Seat {
        self.host.other()
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.names_key { VERSION_MARK } else { "" };
        write!(f, "{}-{}-{mark}{}", self.rules.word(), self.host.word(), self.secret)
    }
}
