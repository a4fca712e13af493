//! What the [`Hub`] knows, as plain values to draw from.

use std::rc::Rc;

use model::{
    data::AppData,
    games::{Game, Mode, Revision},
    id::Id,
    people::{DisplayName, Name},
    record::Record,
    remote,
    remote::{Link, Presence, RemoteGame, Role, Status},
    tournament::Phase,
};
use rules::{BySeat, Rules, Seat};

use super::{Hub, Joining, RelayState};
use crate::{table::view::Headline, words::Message};

/// Equal for as long as nothing that the hub looks at has changed.
#[derive(Clone)]
pub struct DataVersion(Rc<Game>, Rc<Record>, usize);

impl DataVersion {
    pub fn of(data: &AppData) -> Self {
        Self(data.game.clone(), data.record.clone(), data.friend_games().len())
    }
}

impl PartialEq for DataVersion {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) && Rc::ptr_eq(&self.1, &other.1) && self.2 == other.2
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
    pub status: Status,
    pub names: BySeat<DisplayName>,
    /// The header's title after a round, unless the friend has already moved in the next.
    pub result: Option<Message>,
    pub is_inviter: bool,
    pub awaits_player: bool,
    pub invitation: String,
    pub move_link: String,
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
            OpenGame {
                id: data.game.id,
                status,
                names: data.names(),
                result: (!matches!(data.game.tournament.phase(), Phase::Playing(_)) && !is_next_to_move)
                    .then(|| Headline::of(data).title),
                is_inviter: remote.role() == Role::Player(remote.invitation().seat().other()),
                awaits_player,
                invitation: Link::inviting(address, remote.invitation()),
                move_link: Link::carrying(address, remote).unwrap_or_default(),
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
            connection: hub.connection,
            planned,
            open,
            welcome,
            waiting: waiting.collect(),
            farewells: farewells.collect(),
        }
    }
}

impl OpenGame {
    /// Whether this screen has made a link that nobody is known to have taken up.
    pub fn awaits_guest(&self) -> bool {
        self.is_inviter && self.status.presence == Presence::Waiting
    }
}

fn name(remote: &RemoteGame, seat: Seat) -> Option<DisplayName> {
    Some(Name::new(&remote.profile(seat)?.name).ok()?.display())
}
