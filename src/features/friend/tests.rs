//! A tab's hub and reducer on a real session, with the worker's part played by hand.

use connection::{Order, Outage, Parcel, Report, Route};
use model::{
    changes::Action,
    id::Id,
    remote::{Attention, Cipher, Input, Link, Peer, PeerInfo, RemoteGame, seats},
};
use rules::{Rules, Seat};

use super::{
    FriendActionsView, FriendEffect, FriendIntent, FriendOverview, Friends, Hub, HubRequest, OpenGame,
    Passing, Serve, words,
};
use crate::{
    reducer::Reducer,
    table::{
        ConnectionStatus, Cue, Effect, FriendsSummary, Intent, Snapshot, subscriptions, view::ActionBarView,
    },
    tests::tab::{Tab, english},
};

struct FriendTab {
    tab: Tab,
    hub: Hub,
    state: Friends,
}

impl FriendTab {
    fn open(query: &str, has_relay: bool) -> Self {
        let hub =
            Hub::new(has_relay.then(Route::default), || Some(std::array::from_fn(|_| fastrand::u8(..))));
        Self { tab: Tab::open(query), state: Friends::new(hub.connection, false), hub }
    }

    fn ask(&mut self, request: HubRequest) -> Vec<FriendEffect> {
        let opening = self.tab.session.borrow_mut().apply(Serve(&mut self.hub, request)).unwrap();
        let snapshot = Snapshot::of(&self.tab.session.borrow());
        self.tab.send(Intent::Synced(snapshot));
        let overview = FriendOverview::of(&self.hub, self.tab.session.borrow().data(), "");
        self.state.reduce(FriendIntent::Served(overview.into(), opening))
    }

    fn follow(&mut self, game: &RemoteGame) {
        self.ask(HubRequest::Open(Link::carrying("", game).unwrap().into()));
    }

    fn join(&mut self, game: &RemoteGame) {
        self.follow(game);
        self.ask(HubRequest::Join("Bo".into()));
    }

    fn line(&self, has_network: bool) -> String {
        let overview = &self.state.overview;
        english(&[words::presence(overview.open.as_ref().unwrap(), overview.connection, has_network)])
    }

    fn open_game(&self) -> &OpenGame {
        self.state.overview.open.as_ref().unwrap()
    }

    /// The bar's sentences, and the label of the button that sends.
    fn bar(&self) -> [String; 2] {
        let view =
            FriendActionsView::of(&self.state, self.open_game(), ActionBarView::of(&self.tab.table), false);
        [english(&view.bar.message), english(view.send.map(|send| send.label).as_slice())]
    }

    fn title(&self) -> String {
        english(words::tab_title(&self.state.overview, false).as_slice())
    }

    fn route(&self) -> &Route {
        self.hub
            .orders
            .iter()
            .rev()
            .find_map(|order| if let Order::Connect(route) = order { Some(route) } else { None })
            .unwrap()
    }
}

fn inviter(name: &str) -> RemoteGame {
    let profile = PeerInfo { person: Id::of_text(name), name: name.into() };
    seats::invite(Rules::Classic, 3, Seat::Bee, profile, [name.as_bytes()[0]; 32])
}

/// The inviter's first move, as the relay delivers it.
fn first_move(game: &mut RemoteGame) -> HubRequest {
    game.play(5.try_into().unwrap()).unwrap();
    let mut peer = Peer::new(game.invitation(), [1; 32]);
    let message = peer.step(game, Input::Online, Attention::Aside, 0).pop().unwrap();
    HubRequest::Hear(Report::Heard(Parcel {
        topic: peer.cipher().topic(),
        slot: message.slot,
        payload: message.sealed,
    }))
}

#[test]
fn one_connection_follows_every_game_and_the_title_says_where_friends_wait() {
    let (mut side, mut inviters) = (FriendTab::open("", true), ["Ann", "Cy", "Di"].map(inviter));
    inviters.iter().for_each(|game| side.join(game));
    side.ask(HubRequest::Hear(Report::Online));
    assert_eq!((side.route().topics.len(), side.title()), (3, String::new()));
    side.ask(first_move(&mut inviters[0]));
    assert!(side.title().starts_with("🔔 Your turn with"), "{}", side.title());
    side.ask(first_move(&mut inviters[1]));
    assert_eq!(side.title(), "🔔 Your turn in 2 games · Bee & Sunflower");
}

#[test]
fn a_refusal_a_relay_that_is_down_and_no_network_each_have_their_words() {
    let mut side = FriendTab::open("", true);
    side.join(&inviter("Ann"));
    side.ask(HubRequest::Hear(Report::Lost(Outage::Refused)));
    assert_eq!(side.line(true), "The relay refused to connect");
    side.ask(HubRequest::Hear(Report::Lost(Outage::Unreachable)));
    assert_eq!([side.line(true), side.line(false)], ["The relay does not answer", "You are offline"]);
}

#[test]
fn a_game_that_is_ended_offline_says_farewell_once_the_relay_is_back_and_is_then_left_alone() {
    let mut side = FriendTab::open("", true);
    side.join(&inviter("Ann"));
    side.tab.send(Intent::Act(Action::EndGame(side.tab.table.game().id)));
    side.ask(HubRequest::Look);
    assert_eq!(side.route().topics.len(), 1);
    side.ask(HubRequest::Hear(Report::Online));
    assert!(side.hub.games.values().all(|game| game.remote.has_left()) && side.route().topics.is_empty());
}

#[test]
fn with_no_relay_a_friend_is_invited_and_nothing_connects() {
    let mut side = FriendTab::open("opponent=friend", false);
    assert!(side.ask(HubRequest::Invite).contains(&FriendEffect::Report(ConnectionStatus::None)));
    assert!(side.state.shown_link.is_some());
    assert_eq!(side.bar(), ["Each move is sent as a message. You may move first.", "Copy link"]);
    side.tab.send(Intent::Pick(5.try_into().unwrap()));
    side.ask(HubRequest::Look);
    assert!(side.state.shown_link.is_none() && side.hub.orders.is_empty());
    assert_eq!(side.bar(), ["Each move is sent as a message. Send this invitation.", "Send invitation"]);
}

#[test]
fn each_step_has_one_sentence_and_a_move_counts_as_sent_only_by_its_own_link() {
    let (mut side, mut ann) = (FriendTab::open("", false), inviter("Ann"));
    side.join(&ann);
    assert_eq!(side.bar(), ["Wait for a link from Ann, and open it.", ""]);
    let stale = side.open_game().move_link.clone();
    ann.play(5.try_into().unwrap()).unwrap();
    side.follow(&ann);
    assert_eq!(side.bar(), ["Make your move, and then send it.", ""]);
    side.tab.send(Intent::Pick(1.try_into().unwrap()));
    side.ask(HubRequest::Look);
    assert_eq!(side.bar(), ["Not sent yet. Send Ann the link.", "Send move"]);
    assert_eq!(side.state.reduce(FriendIntent::Passed(stale, Passing::Shared)), []);

    let passed = FriendIntent::Passed(side.open_game().link().clone(), Passing::Shared);
    assert_eq!(side.state.reduce(passed), [FriendEffect::Serve(HubRequest::Sent)]);
    side.ask(HubRequest::Sent);
    assert_eq!(side.bar(), ["Link sent. Wait for a link from Ann, and open it.", ""]);
    assert!(side.state.link_to_repeat().is_some());
}

#[test]
fn a_move_that_was_never_sent_gives_games_a_badge() {
    let (mut side, mut ann) = (FriendTab::open("", false), inviter("Ann"));
    ann.play(5.try_into().unwrap()).unwrap();
    side.join(&ann);
    side.tab.send(Intent::Pick(1.try_into().unwrap()));
    side.follow(&inviter("Cy"));
    let summary = FriendsSummary { step: Some("wait"), is_awaited: true };
    assert!(side.ask(HubRequest::Join("Bo".into())).contains(&FriendEffect::Summarize(summary)));
}

#[test]
fn an_invitation_that_was_ended_says_so() {
    let (mut side, mut ann) = (FriendTab::open("", true), inviter("Ann"));
    side.follow(&ann);
    side.ask(HubRequest::Hear(Report::Online));
    ann.present("Ann", true);
    side.ask(first_move(&mut ann));
    assert!(english(side.state.problem.as_slice()).starts_with("This invitation has been ended"));
    assert!(side.state.overview.welcome.is_none());
}

#[test]
fn the_board_is_subscribed_to_first_and_then_games_that_wait_for_the_friend() {
    let (mut side, mut inviters) = (FriendTab::open("", true), ["Ann", "Cy", "Di"].map(inviter));
    inviters[0].play(5.try_into().unwrap()).unwrap();
    inviters.iter().for_each(|game| side.join(game));
    side.tab.send(Intent::Act(Action::Resume(Cipher::new(inviters[1].invitation()).game_id())));
    side.ask(HubRequest::Look);
    let topics = [1, 2, 0].map(|index| Cipher::new(inviters[index].invitation()).topic());
    assert_eq!(side.route().topics, topics);

    side.ask(HubRequest::Hear(Report::Online));
    side.ask(HubRequest::Hear(Report::Refused(topics[2].clone())));
    assert_eq!(side.line(true), "Cy is away");
    side.ask(HubRequest::Hear(Report::Refused(topics[0].clone())));
    assert_eq!(side.line(true), "The relay refused to connect");
}

#[test]
fn a_finished_round_waits_for_a_player_whose_friend_is_away_and_a_hidden_tab_sounds_it() {
    let (mut side, mut ann) = (FriendTab::open("", false), inviter("Ann"));
    side.join(&ann);
    side.tab.send(Intent::ToggleSound);
    Link::read(&side.state.overview.open.as_ref().unwrap().move_link).unwrap().open(&mut ann).unwrap();
    ann.resign().unwrap();
    side.tab.send(Intent::Visible(false));
    side.tab.effects.clear();
    side.follow(&ann);
    assert!(side.tab.effects.contains(&Effect::Sound(Cue::Round)));
    side.tab.send(Intent::Visible(true));
    assert!(!subscriptions::is_clearing(&side.tab.table));
    side.tab.send(Intent::ConnectionStatus(ConnectionStatus::Live));
    assert!(subscriptions::is_clearing(&side.tab.table));
}
