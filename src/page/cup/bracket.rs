//! The bracket, for the eye and for the ear.

use bee_and_sunflower::{
    game::Game,
    people::DisplayName,
    rules::{BySeat, Seat},
    tournament::{Match, ROUNDS_TO_WIN, Slot},
};

use crate::page::message::{Message, Value, say};

#[derive(Clone, PartialEq)]
pub struct Stage {
    pub title: Message,
    pub ties: Vec<Tie>,
}

/// One match, as it is drawn.
#[derive(Clone, PartialEq)]
pub struct Tie {
    /// What one match of its stage is called.
    pub kind: Message,
    /// All that the picture shows of it.
    pub summary: Message,
    pub places: BySeat<Place>,
    pub winner: Option<Seat>,
    /// It is being played, or will be next.
    pub is_current: bool,
}

#[derive(Clone, PartialEq)]
pub enum Place {
    /// A person, and the rounds that they won.
    Taken(DisplayName, Option<u8>),
    /// A person who gave the match away.
    Left(DisplayName),
    Open,
    Bye,
}

/// What a stage is called, and what one of its matches is.
pub(super) fn names(stages_left: u32) -> (Message, Message) {
    let (all, one) = match stages_left {
        0 => ("cup.final", "cup.final"),
        1 => ("cup.semi-finals", "cup.semi-final"),
        2 => ("cup.quarter-finals", "cup.quarter-final"),
        _ => ("cup.first-stage", "cup.first-stage"),
    };
    (say(all), say(one))
}

pub fn stages(game: &Game) -> Vec<Stage> {
    let matches = game.bracket();
    let current = matches.iter().find(|each| each.winner().is_none());
    let stage = |matches: &[Match]| Stage {
        title: names(matches.first().map_or(0, |first| first.stages_left)).0,
        ties: matches.iter().map(|each| Tie::of(game, each, Some(each) == current)).collect(),
    };
    matches.chunk_by(|one, next| one.stages_left == next.stages_left).map(stage).collect()
}

impl Tie {
    fn of(game: &Game, tie: &Match, is_current: bool) -> Self {
        let is_seated = is_current && !super::progress::is_between_matches(game);
        let place = |seat: Seat| match (tie.slots[seat], tie.verdict) {
            (Slot::Taken(person), Some(verdict)) => match (verdict.winner == seat, verdict.conceded) {
                (true, conceded) => Place::Taken(game.name_of(person), conceded.map(|_| ROUNDS_TO_WIN)),
                (false, None) => Place::Left(game.name_of(person)),
                (false, conceded) => Place::Taken(game.name_of(person), conceded),
            },
            (Slot::Taken(person), None) => {
                Place::Taken(game.name_of(person), is_seated.then(|| game.tournament().score()[seat]))
            }
            (Slot::Bye, _) => Place::Bye,
            _ => Place::Open,
        };
        let winner = tie.verdict.map(|verdict| verdict.winner).or(tie.is_bye().then_some(Seat::Bee));
        let name = |seat: Seat| match tie.slots[seat] {
            Slot::Taken(person) => Value::from(game.name_of(person)),
            _ => say("cup.someone").into(),
        };
        let score = game.tournament().score();
        let summary = match tie.verdict.map(|verdict| verdict.conceded) {
            Some(Some(lost)) => say("cup.tie-won").with("won", ROUNDS_TO_WIN).with("lost", lost),
            Some(None) => say("cup.tie-given"),
            None if tie.is_bye() => say("cup.tie-bye"),
            None if is_seated => {
                say("cup.tie-playing").with("won", score[Seat::Bee]).with("lost", score[Seat::Sunflower])
            }
            None if is_current => say("cup.tie-next"),
            None if tie.slots.0 == [Slot::Open; 2] => say("cup.tie-open"),
            None => say("cup.tie-later"),
        };
        let first = winner.unwrap_or(Seat::Bee);
        Self {
            kind: names(tie.stages_left).1,
            summary: summary.with("name", name(first)).with("other", name(first.other())),
            places: BySeat::new(place),
            winner,
            is_current,
        }
    }
}
