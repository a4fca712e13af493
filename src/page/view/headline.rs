use bee_and_sunflower::{
    game::Game,
    rules::{Outcome, Seat},
    tournament::{Phase, ROUNDS_TO_WIN},
};

use super::narration;
use crate::page::message::{Message, say};

/// What the header says.
#[derive(Clone, PartialEq)]
pub struct Headline {
    /// Whose token goes beside it.
    pub seat: Option<Seat>,
    pub title: Message,
    /// The quieter line below.
    pub detail: Message,
    pub festive: bool,
}

impl Headline {
    pub fn of(game: &Game) -> Self {
        let about = |seat: Seat, key: &'static str| (Some(seat), say(key).with("name", game.called(seat)));
        let phase = game.tournament().phase();
        if let Some(winner) = game.cup_winner() {
            let detail =
                if matches!(phase, Phase::Champion(_)) { detail(game) } else { say("detail.by-walkover") };
            return Self {
                seat: None,
                title: say("header.cup-won").with("name", game.name_of(winner)),
                detail,
                festive: true,
            };
        }
        let (seat, title) = match phase {
            Phase::Champion(seat) if game.in_cup() => about(seat, "header.match-won"),
            Phase::Playing(seat) if game.to_reply().is_some() => about(seat, "header.thinking"),
            Phase::Playing(seat) => about(seat, "header.turn"),
            Phase::RoundOver(Outcome::Win(seat)) => about(seat, "header.round-won"),
            Phase::RoundOver(Outcome::Draw) => (None, say("header.draw")),
            Phase::Champion(seat) => about(seat, "header.champion"),
        };
        Self { seat, title, detail: detail(game), festive: matches!(phase, Phase::Champion(_)) }
    }
}

fn detail(game: &Game) -> Message {
    let (tournament, round) = (game.tournament(), game.tournament().round());
    let sentence = match (tournament.phase(), round.resigned(), narration::open_boards(round).as_slice()) {
        (_, Some(seat), _) => say("detail.resigned").with("name", game.called(seat)),
        (Phase::Champion(seat), ..) => narration::with_score(say("detail.final-score"), game, seat),
        _ if round.outcome() != round.position().outcome() => say("detail.repetition"),
        (.., [board]) => say("detail.one-board").with("board", narration::board(*board)),
        (.., [_, _, ..]) => say("detail.any-board"),
        _ => {
            say("detail.first-to").with("rules", narration::rules(round.rules())).with("goal", ROUNDS_TO_WIN)
        }
    };
    sentence.with("round", tournament.rounds().count())
}
