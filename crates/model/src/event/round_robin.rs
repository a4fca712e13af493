//! Everyone meets everyone, by the circle method. Pairing a round at a time by score could leave
//! the last rounds with nothing but rematches.

use rules::BySeat;

use super::{league::LeagueRound, standings::Standing};

/// The largest field in which everyone meets everyone.
pub const ROUND_ROBIN_LIMIT: usize = 10;

/// The first round of the schedule that is still to be played. `None` for a large field, and where
/// comings and goings have left no such round.
pub(super) fn pair(field: &[Standing]) -> Option<LeagueRound> {
    if field.len() > ROUND_ROBIN_LIMIT {
        return None;
    }
    let cycles = fewest_meetings(field)?;
    let fewest_byes = field.iter().map(|each| each.byes).min()?;
    // An odd number stand in the circle. In an even field, the last one plays whoever is left over.
    let circle = (field.len() - 1) | 1;
    (0..circle).find_map(|turn| {
        let (mut desks, mut bye) = (Vec::new(), None);
        for one in 0..circle {
            let partner = (circle + turn - one) % circle;
            let (other, parity) = if partner == one { (circle, turn) } else { (partner, one + partner) };
            let (bee, sunflower) = match field.get(other) {
                _ if other < one => continue,
                Some(other) if (parity + cycles as usize) % 2 == 1 => (&field[one], other),
                Some(other) => (other, &field[one]),
                None => {
                    bye = Some(Some(&field[one]).filter(|each| each.byes == fewest_byes)?.entrant);
                    continue;
                }
            };
            if bee.meetings_with(sunflower.entrant) > cycles {
                return None;
            }
            desks.push(BySeat([bee.entrant, sunflower.entrant]));
        }
        Some(LeagueRound { desks, bye })
    })
}

/// How often everyone has met everyone. `None` for fewer than two.
pub(super) fn fewest_meetings(field: &[Standing]) -> Option<u32> {
    let pairs =
        field.iter().enumerate().flat_map(|(at, one)| field[..at].iter().map(move |other| (one, other)));
    pairs.map(|(one, other)| one.meetings_with(other.entrant)).min()
}
