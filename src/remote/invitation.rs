use std::{error::Error, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    id::Id,
    platform::mix,
    rules::{Rules, Seat},
};

/// What a link says: the rules, the inviter's seat and a secret.
///
/// The whole text keys the cipher, so the two sides cannot differ on the terms.
///
/// ```
/// use bee_and_sunflower::{rules::{Rules}, remote::{Invitation}};
///
/// let text = "ultimate-bee-000102030405060708090a0b0c0d0e0f";
/// let invitation: Invitation = text.parse()?;
/// assert_eq!((invitation.rules(), &*invitation.to_string()), (Rules::Ultimate, text));
/// # Ok::<(), bee_and_sunflower::remote::InvitationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub(super) rules: Rules,
    pub(super) host: Seat,
    pub(super) secret: [u64; 2],
}

impl Invitation {
    /// The rules of each tournament.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seat that it offers.
    pub fn seat(&self) -> Seat {
        self.host.other()
    }

    /// A number that only holders of the link can work out. It folds both
    /// halves into 64 bits, so a backup that holds it does not hold the secret.
    pub(super) fn derive(&self, value: u64) -> u64 {
        self.secret.into_iter().fold(value, mix)
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [high, low] = self.secret.map(Id);
        write!(f, "{}-{}-{high}{low}", self.rules.word(), self.host.word())
    }
}

impl FromStr for Invitation {
    type Err = InvitationError;

    /// Ignores letter case, and the punctuation that a chat may leave on a link's end.
    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let read = |text: &str| {
            let (rules, rest) = text.split_once('-')?;
            let (host, secret) = rest.split_once('-')?;
            let (high, low) = secret.split_at_checked(16)?;
            let secret = [Id::parse(high)?.0, Id::parse(low)?.0];
            Some(Self { rules: rules.parse::<Rules>().ok()?, host: host.parse::<Seat>().ok()?, secret })
        };
        read(&text.trim_end_matches(['.', ',', '!', '?', ')']).to_ascii_lowercase()).ok_or(InvitationError)
    }
}

/// The text is not a whole invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvitationError;

impl fmt::Display for InvitationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the invitation is cut short or mistyped")
    }
}

impl Error for InvitationError {}
