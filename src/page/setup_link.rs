//! Set-up by link, and the rest of what a visit brings.

use bee_and_sunflower::{
    game::{Change, Plan},
    rules::{Rules, Seat},
    tournament::Opponent,
};

use super::{Arrival, Effect, Page};

/// The choices that an address makes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct SetupLink {
    rules: Option<Rules>,
    opponent: Option<Opponent>,
    side: Option<Seat>,
}

impl SetupLink {
    pub const PARAMETERS: [&str; 3] = ["rules", "opponent", "side"];

    /// Reads the parameters' values, in any letter case. Unknown ones are ignored, as is a friend
    /// on a site with no relay.
    pub fn read(value: impl Fn(&str) -> Option<String>, has_relay: bool) -> Self {
        let [rules, opponent, side] =
            Self::PARAMETERS.map(|name| value(name).unwrap_or_default().to_ascii_lowercase());
        Self {
            rules: rules.parse::<Rules>().ok(),
            opponent: Opponent::from_word(&opponent)
                .filter(|&opponent| has_relay || opponent != Opponent::Friend),
            side: Seat::ALL.into_iter().find(|seat| seat.word() == side),
        }
    }

    fn over(self, mut plan: Plan) -> Plan {
        plan.rules = self.rules.unwrap_or(plan.rules);
        plan.opponent = self.opponent.unwrap_or(plan.opponent);
        // Two people at one screen have no side.
        if plan.opponent != Opponent::Human {
            plan.side = self.side.or(self.opponent.map(|_| Seat::Bee)).unwrap_or(plan.side);
        }
        plan
    }
}

impl Page {
    pub(super) fn arrive(&mut self, arrival: &Arrival) -> Vec<Effect> {
        let game = self.game().clone();
        let (plan, round) = (arrival.link.over(game.plan()), game.tournament().round());
        let change = if plan == game.plan() {
            let as_painted = round.rules() == Rules::Classic && round.moves().is_empty();
            arrival.early_tap.filter(|_| as_painted).map(|cell| Change::Play(cell.into()))
        } else if game.is_under_way() || game.has_friend() || game.in_cup() {
            self.waiting_plan = Some(plan);
            None
        } else {
            Some(Change::Start(plan))
        };
        [Effect::ForgetLink].into_iter().chain(change.map(Effect::Apply)).collect()
    }
}
