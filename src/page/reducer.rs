//! Where each intent goes.

use bee_and_sunflower::{
    game::{Change, ChangeError},
    rules::Illegal,
};

use super::{Cue, Effect, Intent, Page, Question, Reducer, Remark, Screen, Thought};

impl Reducer for Page {
    type Intent = Intent;
    type Effect = Effect;

    fn reduce(&mut self, intent: Intent) -> Vec<Effect> {
        match intent {
            Intent::Pick(square) => return self.pick(square),
            Intent::Change(change) => return vec![Effect::Apply(change)],
            Intent::AskForHint => return self.ask_for_hint(),
            Intent::AskToResign => self.turn.ask(Some(Question::Resign)),
            Intent::KeepPlaying => self.turn.ask(None),
            Intent::BeginRenaming(seat) => self.begin_renaming(seat),
            Intent::CancelRenaming => self.renaming = None,
            Intent::Rename(name) => return self.finish_renaming(Change::Rename, name),
            Intent::SeatSomeoneElse(name) => return self.finish_renaming(Change::SeatSomeoneElse, name),
            Intent::ToggleSound => {
                let mut settings = self.game().settings();
                settings.sound = !settings.sound;
                // Browsers start sound only upon a press, and the note shows that it works.
                let note = settings.sound.then_some(Effect::Sound(Cue::SwitchedOn));
                return [Effect::Apply(Change::Configure(settings))].into_iter().chain(note).collect();
            }
            Intent::Open(dialog) => (self.dialog, self.renaming) = (Some(dialog), None),
            Intent::CloseDialog => self.dialog = None,
            Intent::Show(screen) => self.show(screen),
            Intent::Started => self.begin(),
            Intent::Dismiss(notice) => self.dismiss(notice),
            Intent::Accept(notice) => return self.accept(notice),

            Intent::Arrived(arrival) => return self.arrive(&arrival),
            Intent::Applied(change, verdict, saved) => {
                let mut effects = self.catch_up(saved);
                effects.extend(match verdict {
                    Ok(()) => self.succeed(&change),
                    Err(denial) => self.refuse(denial),
                });
                return effects;
            }
            Intent::Synced(saved) => return self.catch_up(saved),
            Intent::Answered(request, response) if self.request().as_ref() == Some(&request) => {
                self.turn.thought = response.map_or(Thought::Failed, Thought::Answered);
            }
            Intent::Answered(..) => {}
            Intent::Invited(fragment) => self.invitation = fragment,
            Intent::Presence(presence) => self.presence = presence,
            Intent::Visible(visible) => self.visible = visible,
            Intent::KeyboardUsed => self.uses_keyboard = true,
            Intent::LazyFailed => self.miss_lazy_part(),
        }
        Vec::new()
    }
}

impl Page {
    fn show(&mut self, screen: Screen) {
        (self.screen, self.dialog, self.renaming) = (screen, None, None);
        self.turn.ask(None);
    }

    fn begin(&mut self) {
        self.waiting_plan = None;
        self.show(Screen::Table);
    }

    fn succeed(&mut self, change: &Change) -> Vec<Effect> {
        match change {
            Change::Undo => self.turn.remark = Some(Remark::Undone),
            Change::Rename(..) | Change::SeatSomeoneElse(..) => self.renaming = None,
            Change::Start(_) => self.begin(),
            // Between tournaments a reload interrupts nobody, unless the game is only in memory.
            Change::NewTournament if self.saved.trouble.is_none() => return vec![Effect::TakeUpdate],
            _ => {}
        }
        Vec::new()
    }

    pub(super) fn refuse(&mut self, denial: ChangeError) -> Vec<Effect> {
        match (denial, &mut self.renaming) {
            // Clicks in the pause and stale timers do nothing.
            (ChangeError::NotNow | ChangeError::Illegal(Illegal::Over), _) => return Vec::new(),
            (ChangeError::Name(_, error), Some(renaming)) => renaming.error = Some(error),
            _ => {
                self.turn.ask(None);
                self.turn.remark = Some(Remark::Refused(denial));
            }
        }
        self.refusals += 1;
        self.sound(Some(Cue::Refused))
    }
}
