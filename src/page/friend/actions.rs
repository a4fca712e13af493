//! The ordinary bar, as it has to be with a friend.

use bee_and_sunflower::{
    game::{Change, Game},
    remote::{Consent, Input, Motion, ProtocolError, Role, Status},
};

use super::{Match, words};
use crate::page::{
    Intent,
    message::{Message, say},
    view::{ActionBarView, Control, Icon, Tone},
};

#[derive(Clone, Default, PartialEq)]
pub struct FriendActionsView {
    pub bar: ActionBarView,
    /// Answers stand at the two ends of the upper row, so that a question which comes unbidden
    /// moves none of the controls below, and takes nobody's focus.
    pub no: Option<Reply>,
    pub yes: Option<Reply>,
}

/// A button that speaks to the friend.
#[derive(Clone, PartialEq)]
pub struct Reply {
    pub label: Message,
    pub icon: Icon,
    pub input: Input,
}

/// What the friend has to agree to, before this intent can be followed.
pub fn motion_of(intent: &Intent, role: Role) -> Option<Motion> {
    match (intent, role) {
        (Intent::Change(Change::Undo), Role::Player(seat)) => Some(Motion::TakeBack(seat)),
        (Intent::Change(Change::Tiebreak), Role::Player(_)) => Some(Motion::Tiebreak),
        _ => None,
    }
}

impl FriendActionsView {
    pub fn of(state: &Match, game: &Game, bar: ActionBarView) -> Self {
        if state.is_inviting {
            return Self::inviting(state, bar);
        }
        let (status, plain) = (&state.status, Self { bar: allowed(bar, &state.status), ..Self::default() });
        let is_asking = plain.bar.controls.iter().flatten().any(|control| control.tone == Tone::Safe);
        let reply = |key, icon, input| Some(Reply { label: say(key), icon, input });
        match (status.fault, status.consent) {
            _ if is_asking => plain,
            (Some(fault), _) => {
                let yes = reply("friend.catch-up", Icon::TICK, Input::CatchUp)
                    .filter(|_| fault == ProtocolError::OutOfTurn);
                Self { yes, ..plain.saying(words::fault(fault)) }
            }
            (None, Some(consent @ Consent::Wanted(motion))) => Self {
                no: reply("friend.no", Icon::CLOSE, Input::Decline(motion)),
                yes: reply("friend.yes", Icon::TICK, Input::Support(motion)),
                ..plain.saying(words::consent(consent, game))
            },
            (None, Some(Consent::Granted(_))) if !plain.bar.message.is_empty() => plain,
            (None, Some(consent)) if plain.bar.way_on.is_none() => {
                plain.saying(words::consent(consent, game))
            }
            (None, _) => plain,
        }
    }

    fn inviting(state: &Match, bar: ActionBarView) -> Self {
        let (key, serial) = match state.copied {
            None => ("friend.send-link", 0),
            Some((true, tries)) => ("friend.copied", tries),
            Some((false, tries)) => ("friend.not-copied", tries),
        };
        let bar = ActionBarView {
            message: vec![say(key)],
            serial,
            way_back: bar.way_back,
            ..ActionBarView::default()
        };
        Self { bar, ..Self::default() }
    }

    /// Gives the upper row to a sentence. What stood there is still announced.
    fn saying(mut self, sentence: Message) -> Self {
        let bar = &mut self.bar;
        bar.narration.append(&mut bar.message);
        (bar.message, bar.way_back, bar.way_on) = (vec![sentence], None, None);
        self
    }
}

/// Stills every control that this screen may not use now.
fn allowed(mut bar: ActionBarView, status: &Status) -> ActionBarView {
    let is_player = matches!(status.role, Role::Player(_));
    let is_allowed = |intent: &Intent| match (intent, motion_of(intent, status.role)) {
        (_, Some(motion)) => status.may_ask.contains(&motion),
        (Intent::Change(Change::Undo | Change::Tiebreak), None) => false,
        (Intent::AskToResign, None) => status.has_guest,
        _ => true,
    };
    bar.way_on.take_if(|_| !is_player);
    for Control { intent, .. } in bar.controls.iter_mut().chain([&mut bar.offer]).flatten() {
        intent.take_if(|intent| !is_allowed(intent));
    }
    // An offer that cannot be taken up is not made.
    if bar.offer.take_if(|offer| offer.intent.is_none()).is_some() {
        bar.message.retain(|sentence| *sentence != say("offer.tiebreak"));
    }
    bar
}
