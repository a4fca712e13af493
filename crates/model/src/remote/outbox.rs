//! What a relay keeps of a game for whoever comes later, and when that is erased.

use super::{Cipher, RemoteGame, game_log::GameLog, packet::Packet, remote_game::WatcherRequest, upkeep};

/// A relay keeps one message for each seat, and one for a watcher who asks for a seat.
pub const SLOTS: u8 = 3;
const REQUEST_SLOT: u8 = 2;

/// In milliseconds: how long a tab with no news listens, before it replaces what the relay keeps. Its
/// seat may have moved to another browser, whose move is there.
const LISTENING: u64 = 1_000;

/// A message for the game's topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outgoing {
    /// Asks the relay to keep it, in place of the last in that slot.
    pub slot: Option<u8>,
    /// Empty to erase the slot.
    pub sealed: Vec<u8>,
}

/// One connection's memory of what it has left with the relay.
#[derive(Clone)]
pub struct RelayOutbox {
    connected_at: u64,
    /// The game as it was last sent, or as it stood on connecting.
    sent: (GameLog, Option<WatcherRequest>),
    /// Whether the relay may be without it: it may have been restarted.
    is_in_doubt: bool,
    erasing: Vec<u8>,
}

impl RelayOutbox {
    pub fn new(game: &RemoteGame, now: u64) -> Self {
        let sent = (game.log.clone(), game.request.clone());
        Self { connected_at: now, sent, is_in_doubt: !upkeep::is_settled(game), erasing: Vec::new() }
    }

    /// Notes a message that the friend left with the relay, and that has changed the game from `before`.
    pub fn hear(&mut self, packet: &Packet, before: &RemoteGame, game: &RemoteGame) {
        let Some((seat, friend)) = game.seat().zip(game.friend()) else { return };
        if friend.has_left || upkeep::is_settled(game) && !upkeep::is_settled(before) {
            (self.erasing, self.is_in_doubt) = ((0..SLOTS).collect(), false);
        } else if packet.beat.is_none() {
            self.is_in_doubt |= packet.log.seats[seat] != game.log.seats[seat];
        }
    }

    /// All that is due now.
    pub fn flush(&mut self, game: &RemoteGame, cipher: &Cipher, now: u64) -> Vec<Outgoing> {
        let (log, request) = std::mem::replace(&mut self.sent, (game.log.clone(), game.request.clone()));
        let is_open =
            |request: &Option<WatcherRequest>| request.as_ref().is_some_and(|request| !request.is_declined);
        if is_open(&request) && !is_open(&game.request) {
            self.erasing.push(REQUEST_SLOT);
        }
        let (own, friend) = (game.own(), game.friend());
        let is_news = request != game.request
            || game
                .seat()
                .is_some_and(|seat| log.seats[seat] != game.log.seats[seat] || log.grants != game.log.grants);
        let is_awaited = own.is_none_or(|own| friend.is_none_or(|friend| !friend.has_seen(own)));
        let is_due =
            is_news || self.is_in_doubt && (is_awaited || now.abs_diff(self.connected_at) >= LISTENING);
        self.is_in_doubt &= !is_due;

        let mut slot = match game.seat() {
            Some(seat) => Some(seat as u8).filter(|_| !friend.is_some_and(|friend| friend.has_left)),
            None => Some(REQUEST_SLOT).filter(|_| is_open(&game.request)),
        };
        if is_due && own.is_some_and(|own| own.has_left) {
            // Only the farewell stays, if there is anyone to read it and then erase it.
            slot = slot.filter(|_| friend.is_some());
            self.erasing = (0..SLOTS).filter(|&each| Some(each) != slot).collect();
        }
        let erased = self.erasing.drain(..).map(|slot| Outgoing { slot: Some(slot), sealed: Vec::new() });
        let kept = slot
            .filter(|_| is_due)
            .and_then(|_| Some(Outgoing { slot, sealed: Packet::of(game).seal(cipher)? }));
        erased.chain(kept).collect()
    }
}
