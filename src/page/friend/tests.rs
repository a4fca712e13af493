//! Two pages and their matches, with messages carried by hand.

use bee_and_sunflower::{
    game::Change,
    remote::{self, Input, Invitation, Reaction, Remote},
    tournament::Opponent,
};

use super::{
    FriendActionsView, Match, MatchEffect, MatchIntent, Welcome, motion_of, presence_line, reaction,
    tab_title,
};
use crate::page::{
    Intent, Presence, Reducer, Snapshot,
    tests::tab::{Tab, english},
    view::ActionBarView,
};

struct Side {
    tab: Tab,
    remote: Remote,
    state: Match,
    outbox: Vec<Vec<u8>>,
}

impl Side {
    fn host() -> Self {
        let mut tab = Tab::open("");
        let mut plan = tab.page.game().plan();
        (plan.opponent, plan.names.0[0]) = (Opponent::Friend, Some("Ann".into()));
        tab.change(Change::Start(plan));
        remote::invite(&mut tab.session, 7);
        Self::connected(tab)
    }

    fn guest(&self, name: &str) -> Self {
        let mut tab = Tab::open("");
        // Each tab counts out the same ids, so each length of name skips a different number.
        name.chars().for_each(|_| tab.change(Change::Start(tab.page.game().plan())));
        remote::join(&mut tab.session, self.invitation(), Some(name.into())).unwrap();
        Self::connected(tab)
    }

    fn connected(tab: Tab) -> Self {
        let remote = Remote::new(Invitation::of(tab.session.game()).unwrap());
        let state = Match::new(remote.status(tab.session.game()).unwrap());
        let mut side = Self { tab, remote, state, outbox: Vec::new() };
        side.tell(Input::Online);
        side
    }

    fn invitation(&self) -> Invitation {
        Invitation::of(self.tab.session.game()).unwrap()
    }

    fn tell(&mut self, input: Input) {
        self.send(MatchIntent::Tell(input));
    }

    fn send(&mut self, intent: MatchIntent) {
        for effect in self.state.reduce(intent) {
            match effect {
                MatchEffect::Tell(input) => {
                    self.outbox
                        .extend(self.remote.step(&mut self.tab.session, input, 1).map(|sent| sent.bytes));
                    self.tab.send(Intent::Synced(Snapshot::of(&self.tab.session)));
                    self.send(MatchIntent::Status(self.remote.status(self.tab.session.game()).unwrap()));
                }
                MatchEffect::Report(presence) => self.tab.send(Intent::Presence(presence)),
                MatchEffect::Copy | MatchEffect::Share => panic!("nothing here has a clipboard"),
            }
        }
    }

    fn view(&self) -> FriendActionsView {
        FriendActionsView::of(&self.state, self.tab.page.game(), ActionBarView::of(&self.tab.page))
    }

    /// The buttons that have something to do, and what each does.
    fn buttons(&self) -> Vec<(String, Intent)> {
        let bar = self.view().bar;
        let controls = [bar.way_back, bar.way_on, bar.offer].into_iter().chain(bar.controls).flatten();
        controls.filter_map(|control| Some((english(&[control.label]), control.intent?))).collect()
    }

    fn labels(&self) -> Vec<String> {
        self.buttons().into_iter().map(|(label, _)| label).collect()
    }

    fn press(&mut self, label: &str) {
        let (_, intent) = self.buttons().into_iter().find(|(each, _)| each == label).expect(label);
        match motion_of(&intent, self.state.status.role) {
            Some(motion) => self.tell(Input::Support(motion)),
            None => self.tab.send(intent),
        }
        self.tell(Input::Look);
    }

    fn message(&self) -> String {
        english(&self.view().bar.message)
    }

    fn strip(&self) -> (Presence, String) {
        (self.tab.page.presence, english(&[presence_line(&self.state.status, self.tab.page.game())]))
    }

    fn title(&self) -> String {
        english(&[tab_title(&self.state.status, self.tab.page.game())])
    }
}

fn relay(sides: &mut [&mut Side]) {
    while let Some(message) =
        sides.iter_mut().find_map(|side| side.outbox.drain(..side.outbox.len().min(1)).next())
    {
        sides.iter_mut().for_each(|side| side.tell(Input::Heard(message.clone())));
    }
}

fn pair() -> (Side, Side) {
    let mut ann = Side::host();
    let mut bo = ann.guest("Bo");
    relay(&mut [&mut ann, &mut bo]);
    (ann, bo)
}

/// Both click each square, and the one whose turn it is plays it.
fn play(ann: &mut Side, bo: &mut Side, squares: &str) {
    for square in squares.split(' ') {
        for side in [&mut *ann, &mut *bo] {
            side.tab.play(square);
            side.tell(Input::Look);
        }
        relay(&mut [ann, bo]);
    }
}

#[test]
fn the_invitation_shows_until_the_friend_comes_and_again_when_asked_for() {
    let mut ann = Side::host();
    assert!(ann.state.is_inviting && ann.labels().is_empty());
    ann.send(MatchIntent::Copied(true));
    assert_eq!(ann.message(), "Copied! Now paste it in a message.");

    let mut bo = ann.guest("Bo");
    assert_eq!(
        (bo.state.is_inviting, bo.strip().1),
        (false, "Waiting for your friend to open the game".into())
    );
    relay(&mut [&mut ann, &mut bo]);
    assert_eq!((ann.state.is_inviting, ann.strip()), (false, (Presence::Live, "Bo is here".into())));

    ann.send(MatchIntent::ShowInvitation(true));
    play(&mut ann, &mut bo, "5");
    assert!(ann.state.is_inviting && ann.message().starts_with("Send a friend the link"));
}

#[test]
fn nobody_resigns_to_an_empty_seat_or_takes_back_a_move_they_have_not_made() {
    let mut ann = Side::host();
    ann.send(MatchIntent::ShowInvitation(false));
    assert_eq!(ann.labels(), [""; 0]);
    let (mut ann, mut bo) = pair();
    play(&mut ann, &mut bo, "5");
    assert_eq!((ann.labels(), bo.labels()), (vec!["Undo".into(), "Resign".into()], vec!["Resign".into()]));
}

#[test]
fn undo_asks_and_each_answer_is_shown() {
    let (mut ann, mut bo) = pair();
    for (is_granted, verdict, plies) in [(true, "The move was taken back.", 0), (false, "Bo said no.", 1)] {
        play(&mut ann, &mut bo, "5");
        ann.press("Undo");
        relay(&mut [&mut ann, &mut bo]);
        assert_eq!(
            (ann.message(), ann.labels()),
            ("Waiting for Bo to say yes or no…".into(), vec!["Resign".into()])
        );
        assert_eq!(bo.message(), "May Ann take back a move?");

        bo.tell(if is_granted { bo.view().yes } else { bo.view().no }.unwrap().input);
        relay(&mut [&mut ann, &mut bo]);
        assert_eq!((ann.message(), ann.tab.plies(), bo.tab.plies()), (verdict.into(), plies, plies));
    }
}

#[test]
fn a_tiebreak_that_was_declined_is_offered_to_neither() {
    let (mut ann, mut bo) = pair();
    for _ in 0..2 {
        play(&mut ann, &mut bo, "1 2 3 5 4 6 8 7 9");
        ann.press("Next round");
        relay(&mut [&mut ann, &mut bo]);
    }
    ann.press("Play Vanishing");
    relay(&mut [&mut ann, &mut bo]);
    bo.tell(bo.view().no.unwrap().input);
    relay(&mut [&mut ann, &mut bo]);
    assert_eq!([ann.message(), bo.message()], ["Bo said no.", ""]);
    assert!(ann.view().bar.offer.is_none() && bo.view().bar.offer.is_none());
}

#[test]
fn the_friends_question_waits_behind_the_players_own() {
    let (mut ann, mut bo) = pair();
    play(&mut ann, &mut bo, "5");
    bo.press("Resign");
    ann.press("Undo");
    relay(&mut [&mut ann, &mut bo]);
    assert!(bo.message() == "Give this round to Ann?" && bo.view().yes.is_none());
    bo.press("Keep playing");
    assert!(bo.view().yes.is_some());
}

#[test]
fn a_watcher_can_only_look() {
    let (mut ann, mut bo) = pair();
    let mut cyd = ann.guest("Cyd");
    play(&mut ann, &mut bo, "1 4 2 5");
    ann.tab.play("3");
    ann.tell(Input::Look);
    relay(&mut [&mut ann, &mut bo, &mut cyd]);
    assert_eq!(cyd.labels(), ["Review", "End game"]);
    assert!(cyd.strip().1.starts_with("You are watching") && !cyd.state.can_react() && bo.state.can_react());
}

#[test]
fn network_code_that_fails_to_load_is_being_offline() {
    let (mut ann, _) = pair();
    ann.send(MatchIntent::Broke);
    assert_eq!((ann.state.is_broken, ann.strip().0), (true, Presence::Offline));
}

#[test]
fn the_title_follows_the_match() {
    let (mut ann, mut bo) = pair();
    assert_eq!(bo.title(), "Ann’s turn · Bee & Sunflower");
    play(&mut ann, &mut bo, "1");
    assert_eq!(bo.title(), "🔔 Your turn! · Bee & Sunflower");
    play(&mut ann, &mut bo, "4 2 5 3");
    assert_eq!(bo.title(), "Ann wins the round! · Bee & Sunflower");
}

#[test]
fn a_link_is_welcomed_by_what_the_table_holds() {
    let (waiting, (playing, _), stranger) = (Side::host(), pair(), Tab::open(""));
    let fragment = format!("#friend={}", waiting.invitation());
    let welcome = |tab: &Tab, fragment: &str, has_relay| Welcome::of(fragment, tab.session.game(), has_relay);
    assert_eq!(welcome(&stranger, &fragment, true), Welcome::Ask(waiting.invitation()));
    assert_eq!(welcome(&stranger, &fragment, false), Welcome::NoRelay);
    assert_eq!(welcome(&stranger, &fragment[..40], true), Welcome::CutShort);
    assert_eq!(welcome(&waiting.tab, &fragment, true), Welcome::OwnLink);
    assert_eq!(welcome(&playing.tab, &fragment, true), Welcome::CarryOn);
}

#[test]
fn each_reaction_has_words() {
    assert_eq!(english(&Reaction::ALL.map(reaction)), "Hello! Well played! Wow! Oops! Good game!");
}
