//! The action bar in a game with a friend: the table's bar, with the next step's sentence and button.

use std::rc::Rc;

use model::{
    changes::Action,
    remote::{Consent, Errand, Motion, NextStep, Presence, Role, SeatRequest},
};

use super::{FriendIntent, Friends, HubRequest, OpenGame, RelayState, words};
use crate::{
    table::{
        Dialog, Intent,
        view::{ActionBarView, Control, Icon, Tone},
    },
    words::{Message, say},
};

pub const SEND: Icon = Icon("M21 3 10 14M21 3l-7 18-4-7-7-4z");
const COPY: Icon = Icon("M9 9h11v11H9zM5 15H4V4h11v1");
const BOARD: Icon = Icon("M9 4v16m6-16v16M4 9h16M4 15h16");
const SEAT: Icon = Icon("M7 21v-6h10v6M7 15V4h10v11M7 9h10");

/// The most buttons that a phone has room for.
const ROW: usize = 4;

type FriendControl = Control<FriendIntent>;

#[derive(Clone, Default, PartialEq)]
pub struct FriendActionsView {
    pub bar: ActionBarView,
    /// The answers to a friend's question. They do not take the focus.
    pub no: Option<FriendControl>,
    pub yes: Option<FriendControl>,
    /// They follow the bar's own controls.
    pub controls: Vec<FriendControl>,
    /// The button of a step that passes a link on.
    pub send: Option<FriendControl>,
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

fn button(key: &'static str, icon: Icon, intent: FriendIntent) -> FriendControl {
    Control::of(say(key), icon, Some(intent))
}

fn paste() -> Control {
    Control::new(say("friend.paste"), Icon::LINK, Intent::Open(Dialog::PasteLink))
}

impl FriendActionsView {
    pub fn of(state: &Friends, open: &OpenGame, bar: ActionBarView, can_share: bool) -> Self {
        let plain = Self { bar: allowed(bar, open), ..Self::default() };
        let is_asking = plain.bar.controls.iter().flatten().any(|control| control.tone == Tone::Safe);
        let has_relay = state.overview.connection != RelayState::NoRelay;
        let mut view = match &state.shown_link {
            Some(link) => Self::beside_card(open, link, can_share, has_relay),
            None if is_asking => return plain,
            None => plain.with_step(open, has_relay).with_seats(state, open).with_news(open),
        };
        if view.yes.is_none()
            && let Some((note, serial)) = state.note.clone()
        {
            view.bar.serial += serial;
            view.bar.message = vec![note];
            if state.shown_link.is_none() {
                view.bar.message.extend(open.instruction.clone());
            }
        }
        view.fitted()
    }

    /// The bar while a link covers the board.
    fn beside_card(open: &OpenGame, link: &Rc<str>, can_share: bool, has_relay: bool) -> Self {
        let step = &open.status.step;
        let leave =
            if !has_relay && open.may_move_first() { "friend.move-first" } else { "friend.show-board" };
        let copy = button("friend.copy", COPY, FriendIntent::Copy(link.clone()));
        let mut view =
            Self { controls: vec![button(leave, BOARD, FriendIntent::HideLink)], ..Self::default() };
        let pass_on = if can_share {
            view.controls.push(copy);
            button("friend.share", SEND, FriendIntent::Share(link.clone()))
        } else {
            copy
        };
        if matches!(step, NextStep::Send(_)) {
            view.send = Some(pass_on.tone(Tone::Primary));
            view.bar.message.extend(open.instruction.clone());
        } else {
            view.controls.push(pass_on);
            view.bar.message = vec![say("friend.send-link")];
        }
        // Someone who was sent a link may have come here to look for it.
        if open.awaits_guest() {
            view.bar.controls[0] = Some(paste());
        }
        view
    }

    /// Says the next step, and makes its button the only one that stands out.
    fn with_step(mut self, open: &OpenGame, has_relay: bool) -> Self {
        let step = &open.status.step;
        if !matches!(step, NextStep::NextRound | NextStep::Over)
            && let Some(way_on) = &mut self.bar.way_on
        {
            way_on.tone = Tone::Ordinary;
        }
        // There is room for two sentences. The table's own are often a refusal, which must show.
        self.bar.message.truncate(1);
        if let NextStep::Send(errand) = step {
            let label = match errand {
                Errand::Invite => "friend.send-invitation",
                Errand::Move if open.status.is_move_seen == Some(false) => "friend.send-move",
                _ => "friend.send",
            };
            self.send =
                Some(button(label, SEND, FriendIntent::Share(open.link().clone())).tone(Tone::Primary));
            self.bar.narration.append(&mut self.bar.message);
        }
        // A player who waits for a link needs it most. Otherwise it shows where there is room.
        let buttons = self.bar.buttons().count() + usize::from(self.send.is_some());
        let is_offered = match step {
            NextStep::Wait => true,
            NextStep::Send(_) | NextStep::Move | NextStep::NextRound | NextStep::Over => buttons < ROW,
            NextStep::Answer => false,
        };
        if is_offered && !has_relay {
            self.bar.offer.get_or_insert_with(paste);
        }
        if let Some(mishap) = &open.mishap {
            self.bar.message = vec![mishap.clone()];
        }
        self.bar.message.extend(open.instruction.clone());
        self
    }

    /// Offers a watcher the seat of a player who is away.
    fn with_seats(mut self, state: &Friends, open: &OpenGame) -> Self {
        let status = &open.status;
        let wanted =
            state.wanted_seat.filter(|seat| status.vacant.contains(seat)).or(status.vacant.first().copied());
        let Some(seat) = wanted else { return self };
        if matches!(status.request, Some(SeatRequest::Awaited(_))) {
            return self;
        }
        if status.vacant.len() > 1 {
            let label = say("friend.other-seat").with("name", open.names[seat.other()].clone());
            self.controls.push(Control::of(label, Icon::SWAP, Some(FriendIntent::WantSeat(seat.other()))));
        }
        self.controls
            .push(reply(say("friend.ask-for-seat"), SEAT, HubRequest::AskForSeat(seat)).tone(Tone::Offered));
        self.bar.controls = Default::default();
        self.bar.offer = None;
        self.saying(say("friend.is-it-yours").with("name", open.names[seat].clone()))
    }

    fn with_news(self, open: &OpenGame) -> Self {
        let status = &open.status;
        let asking = |view: Self, yes, answer: &dyn Fn(bool) -> HubRequest| Self {
            no: Some(reply(say("friend.no"), Icon::CLOSE, answer(false))),
            yes: Some(reply(say(yes), Icon::TICK, answer(true)).tone(Tone::Offered)),
            ..view
        };
        let has_tables_message = self.bar.message.first() != open.instruction.as_ref();
        let said = |consent| words::consent(consent, open);
        match (status.request, status.refusal, status.consent) {
            (Some(request @ SeatRequest::Wanted(_)), ..) => {
                asking(self.saying(words::request(request, open)), "friend.allow", &HubRequest::AnswerForSeat)
            }
            (Some(request @ SeatRequest::Refused(_)), ..) => self.saying(words::request(request, open)),
            (.., Some(consent @ Consent::Wanted(motion))) if status.step == NextStep::Answer => {
                asking(self.saying(said(consent)), "friend.yes", &|is_for| HubRequest::Vote(motion, is_for))
            }
            _ if self.send.is_some() => self,
            (_, Some(refusal), _) => self.saying(words::refusal(refusal)),
            // The table explains the rules of a tiebreak.
            (.., Some(Consent::Granted(_))) if has_tables_message => self,
            (.., Some(consent @ (Consent::Granted(_) | Consent::Refused(_)))) => {
                let mut view = self.saying(said(consent));
                view.bar.message.extend(open.instruction.clone());
                view
            }
            (.., Some(consent @ Consent::Awaited(_))) => self.saying(said(consent)),
            _ => self,
        }
    }

    /// Shows one sentence. What stood there is still announced.
    fn saying(mut self, sentence: Message) -> Self {
        let bar = &mut self.bar;
        bar.narration.append(&mut bar.message);
        bar.message = vec![sentence];
        self
    }

    /// Drops the table's least needed buttons until the row fits: an idle Undo, then Review, and so on.
    fn fitted(mut self) -> Self {
        let own = self.controls.len() + [&self.no, &self.yes, &self.send].into_iter().flatten().count();
        if self.bar.buttons().count() + own > ROW {
            self.bar.controls[0].take_if(|undo| undo.intent.is_none());
        }
        for place in (0..ROW).rev() {
            if self.bar.buttons().count() + own > ROW {
                self.bar.controls[place] = None;
            }
        }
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
