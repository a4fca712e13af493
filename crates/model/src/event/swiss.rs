//! Swiss pairing, as a maximum-weight matching.
//!
//! In order of importance: nobody has a bye while another has had fewer, there are as few rematches
//! as can be, the bye goes to the lowest score, nobody has one seat a third time running, scores are close,
//! and the opening move is shared.

use std::{cmp::Reverse, collections::BTreeSet, convert::Infallible};

use rustworkx_core::{max_weight_matching::max_weight_matching, petgraph::graph::UnGraph};

use super::{league::LeagueRound, seats, standings::Standing};
use crate::sorting::CompactSort;

/// The most that [`opening_cost`] can be.
const WORST_OPENING: u32 = 2;

/// All are level at the start, so neighbours meet. That keeps the matching out of the download of `New game`.
pub(super) fn first_round(field: &[Standing]) -> LeagueRound {
    let (pairs, odd) = field.as_chunks::<2>();
    LeagueRound {
        desks: pairs.iter().map(|[one, other]| seats::fairest(one, other)).collect(),
        byes: odd.iter().map(|each| each.entrant).collect(),
    }
}

/// Pairs a field, with the highest scores at the first desks.
pub(super) fn pair(field: &[Standing]) -> LeagueRound {
    let fewest_byes = field.iter().map(|each| each.byes).min();
    let top_score = field.iter().map(|each| i128::from(each.half_points)).max().unwrap_or_default();

    // Each unit outweighs all that the less important aims can add up to.
    let desks = field.len() as i128 / 2;
    let gap_unit = desks * i128::from(WORST_OPENING) + 1;
    let seat_unit = (desks * top_score.pow(2) + 1) * gap_unit;
    let bye_unit = (2 * desks + 1) * seat_unit;
    let rematch_unit = (top_score + 1) * bye_unit;
    let desk_cost = |one: &Standing, other: &Standing| {
        let gap = one.half_points.abs_diff(other.half_points);
        let third_times = seats::third_times([one, other]).min(seats::third_times([other, one]));
        i128::from(one.meetings_with(other.entrant)) * rematch_unit
            + i128::from(third_times) * seat_unit
            + i128::from(gap).pow(2) * gap_unit
            + i128::from(opening_cost(one, other))
    };
    let bye_cost =
        |each: &Standing| (Some(each.byes) == fewest_byes).then(|| i128::from(each.half_points) * bye_unit);
    let (mut pairs, bye) = cheapest(field, desk_cost, bye_cost);
    pairs.compact_sort_by_key(|[one, other]| Reverse(one.half_points + other.half_points));
    LeagueRound {
        desks: pairs.into_iter().map(|[one, other]| seats::fairest(one, other)).collect(),
        byes: Vec::from_iter(bye.map(|bye| bye.entrant)),
    }
}

/// When both are due the same seat, one of them must go without.
fn opening_cost(one: &Standing, other: &Standing) -> u32 {
    let one = one.opening_lead;
    let other = other.opening_lead;
    let both_due = if one.signum() == other.signum() { one.abs().min(other.abs()) } else { 0 };
    both_due.unsigned_abs().min(WORST_OPENING)
}

/// The desks and the bye with the least total cost. A `bye_cost` of `None` bars someone from the bye.
fn cheapest(
    field: &[Standing],
    desk_cost: impl Fn(&Standing, &Standing) -> i128,
    bye_cost: impl Fn(&Standing) -> Option<i128>,
) -> (Vec<[&Standing; 2]>, Option<&Standing>) {
    // In an odd field, one more vertex stands for the bye.
    let vertices = field.len().next_multiple_of(2);
    let mut costs = Vec::new();
    for (one, standing) in field.iter().enumerate() {
        for other in one + 1..vertices {
            let cost = match field.get(other) {
                Some(opponent) => Some(desk_cost(standing, opponent)),
                None => bye_cost(standing),
            };
            if let Some(cost) = cost {
                costs.push((one as u32, other as u32, cost));
            }
        }
    }
    // The matching finds the greatest weight, so the costs are turned upside down.
    let ceiling = costs.iter().map(|&(.., cost)| cost + 1).max().unwrap_or_default();
    let graph: UnGraph<(), i128> = UnGraph::from_edges(costs);
    let Ok(matching) =
        max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(ceiling - edge.weight()), false);
    // The matching comes in no fixed order.
    let matching =
        BTreeSet::from_iter(matching.into_iter().map(|(one, other)| (one.min(other), one.max(other))));

    let (mut desks, mut bye) = (Vec::new(), None);
    for (one, other) in matching {
        match (field.get(one), field.get(other)) {
            (Some(one), Some(other)) => desks.push([one, other]),
            (alone, _) => bye = alone,
        }
    }
    (desks, bye)
}
