//! What the puzzle shows.

use bee_and_sunflower::{
    game::Game,
    rules::{Rules, Seat},
    tournament::Round,
};

use super::{DailyPuzzle, PuzzleIntent, Stage, Task};
use crate::page::{
    coach::{CoachView, done, offer, their_move},
    message::{Message, say},
    view::{Accent, Control, Headline, Icon, Scene, Tone, narration},
};

const SHARE: Icon = Icon("M12 15V3M7 8l5-5 5 5M5 13v7h14v-7");

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day {
    pub day: u32,
    pub solved: bool,
}

/// From Monday to Sunday, as the puzzles grow harder. Day 0 was a Thursday.
pub fn week(game: &Game, today: u32) -> Vec<Day> {
    let monday = today.saturating_sub((today % 7 + 3) % 7);
    (monday..).take(7).map(|day| Day { day, solved: game.has_solved(day) }).collect()
}

impl DailyPuzzle {
    /// `date` is the day as the player's language writes it.
    pub fn view(&self, game: &Game, date: &str) -> CoachView<PuzzleIntent> {
        let can_undo = self.line.len() > 1 || !self.line.is_empty() && !self.is_players_turn();
        let mut view = CoachView {
            headline: Headline {
                seat: None,
                title: say("puzzle.title"),
                detail: say("puzzle.date").with("date", date),
                festive: false,
            },
            scene: Scene::new(&Round::new(Rules::Classic, Seat::Bee), false),
            narration: Vec::new(),
            message: vec![say("puzzle.fetching")],
            serial: self.refusal.count,
            offer: None,
            controls: vec![
                Control::of(say("button.undo"), Icon::UNDO, can_undo.then_some(PuzzleIntent::Undo)),
                Control::of(
                    say("button.hint"),
                    Icon::BULB,
                    self.is_players_turn().then_some(PuzzleIntent::AskForHint),
                ),
                done(PuzzleIntent::Leave),
            ],
        };
        if let Some((first, task)) = self.line.first().zip(self.line.last()) {
            view.headline.seat = Some(Seat::Bee);
            view.headline.title = say("puzzle.win-in").count(task.moves.into());
            view.headline.detail =
                say("puzzle.detail").with("date", date).with("rules", narration::rules(task.round.rules()));
            self.show_stage(&mut view, task);

            let at_rest = view.headline.festive || self.stage == Stage::Open && self.line.len() == 1;
            if at_rest && game.has_solved(self.day) {
                let streak = say("puzzle.streak").count(game.puzzle_streak(self.day) as usize);
                let line =
                    say("puzzle.line").with("date", date).with("moves", first.moves).with("streak", streak);
                self.offer_to_share(&mut view, line);
            }
        }
        if self.stalled {
            view.message = vec![say("notice.engine-failed")];
            view.offer = offer("button.retry", Icon::BRING_BACK, PuzzleIntent::Retry);
        }
        view.message = self.refusal.reason.clone().unwrap_or(view.message);
        view
    }

    fn show_stage(&self, view: &mut CoachView<PuzzleIntent>, task: &Task) {
        let open = Scene::new(&task.round, true);
        (view.scene, view.message) = match &self.stage {
            Stage::Open => {
                view.narration = their_move(&task.round)
                    .into_iter()
                    .chain(narration::where_to_play(&task.round))
                    .collect();
                (open, vec![self.prompt(task)])
            }
            Stage::WantsHint => (open, vec![say("hint.looking")]),
            Stage::Hinted(tip) => {
                view.narration = vec![say("hint.square").with("square", narration::square(tip.square))];
                (open.advise(tip), vec![narration::reason(tip)])
            }
            Stage::Tried(round) | Stage::Judged(round, _) => (Scene::new(round, false), Vec::new()),
            Stage::Refuted { round, loses } => {
                let (tried, reply) = round.moves()[task.round.moves().len()..].split_at(1);
                view.narration = their_move(round).filter(|_| !reply.is_empty()).into_iter().collect();
                view.headline.title = say("puzzle.not-quite");
                view.offer = offer("coach.try-again", Icon::UNDO, PuzzleIntent::Undo);
                let message = match (reply, loses) {
                    ([], _) => "puzzle.drawn",
                    (_, true) if round.outcome().is_some() => "puzzle.lost",
                    (_, true) => "puzzle.loses",
                    (_, false) => "puzzle.escapes",
                };
                (
                    Scene::new(round, false).accent(Accent::Slip, tried).accent(Accent::Reply, reply),
                    vec![say(message)],
                )
            }
            Stage::Solved(round) => {
                (view.headline.title, view.headline.festive) = (say("puzzle.solved"), true);
                (Scene::new(round, false), vec![say("puzzle.well-done")])
            }
        };
    }

    /// At the start, the rule that a newcomer would not guess. Later, how the last move did.
    fn prompt(&self, task: &Task) -> Message {
        say(match (self.line.as_slice(), task.round.rules()) {
            ([.., before, _], _) if task.moves >= before.moves => "puzzle.slower",
            ([.., _, _], _) => "puzzle.good",
            (_, Rules::Classic) => "puzzle.start.classic",
            (_, Rules::Vanishing) => "puzzle.start.vanishing",
            (_, Rules::Ultimate) => "puzzle.start.ultimate",
        })
    }

    /// The line names no square, so it spoils nothing. It is shown too, for a browser that cannot copy.
    fn offer_to_share(&self, view: &mut CoachView<PuzzleIntent>, line: Message) {
        match self.shared {
            Some(copied) => {
                view.message =
                    copied.then(|| say("puzzle.copied")).into_iter().chain([line.clone()]).collect()
            }
            None if view.headline.festive => {}
            None => view.message = vec![say("puzzle.solved-earlier")],
        }
        view.offer = Some(
            Control::of(say("puzzle.share"), SHARE, Some(PuzzleIntent::Share(line))).tone(Tone::Primary),
        );
    }
}
