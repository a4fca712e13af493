//! All of a tab's games with friends, over one connection. It is pure: events in, orders for the worker out.

use std::collections::BTreeMap;

use connection::{Order, Outage, Parcel, Report, Route};
use model::{
    changes::{
        ChangeError,
        friend::{Exchange, Exchanged},
    },
    id::Id,
    remote::{Attention, Input, NextStep, Outgoing, Peer, RemoteGame, Seed},
    save::{Change, Transaction},
};

/// After this many of the worker's ticks, whoever is there has had time to answer.
const SETTLED: u32 = 2;

/// The state of the connection to the relay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RelayState {
    NoRelay,
    Connecting,
    Online,
    Lost(Outage),
}

/// A game that the tab listens to.
pub struct Followed {
    pub peer: Peer,
    /// As it stood at its last step.
    pub remote: RemoteGame,
    topic: String,
}

impl Followed {
    pub fn new(remote: RemoteGame, seed: Seed) -> Self {
        let peer = Peer::new(remote.invitation(), seed);
        Self { topic: peer.cipher().topic(), peer, remote }
    }

    fn orders(&self, messages: Vec<Outgoing>) -> impl Iterator<Item = Order> {
        let parcel = |Outgoing { slot, sealed }| Parcel { topic: self.topic.clone(), slot, payload: sealed };
        messages.into_iter().map(parcel).map(Order::Send)
    }
}

pub struct Hub {
    pub connection: RelayState,
    pub games: BTreeMap<Id, Followed>,
    /// The game of a link that this browser has not joined yet. Nothing of it is stored.
    pub visit: Option<Followed>,
    pub is_visible: bool,
    pub orders: Vec<Order>,
    new_seed: fn() -> Option<Seed>,
    route: Route,
    ticks: u32,
    /// The topics that the relay has refused on this connection.
    refused: Vec<String>,
}

impl Hub {
    pub fn new(relay: Option<Route>, new_seed: fn() -> Option<Seed>) -> Self {
        Self {
            connection: if relay.is_some() { RelayState::Connecting } else { RelayState::NoRelay },
            games: BTreeMap::new(),
            visit: None,
            is_visible: true,
            orders: Vec::new(),
            new_seed,
            route: relay.unwrap_or_default(),
            ticks: 0,
            refused: Vec::new(),
        }
    }

    pub fn seed(&self) -> Result<Seed, ChangeError> {
        (self.new_seed)().ok_or(ChangeError::NotNow)
    }

    /// The connection as one game has it.
    pub fn connection_of(&self, id: Id) -> RelayState {
        let is_refused = self.games.get(&id).is_some_and(|game| self.refused.contains(&game.topic));
        match self.connection {
            RelayState::Online if is_refused => RelayState::Lost(Outage::Refused),
            connection => connection,
        }
    }

    /// Whether it is too soon to say that anyone is away.
    pub fn is_listening(&self) -> bool {
        self.connection != RelayState::NoRelay && self.ticks < SETTLED
    }

    /// Takes up any change to the stored games: a move, a new game, a name, an ending.
    pub fn look(&mut self, tx: &mut Transaction) {
        let data = tx.data().clone();
        let ids = data.friend_games();
        self.games.retain(|id, _| ids.contains(id));
        for id in ids {
            let is_new = !self.games.contains_key(&id) && self.follow(tx, id);
            let has_news = |game: &Followed| game.remote.has_left() != data.is_ended(id);
            if is_new || id == data.game.id || self.games.get(&id).is_some_and(has_news) {
                self.step(tx, id, Input::Look);
            }
        }
        self.reroute(tx);
    }

    pub fn hear(&mut self, tx: &mut Transaction, report: Report) {
        match report {
            Report::Ready => self.orders.push(Order::Connect(self.route.clone())),
            Report::Online => {
                self.connection = RelayState::Online;
                self.ticks = 0;
                self.refused.clear();
                self.tell(tx, None, &Input::Online);
            }
            Report::Refused(topic) => {
                self.tell(tx, Some(&topic), &Input::Offline);
                self.refused.push(topic);
            }
            Report::Lost(outage) if self.connection != RelayState::NoRelay => {
                let was = std::mem::replace(&mut self.connection, RelayState::Lost(outage));
                if was == RelayState::Online {
                    self.tell(tx, None, &Input::Offline);
                }
            }
            Report::Heard(Parcel { topic, slot, payload }) => {
                self.tell(tx, Some(&topic), &Input::Heard { sealed: payload, is_kept: slot.is_some() });
            }
            Report::Parted(topic) => self.tell(tx, Some(&topic), &Input::Parted),
            Report::Tick => {
                self.ticks = self.ticks.saturating_add(1);
                // Games that are set aside are stepped once for each connection, to renew what the relay keeps.
                if self.ticks == SETTLED {
                    self.tell(tx, None, &Input::Look);
                }
            }
            Report::Lost(_) | Report::Drawn(..) => {}
        }
    }

    pub fn step(&mut self, tx: &mut Transaction, id: Id, input: Input) {
        let Some(game) = self.games.get_mut(&id) else { return };
        let can_send = matches!(self.connection, RelayState::Online | RelayState::NoRelay);
        let exchange = Exchange { id, peer: &mut game.peer, input, is_visible: self.is_visible, can_send };
        let Ok(Exchanged { remote, messages }) = exchange.apply(tx) else { return };
        game.remote = remote;
        self.orders.extend(game.orders(messages));
    }

    /// Gives an input to the game with this topic, or to all.
    fn tell(&mut self, tx: &mut Transaction, topic: Option<&str>, input: &Input) {
        let is_meant = |game: &Followed| {
            topic.map_or(self.route.topics.contains(&game.topic), |topic| topic == game.topic)
        };
        let ids = Vec::from_iter(self.games.iter().filter(|(_, game)| is_meant(game)).map(|(&id, _)| id));
        if let Some(visit) = self.visit.as_mut().filter(|visit| is_meant(visit)) {
            let messages =
                visit.peer.step(&mut visit.remote, input.clone(), Attention::Hidden, tx.platform.now());
            self.orders.extend(visit.orders(messages));
        }
        for id in ids {
            self.step(tx, id, input.clone());
        }
    }

    /// Starts to follow a game if it has its invitation. Returns whether it did.
    fn follow(&mut self, tx: &Transaction, id: Id) -> bool {
        let Some(game) = tx.data().find_game(id) else { return false };
        let Some(remote) = game.mode.remote() else { return false };
        let Ok(seed) = self.seed() else { return false };
        self.games.insert(id, Followed::new(remote.clone(), seed));
        true
    }

    fn reroute(&mut self, tx: &mut Transaction) {
        let followed = self.games.values().filter(|game| !game.remote.has_left());
        let mut games = Vec::from_iter(self.visit.iter().chain(followed));
        let present = self.games.get(&tx.data().game.id).map(|game| game.topic.clone());
        let has_same_games = games.len() == self.route.topics.len()
            && games.iter().all(|game| self.route.topics.contains(&game.topic));
        if self.connection != RelayState::NoRelay && (!has_same_games || present != self.route.present) {
            // A broker may allow only a few subscriptions. First come a link that is being opened and the game on
            // the board, and then the games in which the friend is to act.
            games.sort_by_cached_key(|game| {
                let is_on_screen = Some(&game.topic) == present.as_ref()
                    || self.visit.as_ref().is_some_and(|visit| visit.topic == game.topic);
                (!is_on_screen, NextStep::of(&game.remote, false) != NextStep::Wait)
            });
            let topics = Vec::from_iter(games.into_iter().map(|game| game.topic.clone()));
            self.connection = RelayState::Connecting;
            self.ticks = 0;
            self.tell(tx, None, &Input::Offline);
            self.route.topics = topics;
            self.route.present = present;
            self.orders.push(Order::Connect(self.route.clone()));
        }
    }
}
