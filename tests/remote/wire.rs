//! Version 2 of the message, written out apart from the library's types. It holds the format still, and
//! lets a test say what no honest browser would.

use ed25519_compact::KeyPair;
use model::remote::{Input, Invitation, Motion, Outgoing};
use rules::Seat;
use serde::{Deserialize, Serialize};

use crate::support::{FriendScreen, seed, wait};

#[derive(Clone, Serialize, Deserialize)]
pub struct WireMessage {
    pub version: u8,
    pub sender: Vec<u8>,
    pub beat: Option<(u64, Option<u64>, bool, Option<u8>)>,
    pub request: Option<(Seat, Vec<u8>, u32, bool)>,
    pub omitted: Option<(Seat, u32, u32)>,
    pub grants: Vec<(Seat, Vec<u8>, Vec<u8>)>,
    pub seats: [Option<WireSeatLog>; 2],
}

#[derive(Clone, Serialize, Deserialize)]
pub struct WireSeatLog {
    pub person: String,
    pub name: String,
    pub has_left: bool,
    pub edition: u32,
    pub earlier: Option<WirePart>,
    pub current: WirePart,
    pub seen: (u32, u32),
    pub signer: Vec<u8>,
    pub signature: Vec<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct WirePart {
    pub number: u32,
    /// Moves, and the act that follows them.
    pub runs: Vec<(Vec<u8>, Option<WireAct>)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum WireAct {
    Play(u8),
    Enact(Motion),
    Say(u32, WireDeclaration),
    NextRound,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum WireDeclaration {
    Resign,
    For(Motion),
    Against(Motion),
}

pub fn key_of(name: &str) -> Vec<u8> {
    KeyPair::from_seed(seed(name).into()).pk.to_vec()
}

fn signature(name: &str, claim: &impl Serialize) -> Vec<u8> {
    KeyPair::from_seed(seed(name).into()).sk.sign(postcard::to_allocvec(claim).unwrap(), None).to_vec()
}

impl WireMessage {
    /// The screen's next heartbeat.
    pub fn of(screen: &mut FriendScreen) -> Self {
        wait(4000);
        screen.take(Input::Look);
        postcard::from_bytes(&screen.peer.cipher().open(&screen.outbox.pop().unwrap().sealed).unwrap())
            .unwrap()
    }

    pub fn log(&mut self, seat: Seat) -> &mut WireSeatLog {
        self.seats[seat as usize].as_mut().unwrap()
    }

    /// A seat's log under a later edition, so that a change to it counts as news.
    pub fn edit(&mut self, seat: Seat, edition: u32) -> &mut WireSeatLog {
        let log = self.log(seat);
        log.edition = edition;
        log
    }

    pub fn add(&mut self, seat: Seat, act: WireAct) {
        let runs = &mut self.log(seat).current.runs;
        match act {
            WireAct::Play(square) => runs.last_mut().unwrap().0.push(square),
            other => {
                runs.last_mut().unwrap().1 = Some(other);
                runs.push((Vec::new(), None));
            }
        }
    }

    /// Signs a seat's log with the key of this name.
    pub fn sign(&mut self, seat: Seat, name: &str, invitation: &Invitation) {
        let log = self.log(seat);
        log.signer = key_of(name);
        log.signature.clear();
        log.signature = signature(name, &(0_u8, invitation, seat, &*log));
    }

    pub fn grant(&mut self, seat: Seat, to: &str, by: &str, invitation: &Invitation) {
        let signature = signature(by, &(1_u8, invitation, self.grants.len(), seat, key_of(to)));
        self.grants.push((seat, key_of(to), signature));
    }

    pub fn bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap()
    }
}

/// Anyone who holds the link can seal.
pub fn tell(screen: &mut FriendScreen, bytes: &[u8]) {
    screen.hear(&Outgoing { slot: None, sealed: screen.peer.cipher().seal(bytes).unwrap() });
}
