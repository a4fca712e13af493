//! Swiss pairing, as a maximum-weight matching.
//!
//! In order of importance: nobody has a bye while another has had fewer, there are as few rematches
//! as can be, the bye goes to the lowest score, nobody has one seat a third time running, scores are close,
//! and the opening move is shared.

use std::cmp::Reverse;

use mwmatching::Matching;

use super::{league::LeagueRound, seats, standings::Standing};

// The matching counts in 32 bits, so larger figures than these are all taken to be alike.
const WIDEST_GAP: u32 = 24;
const MOST_MEETINGS: u32 = 15;
const MOST_THIRD_TIMES: u32 = 7;
const HIGHEST_COST: u32 = 300_000_000;

/// The most that [`opening_cost`] can be.
const WORST_OPENING: u32 = 2;

/// Pairs a field, with the highest scores at the first desks.
pub(super) fn pair(field: &[Standing]) -> LeagueRound {
    let fewest_byes = field.iter().map(|each| each.byes).min();
    let is_due = |each: &Standing| Some(each.byes) == fewest_byes;

    // All the aims in one weight would overflow, so the score that gets the bye is settled first.
    let mut bye_score = None;
    if field.len() % 2 == 1 {
        let rematch_unit = field.iter().map(|each| each.half_points + 1).max().unwrap_or_default();
        let bye_cost = |each: &Standing| is_due(each).then_some(each.half_points);
        let (_, bye) = cheapest(field, |one, other| rematch_cost(one, other) * rematch_unit, bye_cost);
        bye_score = bye.map(|bye| bye.half_points);
    }

    // Each unit outweighs all that the less important aims can add up to.
    let desks = field.len() as u32 / 2;
    let gap_unit = desks * WORST_OPENING + 1;
    let seat_unit = (desks * WIDEST_GAP.pow(2) + 1) * gap_unit;
    let rematch_unit = (desks.min(MOST_THIRD_TIMES) + 1) * seat_unit;
    let desk_cost = |one: &Standing, other: &Standing| {
        let gap = one.half_points.abs_diff(other.half_points).min(WIDEST_GAP);
        let third_times = seats::third_times([one, other]).min(seats::third_times([other, one]));
        let rematches = rematch_cost(one, other).saturating_mul(rematch_unit).min(HIGHEST_COST);
        rematches + third_times * seat_unit + gap.pow(2) * gap_unit + opening_cost(one, other)
    };
    let bye_cost = |each: &Standing| (is_due(each) && Some(each.half_points) == bye_score).then_some(0);
    let (mut pairs, bye) = cheapest(field, desk_cost, bye_cost);
    pairs.sort_by_key(|[one, other]| Reverse(one.half_points + other.half_points));
    LeagueRound {
        desks: pairs.into_iter().map(|[one, other]| seats::fairest(one, other)).collect(),
        byes: Vec::from_iter(bye.map(|bye| bye.entrant)),
    }
}

fn rematch_cost(one: &Standing, other: &Standing) -> u32 {
    one.meetings_with(other.entrant).min(MOST_MEETINGS)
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
    desk_cost: impl Fn(&Standing, &Standing) -> u32,
    bye_cost: impl Fn(&Standing) -> Option<u32>,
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
                costs.push((one, other, cost));
            }
        }
    }
    // The matching finds the greatest weight, so the costs are turned upside down.
    let ceiling = costs.iter().map(|&(.., cost)| cost + 1).max().unwrap_or_default();
    let edges = costs.into_iter().map(|(one, other, cost)| (one, other, (ceiling - cost) as i32));
    let mates = Matching::new(edges.collect()).max_cardinality().solve();

    let mut desks = Vec::new();
    for (one, standing) in field.iter().enumerate() {
        if let Some(&other) = mates.get(one)
            && one < other
            && let Some(opponent) = field.get(other)
        {
            desks.push([standing, opponent]);
        }
    }
    let bye = mates.get(field.len()).and_then(|&one| field.get(one));
    (desks, bye)
}
