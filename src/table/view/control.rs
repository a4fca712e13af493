use super::Icon;
use crate::{table::Intent, words::Message};

/// A button on the action bar, described before it is drawn.
#[derive(Clone, PartialEq)]
pub struct Control<I = Intent> {
    pub label: Message,
    pub icon: Icon,
    pub tone: Tone,
    /// `None` while it has nothing to do. It is then greyed, and keeps its place so that the row stays still.
    pub intent: Option<I>,
}

/// What kind of step a button takes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Ordinary,
    /// Out of the way until it is wanted.
    Quiet,
    /// Stands out, but is never given the focus, as play can go on without it.
    Offered,
    /// The next step, such as `Next round`.
    Primary,
    /// The next step, which will soon be taken automatically.
    Countdown,
    /// The answer that changes nothing. It takes the focus, and Escape presses it.
    Safe,
    Danger,
}

impl Control {
    pub fn new(label: Message, icon: Icon, intent: impl Into<Option<Intent>>) -> Self {
        Self::of(label, icon, intent.into())
    }
}

impl<I> Control<I> {
    /// For a screen with intents of its own.
    pub fn of(label: Message, icon: Icon, intent: Option<I>) -> Self {
        Self { label, icon, tone: Tone::Ordinary, intent }
    }

    #[must_use]
    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}
