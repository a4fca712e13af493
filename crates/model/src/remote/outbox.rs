//! What a relay keeps of a game for whoever comes later, and when that is erased.

use super::{Cipher, RemoteGame, game_log::GameLog, packet::Packet, remote_game::WatcherRequest, upkeep};

/// A relay keeps one message for each seat, and one for a watcher who asks for a seat.
pub const SLOTS: u8 = 3;
const REQUEST_SLOT: u8 = 2;

/// In milliseconds: how long a tab with no news waits before it overwrites its slot on the relay. Its seat
/// may have moved to another browser, whose message is in that slot and must be read first.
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
    sent_log: GameLog,
    sent_request: Option<WatcherRequest>,
    /// Whether the relay may have lost our message, as it does in a restart.
    is_in_doubt: bool,
    /// The slots to erase at the next flush.
    erasing: Vec<u8>,
}

impl RelayOutbox {
    pub fn new(game: &RemoteGame, now: u64) -> Self {
        Self {
            connected_at: now,
            sent_log: game.log.clone(),
            sent_request: game.request.clone(),
            is_in_doubt: !upkeep::is_settled(game),
            erasing: Vec::new(),
        }
    }

    /// Notes a message that the friend left with the relay, and that has changed the game from `before`.
    pub fn hear(&mut self, packet: &Packet, before: &RemoteGame, game: &RemoteGame) {
        let (Some(seat), Some(friend)) = (game.seat(), game.friend()) else { return };
        let has_just_settled = upkeep::is_settled(game) && !upkeep::is_settled(before);
        if friend.has_left || has_just_settled {
            self.erasing = (0..SLOTS).collect();
            self.is_in_doubt = false;
        } else if packet.beat.is_none() {
            self.is_in_doubt |= packet.log.seats[seat] != game.log.seats[seat];
        }
    }

    /// The friend has a wrong copy, so ours is to be sent again.
    pub fn doubt(&mut self) {
        self.is_in_doubt = true;
    }

    /// The messages to send now: erasures, and then the game if the relay's copy needs replacing.
    pub fn flush(&mut self, game: &RemoteGame, cipher: &Cipher, now: u64) -> Vec<Outgoing> {
        let is_due = self.has_news(game) || self.is_resend_due(game, now);
        if is_open(&self.sent_request) && !is_open(&game.request) {
            self.erasing.push(REQUEST_SLOT);
        }
        self.sent_log = game.log.clone();
        self.sent_request = game.request.clone();

        let slot = own_slot(game);
        if is_due {
            self.is_in_doubt = false;
            if game.has_left() {
                // Only the message that says so stays, for the friend to read and then erase, or
                // for whoever opens an invitation that nobody had answered.
                self.erasing = (0..SLOTS).filter(|&each| Some(each) != slot).collect();
            }
        }
        let mut messages: Vec<Outgoing> =
            self.erasing.drain(..).map(|slot| Outgoing { slot: Some(slot), sealed: Vec::new() }).collect();
        if is_due
            && slot.is_some()
            && let Some(sealed) = Packet::of(game).seal(cipher)
        {
            messages.push(Outgoing { slot, sealed });
        }
        messages
    }

    /// Whether this browser's share of the game has changed since it was last sent.
    fn has_news(&self, game: &RemoteGame) -> bool {
        if self.sent_request != game.request {
            return true;
        }
        let Some(seat) = game.seat() else { return false };
        self.sent_log.seats[seat] != game.log.seats[seat] || self.sent_log.grants != game.log.grants
    }

    /// Whether to send the game again, in case the relay has lost it.
    fn is_resend_due(&self, game: &RemoteGame, now: u64) -> bool {
        let is_awaited = match (game.own(), game.friend()) {
            (Some(own), Some(friend)) => !friend.has_seen(own),
            _ => true,
        };
        self.is_in_doubt && (is_awaited || now.abs_diff(self.connected_at) >= LISTENING)
    }
}

fn is_open(request: &Option<WatcherRequest>) -> bool {
    request.as_ref().is_some_and(|request| !request.is_declined)
}

/// The slot for this browser's message. `None` if nobody would come to read it.
fn own_slot(game: &RemoteGame) -> Option<u8> {
    let Some(seat) = game.seat() else {
        return is_open(&game.request).then_some(REQUEST_SLOT);
    };
    if game.deserter().is_some() { None } else { Some(seat as u8) }
}
