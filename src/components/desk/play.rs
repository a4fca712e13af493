//! The desk during a tournament.

use bee_and_sunflower::{Action, Game, Outcome, Phase, ROUNDS_TO_WIN, Seat, engine::Answer};

use super::{Desk, go_on};
use crate::{
    components::{button::Button, turn_header::Headline, words},
    page::{Intent, Mode, Overlay, Page, Remark, Step, Thought},
};

pub fn desk(page: &Page) -> Desk {
    let (game, turn) = (&*page.game, &page.turn);
    let mut desk = Desk::new(headline(game), buttons(page));
    if let Thought::Answered(Answer::Hint(advice)) = turn.thought {
        desk.advised = Some(advice.square);
    }
    desk.message = match (turn.mode, turn.remark, turn.aim, &turn.thought) {
        (Mode::ConfirmResign(seat), ..) => format!("Give this round to {}?", words::who(game, seat.other())),
        (Mode::ConfirmMove(square), ..) => {
            desk.slip = Some(square);
            "Are you sure? After that move, you could lose straight away.".into()
        }
        (_, Some(Remark::Refused(refusal)), ..) => words::refusal(refusal, game.tournament().round()),
        (_, _, Some(board), _) => format!("The {} board. Now press a square’s number.", words::cell(board)),
        (.., Thought::Answered(Answer::Hint(advice))) => format!("Try {}", words::advice(*advice)),
        (.., Thought::Nothing) if turn.wants_hint => "Looking for a good move…".into(),
        (_, Some(Remark::Undone), ..) => {
            let number = game.tournament().round().moves().len() + 1;
            desk.narration = format!("Move {number} taken back. {}", words::standing(game));
            String::new()
        }
        _ => {
            desk.narration = words::narration(game);
            String::new()
        }
    };
    if game.offers_tiebreak() {
        desk.offer = Some(Button::new("Play Vanishing", Intent::Act(Action::Tiebreak)));
        if desk.message.is_empty() {
            desk.message = "Break the tie? In Vanishing, your fourth mark removes your oldest.".into();
        }
    }
    desk
}

fn headline(game: &Game) -> Headline {
    let (tournament, round) = (game.tournament(), game.tournament().round());
    let (seat, words) = match tournament.phase() {
        Phase::Playing(seat) if game.computer_at(seat).is_some() => (Some(seat), " is thinking"),
        Phase::Playing(seat) => (Some(seat), "’s turn"),
        Phase::RoundOver(Outcome::Win(seat)) => (Some(seat), " wins the round!"),
        Phase::RoundOver(Outcome::Draw) => (None, "It’s a draw"),
        Phase::Champion(seat) => (Some(seat), " is champion!"),
    };
    let note = match round.resigned() {
        Some(seat) => format!("{} resigned", words::who(game, seat)),
        None if round.outcome() != round.position().outcome() => {
            "The same position came up three times".into()
        }
        None => Some(words::next_board(round))
            .filter(|note| !note.is_empty())
            .unwrap_or_else(|| format!("First to {ROUNDS_TO_WIN} wins")),
    };
    Headline {
        player: seat.map(|seat| (seat, game.name(seat).into())),
        words: words.into(),
        detail: format!("Round {} · {}", tournament.rounds().count(), note.trim_end_matches('.')),
    }
}

fn buttons(page: &Page) -> Vec<Button> {
    let game = &page.game;
    let back_out =
        |label: &'static str| Button::new(label, Intent::Enter(Mode::Play)).class("primary").takes_focus();
    match (page.turn.mode, page.phase()) {
        (Mode::ConfirmResign(seat), _) => {
            // The safe choice comes to lie where Resign was, in case of a double tap.
            vec![Button::new("Resign", Intent::Act(Action::Resign(seat))), back_out("Keep playing")]
        }
        (Mode::ConfirmMove(square), _) => {
            vec![back_out("Think again"), Button::new("Play it", Intent::Act(Action::Play(square)))]
        }
        (_, Phase::Playing(mover)) => {
            let person: Seat = if game.computer_at(mover).is_some() { mover.other() } else { mover };
            vec![
                Button::new("Undo", game.can_undo().then_some(Intent::Act(Action::Undo))),
                Button::new("Hint", Intent::Hint),
                Button::new("Resign", Intent::Enter(Mode::ConfirmResign(person))),
            ]
        }
        _ => vec![
            Button::new("Review", Intent::Enter(Mode::Review(Step::Start))),
            go_on(page).takes_focus(),
            Button::new("End game", Intent::Open(Overlay::EndGame)),
        ],
    }
}
