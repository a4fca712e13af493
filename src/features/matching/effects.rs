use model::changes::Amendment;

use crate::table::Runtime;

/// It is refused only if another tab has been quicker.
pub fn match_strength(runtime: &Runtime) {
    _ = runtime.apply(Amendment::MatchStrength);
}
