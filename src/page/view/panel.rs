use bee_and_sunflower::{
    game::Game,
    people::DisplayName,
    rules::{Outcome, Seat},
    tournament::{Controller, Phase},
};

/// What a panel shows of whoever has its seat.
#[derive(Clone, PartialEq)]
pub struct PanelView {
    pub called: DisplayName,
    pub can_rename: bool,
    pub rounds: u8,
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
    pub fn of(game: &Game, seat: Seat) -> Self {
        let spotlight = match game.tournament().phase() {
            Phase::Playing(mover) if mover == seat => Spotlight::ToMove,
            Phase::RoundOver(Outcome::Win(winner)) if winner == seat => Spotlight::WonRound,
            Phase::Champion(champion) if champion == seat => Spotlight::Champion,
            _ => Spotlight::Off,
        };
        Self {
            called: game.called(seat),
            can_rename: game.controller(seat) == Controller::Here,
            rounds: game.tournament().score()[seat],
            tournaments: game.standing().wins[seat],
            spotlight,
        }
    }
}
