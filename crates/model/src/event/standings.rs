//! How each entrant stands. All of it is derived from the pairings.

use std::cmp::Reverse;

use rules::Seat;

use super::{Attendance, Entrant, Event, EventKind, Pairing};
use crate::sorting::CompactSort;

/// What one entrant has done in an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whose it is.
    pub entrant: Entrant,
    /// From 1, and shared by a tie. `None` for someone who has withdrawn.
    pub place: Option<usize>,
    /// Two for a win or a bye, and one for a draw.
    pub half_points: u32,
    /// The sum of the half points of everyone whom they have met.
    pub opponents_half_points: u32,
    /// The matches that they won, walkovers included.
    pub won: u32,
    /// The matches that they drew.
    pub drawn: u32,
    /// The matches that they lost, walkovers included.
    pub lost: u32,
    /// The byes that they had.
    pub byes: u32,
    /// Whom they played, once for each match. A walkover is no meeting.
    pub(super) opponents: Vec<Entrant>,
    /// How many more matches they opened than their opponents did.
    pub(super) opening_lead: i32,
    pub(super) opened_last: bool,
}

impl Standing {
    fn new(entrant: Entrant) -> Self {
        Self {
            entrant,
            place: None,
            half_points: 0,
            opponents_half_points: 0,
            won: 0,
            drawn: 0,
            lost: 0,
            byes: 0,
            opponents: Vec::new(),
            opening_lead: 0,
            opened_last: false,
        }
    }

    pub(super) fn meetings_with(&self, other: Entrant) -> u32 {
        self.opponents.iter().filter(|&&opponent| opponent == other).count() as u32
    }

    fn count(&mut self, pairing: &Pairing, seat: Seat) {
        match pairing.verdict {
            None => self.byes += u32::from(pairing.is_bye()),
            Some(verdict) => match verdict.winner() {
                None => self.drawn += 1,
                Some(winner) if winner == seat => self.won += 1,
                Some(_) => self.lost += 1,
            },
        }
        self.half_points = 2 * (self.won + self.byes) + self.drawn;
        if pairing.verdict.is_some_and(|verdict| !verdict.is_walkover()) {
            self.opponents.extend(pairing.slots[seat.other()].entrant());
            self.opened_last = seat == Seat::Bee;
            self.opening_lead += if self.opened_last { 1 } else { -1 };
        }
    }
}

/// Each entrant's figures, in the entrants' order and with no places.
pub(super) fn tally(event: &Event) -> Vec<Standing> {
    let mut all = Vec::from_iter(event.entrants().map(Standing::new));
    for pairing in event.pairings() {
        for seat in Seat::ALL {
            if let Some(entrant) = pairing.slots[seat].entrant() {
                all[entrant.index()].count(&pairing, seat);
            }
        }
    }
    let scores = Vec::from_iter(all.iter().map(|each| each.half_points));
    for each in &mut all {
        each.opponents_half_points = each.opponents.iter().map(|opponent| scores[opponent.index()]).sum();
    }
    all
}

/// Everyone, the best first.
pub(super) fn ranked(event: &Event) -> Vec<Standing> {
    let merit = |each: &Standing| match event.kind() {
        _ if event.attendance(each.entrant) == Attendance::Withdrawn => None,
        // A cup's points are the stages that one came through.
        EventKind::Cup => Some((each.half_points, u32::from(each.lost == 0))),
        EventKind::League => Some((each.half_points, each.opponents_half_points)),
    };
    let mut all = tally(event);
    all.compact_sort_by_key(|each| Reverse((merit(each), each.half_points)));
    let merits = Vec::from_iter(all.iter().map(merit));
    for (each, own) in all.iter_mut().zip(&merits) {
        if own.is_some() {
            let ahead = merits.partition_point(|other| other > own);
            each.place = Some(ahead + 1);
        }
    }
    all
}
