//! The words and buttons below the board.
//!
//! Each button has one place. The way on is in a row that is empty there during play, so a click
//! that comes just after the board has cleared by itself lands on nothing.

use bee_and_sunflower::{
    game::{Change, Game},
    rules::{Rules, Seat},
    tournament::{Controller, Level, Opponent, Phase},
};

use super::{Control, Icon, Tone, narration};
use crate::page::{
    Dialog, Intent, Page, Question, Remark, Screen, Thought,
    message::{Message, say, say_one_of},
};

#[derive(Clone, Default, PartialEq)]
pub struct ActionBarView {
    /// Announced but not shown, as the board already shows it.
    pub narration: Vec<Message>,
    /// Announced and shown.
    pub message: Vec<Message>,
    /// A new one announces the same message again.
    pub serial: u32,
    /// The upper row: at its start, in its middle and at its end.
    pub way_back: Option<Control>,
    pub way_on: Option<Control>,
    pub offer: Option<Control>,
    /// The lower row.
    pub controls: [Option<Control>; 3],
}

impl ActionBarView {
    pub fn of(page: &Page) -> Self {
        let bar = match &page.turn.question {
            Some(Question::Resign) => resigning(page.game()),
            Some(Question::RiskyMove { square, .. }) => Self {
                message: vec![say("helper.warning")],
                controls: [
                    None,
                    Some(change("button.play-it", Icon::TICK, Change::Play(*square))),
                    Some(
                        Control::new(say("button.think-again"), Icon::UNDO, Intent::KeepPlaying)
                            .tone(Tone::Safe),
                    ),
                ],
                ..Self::default()
            },
            None => unasked(page),
        };
        Self { serial: page.refusals, ..bar }
    }
}

fn change(key: &'static str, icon: Icon, change: Change) -> Control {
    Control::new(say(key), icon, Intent::Change(change))
}

fn is_here(game: &Game, seat: Seat) -> bool {
    game.controller(seat) == Controller::Here
}

/// The safe answer comes to lie where `Resign` was.
fn resigning(game: &Game) -> ActionBarView {
    let mover = game.tournament().round().position().turn();
    let seat = if is_here(game, mover) { mover } else { mover.other() };
    let resign = |label: Message, seat: Seat| {
        Control::new(label, Icon::FLAG, Intent::Change(Change::Resign(seat))).tone(Tone::Danger)
    };
    let other = game.called(seat.other());
    ActionBarView {
        message: vec![say("resign.question").with("name", other.clone())],
        controls: [
            Some(resign(say("button.resign"), seat)),
            is_here(game, seat.other())
                .then(|| resign(say("button.other-resigns").with("name", other), seat.other())),
            Some(Control::new(say("button.keep-playing"), Icon::PLAY, Intent::KeepPlaying).tone(Tone::Safe)),
        ],
        ..ActionBarView::default()
    }
}

fn unasked(page: &Page) -> ActionBarView {
    let game = page.game();
    let mut bar =
        ActionBarView { controls: controls(page), way_on: way_on(page), ..ActionBarView::default() };
    let (pitch, offer) = offer(game).unzip();
    // An offer has Review's place while it stands. After a result there is no hint to give, so Review moves there.
    if bar.way_on.is_some() && offer.is_some() {
        bar.controls[1] = review(game);
    }
    bar.offer = offer.or_else(|| review(game));
    bar.way_back = game.regret().map(|_| change("button.bring-back", Icon::BRING_BACK, Change::BringBack));

    match (page.turn.remark, page.turn.tip()) {
        (Some(Remark::Refused(denial)), _) => {
            bar.message = narration::refusal(denial, game.tournament().round())
        }
        (_, Some(tip)) => {
            bar.narration = vec![say("hint.square").with("square", narration::square(tip.square))];
            bar.message = vec![narration::reason(tip)];
        }
        _ if page.turn.wants_hint && page.turn.thought == Thought::Nothing => {
            bar.message = vec![say("hint.looking")]
        }
        (remark, None) => {
            let latest = if remark.is_some() { say("status.undone") } else { narration::latest(game) };
            bar.narration = [latest].into_iter().chain(narration::standing(game)).collect();
            // One aside at a time, and none where the way on needs the room.
            let aside = pitch.flatten().or(game.regret().map(narration::regret));
            let crowded = bar.way_on.is_some() || bar.way_back.is_some() && bar.offer.is_some();
            if crowded { &mut bar.narration } else { &mut bar.message }.extend(aside);
            return bar;
        }
    }
    // What the player has just asked for needs the room more than an offer does.
    ActionBarView { offer: None, ..bar }
}

fn controls(page: &Page) -> [Option<Control>; 3] {
    let game = page.game();
    let undo =
        Control::new(say("button.undo"), Icon::UNDO, game.can_undo().then_some(Intent::Change(Change::Undo)));
    let plays_here = Seat::ALL.into_iter().any(|seat| is_here(game, seat));
    let has_hint = page.mover().is_some() && !game.has_friend();
    let hint = Control::new(say("button.hint"), Icon::BULB, has_hint.then_some(Intent::AskForHint));
    let way_out = match page.phase() {
        Phase::Playing(_) => {
            Control::new(say("button.resign"), Icon::FLAG, plays_here.then_some(Intent::AskToResign))
        }
        _ => Control::new(say("button.end-game"), Icon::STOP, Intent::Open(Dialog::NewGame)),
    };
    [undo, hint, way_out].map(Some)
}

fn review(game: &Game) -> Option<Control> {
    let control = Control::new(say("button.review"), Icon::MAGNIFIER, Intent::Show(Screen::Review));
    game.tournament().rounds().any(|round| round.outcome().is_some()).then_some(control)
}

fn way_on(page: &Page) -> Option<Control> {
    let control = match page.phase() {
        _ if page.game().cup_winner().is_some() => {
            change("button.new-tournament", Icon::PLAY, Change::NewTournament)
        }
        Phase::Playing(_) => return None,
        Phase::Champion(_) if page.game().in_cup() => {
            change("button.next-match", Icon::PLAY, Change::NewTournament)
        }
        Phase::RoundOver(_) => {
            change("button.next-round", Icon::PLAY, Change::NextRound(page.game().revision()))
        }
        Phase::Champion(_) => change("button.new-tournament", Icon::PLAY, Change::NewTournament),
    };
    Some(control.tone(if page.is_clearing() { Tone::Countdown } else { Tone::Primary }))
}

/// Something that the player may take up or leave: why, unless they know already, and its button.
fn offer(game: &Game) -> Option<(Option<Message>, Control)> {
    let round = game.tournament().round();
    if game.offers_tiebreak() {
        Some((Some(say("offer.tiebreak")), change("button.tiebreak", Icon::PLAY, Change::Tiebreak)))
    } else if round.rules() == Rules::Ultimate && round.moves().len() < 2 && round.outcome().is_none() {
        let control = Control::new(say("button.lesson"), Icon::BOOK, Intent::Show(Screen::Lesson));
        // Once had, it waits at the start of each tournament for whoever is new.
        let pitch = (!game.settings().guided).then(|| say("offer.lesson"));
        let is_offered = pitch.is_some() || game.tournament().rounds().count() == 1;
        (is_offered && !game.has_friend()).then_some((pitch, control))
    } else {
        let (strength, mut plan) = (better_match(game)?, game.plan());
        plan.opponent = Opponent::Computer(strength);
        let level = say_one_of("level.", strength.word());
        let label = say("button.try-level").with("level", level.clone());
        let control = Control::new(label, Icon::PLAY, Intent::Change(Change::Start(plan)));
        Some((Some(say("offer.level").with("level", level)), control))
    }
}

/// The next level up or down, after a tournament in which the loser won no round.
fn better_match(game: &Game) -> Option<Level> {
    let (Phase::Champion(champion), Opponent::Computer(strength)) =
        (game.tournament().phase(), game.plan().opponent)
    else {
        return None;
    };
    if game.tournament().score()[champion.other()] > 0 {
        None
    } else if is_here(game, champion) {
        strength.stronger()
    } else {
        Level::ALL.iter().copied().rfind(|&other| other < strength)
    }
}
