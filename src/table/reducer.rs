//! Where each intent goes.

use model::{
    changes::{Action, ChangeError},
    games::Mode,
};
use rules::Illegal;

use super::{
    Cue, Dialog, Effect, Intent, Reviewed, Screen, TableState, Thought, TurnRemark, lazy_parts, notice,
    renaming, setup_link, subscriptions, turn,
};
use crate::reducer::Reducer;

impl Reducer for TableState {
    type Intent = Intent;
    type Effect = Effect;

    fn reduce(&mut self, intent: Intent) -> Vec<Effect> {
        match intent {
            Intent::Pick(square) => return turn::pick(self, square),
            Intent::Act(action) => return vec![Effect::Apply(action)],
            Intent::AskForHint => return turn::ask_for_hint(self),
            Intent::AskToResign => turn::ask_to_resign(self),
            Intent::AskOtherToResign => turn::ask_other_to_resign(self),
            Intent::KeepPlaying => self.turn.ask(None),
            Intent::BeginRenaming(seat) => renaming::begin(self, seat),
            Intent::CancelRenaming => self.renaming = None,
            Intent::Rename(name) => return renaming::finish(self, Action::Rename, name),
            Intent::SeatSomeoneElse(name) => return renaming::finish(self, Action::SeatSomeoneElse, name),
            Intent::ToggleSound => {
                let mut settings = self.data().settings;
                settings.sound = !settings.sound;
                let mut effects = vec![Effect::Apply(Action::Configure(settings))];
                // Browsers allow sound only after a press, so play a note now. It also shows that sound works.
                if settings.sound {
                    effects.push(Effect::Sound(Cue::SwitchedOn));
                }
                return effects;
            }
            Intent::Open(dialog) => open(self, dialog),
            Intent::CloseDialog => self.dialog = None,
            Intent::Show(screen) => show(self, screen),
            Intent::Review(Some(reviewed)) => {
                show(self, Screen::Review);
                self.reviewed = reviewed;
            }
            Intent::Review(None) => {}
            Intent::Started => {
                self.is_welcoming = false;
                begin(self);
            }
            Intent::Dismiss(notice) => notice::dismiss(self, notice),
            Intent::Accept(notice) => return notice::accept(self, notice),

            Intent::Arrived(arrival) => return setup_link::arrive(self, &arrival),
            Intent::Applied(action, verdict, saved) => {
                let mut effects = self.catch_up(saved);
                effects.extend(match verdict {
                    Ok(()) => succeed(self, &action),
                    Err(error) => refuse(self, error),
                });
                return effects;
            }
            Intent::Synced(saved) => return self.catch_up(saved),
            Intent::Answered(request, response)
                if subscriptions::request(self).as_ref() == Some(&request) =>
            {
                self.turn.thought = response.map_or(Thought::Failed, Thought::Answered);
            }
            Intent::Answered(..) => {}
            Intent::Paused(revision) => self.turn.has_paused |= revision == self.game().revision,
            Intent::Invited(fragment) => self.invitation = fragment,
            Intent::ConnectionStatus(presence) => self.presence = presence,
            Intent::Friends(friends) => self.friends = friends,
            Intent::Visible(visible) => self.visible = visible,
            Intent::KeyboardUsed => self.uses_keyboard = true,
            Intent::LazyArrived(part) => self.failed_parts.retain(|&failed| failed != part),
            Intent::LazyFailed(part) => lazy_parts::note_failure(self, part),
        }
        Vec::new()
    }
}

pub(super) fn open(table: &mut TableState, dialog: Dialog) {
    table.dialog = Some(dialog);
    table.renaming = None;
    lazy_parts::try_again(table);
}

fn show(table: &mut TableState, screen: Screen) {
    table.screen = screen;
    lazy_parts::try_again(table);
    table.dialog = None;
    table.renaming = None;
    table.reviewed = Reviewed::Table;
    table.turn.ask(None);
}

fn begin(table: &mut TableState) {
    table.waiting_setup = None;
    show(table, Screen::Table);
    let is_resumed = match table.game().mode {
        Mode::Together(_) | Mode::Computer { .. } => table.game().is_under_way(),
        Mode::Friend(_) | Mode::Event(_) => false,
    };
    if is_resumed {
        table.turn.remark = Some(TurnRemark::Resumed);
    }
}

fn succeed(table: &mut TableState, action: &Action) -> Vec<Effect> {
    match action {
        Action::Undo => table.turn.remark = Some(TurnRemark::Undone),
        Action::Rename(..) | Action::SeatSomeoneElse(..) => table.renaming = None,
        Action::Start(_) => begin(table),
        Action::Resume(_) => show(table, Screen::Table),
        // A good moment to reload into a newer build, unless that would lose an unsaved game.
        Action::NewTournament if table.saved.error.is_none() => return vec![Effect::TakeUpdate],
        _ => {}
    }
    Vec::new()
}

pub(super) fn refuse(table: &mut TableState, error: ChangeError) -> Vec<Effect> {
    match (error, &mut table.renaming) {
        // Clicks in the pause and stale timers do nothing.
        (ChangeError::NotNow | ChangeError::Illegal(Illegal::Over), _) => return Vec::new(),
        (ChangeError::Name(seat, cause), Some(renaming)) if seat == renaming.seat => {
            renaming.error = Some(cause)
        }
        _ => {
            table.turn.ask(None);
            table.turn.remark = Some(TurnRemark::Refused(error));
        }
    }
    table.refusals += 1;
    table.sound(Cue::Refused)
}
