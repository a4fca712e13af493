//! Set-up by link, and the rest of what the page does on arrival.

use model::{
    changes::{Action, Setup},
    games::Controller,
    tournament::{CLOCK_TIMES, ROUNDS_TO_WIN},
};
use rules::{Rules, Seat};

use super::{Arrival, Effect, TableState, history, welcome};

/// The choices that an address makes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct SetupLink {
    rules: Option<Rules>,
    opponent: Option<Controller>,
    side: Option<Seat>,
    wins: Option<u8>,
    /// In seconds, and 0 for no clock.
    clock: Option<u16>,
}

impl SetupLink {
    pub const PARAMETERS: [&str; 5] = ["rules", "opponent", "side", "wins", "clock"];

    /// Reads the parameters' values, in any letter case. Unknown ones are ignored.
    pub fn read(value: impl Fn(&str) -> Option<String>) -> Self {
        let [rules, opponent, side, wins, clock] =
            Self::PARAMETERS.map(|name| value(name).unwrap_or_default().to_ascii_lowercase());
        Self {
            rules: rules.parse::<Rules>().ok(),
            opponent: Controller::from_word(&opponent),
            side: Seat::ALL.into_iter().find(|seat| seat.word() == side),
            wins: (1..=ROUNDS_TO_WIN).find(|&known| wins.parse() == Ok(known)),
            clock: CLOCK_TIMES.into_iter().chain([0]).find(|&known| clock.parse() == Ok(known)),
        }
    }

    fn over(self, mut setup: Setup) -> Setup {
        setup.rules = self.rules.unwrap_or(setup.rules);
        setup.opponent = self.opponent.unwrap_or(setup.opponent);
        setup.wins = self.wins.unwrap_or(setup.wins);
        setup.clock = match self.clock {
            _ if setup.opponent == Controller::Friend => None,
            Some(0) => None,
            Some(seconds) => Some(seconds),
            None => setup.clock,
        };
        // Two people at one screen have no side.
        if setup.opponent != Controller::Here {
            setup.side = self.side.or(self.opponent.map(|_| Seat::Bee)).unwrap_or(setup.side);
        }
        setup
    }
}

/// Whether an address's fragment is a friend's link.
pub fn is_invitation(fragment: &str) -> bool {
    fragment.starts_with("#friend")
}

/// Whether an address's fragment holds a round to review.
pub fn is_round_link(fragment: &str) -> bool {
    fragment.get(..6).is_some_and(|name| name.eq_ignore_ascii_case("#round"))
}

/// Whether an address's fragment holds an event's desks.
pub fn is_desks_link(fragment: &str) -> bool {
    fragment.starts_with(model::event::DESKS_PREFIX)
}

pub(super) fn arrive(table: &mut TableState, arrival: &Arrival) -> Vec<Effect> {
    table.is_welcoming = arrival.is_first_visit || arrival.welcomed == Some(table.game().id.to_string());
    table.has_relay = arrival.has_relay;
    welcome::end_if_past(table);
    history::reopen(table, arrival.left_open.as_deref().unwrap_or_default());
    let mut effects = vec![Effect::ForgetLink];
    let present = Setup::of(table.data());
    let setup = arrival.link.over(present.clone());
    if setup == present {
        let round = table.game().tournament.round();
        // `index.html` paints an empty Classic board, so a tap on it counts only for that.
        let is_as_painted = round.rules() == Rules::Classic && round.moves().is_empty();
        if is_as_painted && let Some(cell) = arrival.early_tap {
            effects.push(Effect::Apply(Action::Play(cell.into())));
        }
    } else if table.game().is_under_way() {
        table.waiting_setup = Some(setup);
    } else {
        effects.push(Effect::Apply(Action::Start(setup)));
    }
    if table.is_welcoming
        && let Some(opponent) = arrival.early_opponent
    {
        effects.push(Effect::Apply(welcome::accept(table, opponent)));
    }
    effects
}
