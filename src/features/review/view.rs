//! The analysis board's header, board and bar.

use engine::{
    Evaluation,
    coach::{Conclusion, Consequence, Grade, GradedMove, Harm, Study},
};
use model::people::DisplayName;
use rules::{Outcome, Round, Seat, Square};

use super::{Activity, Analysis, ReviewIntent, exercise, is_empty_board, words};
use crate::{
    coach::{CoachView, done, offer},
    table::view::{Accent, Control, Headline, Icon, Scene, narration},
    words::{Message, say, say_one_of},
};

pub type ReviewView = CoachView<ReviewIntent>;

/// `way_on` is the table's, so that play can go on straight from here.
pub fn view(analysis: &Analysis, way_on: Option<&Control>) -> ReviewView {
    let round = analysis.board();
    let steps = [
        Control::of(say("review.previous"), Icon::BACK, analysis.previous()),
        Control::of(say("review.next"), Icon::FORWARD, analysis.next()),
    ];
    let way_on =
        way_on.map(|on| Control::of(on.label.clone(), on.icon, Some(ReviewIntent::Leave(on.intent.clone()))));
    let mut view = CoachView {
        headline: headline(analysis, &round),
        scene: Scene::new(&round, true),
        narration: last_move(analysis, &round).into_iter().collect(),
        message: Vec::new(),
        serial: analysis.refusal.count,
        offer: offer("review.back", Icon::BRING_BACK, ReviewIntent::Go(analysis.ply)),
        controls: steps.into_iter().chain(way_on).chain([done(ReviewIntent::Leave(None))]).collect(),
    };
    match analysis.activity {
        Activity::Playing { computer, .. } => play_on(&mut view, &round, computer),
        Activity::Trying(attempt) => exercise::show_attempt(analysis, &mut view, &round, attempt),
        _ if analysis.side_line.shown() == 0 => show_move(analysis, &mut view),
        _ => show_side_line(analysis, &mut view),
    }
    if analysis.stalled {
        view.message = vec![say("notice.engine-failed")];
        view.offer = offer("button.retry", Icon::BRING_BACK, ReviewIntent::Retry);
    }
    let shared =
        analysis.shared.map(|copied| vec![say(if copied { "review.copied" } else { "review.in-address" })]);
    view.message = analysis.refusal.reason.clone().or(shared).unwrap_or(view.message);
    view
}

fn last_move(analysis: &Analysis, round: &Round) -> Option<Message> {
    let square = narration::square(*round.moves().last()?);
    let mover = round.position().turn().other();
    Some(say("status.played").with("name", analysis.name(mover)).with("square", square))
}

fn headline(analysis: &Analysis, round: &Round) -> Headline {
    let mover = round.position().turn();
    let moves = analysis.review.round().moves().len();
    let evaluation = match round.outcome() {
        Some(Outcome::Win(_)) => Some(Evaluation::Loss(0)),
        Some(Outcome::Draw) => Some(Evaluation::Draw),
        None => analysis.study(analysis.side_line.shown()).map(Study::evaluation),
    };
    let is_at_end = analysis.ply == moves && analysis.side_line.shown() == 0;
    let forecast = match (analysis.review.round().resigned(), analysis.review.round().out_of_time()) {
        (Some(seat), _) if is_at_end => {
            Some(say("review.forecast.resigned").with("name", analysis.name(seat)))
        }
        (_, Some(seat)) if is_at_end => {
            Some(say("review.forecast.out-of-time").with("name", analysis.name(seat)))
        }
        _ => evaluation.map(|evaluation| words::forecast(evaluation, mover, &analysis.material.names)),
    };
    let detail = forecast.unwrap_or_else(|| say("review.harmless"));
    let (title, detail) = match analysis.activity {
        Activity::Playing { .. } => (
            say("review.title.playing"),
            say("review.against").with("name", DisplayName::Computer(analysis.material.level)),
        ),
        Activity::Trying(_) => {
            let mistakes = exercise::mistakes(analysis);
            let number = mistakes.iter().filter(|each| each.ply <= analysis.ply).count();
            (say("review.title.trying").with("number", number).with("mistakes", mistakes.len()), detail)
        }
        _ if analysis.side_line.shown() > 0 => (say("review.title.side-line"), detail),
        _ if is_empty_board(analysis.review.round()) => (say("review.title.empty"), detail),
        _ if analysis.ply == 0 => (say("review.title.start"), detail),
        _ => (say("review.title.move").with("move", analysis.ply).with("moves", moves), detail),
    };
    Headline { seat: round.outcome().is_none().then_some(mover), title, detail, festive: false }
}

/// The round's own last move on the board: its grade, or for a costly one what it allowed.
fn show_move(analysis: &Analysis, view: &mut ReviewView) {
    let round = analysis.review.round();
    let conclusion = analysis.review.conclusion();
    view.offer = match conclusion {
        Some(Conclusion::KeyMove(ply)) => {
            offer("review.key-move", Icon::MAGNIFIER, ReviewIntent::Go(ply + 1))
        }
        _ if is_empty_board(round) => None,
        // It is greyed and not left out, so that a verdict never moves `Done` from under a finger.
        _ => Some(Control::of(say("review.key-move"), Icon::MAGNIFIER, None)),
    };
    let sentence = match (analysis.activity, conclusion, analysis.last_graded()) {
        _ if is_empty_board(round) => say("review.empty"),
        (Activity::Opening, ..) if round.outcome().is_none() => say("review.unfinished"),
        (Activity::Opening, Some(Conclusion::ForfeitedEarly(seat)), _) => {
            let key =
                if round.resigned().is_some() { "review.resigned-early" } else { "review.out-of-time-early" };
            say(key).with("name", analysis.name(seat))
        }
        (Activity::Opening, Some(Conclusion::NoMistake), _) => match round.outcome() {
            Some(Outcome::Win(seat)) => say("review.no-mistake").with("name", analysis.name(seat.other())),
            _ => say("review.clean-draw"),
        },
        (Activity::Browsing, ..) if analysis.ply == 0 => {
            say("review.opened").with("name", analysis.name(round.opener()))
        }
        (Activity::Browsing, _, Some(graded @ GradedMove { is_checked: true, .. })) => {
            show_graded(analysis, view, graded);
            return;
        }
        _ => say("review.looking"),
    };
    view.message = vec![sentence];
}

fn show_graded(analysis: &Analysis, view: &mut ReviewView, GradedMove { ply, seat, grade, .. }: GradedMove) {
    let name = analysis.name(seat);
    let round = analysis.review.round();
    let (Some(study), Some(&square)) = (analysis.review.study(ply), round.moves().get(ply)) else { return };
    let Some(played) = study.of(square) else { return };
    if !grade.is_costly() {
        view.message = verdict(name, grade, study, square);
        return;
    }
    view.message = vec![words::cost(study.evaluation(), played.evaluation).with("name", name)];
    view.offer = offer("coach.try-again", Icon::UNDO, ReviewIntent::Try(ply));
    blame(view, square, Consequence::of(&round.rewound(ply), square, study));
}

/// Names a move's grade. If the chart falls at a move that is not marked, it says why.
fn verdict(name: DisplayName, grade: Grade, study: &Study, square: Square) -> Vec<Message> {
    let mut sentences = vec![say("review.graded").with("name", name).with("grade", words::grade_name(grade))];
    if grade == Grade::Good && study.is_hint(square) {
        sentences.push(say("review.as-hinted"));
    }
    sentences
}

/// The side line's last move is graded as the round's are, and the best reply is drawn.
fn show_side_line(analysis: &Analysis, view: &mut ReviewView) {
    let moves = analysis.side_line.shown();
    if let Some(square) = analysis.side_line.squares().nth(moves - 1)
        && let (Some(before), Some(after)) = (analysis.study(moves - 1), analysis.study(moves))
    {
        let mut before = before.clone();
        before.follow(square, after);
        if let Some(grade) = before.grade(square) {
            view.message =
                verdict(analysis.name(analysis.mover_of(analysis.ply + moves - 1)), grade, &before, square);
        }
    }
    if let Some(best) = analysis.study(moves).and_then(|study| study.best()) {
        view.narration.push(say("hint.square").with("square", narration::square(best.square)));
        view.message.push(say("review.expected"));
        view.scene = view.scene.clone().accent(Accent::Advised, &[best.square]);
    } else if view.message.is_empty() {
        view.message.push(say("hint.looking"));
    }
}

/// Marks a move, and draws and says what it allowed.
pub fn blame(view: &mut ReviewView, square: Square, consequence: Option<Consequence>) {
    let mut scene = view.scene.clone().accent(Accent::Slip, &[square]);
    if let Some(Consequence { harm, replies, boards }) = consequence {
        let accent =
            if matches!(harm, Harm::LosesAtOnce | Harm::GivesBoard) { Accent::Threat } else { Accent::Reply };
        scene = scene.accent(accent, &replies);
        for grid in &mut scene.grids {
            grid.cited = grid.place.is_some_and(|place| boards.contains(&place));
        }
        view.message.push(say_one_of("harm.", harm.word()));
    }
    view.scene = scene;
}

fn play_on(view: &mut ReviewView, round: &Round, computer: Seat) {
    let is_players_turn = round.position().turn() != computer;
    view.scene = Scene::new(round, is_players_turn);
    if is_players_turn {
        view.narration.extend(narration::where_to_play(round));
    }
    view.message = vec![say(match round.outcome() {
        None if is_players_turn => "review.playing.your-move",
        None => "review.playing.thinking",
        Some(Outcome::Draw) => "review.playing.drawn",
        Some(Outcome::Win(seat)) if seat == computer => "review.playing.lost",
        Some(Outcome::Win(_)) => "review.playing.won",
    })];
}
