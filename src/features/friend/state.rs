//! What one tab shows of its games with friends.

use std::rc::Rc;

use connection::QrCode;
use model::{
    id::Id,
    remote,
    remote::{Opened, Role, SeatRequest},
};
use rules::Seat;

use super::{
    Farewell, FriendEffect, FriendIntent, FriendOverview, HubRequest, OpenGame, Opening, RelayState, words,
};
use crate::{
    reducer::Reducer,
    table::ConnectionStatus,
    words::{Message, say},
};

#[derive(Clone, PartialEq)]
pub struct Friends {
    pub overview: Rc<FriendOverview>,
    /// The link on the card that covers the board.
    pub shown_link: Option<Rc<str>>,
    code: Option<(String, Rc<QrCode>)>,
    /// What to say until the game moves on, and a count that announces the same again.
    pub note: Option<(Message, u32)>,
    /// Why the link in the address did not open.
    pub problem: Option<Message>,
    /// The seat that a watcher is most likely to want.
    pub wanted_seat: Option<Seat>,
    /// A friend who is there has had time to see the last move.
    pub is_overdue: bool,
    /// The game that has just been ended here.
    ended: Option<Id>,
}

impl Friends {
    pub fn new(connection: RelayState) -> Self {
        let overview = FriendOverview {
            connection,
            planned: None,
            open: None,
            welcome: None,
            waiting: Vec::new(),
            farewells: Vec::new(),
        };

        Self {
            overview: overview.into(),
            shown_link: None,
            code: None,
            note: None,
            problem: None,
            wanted_seat: None,
            is_overdue: false,
            ended: None,
        }
    }

    pub fn presence(&self) -> Option<ConnectionStatus> {
        Some(match (self.overview.connection, self.overview.open.as_ref()?.status.presence) {
            (RelayState::NoRelay, _) => ConnectionStatus::None,
            (RelayState::Online | RelayState::Connecting, remote::Presence::Waiting) => {
                ConnectionStatus::Waiting
            }
            (RelayState::Online, remote::Presence::Live) => ConnectionStatus::Live,
            (RelayState::Online, _) => ConnectionStatus::Away,
            (RelayState::Connecting | RelayState::Lost(_), _) => ConnectionStatus::Offline,
        })
    }

    /// The QR code of the link on the card, once the worker has drawn it.
    pub fn code(&self) -> Option<Rc<QrCode>> {
        self.code
            .as_ref()
            .filter(|(link, _)| Some(&**link) == self.shown_link.as_deref())
            .map(|(_, code)| code.clone())
    }

    /// The move link, if the friend may be without the last move.
    pub fn move_to_send(&self) -> Option<Rc<str>> {
        let open = self.overview.open.as_ref().filter(|open| open.status.is_move_seen == Some(false))?;
        let is_worth_it = match open.status.presence {
            remote::Presence::Live => self.is_overdue,
            presence => !matches!(presence, remote::Presence::Left(_)),
        };
        is_worth_it.then(|| open.move_link.as_str().into())
    }

    pub fn farewell(&self) -> Option<&Farewell> {
        self.overview.farewells.iter().find(|farewell| Some(farewell.id) == self.ended)
    }

    /// The link to give to a newcomer. With no relay it is the move link once there is anything to carry, as an
    /// invitation holds only the rules.
    pub fn invitation(&self) -> Option<&str> {
        let open = self.overview.open.as_ref()?;
        let is_bare = open.awaits_guest() && open.status.is_move_seen.is_none();
        let has_relay = self.overview.connection != RelayState::NoRelay;
        Some(if has_relay || is_bare { &open.invitation } else { &open.move_link })
    }

    fn show_link(&mut self) -> Option<FriendEffect> {
        let link = self.invitation()?.into();
        self.note = None;
        Some(FriendEffect::Draw(self.shown_link.insert(link).clone()))
    }

    fn say(&mut self, note: Message) {
        self.note = Some((note, self.note.as_ref().map_or(1, |(_, serial)| serial + 1)));
    }

    fn update(&mut self, overview: Rc<FriendOverview>) -> Vec<FriendEffect> {
        let was = self.presence();
        let before = std::mem::replace(&mut self.overview, overview.clone());
        let mut effects = Vec::new();
        if let Some(now) = self.presence()
            && Some(now) != was
        {
            effects.push(FriendEffect::Report(now));
        }
        let is_new = |farewell: &&Farewell| before.farewells.iter().all(|old| old.id != farewell.id);
        self.ended = overview.farewells.iter().find(is_new).map(|farewell| farewell.id).or(self.ended);
        let same =
            before.open.as_ref().filter(|old| Some(old.id) == overview.open.as_ref().map(|open| open.id));
        match (same, &overview.open) {
            (Some(old), Some(open)) => {
                let is_live = |game: &OpenGame| game.status.presence == remote::Presence::Live;
                let has_come = is_live(open) && !is_live(old) || old.awaits_guest() && !open.awaits_guest();
                let is_renamed = open.awaits_guest() && open.status.is_move_seen.is_none();
                if has_come || old.move_link != open.move_link && !is_renamed {
                    self.shown_link = None;
                    self.note = None;
                    self.is_overdue = false;
                }
                // With no relay, a request for a seat and its answer travel by link.
                let is_to_send = matches!(open.status.request, Some(SeatRequest::Awaited(_)))
                    || matches!(old.status.request, Some(SeatRequest::Wanted(_)));
                if overview.connection == RelayState::NoRelay
                    && old.status.request != open.status.request
                    && is_to_send
                {
                    effects.extend(self.show_link());
                }
                if has_come && matches!(open.status.role, Role::Player(_)) {
                    effects.push(FriendEffect::Chime);
                }
            }
            (None, Some(open)) => {
                self.shown_link = None;
                self.note = None;
                self.wanted_seat = None;
                effects.extend(self.presence().map(FriendEffect::Report));
                if open.awaits_guest() && open.status.is_move_seen.is_none() {
                    effects.extend(self.show_link());
                }
            }
            (_, None) if before.open.is_some() => {
                self.shown_link = None;
                self.note = None;
            }
            (_, None) => {}
        }
        effects
    }

    fn arrive(&mut self, opening: Opening) -> Option<FriendEffect> {
        let Opening::Seated(opened, addressee) = opening else {
            self.problem = words::problem(opening);
            return None;
        };
        self.wanted_seat = addressee;
        match opened {
            Opened::Invitation if self.overview.open.as_ref()?.awaits_guest() => {
                self.say(say("join.own-link"))
            }
            Opened::Own => self.say(say("join.own-move")),
            Opened::Old => self.say(say("join.old-move")),
            Opened::Invitation | Opened::News => {}
        }
        Some(FriendEffect::ShowBoard)
    }
}

impl Reducer for Friends {
    type Intent = FriendIntent;
    type Effect = FriendEffect;

    fn reduce(&mut self, intent: FriendIntent) -> Vec<FriendEffect> {
        match intent {
            FriendIntent::Request(request) => {
                if matches!(request, HubRequest::Open(_) | HubRequest::Cancel) {
                    self.problem = None;
                }
                return vec![FriendEffect::Serve(request)];
            }
            FriendIntent::ShowLink => return Vec::from_iter(self.show_link()),
            FriendIntent::HideLink => {
                self.shown_link = None;
                self.note = None;
            }
            FriendIntent::Copy(link) => return vec![FriendEffect::Copy(link)],
            FriendIntent::Share(link) => return vec![FriendEffect::Share(link)],
            FriendIntent::WantSeat(seat) => self.wanted_seat = Some(seat),
            FriendIntent::DismissFarewell => {
                self.ended = None;
                self.shown_link = None;
                self.note = None;
            }
            FriendIntent::Served(overview, opening) => {
                let mut effects = self.update(overview);
                effects.extend(opening.and_then(|opening| self.arrive(opening)));
                return effects;
            }
            FriendIntent::Drawn(link, code) => self.code = Some((link, code)),
            FriendIntent::MustSelect(link) => {
                return vec![FriendEffect::Draw(self.shown_link.insert(link).clone())];
            }
            FriendIntent::Copied(has_worked) => {
                self.say(say(if has_worked { "friend.copied" } else { "friend.not-copied" }))
            }
            FriendIntent::Overdue => self.is_overdue = true,
        }
        Vec::new()
    }
}
