use bee_and_sunflower::{Called, Controller, Game, Outcome, Phase, Seat};

/// What a panel shows of whoever has its seat.
#[derive(Clone, PartialEq)]
pub struct Card {
    pub called: Called,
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

impl Card {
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
