//! The words and buttons below the board.

use model::{
    changes::{Action, Setup},
    data::AppData,
    games::{Controller, Game, Mode},
    tournament::Phase,
};
use rules::{Level, Rules, Seat};

use super::{Control, Icon, Tone, narration, way_back::way_back};
use crate::{
    table::{
        Intent, Question, Screen, TableState, Thought, TurnRemark, subscriptions, turn::allows_help, welcome,
    },
    words::{Message, say, say_one_of},
};

/// The most buttons that a phone has room for.
const ROW: usize = 4;

#[derive(Clone, Default, PartialEq)]
pub struct ActionBarView {
    /// Announced but not shown, as the board already shows it.
    pub narration: Vec<Message>,
    /// Announced and shown.
    pub message: Vec<Message>,
    /// Changing it announces the same message again.
    pub serial: u32,
    /// The next step, such as `Next round`. It begins the row, so that Tab reaches it first.
    pub way_on: Option<Control>,
    /// Undo, Hint, the way out and Review, or the answers to a question.
    pub controls: [Option<Control>; ROW],
    /// An optional next step, which the message explains.
    pub offer: Option<Control>,
    /// `Bring back`, which ends the row.
    pub way_back: Option<Control>,
}

impl ActionBarView {
    pub fn of(table: &TableState) -> Self {
        let bar = match &table.turn.question {
            &Some(Question::Resign(seat)) => resigning(table.data(), seat),
            Some(Question::RiskyMove { square, .. }) => Self {
                message: vec![say("helper.warning")],
                controls: [
                    Some(act("button.play-it", Icon::TICK, Action::Play(*square))),
                    Some(
                        Control::new(say("button.think-again"), Icon::UNDO, Intent::KeepPlaying)
                            .tone(Tone::Safe),
                    ),
                    None,
                    None,
                ],
                ..Self::default()
            },
            None => unasked(table),
        };
        Self { serial: table.refusals, ..bar }
    }

    /// The row, from its start.
    pub fn buttons(&self) -> impl Iterator<Item = &Control> {
        [&self.way_on].into_iter().chain(&self.controls).chain([&self.offer, &self.way_back]).flatten()
    }
}

fn act(key: &'static str, icon: Icon, action: Action) -> Control {
    Control::new(say(key), icon, Intent::Act(action))
}

fn is_here(game: &Game, seat: Seat) -> bool {
    game.mode.controller(seat) == Controller::Here
}

/// `Keep playing` ends the row, where `Resign` was, so that a second press resigns nothing.
fn resigning(data: &AppData, seat: Seat) -> ActionBarView {
    let ask_other = Control::new(say("button.ask-other"), Icon::SWAP, Intent::AskOtherToResign);
    ActionBarView {
        message: vec![say("resign.question").with("name", data.name(seat))],
        controls: [
            Some(act("button.resign", Icon::FLAG, Action::Resign(seat)).tone(Tone::Offered)),
            is_here(&data.game, seat.other()).then_some(ask_other),
            Some(Control::new(say("button.keep-playing"), Icon::PLAY, Intent::KeepPlaying).tone(Tone::Safe)),
            None,
        ],
        ..ActionBarView::default()
    }
}

fn unasked(table: &TableState) -> ActionBarView {
    let data = table.data();
    let game = table.game();
    let (way_back, promise) = way_back(data).unzip();
    let (mut pitch, offer) = offer(data).unzip();
    let mut bar = ActionBarView {
        way_back,
        controls: if table.is_welcoming { opponents(table) } else { controls(game) },
        offer,
        way_on: way_on(table),
        ..ActionBarView::default()
    };
    // An idle Undo only keeps its place, so it is the first to give that up. An offer can wait.
    if bar.way_back.is_some() || bar.buttons().count() > ROW {
        bar.controls[0].take_if(|undo| undo.intent.is_none());
    }
    if bar.buttons().count() > ROW {
        bar.offer = None;
        pitch = None;
    }
    match (table.turn.remark, table.turn.hint()) {
        (Some(TurnRemark::Refused(error)), _) => {
            bar.message = narration::refusal(error, game.tournament.round())
        }
        (_, Some(hint)) => {
            bar.narration = vec![say("hint.square").with("square", narration::square(hint.square))];
            bar.message = vec![narration::reason(hint)];
        }
        _ if table.turn.wants_hint && table.turn.thought == Thought::Nothing => {
            bar.message = vec![say("hint.looking")]
        }
        (remark, None) => {
            let is_undone = remark == Some(TurnRemark::Undone);
            bar.narration = if is_undone { vec![say("status.undone")] } else { narration::latest(data) };
            bar.narration.extend(narration::standing(data));
            let resumed = (remark == Some(TurnRemark::Resumed)).then(|| say("status.resumed"));
            let kept = table.has_just_kept_a_game().then(|| say("status.kept"));
            // There is room for two sentences.
            let asides = [resumed, kept, promise, pitch.flatten(), how_to_play(table)];
            bar.message = asides.into_iter().flatten().take(2).collect();
        }
    }
    bar
}

fn undo(game: &Game) -> Control {
    Control::new(say("button.undo"), Icon::UNDO, game.is_mid_round().then_some(Intent::Act(Action::Undo)))
}

fn opponents(table: &TableState) -> [Option<Control>; ROW] {
    let offer = |key, icon, opponent| act(key, icon, welcome::accept(table, opponent));
    let computer = offer("loading.play-computer", Icon::COMPUTER, Controller::Computer(Level::Medium));
    [
        Some(computer.tone(Tone::Offered)),
        Some(offer("loading.play-friend", Icon::LINK, Controller::Friend)),
        table.game().is_mid_round().then(|| undo(table.game())),
        None,
    ]
}

fn controls(game: &Game) -> [Option<Control>; ROW] {
    match game.tournament.phase() {
        Phase::Playing(_) => {
            let hint = Control::new(say("button.hint"), Icon::BULB, Intent::AskForHint);
            let resign = Control::new(say("button.resign"), Icon::FLAG, Intent::AskToResign);
            let plays_here = Seat::ALL.into_iter().any(|seat| is_here(game, seat));
            [
                plays_here.then(|| undo(game)),
                allows_help(game).then_some(hint),
                plays_here.then_some(resign),
                review(game),
            ]
        }
        Phase::RoundOver(_) => {
            [None, None, Some(act("button.end-game", Icon::STOP, Action::EndGame(game.id))), review(game)]
        }
        Phase::Champion(_) => [None, None, None, review(game)],
    }
}

fn review(game: &Game) -> Option<Control> {
    let control = Control::new(say("button.review"), Icon::MAGNIFIER, Intent::Show(Screen::Review));
    game.tournament.rounds().any(|round| round.outcome().is_some()).then_some(control)
}

fn way_on(table: &TableState) -> Option<Control> {
    let control = match table.phase() {
        Phase::Playing(_) => return None,
        Phase::RoundOver(_) => act("button.next-round", Icon::PLAY, Action::NextRound(table.game().revision)),
        Phase::Champion(_) => match table.game().mode {
            Mode::Together(_) | Mode::Computer { .. } | Mode::Friend(_) => {
                act("button.new-tournament", Icon::PLAY, Action::NewTournament)
            }
            // The event's own bar leads to its next match.
            Mode::Event(_) => return None,
        },
    };
    Some(control.tone(if subscriptions::is_clearing(table) { Tone::Countdown } else { Tone::Primary }))
}

/// The rules in a sentence, for a first visit and for a tiebreak's first round. Ultimate has its lesson.
fn how_to_play(table: &TableState) -> Option<Message> {
    let tournament = &table.game().tournament;
    let round = tournament.round();
    let is_tiebreak = tournament.rounds().nth_back(1).is_some_and(|earlier| earlier.rules() != round.rules());
    let is_new = table.is_welcoming || is_tiebreak;
    if !is_new || round.outcome().is_some() {
        return None;
    }
    match round.rules() {
        Rules::Classic if round.moves().is_empty() => Some(say("offer.classic-rules")),
        // Until a mark has vanished.
        Rules::Vanishing if round.moves().len() < 7 => Some(say("offer.tiebreak-rules")),
        Rules::Classic | Rules::Vanishing | Rules::Ultimate => None,
    }
}

/// An optional next step: a sentence that explains it, if one is needed, and its button.
fn offer(data: &AppData) -> Option<(Option<Message>, Control)> {
    let game = &data.game;
    let round = data.game.tournament.round();
    if game.offers_tiebreak() {
        Some((Some(say("offer.tiebreak")), act("button.tiebreak", Icon::PLAY, Action::Tiebreak)))
    } else if round.rules() == Rules::Ultimate && round.moves().len() < 2 && round.outcome().is_none() {
        let control = Control::new(say("button.lesson"), Icon::BOOK, Intent::Show(Screen::Lesson));
        // After the lesson has been taken, it is still offered in each first round, but without the sentence.
        let pitch = (!data.settings.guided).then(|| say("offer.lesson"));
        let is_offered = pitch.is_some() || game.tournament.rounds().count() == 1;
        (is_offered && allows_help(game)).then_some((pitch, control))
    } else {
        let level = better_match(game)?;
        let setup = Setup { opponent: Controller::Computer(level), ..Setup::of(data) };
        let level = say_one_of("level.", level.word());
        let label = say("button.try-level").with("level", level.clone());
        let control = Control::new(label, Icon::PLAY, Intent::Act(Action::Start(setup)));
        Some((Some(say("offer.level").with("level", level)), control))
    }
}

/// The next level up or down, after a tournament in which the loser won no round.
fn better_match(game: &Game) -> Option<Level> {
    let (Phase::Champion(champion), &Mode::Computer { side, level, .. }) =
        (game.tournament.phase(), &game.mode)
    else {
        return None;
    };
    if game.tournament.score()[champion.other()] > 0 {
        None
    } else if champion == side {
        level.stronger()
    } else {
        level.weaker()
    }
}
