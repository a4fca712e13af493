use model::{data::AppData, games::Mode, tournament::Phase};
use rules::{Outcome, Seat};

use super::narration;
use crate::words::{Message, say};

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
    pub fn of(data: &AppData) -> Self {
        let about = |seat: Seat, key: &'static str| (Some(seat), say(key).with("name", data.name(seat)));
        let phase = data.game.tournament.phase();
        let champion_key = |seat: Seat| match &data.game.mode {
            Mode::Together(_) | Mode::Computer { .. } | Mode::Friend(_) => "header.champion",
            Mode::Event(event) if event.progress.cup_winner() == Some(event.people[seat]) => "header.cup-won",
            Mode::Event(_) => "header.match-won",
        };
        let (seat, title) = match phase {
            Phase::Playing(seat) if data.game.to_reply().is_some() => about(seat, "header.thinking"),
            Phase::Playing(seat) => about(seat, "header.turn"),
            Phase::RoundOver(Outcome::Win(seat)) => about(seat, "header.round-won"),
            Phase::RoundOver(Outcome::Draw) => (None, say("header.draw")),
            Phase::Champion(seat) => about(seat, champion_key(seat)),
        };
        Self { seat, title, detail: detail(data), festive: matches!(phase, Phase::Champion(_)) }
    }
}

fn detail(data: &AppData) -> Message {
    let tournament = &data.game.tournament;
    let round = data.game.tournament.round();
    let sentence = match (tournament.phase(), round.forfeited(), narration::open_boards(round).as_slice()) {
        (_, Some(seat), _) if round.out_of_time().is_some() => {
            say("detail.out-of-time").with("name", data.name(seat))
        }
        (_, Some(seat), _) => say("detail.resigned").with("name", data.name(seat)),
        (Phase::Champion(seat), ..) => narration::with_score(say("detail.final-score"), data, seat),
        _ if round.outcome() != round.position().outcome() => say("detail.repetition"),
        (.., [board]) => say("detail.one-board").with("board", narration::board(*board)),
        (.., [_, _, ..]) => say("detail.any-board"),
        _ => say("detail.first-to")
            .with("rules", narration::rules(round.rules()))
            .with("goal", tournament.goal()),
    };
    sentence.with("round", tournament.rounds().count())
}
