//! Everyone meets everyone, by the circle method. Pairing a round at a time by score could leave
//! the last rounds with nothing but rematches.

use super::{Attendance, league::LeagueRound, seats, standings::Standing};

/// The largest field in which everyone meets everyone.
pub const ROUND_ROBIN_LIMIT: usize = 10;

/// A round of the schedule that is still to be played. `None` for a large field, and where arrivals and
/// absences have left no such round.
///
/// Those who are away keep their places in the circle if they can, so that the schedule holds for the rest.
pub(super) fn pair(everyone: &[Standing], field: &[Standing]) -> Option<LeagueRound> {
    let cycles = fewest_meetings(field)?;
    // Someone who withdrew in an earlier cycle has no place in this one.
    let has_place = |each: &&Standing| {
        each.attendance != Attendance::Withdrawn || each.opponents.len() >= cycles as usize * field.len()
    };
    let fewest_byes = field.iter().map(|each| each.byes).min()?;
    let circles = [Vec::from_iter(everyone.iter().filter(has_place)), Vec::from_iter(field)];
    circles.into_iter().find_map(|places| Circle { places, cycles, fewest_byes }.next_round())
}

struct Circle<'a> {
    /// An odd number stand in the circle. Of an even number, the last stands outside it.
    places: Vec<&'a Standing>,
    /// How often all who are present have met.
    cycles: u32,
    fewest_byes: u32,
}

/// The desks and the byes at one turn of the circle.
#[derive(Default)]
struct CircleTurn<'a> {
    desks: Vec<[&'a Standing; 2]>,
    byes: Vec<&'a Standing>,
}

impl<'a> Circle<'a> {
    fn size(&self) -> usize {
        (self.places.len() - 1) | 1
    }

    fn next_round(&self) -> Option<LeagueRound> {
        if self.places.len() > ROUND_ROBIN_LIMIT {
            return None;
        }
        let turns = (0..self.size()).map(|number| self.turn(number)).filter(|turn| self.is_due(turn));
        let turn =
            turns.min_by_key(|turn| turn.desks.iter().map(|&desk| seats::third_times(desk)).sum::<u32>())?;
        Some(LeagueRound {
            desks: turn.desks.into_iter().map(seats::varied).collect(),
            byes: turn.byes.iter().map(|each| each.entrant).collect(),
        })
    }

    fn turn(&self, number: usize) -> CircleTurn<'a> {
        let size = self.size();
        let present = |place: usize| self.places.get(place).copied().filter(|each| each.is_present());
        let mut turn = CircleTurn::default();
        for one in 0..size {
            let partner = (size + number - one) % size;
            // Whoever is left over in the circle plays the entrant outside it, or else has the bye.
            let (other, parity) = if partner == one { (size, number) } else { (partner, one + partner) };
            if other < one {
                continue;
            }
            match [present(one), present(other)] {
                [Some(one), Some(other)] if (parity + self.cycles as usize) % 2 == 1 => {
                    turn.desks.push([one, other])
                }
                [Some(one), Some(other)] => turn.desks.push([other, one]),
                [Some(alone), None] | [None, Some(alone)] => turn.byes.push(alone),
                [None, None] => {}
            }
        }
        turn
    }

    /// Whether a turn repeats no meeting of this cycle, and its byes are fair. A withdrawal gives everyone one more
    /// bye in time. A pause may end before it has, so it must not give anyone a second.
    fn is_due(&self, turn: &CircleTurn) -> bool {
        let has = |attendance| self.places.iter().any(|each| each.attendance == attendance);
        let are_byes_fair = match turn.byes[..] {
            _ if has(Attendance::Withdrawn) && !has(Attendance::Absent) => true,
            [] => true,
            [only] => only.byes == self.fewest_byes || has(Attendance::Withdrawn),
            _ => false,
        };
        let is_new = |[bee, sunflower]: &[&Standing; 2]| bee.meetings_with(sunflower.entrant) <= self.cycles;
        are_byes_fair && !turn.desks.is_empty() && turn.desks.iter().all(is_new)
    }
}

/// How often everyone has met everyone. `None` for fewer than two.
pub(super) fn fewest_meetings(field: &[Standing]) -> Option<u32> {
    let pairs =
        field.iter().enumerate().flat_map(|(at, one)| field[..at].iter().map(move |other| (one, other)));
    pairs.map(|(one, other)| one.meetings_with(other.entrant)).min()
}
