//! All that one browser keeps of a game with a friend, and what its player can do in it.

use rules::{Seat, Square};
use serde::{Deserialize, Serialize};

use super::{
    ActError, Invitation, Mishap, Motion, PeerInfo, ProtocolError, Reminders,
    act::{Declaration, SeatAct},
    game_log::GameLog,
    replay::Replay,
    seat_log::{Part, PublicKey, SeatLog},
};
use crate::tournament::{Phase, Tournament};

/// What this browser is to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// It plays this seat.
    Player(Seat),
    /// It has no seat.
    Watcher,
    /// It took the free seat, but the inviter gave that to someone who answered sooner.
    TooLate,
    /// Its seat has moved to another browser.
    Replaced,
}

/// A watcher's request for a seat. A watcher stores their own, and a player the last one that they heard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WatcherRequest {
    pub seat: Seat,
    pub key: PublicKey,
    /// Counts the watcher's requests, so that a late copy is not taken for a new one.
    pub attempt: u32,
    pub is_declined: bool,
}

/// A game with a friend, as it is stored. It holds the link and this browser's signing key, so it
/// never goes into a backup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RemoteGame {
    pub(crate) invitation: Invitation,
    pub(crate) role: Role,
    /// An Ed25519 secret key. A game of protocol 1 has none until its next [`Peer::step`](super::Peer::step).
    pub(crate) secret_key: Vec<u8>,
    pub(crate) log: GameLog,
    pub(crate) request: Option<WatcherRequest>,
    #[serde(default, skip_serializing_if = "Reminders::is_empty")]
    pub(crate) reminders: Reminders,
}

impl RemoteGame {
    /// What its links end in.
    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// What this browser is to the game.
    pub fn role(&self) -> Role {
        self.role
    }

    /// The seat that this browser plays.
    pub fn seat(&self) -> Option<Seat> {
        if let Role::Player(seat) = self.role { Some(seat) } else { None }
    }

    /// The seat whose player this browser deals with: the friend's, or the one that a watcher has asked.
    pub fn counterpart(&self) -> Option<Seat> {
        let asked_for =
            self.request.as_ref().filter(|request| !request.is_declined).map(|request| request.seat);
        self.seat().or(asked_for).map(Seat::other)
    }

    /// Who has a seat, as far as this browser knows.
    pub fn profile(&self, seat: Seat) -> Option<&PeerInfo> {
        self.log.seats[seat].as_ref().map(|log| &log.profile)
    }

    /// What has gone wrong since the player last acted.
    pub fn mishap(&self) -> Option<&Mishap> {
        self.reminders.mishap.as_ref()
    }

    /// The tournament to show. A player stays at a finished round, or a champion, until they go on
    /// themselves, however far ahead the friend is.
    ///
    /// # Errors
    /// If the stored log is damaged.
    pub fn tournament(&self) -> Result<Tournament, ProtocolError> {
        self.replay().map(|replay| replay.tournament)
    }

    /// Plays this seat's mark.
    ///
    /// # Errors
    /// Each of these acts is refused, and changes nothing, unless the friend would accept it.
    pub fn play(&mut self, square: Square) -> Result<(), ActError> {
        let (seat, mut replay) = self.position()?;
        if replay.tournament.phase() == Phase::Playing(seat.other()) {
            return Err(ActError::NotYourTurn);
        }
        replay.tournament.play(square)?;
        self.append(SeatAct::Play(square))
    }

    /// Gives the round to the friend. It is refused until a friend has joined.
    pub fn resign(&mut self) -> Result<(), ActError> {
        let (seat, mut replay) = self.position()?;
        if self.friend().is_none() {
            return Err(ActError::NotNow);
        }
        replay.tournament.round.resign(seat)?;
        self.append(SeatAct::Say(replay.steps, Declaration::Resign))
    }

    /// Goes on to the next round, or from a champion to the rematch.
    pub fn go_on(&mut self) -> Result<(), ActError> {
        let number = self.own().map_or(0, |own| own.current.number);
        let (_, replay) = self.position()?;
        let next = match (replay.tournament.phase(), self.friend()) {
            (Phase::RoundOver(_), _) => return self.append(SeatAct::NextRound),
            // A log holds two tournaments, so nobody gets further ahead than that.
            (Phase::Champion(_), Some(friend))
                if !friend.signer.is_empty() && friend.current.number >= number =>
            {
                friend.current.number.max(number.saturating_add(1))
            }
            _ => return Err(ActError::NotNow),
        };
        let own = self.edit().ok_or(ActError::NotYourTurn)?;
        own.earlier = Some(std::mem::replace(&mut own.current, Part { number: next, acts: Vec::new() }));
        Ok(())
    }

    /// Casts this seat's one vote on a motion, in this position. It lapses with the next step.
    pub fn vote(&mut self, motion: Motion, is_for: bool) -> Result<(), ActError> {
        let mut game = self.clone();
        let (_, shown) = self.position()?;
        // A tiebreak applies to an empty board, so the drawn round is cleared first.
        if motion == Motion::Tiebreak && matches!(shown.tournament.phase(), Phase::RoundOver(_)) {
            game.go_on()?;
        }
        let (seat, replay) = game.position()?;
        if game.friend().is_none() || !motion.applies(&replay.tournament) || replay.has_voted(seat, motion) {
            return Err(ActError::NotNow);
        }
        let vote = if is_for { Declaration::For(motion) } else { Declaration::Against(motion) };
        game.append(SeatAct::Say(replay.steps, vote))?;
        *self = game;
        Ok(())
    }

    /// Notes what the player here is called, and whether they have ended the game. Returns whether
    /// that is news.
    pub fn present(&mut self, name: &str, has_left: bool) -> bool {
        let is_news = self.own().is_some_and(|own| own.profile.name != name || own.has_left != has_left);
        if is_news && let Some(own) = self.edit() {
            own.profile.name = name.into();
            own.has_left = has_left;
            own.edition = own.edition.saturating_add(1);
        }
        is_news
    }

    /// The friend's seat, if they have ended the game.
    pub fn deserter(&self) -> Option<Seat> {
        if self.friend()?.has_left { self.seat().map(Seat::other) } else { None }
    }

    /// Whether the log says that the player here has ended the game.
    pub fn has_left(&self) -> bool {
        self.own().is_some_and(|own| own.has_left)
    }

    pub(super) fn replay(&self) -> Result<Replay, ProtocolError> {
        let (number, rounds) = match self.own() {
            Some(own) => (own.current.number, own.current.rounds()),
            None => (self.log.latest(), usize::MAX),
        };
        self.log.replay(&self.invitation, number, rounds)
    }

    pub(super) fn own(&self) -> Option<&SeatLog> {
        self.log.seats[self.seat()?].as_ref()
    }

    pub(super) fn friend(&self) -> Option<&SeatLog> {
        self.log.seats[self.seat()?.other()].as_ref()
    }

    /// This seat's log, which will have to be signed again.
    pub(super) fn edit(&mut self) -> Option<&mut SeatLog> {
        let seat = self.seat()?;
        let own = self.log.seats[seat].as_mut()?;
        own.signature.clear();
        Some(own)
    }

    pub(super) fn append(&mut self, act: SeatAct) -> Result<(), ActError> {
        let is_full = self.own().is_some_and(|own| own.current.size() >= Part::FULL);
        if is_full && !matches!(act, SeatAct::NextRound | SeatAct::Say(_, Declaration::Resign)) {
            return Err(ActError::TooLong);
        }
        let own = self.edit().ok_or(ActError::NotYourTurn)?;
        own.current.acts.push(act);
        if act != SeatAct::NextRound {
            self.reminders.move_on();
        }
        Ok(())
    }

    /// This player's seat and the game on their screen, or why they cannot act at all.
    fn position(&self) -> Result<(Seat, Replay), ActError> {
        if self.deserter().is_some() {
            return Err(ActError::Ended);
        }
        let seat = self.seat().ok_or(ActError::NotYourTurn)?;
        let replay = self.replay().map_err(|_| ActError::NotNow)?;
        Ok((seat, replay))
    }
}
