//! The model's facts, as sentences.

use engine::coach::Hint;
use model::{
    changes::{ChangeError, event::StepError},
    data::AppData,
    event::{EventError, LEAGUE_ROUND_LIMIT},
    games::{Controller, GAME_LIMIT, Game, Mode},
    people::{DisplayName, NAME_LIMIT, NameError},
    record::{Record, TournamentResult},
    tournament::Phase,
};
use rules::{BySeat, Cell, Illegal, Outcome, Round, Rules, Seat, Square};

use super::reading;
use crate::words::{Message, Phrase, say, say_one_of};

pub fn rules(rules: Rules) -> Message {
    say_one_of("rules.name.", rules.word())
}

/// A seat's mark, as a label says it.
pub fn mark(seat: Seat, letters: bool) -> Message {
    say_one_of(if letters { "letter." } else { "mark." }, seat.word())
}

fn compass(cell: Cell) -> &'static str {
    match cell {
        Cell::TopLeft => "top-left",
        Cell::Top => "top",
        Cell::TopRight => "top-right",
        Cell::Left => "left",
        Cell::Centre => "centre",
        Cell::Right => "right",
        Cell::BottomLeft => "bottom-left",
        Cell::Bottom => "bottom",
        Cell::BottomRight => "bottom-right",
    }
}

/// One of Ultimate's small boards.
pub fn board(board: Cell) -> Message {
    say_one_of("place.board.", compass(board))
}

pub fn square(square: Square) -> Message {
    let cell = say_one_of("place.cell.", compass(square.cell));
    match square.board {
        Some(within) => say("place.nested").with("cell", cell).with("board", board(within)),
        None => cell,
    }
}

/// The small boards that the mover may play in.
pub fn open_boards(round: &Round) -> Vec<Cell> {
    let mut boards: Vec<Cell> = round.legal().filter_map(|square| square.board).collect();
    boards.dedup();
    boards
}

pub fn where_to_play(round: &Round) -> Option<Message> {
    match open_boards(round).as_slice() {
        [] => None,
        [only] => Some(say("status.one-board").with("board", board(*only))),
        _ => Some(say("status.any-board")),
    }
}

/// Who made a round's last move, where, and what that did.
pub fn last_move(names: &BySeat<DisplayName>, round: &Round) -> Option<Message> {
    let (&last, earlier) = round.moves().split_last()?;
    let before = round.rewound(earlier.len()).position();
    let sentence = match (before.leaving(), last.board.and_then(|board| round.position().claim(board))) {
        (Some(left), _) => say("status.played-and-vanished").with("vanished", square(left)),
        (_, Some(Outcome::Win(_))) => say("status.played-and-won-board"),
        (_, Some(Outcome::Draw)) => say("status.played-and-drew-board"),
        (None, None) => say("status.played"),
    };
    Some(sentence.with("name", names[before.turn()].clone()).with("square", square(last)))
}

/// What has just happened at the table. The computer replies before a screen reader has finished the
/// player's move, so that move is repeated before the reply.
pub fn latest(data: &AppData) -> Vec<Message> {
    let round = data.game.tournament.round();
    let names = data.names();
    if let Some(seat) = round.resigned() {
        return vec![say("status.resigned").with("name", data.name(seat))];
    }
    if let Some(seat) = round.out_of_time() {
        return vec![say("status.out-of-time").with("name", data.name(seat))];
    }
    let Some(last) = last_move(&names, round) else {
        return vec![say("status.round").with("round", data.game.tournament.rounds().count())];
    };
    let is_reply = data.person(round.position().turn().other()).is_none();
    if is_reply && let Some(answered) = last_move(&names, &round.rewound(round.moves().len() - 1)) {
        return vec![answered, last];
    }
    vec![last]
}

/// Whose turn it is and what they need to know to play, or the result.
pub fn standing(data: &AppData) -> Vec<Message> {
    let round = data.game.tournament.round();
    let position = data.game.tournament.round().position();
    let mut sentences = vec![match data.game.tournament.phase() {
        Phase::Playing(seat) => say("status.turn").with("name", data.name(seat)),
        Phase::RoundOver(Outcome::Win(seat)) => with_score(say("status.round-won"), data, seat),
        Phase::RoundOver(Outcome::Draw) => say("status.draw"),
        Phase::Champion(seat) => with_score(say("status.champion"), data, seat),
    }];
    if data.game.mover() == Some(Controller::Here) {
        sentences.extend(position.leaving().map(|next| say("status.leaving").with("square", square(next))));
        sentences.extend(where_to_play(round));
        if let [only] = open_boards(round)[..] {
            let at = |cell| (position.mark(Square { board: Some(only), cell }), None);
            sentences.extend(reading::marks(&at, data.settings.letters));
        }
    }
    sentences
}

pub fn with_score(sentence: Message, data: &AppData, winner: Seat) -> Message {
    let score = data.game.tournament.score();
    sentence.with("name", data.name(winner)).with("won", score[winner]).with("lost", score[winner.other()])
}

pub fn change_error(error: ChangeError) -> Message {
    match error {
        ChangeError::Illegal(Illegal::Taken) => say("refusal.taken"),
        ChangeError::Illegal(_) => say("refusal.not-there"),
        ChangeError::NotYourTurn(Controller::Computer(_)) => say("refusal.computers-turn"),
        ChangeError::NotYourTurn(_) => say("refusal.friends-turn"),
        ChangeError::Name(_, error) => name_error(error),
        ChangeError::TooManyGames => say("refusal.too-many-games").with("limit", GAME_LIMIT),
        ChangeError::TooLong => say("refusal.too-long"),
        ChangeError::HaveMet | ChangeError::ShareAGame | ChangeError::NotNow => say("refusal.not-now"),
    }
}

/// Why a move was refused, and for one on the wrong board, where to play.
pub fn refusal(cause: ChangeError, round: &Round) -> Vec<Message> {
    let mut sentences = vec![change_error(cause)];
    if cause == ChangeError::Illegal(Illegal::WrongBoard) {
        sentences.extend(where_to_play(round));
    }
    sentences
}

pub fn name_error(error: NameError) -> Message {
    match error {
        NameError::Empty => say("name.empty"),
        NameError::TooLong => say("name.too-long").with("limit", NAME_LIMIT),
        NameError::Control => say("name.control"),
        NameError::AtTable => say("name.at-table"),
        NameError::InRecord => say("name.in-record"),
        NameError::Reserved => say("name.reserved"),
    }
}

/// Why a move is good.
pub fn reason(hint: &Hint) -> Message {
    say_one_of("why.", hint.why.word())
}

/// Who plays a game.
pub fn game_title(game: &Game, record: &Record) -> Message {
    match &game.mode {
        Mode::Event(event) => {
            let what = say_one_of("event.game.", event.progress.kind().word()).count(event.entrants as usize);
            titled(event.title.as_deref(), what)
        }
        Mode::Together(_) | Mode::Computer { .. } | Mode::Friend(_) => {
            let BySeat([bee, sunflower]) =
                game.mode.players().map(|player| record.people().player_name(player));
            say("games.players").with("name", bee).with("other", sunflower)
        }
    }
}

/// Something about an event, after its title if it has one.
pub fn titled(title: Option<&str>, what: Message) -> Message {
    match title {
        Some(title) => say("event.titled").with("title", title).with("what", what),
        None => what,
    }
}

/// Half points as a person reads them: `2½`.
pub fn points(half_points: u32) -> Phrase {
    match (half_points / 2, half_points % 2) {
        (whole, 0) => whole.into(),
        (0, _) => say("league.half").into(),
        (whole, _) => say("league.and-a-half").with("whole", whole).into(),
    }
}

/// Who beat whom.
pub fn result_summary(record: &Record, result: &TournamentResult) -> Message {
    let name = |seat| record.people().player_name(result.players[seat]);
    say("record.beat").with("winner", name(result.champion())).with("loser", name(result.champion().other()))
}

/// Why an event did not start, or take a step.
pub fn step_error(error: StepError) -> Message {
    match error {
        StepError::Event(error) => event_error(error),
        StepError::Name(error) => name_error(error),
        StepError::Game(error) => change_error(error),
    }
}

fn event_error(error: EventError) -> Message {
    match error {
        EventError::TooFew => say("event.too-few-here"),
        EventError::TooMany(kind) => {
            say_one_of("event.too-many.", kind.word()).with("most", *kind.entrants().end())
        }
        EventError::AlreadyEntered => say("event.already-entered"),
        EventError::NoOpenBye => say("cup.no-open-bye"),
        EventError::PlayedOn => say("cup.played-on"),
        EventError::LastRound => say("league.last-round").with("most", LEAGUE_ROUND_LIMIT),
        EventError::ResultsMissing | EventError::NotNow => say("refusal.not-now"),
    }
}
