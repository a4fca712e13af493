//! The words and buttons below the board.
//!
//! Each button has a fixed place. The *way on* (`Next round`) and the *way back* (`Bring back`) are in the
//! upper row. The way on leaves its place empty during play, so a click that comes just after the board has
//! cleared by itself hits nothing.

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

#[derive(Clone, Default, PartialEq)]
pub struct ActionBarView {
    /// Announced but not shown, as the board already shows it.
    pub narration: Vec<Message>,
    /// Announced and shown.
    pub message: Vec<Message>,
    /// Changing it announces the same message again.
    pub serial: u32,
    /// The upper row: at its start, in its middle and at its end.
    pub way_back: Option<Control>,
    pub way_on: Option<Control>,
    pub offer: Option<Control>,
    /// Words in the first place of the lower row, under the way back. There is no move to undo then.
    pub note: Option<Message>,
    /// The lower row.
    pub controls: [Option<Control>; 3],
    /// A first visit is shown the game's name, and its two controls fill the row.
    pub is_welcome: bool,
}

impl ActionBarView {
    pub fn of(table: &TableState) -> Self {
        let bar = match &table.turn.question {
            Some(Question::Resign) => resigning(table.data()),
            Some(Question::RiskyMove { square, .. }) => Self {
                message: vec![say("helper.warning")],
                controls: [
                    None,
                    Some(act("button.play-it", Icon::TICK, Action::Play(*square))),
                    Some(
                        Control::new(say("button.think-again"), Icon::UNDO, Intent::KeepPlaying)
                            .tone(Tone::Safe),
                    ),
                ],
                ..Self::default()
            },
            None => unasked(table),
        };
        Self { serial: table.refusals, ..bar }
    }
}

fn act(key: &'static str, icon: Icon, action: Action) -> Control {
    Control::new(say(key), icon, Intent::Act(action))
}

fn is_here(game: &Game, seat: Seat) -> bool {
    game.mode.controller(seat) == Controller::Here
}

/// `Keep playing` takes the place of `Resign`, so that a second press resigns nothing.
fn resigning(data: &AppData) -> ActionBarView {
    let mover = data.game.tournament.round().position().turn();
    let seat = if is_here(&data.game, mover) { mover } else { mover.other() };
    let resign = |label: Message, seat: Seat| {
        Control::new(label, Icon::FLAG, Intent::Act(Action::Resign(seat))).tone(Tone::Danger)
    };
    let other = data.name(seat.other());
    ActionBarView {
        message: vec![say("resign.question").with("name", other.clone())],
        controls: [
            Some(resign(say("button.resign"), seat)),
            is_here(&data.game, seat.other())
                .then(|| resign(say("button.other-resigns").with("name", other), seat.other())),
            Some(Control::new(say("button.keep-playing"), Icon::PLAY, Intent::KeepPlaying).tone(Tone::Safe)),
        ],
        ..ActionBarView::default()
    }
}

fn unasked(table: &TableState) -> ActionBarView {
    let data = table.data();
    let game = table.game();
    let (pitch, offer) = offer(data).unzip();
    let (way_back, note) = way_back(data).unzip();
    let mut bar = ActionBarView {
        note,
        controls: if table.is_welcoming { opponents(table) } else { controls(game) },
        is_welcome: table.is_welcoming,
        way_on: way_on(table),
        way_back,
        offer,
        ..ActionBarView::default()
    };
    // An offer has Review's place while it stands. After a result there is no hint to give, so Review moves there.
    if bar.way_on.is_some() && bar.offer.is_some() {
        bar.controls[1] = review(game);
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
            bar.narration.extend(bar.note.clone());
            let is_resumed = remark == Some(TurnRemark::Resumed);
            let aside = if is_resumed {
                Some(say("status.resumed"))
            } else {
                pitch.flatten().or_else(|| tiebreak_rules(game))
            };
            if bar.way_on.is_none() {
                bar.message.extend(aside);
            } else {
                // The way on is where a message would be, so this is only announced, or shown in Undo's empty place.
                if is_resumed && bar.note.is_none() {
                    bar.note.clone_from(&aside);
                }
                bar.narration.extend(aside);
            }
            // Review shows only if no message needs the room.
            if bar.offer.is_none() && bar.message.is_empty() {
                bar.offer = review(game);
            }
        }
    }
    bar
}

fn opponents(table: &TableState) -> [Option<Control>; 3] {
    let offer = |key, icon, opponent| act(key, icon, welcome::accept(table, opponent));
    [
        Some(
            offer("loading.play-computer", Icon::COMPUTER, Controller::Computer(Level::Medium))
                .tone(Tone::Offered),
        ),
        Some(offer("loading.play-friend", Icon::LINK, Controller::Friend)),
        None,
    ]
}

fn controls(game: &Game) -> [Option<Control>; 3] {
    let undo = Control::new(
        say("button.undo"),
        Icon::UNDO,
        game.is_mid_round().then_some(Intent::Act(Action::Undo)),
    );
    let has_hint = game.mover().is_some() && allows_help(game);
    let hint = Control::new(say("button.hint"), Icon::BULB, has_hint.then_some(Intent::AskForHint));
    let plays_here = Seat::ALL.into_iter().any(|seat| is_here(game, seat));
    let way_out = match game.tournament.phase() {
        Phase::Playing(_) => {
            Some(Control::new(say("button.resign"), Icon::FLAG, plays_here.then_some(Intent::AskToResign)))
        }
        Phase::RoundOver(_) => Some(act("button.end-game", Icon::STOP, Action::EndGame(game.id))),
        Phase::Champion(_) => None,
    };
    [Some(undo), Some(hint), way_out]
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

/// How Vanishing works, in a tiebreak's first round, until a mark has vanished.
fn tiebreak_rules(game: &Game) -> Option<Message> {
    let mut rounds = game.tournament.rounds().rev();
    let tournament = &game.tournament;
    let is_first = rounds.nth(1)?.rules() != tournament.round().rules();
    (is_first && tournament.round().moves().len() < 7 && game.mover().is_some())
        .then(|| say("offer.tiebreak-rules"))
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
        Level::ALL.iter().copied().rfind(|&other| other < level)
    }
}
