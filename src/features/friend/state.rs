//! What one tab shows of its games with friends.

use std::rc::Rc;

use connection::QrCode;
use model::{
    id::Id,
    remote,
    remote::{Errand, NextStep, Opened, Role, SeatRequest},
};
use rules::Seat;

use super::{
    Farewell, FriendEffect, FriendIntent, FriendOverview, HubRequest, OpenGame, Opening, Passing, RelayState,
    words,
};
use crate::{
    reducer::Reducer,
    table::{ConnectionStatus, FriendsSummary},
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
    /// The page was reloaded with its own link in the address, and has not opened that yet.
    is_reloading: bool,
    /// What the page was last told.
    summary: FriendsSummary,
}

impl Friends {
    pub fn new(connection: RelayState, is_reloading: bool) -> Self {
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
            is_reloading,
            summary: FriendsSummary::default(),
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

    /// The link to offer beside the next step, if the friend may be without it.
    pub fn link_to_repeat(&self) -> Option<Rc<str>> {
        let open = self.overview.open.as_ref()?;
        let has_asked = matches!(open.status.request, Some(SeatRequest::Awaited(_)));
        let is_worth_it = match (&open.status.step, open.status.presence) {
            (NextStep::Send(_), _) | (_, remote::Presence::Left(_)) => false,
            (_, remote::Presence::Live) => self.is_overdue && open.status.is_move_seen == Some(false),
            // With no relay, the player has only to wait for a link, so one of theirs may have gone astray.
            (NextStep::Wait, _) if self.overview.connection == RelayState::NoRelay => {
                open.has_news || has_asked || open.awaits_guest()
            }
            _ => open.has_news,
        };
        is_worth_it.then(|| open.move_link.clone())
    }

    pub fn farewell(&self) -> Option<&Farewell> {
        self.overview.farewells.iter().find(|farewell| Some(farewell.id) == self.ended)
    }

    fn show_link(&mut self) -> Option<FriendEffect> {
        let link = self.overview.open.as_ref()?.link().clone();
        self.note = None;
        Some(FriendEffect::Draw(self.shown_link.insert(link).clone()))
    }

    fn summarize(&mut self) -> Option<FriendEffect> {
        let overview = &self.overview;
        let step = overview.open.as_ref().map(|open| open.status.step.word());
        let summary = FriendsSummary {
            step: if overview.welcome.is_some() { Some("join") } else { step },
            is_awaited: !overview.waiting.is_empty(),
        };
        let is_news = std::mem::replace(&mut self.summary, summary) != summary;
        is_news.then_some(FriendEffect::Summarize(summary))
    }

    /// A link has left the page. It counts as sent only if the game has not moved on meanwhile.
    fn pass(&mut self, link: &Rc<str>, passing: Passing) -> Option<FriendEffect> {
        self.say(say(match passing {
            Passing::Shared => "friend.sent",
            Passing::Copied => "friend.copied",
            Passing::Selected => "friend.not-copied",
        }));
        let open = self.overview.open.as_ref()?;
        if link != open.link() && *link != open.move_link {
            return None;
        }
        if passing != Passing::Selected && matches!(open.status.step, NextStep::Send(_)) {
            self.shown_link = None;
        }
        Some(FriendEffect::Serve(HubRequest::Sent))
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
                let step = &open.status.step;
                let has_sent = matches!(old.status.step, NextStep::Send(_));
                if has_come || old.revision != open.revision || !has_sent && old.status.step != *step {
                    self.shown_link = None;
                    self.note = None;
                } else if self.shown_link.as_ref() == Some(old.link())
                    && old.link() != open.link()
                    && matches!(step, NextStep::Send(_))
                {
                    // The inviter has given a name.
                    effects.extend(self.show_link());
                }
                if old.move_link != open.move_link {
                    self.is_overdue = false;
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
                if open.status.step == NextStep::Send(Errand::Invite) && !open.has_news {
                    effects.extend(self.show_link());
                }
            }
            (_, None) if before.open.is_some() => {
                self.shown_link = None;
                self.note = None;
            }
            (_, None) => {}
        }
        effects.extend(self.summarize());
        effects
    }

    fn arrive(&mut self, opening: Opening) -> Option<FriendEffect> {
        let is_reloading = std::mem::take(&mut self.is_reloading);
        let opened = match opening {
            Opening::Returned(_) if is_reloading => return Some(FriendEffect::ForgetLink),
            Opening::Returned(opened) => opened,
            Opening::Seated(opened, addressee) => {
                self.wanted_seat = addressee;
                opened
            }
            _ => {
                self.problem = words::problem(opening);
                return None;
            }
        };
        let awaits_guest = self.overview.open.as_ref().is_some_and(OpenGame::awaits_guest);
        match opened {
            Opened::Invitation | Opened::Own if awaits_guest => self.say(say("join.own-link")),
            Opened::Own => self.say(say("join.own-move")),
            Opened::Old => self.say(say("join.old-move")),
            Opened::Partial => self.say(say("friend.refusal.partial")),
            Opened::News | Opened::Troubled => {
                self.shown_link = None;
                self.note = None;
            }
            Opened::Invitation | Opened::Bookmark => {}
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
            FriendIntent::Passed(link, passing) => return Vec::from_iter(self.pass(&link, passing)),
            FriendIntent::Overdue => self.is_overdue = true,
        }
        Vec::new()
    }
}
