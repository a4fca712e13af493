//! Everyone meets everyone, by the circle method. Pairing a round at a time by score could leave
//! the last rounds with nothing but rematches.

use rules::BySeat;

use super::{league::LeagueRound, standings::Standing};

/// The largest field in which everyone meets everyone.
pub const ROUND_ROBIN_LIMIT: usize = 10;

/// The first round of the schedule that is still to be played. `None` for a large field, and where
/// arrivals and absences have left no such round.
pub(super) fn pair(field: &[Standing]) -> Option<LeagueRound> {
    if field.len() > ROUND_ROBIN_LIMIT {
        return None;
    }
    let cycles = fewest_meetings(field)?;
    let fewest_byes = field.iter().map(|each| each.byes).min()?;
    (0..circle_size(field)).find_map(|turn| scheduled_round(field, turn, cycles, fewest_byes))
}

/// An odd number stand in the circle. In an even field the last entrant stands outside it.
fn circle_size(field: &[Standing]) -> usize {
    if field.len().is_multiple_of(2) { field.len() - 1 } else { field.len() }
}

/// The round at one turn of the circle. `None` if it would repeat a meeting of this cycle, or give a bye
/// to someone who has had more than the fewest.
fn scheduled_round(field: &[Standing], turn: usize, cycles: u32, fewest_byes: u32) -> Option<LeagueRound> {
    let circle = circle_size(field);
    let mut round = LeagueRound { desks: Vec::new(), bye: None };
    for one in 0..circle {
        let partner = (circle + turn - one) % circle;
        // Whoever is left over in the circle plays the entrant outside it, or else has the bye.
        let (other, parity) = if partner == one { (circle, turn) } else { (partner, one + partner) };
        if other < one {
            continue;
        }
        let one = &field[one];
        let Some(other) = field.get(other) else {
            if one.byes != fewest_byes {
                return None;
            }
            round.bye = Some(one.entrant);
            continue;
        };
        let (bee, sunflower) = if (parity + cycles as usize) % 2 == 1 { (one, other) } else { (other, one) };
        if bee.meetings_with(sunflower.entrant) > cycles {
            return None;
        }
        round.desks.push(BySeat([bee.entrant, sunflower.entrant]));
    }
    Some(round)
}

/// How often everyone has met everyone. `None` for fewer than two.
pub(super) fn fewest_meetings(field: &[Standing]) -> Option<u32> {
    let pairs =
        field.iter().enumerate().flat_map(|(at, one)| field[..at].iter().map(move |other| (one, other)));
    pairs.map(|(one, other)| one.meetings_with(other.entrant)).min()
}
