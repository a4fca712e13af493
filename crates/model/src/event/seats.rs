//! Who has which seat at a desk. The bee opens, which is an advantage.

use rules::{BySeat, Seat};

use super::{Entrant, Standing};
use crate::sorting::CompactSort;

/// Nobody has one seat a third time running if the other way round avoids that. Otherwise whoever has opened
/// less often opens, or else whoever did not open last time.
pub(super) fn fairest(one: &Standing, other: &Standing) -> BySeat<Entrant> {
    let mut pair = [one, other];
    pair.compact_sort_by_key(|each| (each.opening_lead, each.seats.last() == Some(&Seat::Bee)));
    varied(pair)
}

/// The two in this order, unless the other has fewer in one seat a third time running.
pub(super) fn varied([bee, sunflower]: [&Standing; 2]) -> BySeat<Entrant> {
    if third_times([sunflower, bee]) < third_times([bee, sunflower]) {
        return BySeat([sunflower.entrant, bee.entrant]);
    }
    BySeat([bee.entrant, sunflower.entrant])
}

/// How many of the two, seated in this order, would have their seat a third time running.
pub(super) fn third_times([bee, sunflower]: [&Standing; 2]) -> u32 {
    u32::from(bee.seats.ends_with(&[Seat::Bee; 2]))
        + u32::from(sunflower.seats.ends_with(&[Seat::Sunflower; 2]))
}
