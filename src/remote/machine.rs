//! One tab's part in a match: an input in, at most one message out.

use super::{
    Invitation, Motion, Presence, ProtocolError, Reaction, Role, Status,
    packet::Packet,
    presence::Pulse,
    remote_game::RemoteGame,
    status::consent,
    table::{self, Seated},
};
use crate::{game::Game, rules::Seat, save::Session};

/// In milliseconds: how long a reaction shows, and the least time between a seat's two.
const REACTION_LIFE: u64 = 3_000;
const REACTION_GAP: u64 = 1_000;

/// Something that has happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The game may have changed, or time has passed. Due at least once a second.
    Look,
    /// The relay has been reached.
    Online,
    /// The relay has been lost.
    Offline,
    /// A message has come, from anyone who holds the link.
    Heard(Vec<u8>),
    /// The relay says that someone has gone.
    Parted,
    /// The player asks for a motion, or agrees to it.
    Support(Motion),
    /// The player says no.
    Decline(Motion),
    /// The player reacts.
    React(Reaction),
    /// The player takes the friend's word for moves of their own that this device has lost.
    CatchUp,
}

/// A message for everyone who holds the link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outgoing {
    /// The message, not yet sealed.
    pub bytes: Vec<u8>,
    /// If it is news from a player, their seat: it is worth keeping for whoever comes later.
    pub keep_for: Option<Seat>,
}

/// One tab's view of the connection. The match itself is kept with the table,
/// so a reload or a second tab needs nothing but a new `Remote`.
#[derive(Clone, PartialEq)]
pub struct Remote {
    invitation: Invitation,
    is_online: Option<bool>,
    pulse: Pulse,
    announced: Option<RemoteGame>,
    fault: Option<ProtocolError>,
    reactions: [Option<(Reaction, u64)>; 2],
}

impl Remote {
    /// Not yet connected. It does nothing unless the table holds the match of this invitation.
    pub fn new(invitation: Invitation) -> Self {
        Self {
            invitation,
            is_online: None,
            pulse: Pulse::default(),
            announced: None,
            fault: None,
            reactions: [None; 2],
        }
    }

    /// Brings the table, the ledger and the input together, and saves any change
    /// before it returns a message. `now` is in milliseconds.
    pub fn step(&mut self, session: &mut Session, input: Input, now: u64) -> Option<Outgoing> {
        let mut seated = Seated::open(session, self.invitation)?;
        if self.announced.as_ref() != Some(&seated.party) {
            // What looked forged may have been a move in another tab, which has now come through.
            self.fault = None;
        }
        self.pulse.age(now);
        self.reactions =
            self.reactions.map(|shown| shown.filter(|&(_, at)| now.abs_diff(at) < REACTION_LIFE));

        let (mut is_urgent, mut reaction) = (false, None);
        match input {
            Input::Look => {}
            Input::Online => (self.is_online, self.announced) = (Some(true), None),
            Input::Offline => {
                self.is_online = Some(false);
                self.pulse.lose();
            }
            Input::Heard(bytes) => {
                is_urgent = self.hear(&mut seated, &bytes, now).unwrap_or_else(|fault| {
                    self.fault = Some(fault);
                    false
                });
            }
            Input::Parted => {
                self.pulse.doubt(now);
                is_urgent = self.pulse.is_live() && seated.party.seat().is_some();
            }
            Input::Support(motion) => _ = seated.party.vote(motion, true),
            Input::Decline(motion) => _ = seated.party.vote(motion, false),
            Input::CatchUp => seated.party.is_catching_up = true,
            Input::React(chosen) => {
                reaction = seated.party.seat().and_then(|seat| self.show(seat, chosen, now));
                is_urgent = reaction.is_some();
            }
        }
        seated.party.enact();
        let party = seated.close()?;
        self.speak(party, is_urgent, reaction, now)
    }

    /// `None` unless the table holds this match.
    pub fn status(&self, game: &Game) -> Option<Status> {
        let party = table::party(game).filter(|party| party.invitation == self.invitation)?;
        let has_guest = party.role() != Role::Joining && party.card(party.invitation.seat()).is_some();
        let presence = match self.is_online {
            None => Presence::Connecting,
            Some(false) => Presence::Offline,
            Some(true) if !has_guest => Presence::Waiting,
            Some(true) if self.pulse.is_live() => Presence::Live,
            Some(true) => Presence::Away,
        };
        Some(Status {
            role: party.role(),
            presence,
            has_guest,
            consent: consent(&party, game.tournament()),
            may_ask: Motion::ALL.into_iter().filter(|&motion| party.may_vote(motion)).collect(),
            fault: self.fault,
            reactions: self.reactions,
        })
    }

    /// Returns whether the sender waits for an answer.
    fn hear(&mut self, seated: &mut Seated, bytes: &[u8], now: u64) -> Result<bool, ProtocolError> {
        let message = Packet::decode(bytes)?;
        let is_own = message.from == Some(seated.party.me.ticket);
        let verdict = seated.party.hear(&message);
        let seat = seated.party.seat();
        let is_called = message.beat.calling && seat.is_some() && !is_own;
        let Some(sender) = verdict?.filter(|_| !is_own) else { return Ok(is_called) };

        let is_fresh = match seated.party.role() {
            Role::Watcher => self.pulse.overhear(message.beat, now),
            _ => self.pulse.hear(message.beat, now),
        };
        if is_fresh {
            self.fault = None;
            seated.party.is_catching_up &= seat.is_none();
            message.reaction.and_then(|reaction| self.show(sender, reaction, now));
        }
        seated.heard = Some(message.ledger);
        Ok(is_called)
    }

    fn show(&mut self, seat: Seat, reaction: Reaction, now: u64) -> Option<Reaction> {
        let shown = &mut self.reactions[seat as usize];
        shown.is_none_or(|(_, at)| now.abs_diff(at) >= REACTION_GAP).then(|| shown.insert((reaction, now)).0)
    }

    fn speak(
        &mut self,
        party: RemoteGame,
        is_urgent: bool,
        reaction: Option<Reaction>,
        now: u64,
    ) -> Option<Outgoing> {
        let is_news = self.announced.as_ref() != Some(&party);
        let wants_to = match party.role() {
            Role::Watcher => self.announced.is_none(),
            _ => is_news || is_urgent || self.pulse.is_due(now),
        };
        if self.is_online != Some(true) || !wants_to {
            return None;
        }
        let ((from, cards), seat) = (party.signature(), party.seat());
        let (beat, ledger) = (self.pulse.beat(now), party.ledger.clone());
        let message = Packet { from, is_asking: seat.is_none(), beat, reaction, cards, ledger };
        self.announced = Some(party);
        let bytes = message.encode().inspect_err(|&fault| self.fault = Some(fault)).ok()?;
        Some(Outgoing { bytes, keep_for: seat.filter(|_| is_news) })
    }
}
