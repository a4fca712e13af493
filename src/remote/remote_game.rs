//! All that one screen keeps of a match: who has the seats, and the ledger.

use serde::{Deserialize, Serialize};

use super::{
    Invitation, Motion, ProtocolError, Role,
    game_log::{GameLog, Replay},
    packet::{Packet, PeerInfo},
    round_log::{Remark, Step},
};
use crate::{
    rules::Seat,
    tournament::{Phase, Tournament},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RemoteGame {
    pub invitation: Invitation,
    pub me: PeerInfo,
    pub cards: [Option<PeerInfo>; 2],
    pub ledger: GameLog,
    /// Someone who opens the link may have played in the match before, and lost
    /// their copy. Until they are up to date they take their own moves on trust.
    pub is_catching_up: bool,
}

impl RemoteGame {
    pub fn seat(&self) -> Option<Seat> {
        seat_of(&self.cards, self.me.ticket)
    }

    pub fn card(&self, seat: Seat) -> Option<&PeerInfo> {
        self.cards[seat as usize].as_ref()
    }

    pub fn role(&self) -> Role {
        match self.seat() {
            Some(seat) => Role::Player(seat),
            None if self.card(self.invitation.seat()).is_some() => Role::Watcher,
            None => Role::Joining,
        }
    }

    /// The ticket and the cards to send. A guest asks for the seat, once it is
    /// known to be free, by putting their own card there.
    pub fn signature(&self) -> (Option<u64>, [Option<PeerInfo>; 2]) {
        let mut cards = self.cards.clone();
        if self.role() == Role::Joining && self.card(self.invitation.host).is_some() {
            cards[self.invitation.seat() as usize] = Some(self.me.clone());
        }
        (seat_of(&cards, self.me.ticket).map(|_| self.me.ticket), cards)
    }

    pub fn rename(&mut self, name: String) {
        if name != self.me.name {
            self.me = PeerInfo { name, edition: self.me.edition.saturating_add(1), ..self.me };
        }
        if let Some(seat) = self.seat() {
            self.cards[seat as usize] = Some(self.me.clone());
        }
    }

    pub fn replay(&self) -> Result<Replay, ProtocolError> {
        self.ledger.replay(self.invitation.rules)
    }

    /// Takes in a player's message, and returns their seat; or `None` for anyone else's.
    pub fn hear(&mut self, message: &Packet) -> Result<Option<Seat>, ProtocolError> {
        let Some(sender) = self.sender_of(message) else { return Ok(None) };
        let guarded = self.seat().filter(|_| !self.is_catching_up);
        if guarded == Some(sender) {
            return Ok(None);
        }
        self.ledger = self.ledger.joined(&message.ledger, self.invitation.rules, guarded)?;
        for (ours, theirs) in self.cards.iter_mut().zip(&message.cards) {
            let Some(theirs) = theirs else { continue };
            if theirs.ticket == self.me.ticket && guarded.is_none() {
                self.me.edition = self.me.edition.max(theirs.edition);
            }
            let is_senders = Some(theirs.ticket) == message.from;
            if ours.as_ref().is_none_or(|ours| is_senders && ours.edition < theirs.edition) {
                *ours = Some(theirs.clone());
            }
        }
        // A free seat shows that there is nothing to catch up with.
        self.is_catching_up &= self.card(self.invitation.seat()).is_some() || self.seat().is_some();
        Ok(Some(sender))
    }

    fn sender_of(&self, message: &Packet) -> Option<Seat> {
        let sender = seat_of(&message.cards, message.from?)?;
        let mut pairs = self.cards.iter().zip(&message.cards);
        let is_rival =
            pairs.any(|pair| matches!(pair, (Some(ours), Some(theirs)) if ours.ticket != theirs.ticket));
        let is_host = self.seat() == Some(self.invitation.host);
        (!is_rival && (is_host || !message.is_asking)).then_some(sender)
    }

    /// Casts this seat's one vote on a motion, in this position.
    pub fn vote(&mut self, motion: Motion, is_for: bool) -> Option<()> {
        let seat = self.seat()?;
        let mut ledger = self.ledger.clone();
        let is_over = matches!(self.replay().ok()?.current.phase(), Phase::RoundOver(_));
        if motion == Motion::Tiebreak && is_over {
            ledger.begin_round();
        }
        let tournament = ledger.replay(self.invitation.rules).ok()?.current;
        (motion.applies(&tournament) && !ledger.sheet.has_voted(seat, motion)).then(|| {
            ledger.sheet.say(seat, if is_for { Remark::For(motion) } else { Remark::Against(motion) });
            (self.ledger, self.is_catching_up) = (ledger, false);
        })
    }

    pub fn may_vote(&self, motion: Motion) -> bool {
        self.clone().vote(motion, true).is_some()
    }

    /// Carries out what both have agreed to, if this is the seat to move.
    pub fn enact(&mut self) -> Option<()> {
        let sheet = &self.ledger.sheet;
        let motion = Motion::ALL.into_iter().find(|&motion| sheet.is_agreed(motion, sheet.steps.len()))?;
        let tournament = self.replay().ok()?.current;
        let is_ours = tournament.phase() == Phase::Playing(self.seat()?) && !self.is_catching_up;
        (is_ours && motion.applies(&tournament)).then(|| self.ledger.sheet.steps.push(Step::Agreed(motion)))
    }

    /// Writes down the next thing that this seat has done at the table, if there is one.
    pub fn copy_from(&mut self, table: &Tournament) -> Option<()> {
        let (seat, known) = (self.seat()?, self.replay().ok()?.current);
        let mut rounds = table.rounds().skip(known.rounds().count() - 1);
        let round = rounds.next()?;
        match (known.phase(), round.moves().strip_prefix(known.round().moves())?) {
            (Phase::Playing(mover), &[square, ..]) if mover == seat => {
                self.ledger.sheet.steps.push(Step::Play(square))
            }
            // Nobody can be given a round before they have come.
            (Phase::Playing(_), [])
                if round.resigned() == Some(seat) && self.card(seat.other()).is_some() =>
            {
                self.ledger.sheet.say(seat, Remark::Resign)
            }
            (Phase::RoundOver(_), []) if rounds.next().is_some() => {
                self.ledger.begin_round();
                return Some(());
            }
            _ => return None,
        }
        self.is_catching_up = false;
        Some(())
    }
}

fn seat_of(cards: &[Option<PeerInfo>; 2], ticket: u64) -> Option<Seat> {
    Seat::ALL
        .into_iter()
        .find(|&seat| cards[seat as usize].as_ref().is_some_and(|card| card.ticket == ticket))
}
