//! One tab's part in a game: an input in, messages out. Times are in milliseconds.

use super::{
    Cipher, Invitation, MESSAGE_LIMIT, Mishap, Outgoing, ProtocolError, Reaction, RemoteGame, Seed, Status,
    fork, outbox::RelayOutbox, packet::Packet, presence::Pulse, reminders, seat_log::SeatLog, seats, signing,
    upkeep,
};

/// Counts only messages that decrypt, so a stranger's flood cannot use the allowance up.
const MESSAGES_A_SECOND: u32 = 100;
/// A player is taken to have read a round's result once it has shown for this long.
const GLANCE: u64 = 3_000;

/// Something that has happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The game may have changed, or time has passed. Due at least once a second while it is open.
    Look,
    /// The relay has been reached.
    Online,
    /// The relay has been lost.
    Offline,
    /// A message has come, from anyone at all.
    Heard {
        /// As it was on the wire.
        sealed: Vec<u8>,
        /// Whether it is one that the relay keeps, and so may be old.
        is_kept: bool,
    },
    /// The relay says that someone has gone.
    Parted,
    /// The player reacts.
    React(Reaction),
}

/// How near the player is to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    /// It is set aside. It takes in moves, and tells nobody that the player is there.
    Aside,
    /// It is open, in a tab that is hidden or behind another screen.
    Hidden,
    /// It is on the screen.
    Shown,
}

/// What a tab knows of a game beyond what is stored. A reload or a second tab needs only a new one.
#[derive(Clone)]
pub struct Peer {
    cipher: Cipher,
    seed: Seed,
    /// `None` without a connection.
    outbox: Option<RelayOutbox>,
    pulse: Pulse,
    refusal: Option<ProtocolError>,
    /// A second on the clock, and how many messages have come in it.
    rate: (u64, u32),
    /// When the finished round that is on the screen first showed.
    result_shown_at: Option<u64>,
    /// This seat's log at the last step. Another tab may have stored a different one over it.
    own: Option<SeatLog>,
}

impl Peer {
    /// Not yet connected. The seed makes the key of a game that has none.
    pub fn new(invitation: &Invitation, seed: Seed) -> Self {
        let cipher = Cipher::new(invitation);
        let pulse = Pulse::default();
        Self {
            cipher,
            seed,
            outbox: None,
            pulse,
            refusal: None,
            rate: (0, 0),
            result_shown_at: None,
            own: None,
        }
    }

    /// The game's cipher.
    pub fn cipher(&self) -> &Cipher {
        &self.cipher
    }

    /// What to show beside the board.
    pub fn status(&self, game: &RemoteGame) -> Status {
        Status::of(game, &self.pulse, self.refusal)
    }

    /// Applies an input to the game, and returns the messages to send. Store the game before sending them.
    pub fn step(
        &mut self,
        game: &mut RemoteGame,
        input: Input,
        attention: Attention,
        now: u64,
    ) -> Vec<Outgoing> {
        if game.secret_key.is_empty() {
            game.secret_key = signing::secret_key(self.seed);
        }
        if let (Some(before), Some(own)) = (&self.own, game.own())
            && fork::diverge(before, own)
        {
            game.reminders.mishap = Some(Mishap::Overruled);
        }
        self.pulse.age(now);
        let mut is_called = false;
        let mut reaction = None;
        match input {
            Input::Look => {}
            Input::Online => {
                self.outbox = Some(RelayOutbox::new(game, now));
                self.pulse = Pulse::default();
            }
            Input::Offline => {
                self.outbox = None;
                self.pulse = Pulse::default();
            }
            Input::Heard { sealed, is_kept } => match self.hear(game, &sealed, now) {
                Ok(wants_answer) => is_called = wants_answer,
                // The relay may have kept it since before the sender's upgrade.
                Err(ProtocolError::Older) if is_kept => {}
                Err(refusal) => self.refusal = Some(refusal),
            },
            Input::Parted => {
                self.pulse.doubt(now);
                is_called = true;
            }
            Input::React(chosen) => {
                if let Some(seat) = game.seat()
                    && self.pulse.react(seat, chosen, now)
                {
                    reaction = Some(chosen);
                }
            }
        }
        upkeep::enact(game);
        let is_shown = attention == Attention::Shown;
        if is_shown {
            upkeep::acknowledge(game);
        }
        let is_over = is_shown && game.tournament().is_ok_and(|shown| shown.round().outcome().is_some());
        if !is_over {
            self.result_shown_at = None;
        } else if self.result_shown_at.is_none() {
            self.result_shown_at = Some(now);
        }
        seats::sign(game);
        self.own = game.own().cloned();

        let Some(outbox) = &mut self.outbox else { return Vec::new() };
        let mut messages = outbox.flush(game, &self.cipher, now);
        if messages.iter().any(|message| !message.sealed.is_empty()) {
            reminders::note_relayed(game);
        }
        let seat = game.seat();
        let is_urgent = seat.is_some() && (is_called || reaction.is_some());
        if attention != Attention::Aside && (is_urgent || self.pulse.is_due(seat.is_none(), now)) {
            let beat = Some(self.pulse.beat(seat.map(|seat| seat.other()), reaction, now));
            let packet = Packet { beat, ..Packet::of(game) };
            if let Some(sealed) = packet.seal(&self.cipher) {
                messages.push(Outgoing { slot: None, sealed });
            }
        }
        messages
    }

    /// Returns whether the sender waits for an answer.
    fn hear(&mut self, game: &mut RemoteGame, sealed: &[u8], now: u64) -> Result<bool, ProtocolError> {
        let Some(message) = self.admit(sealed, now) else { return Ok(false) };
        let packet = Packet::decode(&message)?;
        let before = game.clone();
        if let Err(refusal) = packet.deliver(game) {
            if refusal == ProtocolError::Rewritten
                && let Some(outbox) = &mut self.outbox
            {
                outbox.doubt();
            }
            return Err(refusal);
        }
        if let Some(name) = packet.latecomer(game) {
            game.reminders.mishap = Some(Mishap::Latecomer(name));
        }
        if packet.is_own(game) {
            return Ok(false);
        }
        if let Some(sender) = packet.seat(game) {
            self.refusal = None;
            // Follow the friend to the next round, but only if this player has had time to see the result.
            let has_seen_result = |at: u64| self.pulse.is_live(sender) || now.abs_diff(at) >= GLANCE;
            if self.result_shown_at.is_some_and(has_seen_result)
                && !upkeep::is_behind(&before)
                && upkeep::is_behind(game)
            {
                _ = game.go_on();
                self.result_shown_at = None;
            }
            if let Some(outbox) = &mut self.outbox {
                outbox.hear(&packet, &before, game);
            }
            if let Some(beat) = packet.beat {
                self.pulse.hear(sender, beat, game.seat().is_none(), now);
            }
        }
        Ok(packet.beat.is_some_and(|beat| beat.is_calling))
    }

    /// Decrypts a message, unless it is too long or too many have come this second.
    fn admit(&mut self, sealed: &[u8], now: u64) -> Option<Vec<u8>> {
        let (second, count) = self.rate;
        let count = if second == now / 1000 { count } else { 0 };
        if sealed.len() > MESSAGE_LIMIT || count >= MESSAGES_A_SECOND {
            return None;
        }
        let message = self.cipher.open(sealed)?;
        self.rate = (now / 1000, count + 1);
        Some(message)
    }
}
