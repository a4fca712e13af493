//! What the puzzle shows.

use engine::coach::{Difficulty, Escape, Origin};
use rules::{Round, Rules, Seat};

use super::{PuzzleBoard, PuzzleIntent, PuzzleStage, PuzzleTask, Source, Week};
use crate::{
    coach::{CoachView, SHARE, done, offer, their_move},
    table::view::{Accent, Control, Headline, Icon, Scene, narration},
    words::{Message, say},
};

type PuzzleView = CoachView<PuzzleIntent>;

/// `date` is [`PuzzleBoard::day`], as the player's language writes it.
pub fn view(puzzle: &PuzzleBoard, week: &Week, date: &str) -> PuzzleView {
    let is_solved = matches!(puzzle.stage, PuzzleStage::Solved(_));
    let is_untouched = puzzle.stage == PuzzleStage::Open && puzzle.line.len() == 1;
    let was_solved = is_untouched && puzzle.day() == Some(week.today) && week.is_today_solved();
    let can_undo = puzzle.line.len() > 1 || !puzzle.line.is_empty() && !puzzle.is_players_turn();
    let hint = Control::of(
        say("button.hint"),
        Icon::BULB,
        puzzle.is_players_turn().then_some(PuzzleIntent::AskForHint),
    );
    let more = Control::of(say("puzzle.more"), Icon::PUZZLE, Some(PuzzleIntent::More));
    let undo = Control::of(say("button.undo"), Icon::UNDO, can_undo.then_some(PuzzleIntent::Undo));
    // `More puzzles` takes the place of whichever button has nothing to do.
    let [first, second] = match (is_solved, is_untouched) {
        (true, _) => [undo, more],
        (_, true) => [more, hint],
        _ => [undo, hint],
    };
    let mut view = CoachView {
        headline: Headline {
            seat: None,
            title: say("puzzle.title"),
            detail: label(puzzle, date),
            festive: false,
        },
        scene: Scene::new(&Round::new(Rules::Classic, Seat::Bee), false),
        narration: Vec::new(),
        message: vec![say("puzzle.fetching")],
        serial: puzzle.refusal.count,
        offer: None,
        controls: vec![first, second, done(PuzzleIntent::Leave)],
    };
    if let Some(task) = puzzle.line.last() {
        let rules = narration::rules(task.round.rules());
        view.headline.seat = Some(Seat::Bee);
        view.headline.title = say("puzzle.win-in").count(task.moves.into());
        view.headline.detail = say("puzzle.detail").with("puzzle", label(puzzle, date)).with("rules", rules);
        if is_untouched && task.round.rules() == Rules::Ultimate {
            let lesson = Control::of(say("button.lesson"), Icon::BOOK, Some(PuzzleIntent::Learn(true)));
            view.offer = Some(lesson);
        }
        show_stage(puzzle, &mut view, task);
    }
    // The open puzzle stays after midnight. The new day's is offered unless this one is half solved.
    // Practice is not interrupted for it.
    let is_between = is_solved || (is_untouched && puzzle.day().is_some());
    if is_between && puzzle.day() != Some(week.today) && !week.is_today_solved() {
        view.offer = offer("puzzle.today", Icon::PUZZLE, PuzzleIntent::OpenDay(week.today));
        if is_solved {
            view.message = vec![say("puzzle.new-day")];
        }
    } else if puzzle.day().is_some() && (is_solved || was_solved) {
        let line = if is_solved {
            say("puzzle.line").with("moves", puzzle.line.len())
        } else {
            say("puzzle.line-earlier")
        };
        let streak = say("puzzle.streak").count(week.streak as usize);
        offer_to_share(puzzle, &mut view, line.with("date", date).with("streak", streak));
    }
    if puzzle.stalled {
        view.message = vec![say("notice.engine-failed")];
        view.offer = offer("button.retry", Icon::BRING_BACK, PuzzleIntent::Retry);
    }
    view.message = puzzle.refusal.reason.clone().unwrap_or(view.message);
    view
}

fn label(puzzle: &PuzzleBoard, date: &str) -> Message {
    match puzzle.source {
        Source::Daily(_) => say("puzzle.date").with("date", date),
        Source::Practice(difficulty, _) => say("puzzle.practice")
            .with("level", difficulty.level())
            .with("levels", Difficulty::levels(difficulty.rules())),
        Source::Lost(_) => say("puzzle.own"),
    }
}

fn show_stage(puzzle: &PuzzleBoard, view: &mut PuzzleView, task: &PuzzleTask) {
    let open = Scene::new(&task.round, true);
    let (scene, message) = match &puzzle.stage {
        PuzzleStage::Open => {
            view.narration =
                their_move(&task.round).into_iter().chain(narration::where_to_play(&task.round)).collect();
            (open, vec![prompt(puzzle, task)])
        }
        PuzzleStage::WantsHint => (open, vec![say("hint.looking")]),
        PuzzleStage::Hinted(hint) => {
            view.narration = vec![say("hint.square").with("square", narration::square(hint.square))];
            (open.advise(hint), vec![narration::reason(hint)])
        }
        PuzzleStage::Tried(round) | PuzzleStage::Judged(round, _) => (Scene::new(round, false), Vec::new()),
        PuzzleStage::Refuted(round, escape) => {
            let (tried, reply) = round.moves()[task.round.moves().len()..].split_at(1);
            if !reply.is_empty() {
                view.narration.extend(their_move(round));
            }
            view.headline.title = say("puzzle.not-quite");
            view.offer = offer("coach.try-again", Icon::UNDO, PuzzleIntent::Undo);
            let message = match (reply, escape) {
                ([], _) => "puzzle.drawn",
                (_, Escape::Win) if round.outcome().is_some() => "puzzle.lost",
                (_, Escape::Win) => "puzzle.loses",
                (_, Escape::Draw) => "puzzle.escapes",
                (_, Escape::Respite) => "puzzle.too-slow",
            };
            (
                Scene::new(round, false).accent(Accent::Slip, tried).accent(Accent::Reply, reply),
                vec![say(message)],
            )
        }
        PuzzleStage::Solved(round) => {
            view.headline.title = say("puzzle.solved");
            view.headline.festive = true;
            let message = if puzzle.day().is_some() { "puzzle.well-done" } else { "puzzle.practised" };
            (Scene::new(round, false), vec![say(message)])
        }
    };
    view.scene = scene;
    view.message = message;
}

/// At the start, the rule that a newcomer would not guess. Later, how the last move did.
fn prompt(puzzle: &PuzzleBoard, task: &PuzzleTask) -> Message {
    say(match (puzzle.line.as_slice(), puzzle.origin, task.round.rules()) {
        ([.., before, _], ..) if task.moves >= before.moves => "puzzle.slower",
        ([.., _, _], ..) => "puzzle.good",
        (_, Origin::OwnChance, _) => "puzzle.start.own-chance",
        (_, Origin::OpponentsChance, _) => "puzzle.start.opponents-chance",
        (.., Rules::Classic) => "puzzle.start.classic",
        (.., Rules::Vanishing) => "puzzle.start.vanishing",
        (.., Rules::Ultimate) => "puzzle.start.ultimate",
    })
}

/// The line names no square, so it spoils nothing. It is shown too, for a browser that cannot copy.
fn offer_to_share(puzzle: &PuzzleBoard, view: &mut PuzzleView, line: Message) {
    match puzzle.shared {
        Some(true) => view.message = vec![say("puzzle.copied"), line.clone()],
        Some(false) => view.message = vec![line.clone()],
        None if view.headline.festive => {}
        None => view.message = vec![say("puzzle.solved-earlier")],
    }
    view.offer = offer("coach.share", SHARE, PuzzleIntent::Share(line));
}
