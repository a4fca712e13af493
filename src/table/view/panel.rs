use model::{
    data::AppData,
    games::Controller,
    people::DisplayName,
    tournament::{Phase, Tournament},
};
use rules::{Level, Outcome, Seat};

/// What a panel shows of whoever has its seat.
#[derive(Clone, PartialEq)]
pub struct PanelView {
    pub name: DisplayName,
    /// The computer's level, as its animal.
    pub animal: Option<&'static str>,
    pub can_rename: bool,
    pub rounds: u8,
    /// The rounds that make a champion.
    pub goal: u8,
    pub tournaments: u32,
    pub spotlight: Spotlight,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spotlight {
    Off,
    ToMove,
    WonRound,
    Champion,
}

impl PanelView {
    pub fn of(data: &AppData, seat: Seat) -> Self {
        let game = &data.game;
        Self {
            name: data.name(seat),
            animal: match game.mode.controller(seat) {
                Controller::Computer(level) => Some(animal(level)),
                Controller::Here | Controller::Friend => None,
            },
            can_rename: game.mode.controller(seat) == Controller::Here,
            rounds: game.tournament.score()[seat],
            goal: game.tournament.goal(),
            tournaments: data.wins(seat),
            spotlight: Spotlight::of(&game.tournament, seat),
        }
    }

    /// For someone who has no record on this device.
    pub fn for_guest(name: DisplayName, tournament: &Tournament, seat: Seat) -> Self {
        Self {
            name,
            animal: None,
            can_rename: false,
            rounds: tournament.score()[seat],
            goal: tournament.goal(),
            tournaments: u32::from(tournament.champion() == Some(seat)),
            spotlight: Spotlight::of(tournament, seat),
        }
    }
}

impl Spotlight {
    fn of(tournament: &Tournament, seat: Seat) -> Self {
        match tournament.phase() {
            Phase::Playing(mover) if mover == seat => Self::ToMove,
            Phase::RoundOver(Outcome::Win(winner)) if winner == seat => Self::WonRound,
            Phase::Champion(champion) if champion == seat => Self::Champion,
            _ => Self::Off,
        }
    }
}

/// From the slowest creature in the meadow to the wisest, and the parrot, which copies its opponent.
pub fn animal(level: Level) -> &'static str {
    match level {
        Level::Easy => "🐌",
        Level::Medium => "🐞",
        Level::Clever => "🐸",
        Level::Hard => "🦊",
        Level::Expert => "🦉",
        Level::Matched => "🦜",
    }
}
