//! What one browser remembers for its own player: which links are still to be sent, and any mishap.

use serde::{Deserialize, Serialize};

use super::{
    RemoteGame,
    act::SeatAct,
    seat_log::{LogPosition, SeatLog},
    seats,
};

/// Why a link has to be sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Errand {
    /// Nobody has been invited yet.
    Invite,
    /// The friend lacks a move, a resignation, a vote or the start of a rematch.
    Move,
    /// This watcher asks for a seat.
    AskForSeat,
    /// This player has answered a watcher who asked.
    AnswerForSeat,
    /// Someone of this name joined after the seat was taken, and does not know.
    TellLatecomer(String),
    /// The friend's copy is wrong or incomplete, and the whole game puts it right.
    Mend,
    /// The friend's link does not fit this copy, so they have to send the whole game.
    AskToMend,
}

/// Something that the player is told of, until they next act.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mishap {
    /// This seat acted twice in one position, and the act that the friend had stands.
    Overruled,
    /// Someone of this name joined after the seat was taken.
    Latecomer(String),
}

/// A tournament's number, and the last act that the friend needs, with its place.
type SeatNews = (u32, Option<(LogPosition, SeatAct)>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reminders {
    /// This seat's news when it last left, by link or by relay.
    sent: Option<SeatNews>,
    /// The oldest first. [`Errand::Move`] is never here, as it follows from `sent`.
    errands: Vec<Errand>,
    pub(super) mishap: Option<Mishap>,
}

impl Reminders {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn add(&mut self, errand: Errand) {
        if !self.errands.contains(&errand) {
            self.errands.push(errand);
        }
    }

    /// The player has acted, and so has left behind what they were told.
    pub(super) fn move_on(&mut self) {
        self.mishap = None;
        self.errands.retain(|errand| !matches!(errand, Errand::TellLatecomer(_) | Errand::AnswerForSeat));
    }

    /// The friend's latest copy fits this one.
    pub(super) fn mended(&mut self) {
        self.errands.retain(|errand| !matches!(errand, Errand::Mend | Errand::AskToMend));
    }

    pub(super) fn has(&self, errand: &Errand) -> bool {
        self.errands.contains(errand)
    }
}

/// Why a link has to be sent now, if one has.
pub fn errand(game: &RemoteGame) -> Option<Errand> {
    let is_due = |errand: &&Errand| match errand {
        Errand::Invite => seats::is_free(game),
        Errand::AskForSeat => game.request.as_ref().is_some_and(|request| !request.is_declined),
        _ => game.seat().is_some(),
    };
    if let Some(errand) = game.reminders.errands.iter().find(is_due) {
        return Some(errand.clone());
    }
    let is_unsent = game.reminders.sent != game.own().map(news);
    if is_unsent && has_news_for_friend(game) { Some(Errand::Move) } else { None }
}

/// Whether this seat has done something that the friend is not known to have.
pub fn has_news_for_friend(game: &RemoteGame) -> bool {
    match (game.own(), game.friend()) {
        (Some(own), Some(friend)) => !friend.has_seen(own) || own.current.number > friend.current.number,
        (Some(own), None) => own.last_word().is_some(),
        (None, _) => false,
    }
}

/// The player has passed on the link of the game as it stands.
pub fn note_link_sent(game: &mut RemoteGame) {
    match errand(game) {
        // The link went to someone other than the friend.
        Some(errand @ Errand::TellLatecomer(_)) => game.reminders.errands.retain(|other| *other != errand),
        Some(Errand::AnswerForSeat) if game.request.is_some() => {
            game.reminders.errands.retain(|other| *other != Errand::AnswerForSeat);
        }
        _ => {
            game.reminders.errands.retain(|other| matches!(other, Errand::TellLatecomer(_)));
            note_friend_has_all(game);
        }
    }
}

/// The relay has the game as it stands. It reaches everyone but a friend who has not been invited.
pub(super) fn note_relayed(game: &mut RemoteGame) {
    game.reminders.errands.retain(|errand| *errand == Errand::Invite);
    note_friend_has_all(game);
}

pub(super) fn note_friend_has_all(game: &mut RemoteGame) {
    game.reminders.sent = game.own().map(news);
}

fn news(own: &SeatLog) -> SeatNews {
    let with_act = |place: LogPosition| Some((place, *own.part(place.0)?.acts.get(..place.1)?.last()?));
    (own.current.number, own.last_word().and_then(with_act))
}
