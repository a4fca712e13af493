//! The coach's findings, as sentences.

use engine::{
    Evaluation,
    coach::{Grade, LINK_MOVE_LIMIT, LinkError},
};
use model::people::DisplayName;
use rules::{BySeat, Illegal, Round, Rules, Seat};

use crate::{
    coach::{CoachView, done},
    table::view::{Headline, Scene},
    words::{Message, say, say_one_of},
};

/// An estimate never claims to be certain. It rounds away from an even chance, so the two sides' add up.
pub fn percent(evaluation: Evaluation) -> u8 {
    let chance = evaluation.chance();
    let most = if matches!(evaluation, Evaluation::Chance(_)) { 49 } else { 50 };
    let lead = ((chance.abs_diff(500) + 5) / 10).min(most) as u8;
    if chance < 500 { 50 - lead } else { 50 + lead }
}

/// Who stands better, in a position that is worth this to its mover.
pub fn forecast(evaluation: Evaluation, mover: Seat, names: &BySeat<DisplayName>) -> Message {
    let (leader, chance) = match percent(evaluation) {
        chance @ 50.. => (mover, chance),
        chance => (mover.other(), 100 - chance),
    };
    let sentence = say(match evaluation {
        Evaluation::Loss(0) => "review.forecast.won",
        Evaluation::Win(_) | Evaluation::Loss(_) => "review.forecast.win",
        Evaluation::Draw => "review.forecast.draw",
        Evaluation::Chance(_) if chance == 50 => "review.forecast.even",
        Evaluation::Chance(_) => "review.forecast.chance",
    });
    sentence.with("name", names[leader].clone()).with("chance", chance)
}

/// What a move is worth to its maker, in a word.
pub fn short_evaluation(evaluation: Evaluation) -> Message {
    match evaluation {
        Evaluation::Win(_) => say("review.short.wins"),
        Evaluation::Loss(_) => say("review.short.loses"),
        Evaluation::Draw => say("review.short.draws"),
        Evaluation::Chance(_) => say("review.percent").with("percent", percent(evaluation)),
    }
}

/// What a costly move cost. It needs a `name`.
pub fn cost(best: Evaluation, played: Evaluation) -> Message {
    match (best, played) {
        (Evaluation::Loss(_), _) => say("review.made-it-quick"),
        (Evaluation::Win(1), _) if played.chance() > 950 => say("review.made-it-slow"),
        (Evaluation::Win(_), Evaluation::Draw) => say("review.missed-win"),
        (Evaluation::Win(_) | Evaluation::Draw, Evaluation::Loss(_)) => say("review.gave-away"),
        _ => say("review.chance-fell").with("from", percent(best)).with("to", percent(played)),
    }
}

pub fn grade_name(grade: Grade) -> Message {
    say_one_of("grade.", grade.word())
}

/// What stands in for the analysis board when a link holds no round.
pub fn broken_link_view() -> CoachView<()> {
    let title = say("review.link.title");
    let detail = say("review.link.harmless");
    CoachView {
        headline: Headline { seat: None, title, detail, festive: false },
        scene: Scene::new(&Round::new(Rules::Classic, Seat::Bee), false),
        narration: Vec::new(),
        message: Vec::new(),
        serial: 0,
        offer: None,
        controls: vec![done(())],
    }
}

pub fn link_error(error: LinkError) -> Message {
    match error {
        LinkError::UnknownRules => say("review.link.rules"),
        LinkError::TooLong => say("review.link.too-long").with("limit", LINK_MOVE_LIMIT),
        LinkError::Move(number, cause) => say(match cause {
            Illegal::Over => "review.link.over",
            Illegal::NoSuchSquare => "review.link.no-square",
            Illegal::Taken => "review.link.taken",
            Illegal::WrongBoard => "review.link.wrong-board",
        })
        .with("move", number),
    }
}
