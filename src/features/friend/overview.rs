//! What the [`Hub`] knows, as plain values to draw from.

use std::rc::Rc;

use model::{
    data::AppData,
    games::{Controller, Game, Mode, Revision},
    id::Id,
    people::{DisplayName, Name},
    record::Record,
    remote,
    remote::{Errand, Link, NextStep, Presence, RemoteGame, Role, Status},
    tournament::Phase,
};
use rules::{BySeat, Rules, Seat};

use super::{Hub, Joining, RelayState};
use crate::{
    table::view::{Headline, friend_step},
    words::Message,
};

/// Equal for as long as nothing that the hub looks at has changed.
#[derive(Clone)]
pub struct DataVersion {
    /// Left out where there is no friend, so that a plain game's moves cost nothing here.
    game: Option<Rc<Game>>,
    record: Rc<Record>,
    friend_games: usize,
}

impl DataVersion {
    pub fn of(data: &AppData) -> Self {
        let friend_games = data.friend_games().len();
        let has_friend = friend_games > 0 || matches!(data.game.mode, Mode::Friend(_));
        Self { game: has_friend.then(|| data.game.clone()), record: data.record.clone(), friend_games }
    }
}

impl PartialEq for DataVersion {
    fn eq(&self, other: &Self) -> bool {
        self.game.as_ref().map(Rc::as_ptr) == other.game.as_ref().map(Rc::as_ptr)
            && Rc::ptr_eq(&self.record, &other.record)
            && self.friend_games == other.friend_games
    }
}

#[derive(Clone, PartialEq)]
pub struct FriendOverview {
    pub connection: RelayState,
    /// The game on the board, if it waits for its invitation.
    pub planned: Option<Revision>,
    /// The friend's game on the board.
    pub open: Option<OpenGame>,
    /// The link that waits for a name.
    pub welcome: Option<Welcome>,
    /// The friends who wait for this player in games that are set aside.
    pub waiting: Vec<DisplayName>,
    /// With no relay, only a link tells a friend that a game has ended.
    pub farewells: Vec<Farewell>,
}

#[derive(Clone, PartialEq)]
pub struct OpenGame {
    pub id: Id,
    pub revision: Revision,
    pub status: Status,
    /// What the next step is, in words.
    pub instruction: Option<Message>,
    /// What has gone wrong since the player last acted.
    pub mishap: Option<Message>,
    pub names: BySeat<DisplayName>,
    /// The header's title after a round, unless the friend has already moved in the next.
    pub result: Option<Message>,
    pub is_inviter: bool,
    is_to_move: bool,
    pub awaits_player: bool,
    /// The friend is not known to have all that this player has done.
    pub has_news: bool,
    /// The link to give to a newcomer. With no relay it is the move link, as an invitation holds only the rules.
    pub invitation: Rc<str>,
    pub move_link: Rc<str>,
    /// The fragment for this page's address.
    pub bookmark: Rc<str>,
}

#[derive(Clone, PartialEq)]
pub struct Welcome {
    pub rules: Rules,
    pub seat: Seat,
    pub inviter: Option<DisplayName>,
    pub draft: Joining,
    /// The names of the people of this device.
    pub suggestions: Vec<DisplayName>,
}

#[derive(Clone, PartialEq)]
pub struct Farewell {
    pub id: Id,
    pub friend: DisplayName,
    pub link: String,
}

impl FriendOverview {
    /// `address` is the page's own, which each link repeats.
    pub fn of(hub: &Hub, data: &AppData, address: &str) -> Self {
        let open = hub.games.get(&data.game.id).map(|game| {
            let remote = &game.remote;
            let mut status = game.peer.status(&game.remote);
            if hub.is_listening() {
                status.vacant.clear();
            }
            let awaits_player = remote::awaits_player(remote);
            let is_next_to_move =
                awaits_player && remote::is_behind(remote) && !data.game.tournament.is_won();
            let names = data.names();
            let has_relay = hub.connection != RelayState::NoRelay;
            // While the friend is there, the header says all that is needed.
            let instruction = match status.presence {
                Presence::Live => None,
                _ => friend_step::sentence(remote, &status.step, &names, has_relay),
            };
            let move_link = Rc::<str>::from(Link::carrying(address, remote).unwrap_or_default());
            let (invitation, bookmark) = if has_relay {
                (Link::inviting(address, remote.invitation()).into(), Link::inviting("", remote.invitation()))
            } else {
                (move_link.clone(), Link::bookmark(remote).unwrap_or_default())
            };
            OpenGame {
                id: data.game.id,
                revision: data.game.revision,
                status,
                instruction,
                mishap: friend_step::mishap(remote, &names),
                names,
                result: (!matches!(data.game.tournament.phase(), Phase::Playing(_)) && !is_next_to_move)
                    .then(|| Headline::of(data).title),
                is_inviter: remote.role() == Role::Player(remote.invitation().seat().other()),
                is_to_move: data.game.mover() == Some(Controller::Here),
                awaits_player,
                has_news: remote::has_news_for_friend(remote),
                invitation,
                move_link,
                bookmark: bookmark.into(),
            }
        });
        let welcome = hub.visit.as_ref().map(|visit| {
            let rules = visit.remote.invitation().rules();
            let seat = visit.remote.invitation().seat();
            let names = data.people().into_iter().map(|person| data.record.people().name(person));
            let suggestions = names.filter(|name| matches!(name, DisplayName::Name(_))).collect();
            Welcome {
                rules,
                seat,
                inviter: name(&visit.remote, seat.other()),
                draft: Joining::of(data),
                suggestions,
            }
        });
        let friend = |remote: &RemoteGame| name(remote, remote.seat()?.other());
        let aside = hub.games.iter().filter(|(id, _)| **id != data.game.id && !data.is_ended(**id));
        let waiting = aside
            .filter(|(_, game)| remote::awaits_player(&game.remote))
            .filter_map(|(_, game)| friend(&game.remote));
        let ended = hub
            .games
            .iter()
            .filter(|(_, game)| hub.connection == RelayState::NoRelay && game.remote.has_left());
        let untold = ended.filter(|(_, game)| game.remote.deserter().is_none());
        let farewells = untold.filter_map(|(&id, game)| {
            Some(Farewell { id, friend: friend(&game.remote)?, link: Link::carrying(address, &game.remote)? })
        });
        let planned = match &data.game.mode {
            Mode::Friend(friend) => friend.remote().is_none().then_some(data.game.revision),
            Mode::Together(_) | Mode::Computer { .. } | Mode::Event(_) => None,
        };
        Self {
            connection: hub.connection_of(data.game.id),
            planned,
            open,
            welcome,
            waiting: waiting.collect(),
            farewells: farewells.collect(),
        }
    }
}

impl OpenGame {
    /// The link to show: the one that the next step sends, or else the one for a newcomer.
    pub fn link(&self) -> &Rc<str> {
        match &self.status.step {
            NextStep::Send(errand) if *errand != Errand::Invite => &self.move_link,
            _ => &self.invitation,
        }
    }

    /// Whether the invitation could carry the first move too.
    pub fn may_move_first(&self) -> bool {
        self.status.step == NextStep::Send(Errand::Invite) && self.is_to_move
    }

    /// Whether this screen has made a link that nobody is known to have taken up.
    pub fn awaits_guest(&self) -> bool {
        self.is_inviter && self.status.presence == Presence::Waiting
    }
}

fn name(remote: &RemoteGame, seat: Seat) -> Option<DisplayName> {
    Some(Name::new(&remote.profile(seat)?.name).ok()?.display())
}
