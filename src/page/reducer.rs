//! Where each intent goes.

use bee_and_sunflower::{
    changes::{Action, ChangeError},
    rules::Illegal,
};

use super::{Cue, Effect, Intent, Page, Question, Reducer, Remark, Reviewed, Screen, Thought};

impl Reducer for Page {
    type Intent = Intent;
    type Effect = Effect;

    fn reduce(&mut self, intent: Intent) -> Vec<Effect> {
        match intent {
            Intent::Pick(square) => return self.pick(square),
            Intent::Act(action) => return vec![Effect::Apply(action)],
            Intent::AskForHint => return self.ask_for_hint(),
            Intent::AskToResign => self.turn.ask(Some(Question::Resign)),
            Intent::KeepPlaying => self.turn.ask(None),
            Intent::BeginRenaming(seat) => self.begin_renaming(seat),
            Intent::CancelRenaming => self.renaming = None,
            Intent::Rename(name) => return self.finish_renaming(Action::Rename, name),
            Intent::SeatSomeoneElse(name) => return self.finish_renaming(Action::SeatSomeoneElse, name),
            Intent::ToggleSound => {
                let mut settings = self.data().settings;
                settings.sound = !settings.sound;
                // Browsers start sound only upon a press, and the note shows that it works.
                let note = settings.sound.then_some(Effect::Sound(Cue::SwitchedOn));
                return [Effect::Apply(Action::Configure(settings))].into_iter().chain(note).collect();
            }
            Intent::Open(dialog) => (self.dialog, self.renaming) = (Some(dialog), None),
            Intent::CloseDialog => self.dialog = None,
            Intent::Show(screen) => self.show(screen),
            Intent::Review(Some(reviewed)) => {
                self.show(Screen::Review);
                self.reviewed = reviewed;
            }
            Intent::Review(None) => {}
            Intent::Started => self.begin(),
            Intent::Dismiss(notice) => self.dismiss(notice),
            Intent::Accept(notice) => return self.accept(notice),

            Intent::Arrived(arrival) => return self.arrive(&arrival),
            Intent::Applied(action, verdict, saved) => {
                let mut effects = self.catch_up(saved);
                effects.extend(match verdict {
                    Ok(()) => self.succeed(&action),
                    Err(error) => self.refuse(error),
                });
                return effects;
            }
            Intent::Synced(saved) => return self.catch_up(saved),
            Intent::Answered(request, response) if self.request().as_ref() == Some(&request) => {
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
            Intent::LazyFailed => self.miss_lazy_part(),
        }
        Vec::new()
    }
}

impl Page {
    fn show(&mut self, screen: Screen) {
        (self.screen, self.dialog, self.renaming) = (screen, None, None);
        self.reviewed = Reviewed::Table;
        self.turn.ask(None);
    }

    fn begin(&mut self) {
        (self.waiting_setup, self.is_welcoming) = (None, false);
        self.show(Screen::Table);
        if self.game().mode.is_plain() && self.game().is_under_way() {
            self.turn.remark = Some(Remark::Resumed);
        }
    }

    fn succeed(&mut self, action: &Action) -> Vec<Effect> {
        match action {
            Action::Undo => self.turn.remark = Some(Remark::Undone),
            // It may have waited for the lazy part, while the other seat's form was opened.
            Action::Rename(person, _) | Action::SeatSomeoneElse(person, _) => {
                self.renaming.take_if(|form| form.person == *person);
            }
            Action::Start(_) => self.begin(),
            Action::Resume(_) => self.show(Screen::Table),
            // Between tournaments a reload interrupts nobody, unless the game is only in memory.
            Action::NewTournament if self.saved.error.is_none() => return vec![Effect::TakeUpdate],
            _ => {}
        }
        Vec::new()
    }

    pub(super) fn refuse(&mut self, error: ChangeError) -> Vec<Effect> {
        match (error, &mut self.renaming) {
            // Clicks in the pause and stale timers do nothing.
            (ChangeError::NotNow | ChangeError::Illegal(Illegal::Over), _) => return Vec::new(),
            (ChangeError::Name(seat, cause), Some(renaming)) if seat == renaming.seat => {
                renaming.error = Some(cause)
            }
            _ => {
                self.turn.ask(None);
                self.turn.remark = Some(Remark::Refused(error));
            }
        }
        self.refusals += 1;
        self.sound(Some(Cue::Refused))
    }
}
