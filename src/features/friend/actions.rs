//! The action bar in a game with a friend: the table's bar, with questions, seats and links added.

use model::{
    changes::Action,
    remote::{Consent, Motion, Presence, Role, SeatRequest},
};

use super::{FriendIntent, Friends, HubRequest, OpenGame, words};
use crate::{
    table::{
        Intent,
        view::{ActionBarView, Control, Icon, Tone},
    },
    words::{Message, say},
};

const COPY: Icon = Icon("M9 9h11v11H9zM5 15H4V4h11v1");
const SHARE: Icon = Icon("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2");
const BOARD: Icon = Icon("M9 4v16m6-16v16M4 9h16M4 15h16");
const SEAT: Icon = Icon("M7 21v-6h10v6M7 15V4h10v11M7 9h10");

type FriendControl = Control<FriendIntent>;

#[derive(Clone, Default, PartialEq)]
pub struct FriendActionsView {
    pub bar: ActionBarView,
    /// The answers to a friend's question. They are at the two ends of the upper row, so that an unexpected
    /// question moves no control below and does not take the focus.
    pub no: Option<FriendControl>,
    pub yes: Option<FriendControl>,
    /// If there are any, they take the place of the bar's controls.
    pub controls: Vec<FriendControl>,
}

/// What the friend has to agree to, before this intent can be followed.
pub fn motion_of(intent: &Intent, role: Role) -> Option<Motion> {
    match (intent, role) {
        (Intent::Act(Action::Undo), Role::Player(seat)) => Some(Motion::TakeBack(seat)),
        (Intent::Act(Action::Tiebreak), Role::Player(_)) => Some(Motion::Tiebreak),
        _ => None,
    }
}

fn reply(label: Message, icon: Icon, request: HubRequest) -> FriendControl {
    Control::of(label, icon, Some(FriendIntent::Request(request)))
}

impl FriendActionsView {
    pub fn of(state: &Friends, open: &OpenGame, bar: ActionBarView, can_share: bool) -> Self {
        let plain = Self { bar: allowed(bar, open), ..Self::default() };
        let is_asking = plain.bar.controls.iter().flatten().any(|control| control.tone == Tone::Safe);
        let mut view = match &state.shown_link {
            Some(link) => {
                let button = |key, icon, intent| Control::of(say(key), icon, Some(intent));
                let controls = [
                    Some(button("friend.copy", COPY, FriendIntent::Copy(link.clone())).tone(Tone::Primary)),
                    can_share.then(|| button("friend.share", SHARE, FriendIntent::Share(link.clone()))),
                    Some(button("friend.show-board", BOARD, FriendIntent::HideLink)),
                ];
                Self { controls: controls.into_iter().flatten().collect(), ..Self::default() }
                    .saying(say("friend.send-link"))
            }
            None if is_asking => return plain,
            None => plain.with_seats(state, open).with_news(open),
        };
        if view.yes.is_none()
            && let Some((note, serial)) = state.note.clone()
        {
            view.bar.serial += serial;
            view.bar.message = vec![note];
        }
        view
    }

    /// Offers a watcher the seat of a player who is away.
    fn with_seats(self, state: &Friends, open: &OpenGame) -> Self {
        let status = &open.status;
        let wanted =
            state.wanted_seat.filter(|seat| status.vacant.contains(seat)).or(status.vacant.first().copied());
        let Some(seat) = wanted else { return self };
        if matches!(status.request, Some(SeatRequest::Awaited(_))) {
            return self;
        }
        let mut controls = vec![reply(say("friend.ask-for-seat"), SEAT, HubRequest::AskForSeat(seat))];
        if status.vacant.len() > 1 {
            let label = say("friend.other-seat").with("name", open.names[seat.other()].clone());
            controls.push(Control::of(label, Icon::SWAP, Some(FriendIntent::WantSeat(seat.other()))));
        }
        Self { controls, ..self.saying(say("friend.is-it-yours").with("name", open.names[seat].clone())) }
    }

    fn with_news(self, open: &OpenGame) -> Self {
        let status = &open.status;
        let asking = |view: Self, yes, answer: &dyn Fn(bool) -> HubRequest| Self {
            no: Some(reply(say("friend.no"), Icon::CLOSE, answer(false))),
            yes: Some(reply(say(yes), Icon::TICK, answer(true))),
            ..view
        };
        let said = |consent| words::consent(consent, open);
        match (status.request, status.refusal, status.consent) {
            (Some(request @ SeatRequest::Wanted(_)), ..) => {
                asking(self.saying(words::request(request, open)), "friend.allow", &HubRequest::AnswerForSeat)
            }
            (Some(request), ..) => self.saying(words::request(request, open)),
            (_, Some(refusal), _) if self.bar.way_on.is_none() => self.saying(words::refusal(refusal)),
            (.., Some(consent @ Consent::Wanted(motion))) => {
                asking(self.saying(said(consent)), "friend.yes", &|is_for| HubRequest::Vote(motion, is_for))
            }
            (.., Some(Consent::Granted(_))) if !self.bar.message.is_empty() => self,
            (.., Some(consent)) if self.bar.way_on.is_none() => self.saying(said(consent)),
            _ => self,
        }
    }

    /// Gives the upper row to a sentence. What stood there is still announced.
    fn saying(mut self, sentence: Message) -> Self {
        let bar = &mut self.bar;
        bar.narration.append(&mut bar.message);
        bar.message = vec![sentence];
        bar.way_back = None;
        bar.way_on = None;
        self
    }
}

/// Takes away every control that this screen may not use now. A player's Undo keeps its place.
fn allowed(mut bar: ActionBarView, open: &OpenGame) -> ActionBarView {
    let status = &open.status;
    let is_player = matches!(status.role, Role::Player(_));
    let has_left = matches!(status.presence, Presence::Left(_));
    let is_allowed = |intent: &Intent| match (intent, motion_of(intent, status.role)) {
        (_, Some(motion)) => status.may_ask.contains(&motion),
        (Intent::Act(Action::Undo | Action::Tiebreak), None) => false,
        (Intent::Act(Action::EndGame(_)), None) => is_player,
        (Intent::AskToResign, None) => status.presence != Presence::Waiting,
        _ => true,
    };
    if !is_player || has_left {
        bar.way_on = None;
    }
    for place in bar.controls.iter_mut().chain([&mut bar.offer]) {
        let Some(control) = place else { continue };
        control.intent.take_if(|intent| !is_allowed(intent));
        let keeps_place = is_player && control.icon == Icon::UNDO;
        if control.intent.is_none() && !keeps_place {
            *place = None;
        }
    }
    if is_player && has_left {
        bar.controls[2] =
            Some(Control::new(say("button.end-game"), Icon::STOP, Intent::Act(Action::EndGame(open.id))));
    }
    if bar.offer.is_none() {
        bar.message.retain(|sentence| *sentence != say("offer.tiebreak"));
    }
    bar
}
