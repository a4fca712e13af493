//! The guided game's moves: the shortest win there is, by way of every rule.

/// One move of the player's, and the reply.
pub struct LessonStep {
    /// The keys of its title, and of what is said before the move.
    pub title: &'static str,
    pub advice: &'static str,
    pub square: u8,
    pub reply: Option<u8>,
    pub help: Help,
}

/// How much the board shows of the move to make.
#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    /// Nothing, until a first try has missed.
    None,
    Ring,
    /// The ring, and the boards that the move sends to.
    Destination,
}

const fn step(
    title: &'static str,
    advice: &'static str,
    square: u8,
    reply: Option<u8>,
    help: Help,
) -> LessonStep {
    LessonStep { title, advice, square, reply, help }
}

pub const SCRIPT: [LessonStep; 9] = [
    step("lesson.send.title", "lesson.send.advice", 51, Some(15), Help::Destination),
    step("lesson.sent.title", "lesson.sent.advice", 52, Some(25), Help::Ring),
    step("lesson.board.title", "lesson.board.advice", 53, Some(35), Help::Ring),
    step("lesson.free.title", "lesson.free.advice", 47, Some(74), Help::Ring),
    step("lesson.look.title", "lesson.look.advice", 48, Some(84), Help::Ring),
    step("lesson.find.title", "lesson.find.advice", 49, Some(96), Help::None),
    step("lesson.line.title", "lesson.line.advice", 61, Some(16), Help::Ring),
    step("lesson.gift.title", "lesson.gift.advice", 65, Some(14), Help::Destination),
    step("lesson.win.title", "lesson.win.advice", 69, None, Help::None),
];
