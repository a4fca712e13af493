//! A whole browser: its storage, its other games and its record.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use model::{
    changes::{
        Action, Setup,
        friend::{Edit, Exchange, Invite, Join},
        upkeep,
    },
    games::Controller,
    id::Id,
    people::DisplayName,
    platform::Platform,
    remote::{Input, Link, Peer, RemoteGame, seats},
    save::Session,
};
use rules::Seat;

use crate::support::{now, seed};

/// Clones share the storage.
#[derive(Clone, Default)]
pub struct FriendBrowser(pub Rc<RefCell<BTreeMap<String, String>>>);

impl Platform for FriendBrowser {
    fn now(&self) -> u64 {
        now()
    }

    fn random(&self) -> u64 {
        thread_local!(static RANDOM: RefCell<fastrand::Rng> = const { RefCell::new(fastrand::Rng::with_seed(1)) });
        RANDOM.with_borrow_mut(|random| random.u64(..))
    }

    fn compose(&self, text: &str) -> String {
        text.into()
    }

    fn fold(&self, text: &str) -> String {
        text.to_lowercase()
    }
}

/// Each call is a visit of its own, which starts from what is stored.
impl FriendBrowser {
    pub fn open(&self) -> Session {
        let mut session = Session::load(Box::new(self.clone()), Some(Box::new(self.0.clone())));
        upkeep(&mut session);
        session
    }

    pub fn act(&self, action: Action) {
        self.open().apply(action).unwrap();
    }

    pub fn start(&self, name: &str, opponent: Controller) -> Id {
        let mut setup = Setup { opponent, side: Seat::Bee, ..Setup::of(self.open().data()) };
        setup.names[Seat::Bee] = Some(name.into());
        self.act(Action::Start(setup));
        self.game()
    }

    pub fn invite(&self, name: &str) -> Id {
        self.start(name, Controller::Friend);
        self.open().apply(Invite(seed(name))).unwrap();
        self.game()
    }

    /// Under a name, or with none to watch.
    pub fn join(&self, name: Option<&str>, link: &str) -> Id {
        let link = Link::read(link).unwrap();
        let mut remote = seats::watch(link.invitation.clone(), seed(&format!("guest {name:?}")));
        link.open(&mut remote).unwrap();
        self.open().apply(Join { remote, name: name.map(String::from) }).unwrap();
        self.game()
    }

    pub fn game(&self) -> Id {
        self.open().data().game.id
    }

    /// Steps the protocol, as the page does after any change.
    pub fn look(&self, id: Id) -> RemoteGame {
        let mut session = self.open();
        let invitation =
            session.apply(Edit(id, |remote: &mut RemoteGame| remote.invitation().clone())).unwrap();
        let peer = &mut Peer::new(&invitation, seed(&self.random().to_string()));
        session
            .apply(Exchange { id, peer, input: Input::Look, is_visible: true, can_send: true })
            .unwrap()
            .remote
    }

    pub fn link(&self, id: Id) -> String {
        Link::carrying("", &self.look(id)).unwrap()
    }

    pub fn receive(&self, id: Id, link: &str) {
        let open = |remote: &mut RemoteGame| Link::read(link).unwrap().open(remote);
        self.open().apply(Edit(id, open)).unwrap().unwrap();
        self.look(id);
    }

    pub fn play(&self, square: u8) {
        self.act(Action::Play(square.try_into().unwrap()));
    }

    /// Resigns rounds of the game on the board until the other seat is champion.
    pub fn give_up(&self, seat: Seat) {
        while !self.open().data().game.tournament.is_won() {
            let mut session = self.open();
            _ = session.apply(Action::NextRound(session.data().game.revision));
            session.apply(Action::Resign(seat)).unwrap();
        }
    }

    pub fn moves(&self) -> Vec<u8> {
        self.open().data().game.tournament.round().moves().iter().map(|&square| square.into()).collect()
    }

    /// The name and the tournament wins in each seat.
    pub fn panels(&self) -> [(String, u32); 2] {
        let data = self.open().data().clone();
        Seat::ALL.map(|seat| match data.name(seat) {
            DisplayName::Name(name) => (name.to_string(), data.wins(seat)),
            other => (format!("{other:?}"), data.wins(seat)),
        })
    }
}
