//! The `New game` dialog's draft. Nothing outside it changes until `Start`.

use bee_and_sunflower::{
    game::{ChangeError, Game, Plan},
    people::DisplayName,
    rules::{Rules, Seat},
    tournament::Opponent,
};

use super::{Reducer, message::Message};

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineUp {
    Against(Opponent),
    Cup,
}

#[derive(Clone)]
pub struct Draft {
    plan: Plan,
    is_cup: bool,
    pub entrants: String,
    /// Why `Start` did not start, and the seat whose name was at fault.
    pub objection: Option<(Message, Option<Seat>)>,
    pub attempts: u32,
}

pub enum DraftIntent {
    ChooseLineUp(LineUp),
    ChooseRules(Rules),
    ChooseSide(Seat),
    TypeName(Seat, String),
    TypeEntrants(String),
    Start,
    Refused(Message, Option<Seat>),
}

#[derive(Debug, PartialEq)]
pub enum DraftEffect {
    StartTournament(Plan),
    StartCup(Rules, String),
}

impl LineUp {
    /// Its radio button's value, as in links.
    pub fn word(self) -> &'static str {
        match self {
            Self::Against(opponent) => opponent.word(),
            Self::Cup => "cup",
        }
    }
}

impl Draft {
    pub fn of(game: &Game) -> Self {
        Self { plan: game.plan(), is_cup: false, entrants: String::new(), objection: None, attempts: 0 }
    }

    pub fn line_up(&self) -> LineUp {
        if self.is_cup { LineUp::Cup } else { LineUp::Against(self.plan.opponent) }
    }

    pub fn rules(&self) -> Rules {
        self.plan.rules
    }

    /// The seat of the person at this screen, if only one is.
    pub fn side(&self) -> Option<Seat> {
        (!self.is_cup && self.plan.opponent != Opponent::Human).then_some(self.plan.side)
    }

    /// What a seat's field holds: what was typed, or else whoever would sit there.
    pub fn name(&self, seat: Seat, game: &Game) -> DisplayName {
        let now_at = if self.plan.side == game.plan().side { seat } else { seat.other() };
        match &self.plan.names[seat] {
            Some(typed) => DisplayName::Name(typed.as_str().into()),
            None => game.name_of(game.person_at(now_at)),
        }
    }
}

/// The seat whose name a denial is about.
pub fn seat_at_fault(denial: ChangeError) -> Option<Seat> {
    if let ChangeError::Name(seat, _) = denial { Some(seat) } else { None }
}

impl Reducer for Draft {
    type Intent = DraftIntent;
    type Effect = DraftEffect;

    fn reduce(&mut self, intent: DraftIntent) -> Vec<DraftEffect> {
        self.objection = None;
        match intent {
            DraftIntent::ChooseLineUp(LineUp::Cup) => self.is_cup = true,
            DraftIntent::ChooseLineUp(LineUp::Against(opponent)) => {
                (self.is_cup, self.plan.opponent) = (false, opponent)
            }
            DraftIntent::ChooseRules(rules) => self.plan.rules = rules,
            DraftIntent::ChooseSide(side) if side == self.plan.side => {}
            DraftIntent::ChooseSide(side) => {
                // The player takes their name with them.
                self.plan.side = side;
                self.plan.names.0.reverse();
            }
            DraftIntent::TypeName(seat, name) => self.plan.names[seat] = Some(name),
            DraftIntent::TypeEntrants(list) => self.entrants = list,
            DraftIntent::Start if self.is_cup => {
                return vec![DraftEffect::StartCup(self.plan.rules, self.entrants.clone())];
            }
            DraftIntent::Start => return vec![DraftEffect::StartTournament(self.plan.clone())],
            DraftIntent::Refused(why, seat) => {
                (self.objection, self.attempts) = (Some((why, seat)), self.attempts + 1)
            }
        }
        Vec::new()
    }
}
