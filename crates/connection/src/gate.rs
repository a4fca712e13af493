//! Drops what is too large, does not open, has come before, or comes too fast.

use std::collections::VecDeque;

use crate::{
    Report,
    mqtt::WILL,
    seal::{Nonce, Seal},
};

/// In bytes: the game's longest message, and its seal.
const SIZE_LIMIT: usize = 8 * 1024 + 40;
const MESSAGES_A_SECOND: u32 = 100;
const NONCES_KEPT: usize = 1024;

#[derive(Default)]
pub struct Gate {
    second: u64,
    messages: u32,
    parted: bool,
    seen: VecDeque<Nonce>,
}

impl Gate {
    /// Only fresh messages that open count against the rate, so a stranger's flood starves nobody.
    pub fn admit(&mut self, payload: &[u8], seal: &Seal, now: u64) -> Option<Report> {
        if self.second != now / 1000 {
            (self.second, self.messages, self.parted) = (now / 1000, 0, false);
        }
        if payload == WILL.as_bytes() {
            return (!std::mem::replace(&mut self.parted, true)).then_some(Report::Parted);
        }
        if payload.len() > SIZE_LIMIT || self.messages == MESSAGES_A_SECOND {
            return None;
        }
        let (nonce, message) = seal.open(payload).filter(|(nonce, _)| !self.seen.contains(nonce))?;
        self.seen.truncate(NONCES_KEPT - 1);
        self.seen.push_front(nonce);
        self.messages += 1;
        Some(Report::Heard(message))
    }
}
