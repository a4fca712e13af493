//! Where each intent goes.

use model::changes::{Action, ChangeError};
use rules::Illegal;

use super::{
    Cue, Effect, Intent, Question, Reviewed, Screen, TableState, Thought, TurnRemark, notice, renaming,
    setup_link, subscriptions, turn,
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
            Intent::AskToResign => self.turn.ask(Some(Question::Resign)),
            Intent::KeepPlaying => self.turn.ask(None),
            Intent::BeginRenaming(seat) => renaming::begin(self, seat),
            Intent::CancelRenaming => self.renaming = None,
            Intent::Rename(name) => return renaming::finish(self, Action::Rename, name),
            Intent::SeatSomeoneElse(name) => return renaming::finish(self, Action::SeatSomeoneElse, name),
            Intent::ToggleSound => {
                let mut settings = self.data().settings;
                settings.sound = !settings.sound;
                // Browsers start sound only upon a press, and the note shows that it works.
                let note = settings.sound.then_some(Effect::Sound(Cue::SwitchedOn));
                return [Effect::Apply(Action::Configure(settings))].into_iter().chain(note).collect();
            }
            Intent::Open(dialog) => (self.dialog, self.renaming) = (Some(dialog), None),
            Intent::CloseDialog => self.dialog = None,
            Intent::Show(screen) => show(self, screen),
            Intent::Review(Some(reviewed)) => {
                show(self, Screen::Review);
                self.reviewed = reviewed;
            }
            Intent::Review(None) => {}
            Intent::Started => begin(self),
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
            Intent::Invited(fragment) => self.invitation = fragment,
            Intent::ConnectionStatus(presence) => self.presence = presence,
            Intent::Visible(visible) => self.visible = visible,
            Intent::KeyboardUsed => self.uses_keyboard = true,
            Intent::Deferred(action) => self.deferred.push(action),
            Intent::LazyLoaded(saved) => {
                let mut effects = self.catch_up(saved);
                effects.extend(self.deferred.drain(..).map(Effect::Apply));
                return effects;
            }
            Intent::LazyFailed => notice::miss_lazy_part(self),
        }
        Vec::new()
    }
}

fn show(table: &mut TableState, screen: Screen) {
    (table.screen, table.dialog, table.renaming) = (screen, None, None);
    table.reviewed = Reviewed::Table;
    table.turn.ask(None);
}

fn begin(table: &mut TableState) {
    (table.waiting_setup, table.is_welcoming) = (None, false);
    show(table, Screen::Table);
    if table.game().mode.is_plain() && table.game().is_under_way() {
        table.turn.remark = Some(TurnRemark::Resumed);
    }
}

fn succeed(table: &mut TableState, action: &Action) -> Vec<Effect> {
    match action {
        Action::Undo => table.turn.remark = Some(TurnRemark::Undone),
        // It may have waited for the lazy part, while the other seat's form was opened.
        Action::Rename(person, _) | Action::SeatSomeoneElse(person, _) => {
            table.renaming.take_if(|form| form.person == *person);
        }
        Action::Start(_) => begin(table),
        Action::Resume(_) => show(table, Screen::Table),
        // Between tournaments a reload interrupts nobody, unless the game is only in memory.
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
    table.sound(Some(Cue::Refused))
}
