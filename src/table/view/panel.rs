use model::{data::AppData, games::Controller, people::DisplayName, tournament::Phase};
use rules::{Outcome, Seat};

/// What a panel shows of whoever has its seat.
#[derive(Clone, PartialEq)]
pub struct PanelView {
    pub name: DisplayName,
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
        let spotlight = match game.tournament.phase() {
            Phase::Playing(mover) if mover == seat => Spotlight::ToMove,
            Phase::RoundOver(Outcome::Win(winner)) if winner == seat => Spotlight::WonRound,
            Phase::Champion(champion) if champion == seat => Spotlight::Champion,
            _ => Spotlight::Off,
        };
        Self {
            name: data.name(seat),
            can_rename: game.mode.controller(seat) == Controller::Here,
            rounds: game.tournament.score()[seat],
            goal: game.tournament.goal(),
            tournaments: data.wins(seat),
            spotlight,
        }
    }
}
