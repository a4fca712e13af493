//! What the review, the puzzle and the lesson share. Each borrows the board for a round of its own,
//! and none can change the tournament.

mod effects;
pub mod screen;
#[cfg(test)]
pub mod testing;

use model::{changes::ChangeError, practice::Practice};
use rules::{Illegal, Round};

pub use self::effects::perform;
use crate::{
    table::{
        Cue, Intent, Screen,
        view::{Control, Headline, Icon, Scene, Tone, narration},
    },
    words::{Message, say},
};

/// How long the other side waits before it replies, in milliseconds.
pub const REPLY_PAUSE: u32 = 600;

pub const SHARE: Icon = Icon("M12 15V3M7 8l5-5 5 5M5 13v7h14v-7");

#[derive(PartialEq)]
pub enum CoachEffect {
    Tell(Intent),
    Sound(Cue),
    /// Saves that a day's puzzle was solved.
    Solved(u32),
    Practised(Practice),
    /// Saves that the guided game need not be announced again.
    Guided,
    Share(Message),
    /// Passes on the page's address with this fragment.
    ShareRound(String),
}

impl CoachEffect {
    pub const LEAVE: Self = Self::Tell(Intent::Show(Screen::Table));
}

/// What one of the three screens shows, with buttons that send its own intents.
#[derive(Clone, PartialEq)]
pub struct CoachView<I> {
    pub headline: Headline,
    pub scene: Scene,
    /// Announced but not shown.
    pub narration: Vec<Message>,
    pub message: Vec<Message>,
    /// Changing it announces the same message again.
    pub serial: u32,
    /// The last button of the row, and its only primary one.
    pub offer: Option<Control<I>>,
    /// The row of buttons. Each keeps its place for as long as the screen is open.
    pub controls: Vec<Control<I>>,
}

/// Why the last press on the board did nothing.
#[derive(Clone, Default, PartialEq)]
pub struct Refusal {
    pub reason: Option<Vec<Message>>,
    pub count: u32,
}

impl Refusal {
    pub fn give(&mut self, reason: Vec<Message>) -> Vec<CoachEffect> {
        *self = Self { reason: Some(reason), count: self.count + 1 };
        vec![CoachEffect::Sound(Cue::Refused)]
    }

    pub fn of_move(&mut self, cause: Illegal, round: &Round) -> Vec<CoachEffect> {
        self.give(narration::refusal(ChangeError::Illegal(cause), round))
    }

    pub fn clear(&mut self) {
        self.reason = None;
    }
}

pub fn done<I>(leave: I) -> Control<I> {
    Control::of(say("coach.done"), Icon::TICK, Some(leave)).tone(Tone::Safe)
}

/// The way on.
pub fn offer<I>(key: &'static str, icon: Icon, intent: I) -> Option<Control<I>> {
    Some(Control::of(say(key), icon, Some(intent)).tone(Tone::Primary))
}

/// The other side's last move, which the board shows.
pub fn their_move(round: &Round) -> Option<Message> {
    round.moves().last().map(|&square| say("coach.they-played").with("square", narration::square(square)))
}
