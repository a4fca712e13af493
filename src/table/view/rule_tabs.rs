//! The three rule sets, one press each, for as long as choosing one would interrupt nothing.

use model::{
    changes::{Action, Setup},
    data::AppData,
    games::Mode,
};
use rules::Rules;

use crate::table::Intent;

/// Each rule set and what chooses it. The one on the board has nothing to do.
pub type RuleTabsView = [(Rules, Option<Intent>); 3];

pub fn rule_tabs(data: &AppData) -> Option<RuleTabsView> {
    let is_open = match data.game.mode {
        Mode::Together(_) | Mode::Computer { .. } => data.game.is_untouched(),
        Mode::Friend(_) | Mode::Event(_) => false,
    };
    if !is_open {
        return None;
    }
    let present = Setup::of(data);
    let start = |rules| Intent::Act(Action::Start(Setup { rules, ..present.clone() }));
    Some(Rules::ALL.map(|rules| (rules, (rules != present.rules).then(|| start(rules)))))
}
