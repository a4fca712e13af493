//! The model's facts, in a child's words.

use bee_and_sunflower::{
    Cell, Game, Illegal, NAME_LIMIT, NameError, Outcome, Phase, Refusal, Round, Rules, Seat, Square,
    engine::{Advice, Reason},
};

pub fn rules(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "Classic",
        Rules::Vanishing => "Vanishing",
        Rules::Ultimate => "Ultimate",
    }
}

pub fn cell(cell: Cell) -> &'static str {
    match cell {
        Cell::TopLeft => "top left",
        Cell::Top => "top middle",
        Cell::TopRight => "top right",
        Cell::Left => "middle left",
        Cell::Centre => "centre",
        Cell::Right => "middle right",
        Cell::BottomLeft => "bottom left",
        Cell::Bottom => "bottom middle",
        Cell::BottomRight => "bottom right",
    }
}

pub fn square(square: Square) -> String {
    match square.board {
        Some(board) => format!("{} of the {} board", cell(square.cell), cell(board)),
        None => cell(square.cell).into(),
    }
}

/// A seat's mark, as a label says it.
pub fn mark(seat: Seat, letters: bool) -> &'static str {
    match (seat, letters) {
        (_, false) => seat.word(),
        (Seat::Bee, true) => "X",
        (Seat::Sunflower, true) => "O",
    }
}

/// A name for use in a sentence, isolated if it could turn the words around it.
pub fn who(game: &Game, seat: Seat) -> String {
    let name = game.name(seat);
    let left_to_right = name.chars().all(|character| character < '\u{590}');
    if left_to_right { name.into() } else { format!("\u{2068}{name}\u{2069}") }
}

/// Who made a round's last move, where, and what that did. Empty before the first.
pub fn last_move(game: &Game, round: &Round) -> String {
    let Some(&last) = round.moves().last() else { return String::new() };
    let before = round.rewound(round.moves().len() - 1).position();
    let effect = match (before.leaving(), last.board.and_then(|board| round.position().claim(board))) {
        (Some(left), _) => format!(", and {} vanished", square(left)),
        (_, Some(Outcome::Win(_))) => ", and won that board".into(),
        (_, Some(Outcome::Draw)) => ", and that board is drawn".into(),
        (None, None) => String::new(),
    };
    format!("{} played {}{effect}. ", who(game, before.turn()), square(last))
}

/// Where the mover may play, under rules with small boards.
pub fn next_board(round: &Round) -> String {
    let mut boards = round.legal().filter_map(|square| square.board);
    match boards.next() {
        Some(first) if boards.all(|board| board == first) => format!("Play in the {} board.", cell(first)),
        Some(_) => "Play in any open board.".into(),
        None => String::new(),
    }
}

/// Who played where, and then whose turn it is or the result.
pub fn narration(game: &Game) -> String {
    let round = game.tournament().round();
    let said = match round.resigned() {
        Some(seat) => format!("{} resigned. ", who(game, seat)),
        None if round.moves().is_empty() => format!("Round {}. ", game.tournament().rounds().count()),
        None => last_move(game, round),
    };
    said + &standing(game)
}

/// Whose turn it is, or the result.
pub fn standing(game: &Game) -> String {
    let (round, score) = (game.tournament().round(), game.tournament().score());
    let won = |seat: Seat, what: &str| {
        format!("{} {what}: {} to {}.", who(game, seat), score[seat], score[seat.other()])
    };
    match game.tournament().phase() {
        Phase::Playing(seat) => format!("{}’s turn. {}", who(game, seat), next_board(round)),
        Phase::RoundOver(Outcome::Win(seat)) => won(seat, "wins the round"),
        Phase::RoundOver(Outcome::Draw) => "The round is a draw.".into(),
        Phase::Champion(seat) => won(seat, "is the champion"),
    }
}

pub fn refusal(refusal: Refusal, round: &Round) -> String {
    match refusal {
        Refusal::Illegal(Illegal::Taken) => "That square is taken. Choose another.".into(),
        Refusal::Illegal(_) => format!("You cannot play there now. {}", next_board(round)),
        Refusal::ComputersTurn => "Wait a moment: it is the computer’s turn.".into(),
        Refusal::Name(_, error) => name_error(error),
        Refusal::NotNow => "A round is under way. Finish it first.".into(),
    }
}

pub fn name_error(error: NameError) -> String {
    match error {
        NameError::Empty => "A name cannot be empty.",
        NameError::TooLong => return format!("That name is too long. Use at most {NAME_LIMIT} characters."),
        NameError::Control => "A name cannot hold tabs, line breaks or other control characters.",
        NameError::AtTable => "The other player already has that name.",
        NameError::InRecord => {
            "Someone in the record already has that name. To bring them back, use End game."
        }
        NameError::Reserved => "The computer already has that name.",
    }
    .into()
}

pub fn advice(advice: Advice) -> String {
    let reason = match advice.reason {
        Reason::Wins => "it wins the round!",
        Reason::Blocks => "it blocks three in a row.",
        Reason::MakesTwoThreats => "it makes two threats, and only one can be blocked.",
        Reason::LeadsToWin => "it wins in the end, if you play carefully.",
        Reason::StopsTwoThreats => "it stops two threats before they come.",
        Reason::KeepsDraw => "it keeps the draw.",
        Reason::HoldsOut => "this is hard to save, but it holds out longest.",
        Reason::WinsBoard => "it wins that small board.",
        Reason::BestChance => "it looks like the best chance.",
    };
    format!("{}: {reason}", square(advice.square))
}
