//! How each entrant stands. All of it is derived from the pairings.

use std::cmp::Reverse;

use rules::Seat;

use super::{Attendance, Entrant, Event, EventKind, Pairing, Verdict};
use crate::sorting::CompactSort;

/// What parts those of a league who are level on points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiebreak {
    /// The points of their opponents. As in FIDE's Buchholz, a round that someone did not play counts as an
    /// opponent with their own points.
    Opponents,
    /// The points of those whom they did play. A league that ended under an earlier format keeps this.
    OpponentsPlayed,
    /// The results among them, if they have all met. This is for a league in which all meet all.
    HeadToHead,
}

/// What one entrant has done in an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whose it is.
    pub entrant: Entrant,
    /// Whether they take part just now.
    pub attendance: Attendance,
    /// From 1, and shared by a tie. `None` for someone who has withdrawn.
    pub place: Option<usize>,
    /// Two for a win, a walkover or a bye, and one for a draw.
    pub half_points: u32,
    /// Their figure in a league's [`Tiebreak`], in half points.
    pub tiebreak: u32,
    /// The matches that they played and won.
    pub won: u32,
    /// The matches that they drew.
    pub drawn: u32,
    /// The matches that they played and lost.
    pub lost: u32,
    /// The byes that they had.
    pub byes: u32,
    /// The matches that they were given, as the other was away.
    pub walkovers: u32,
    /// The matches and byes that they were away for.
    pub missed: u32,
    /// Whom they played, once for each match. A walkover is no meeting.
    pub(super) opponents: Vec<Entrant>,
    /// The seat that they had in each of those.
    pub(super) seats: Vec<Seat>,
    /// How many more matches they opened than their opponents did.
    pub(super) opening_lead: i32,
    /// Their matches that have no result.
    waiting: u32,
}

impl Standing {
    fn new(entrant: Entrant, attendance: Attendance) -> Self {
        Self {
            entrant,
            attendance,
            place: None,
            half_points: 0,
            tiebreak: 0,
            won: 0,
            drawn: 0,
            lost: 0,
            byes: 0,
            walkovers: 0,
            missed: 0,
            opponents: Vec::new(),
            seats: Vec::new(),
            opening_lead: 0,
            waiting: 0,
        }
    }

    pub(super) fn is_present(&self) -> bool {
        self.attendance == Attendance::Present
    }

    pub(super) fn meetings_with(&self, other: Entrant) -> u32 {
        self.opponents.iter().filter(|&&opponent| opponent == other).count() as u32
    }

    fn count(&mut self, pairing: &Pairing, seat: Seat) {
        let has_won = pairing.winning_seat() == Some(seat);
        let figure = match pairing.verdict {
            None if has_won => &mut self.byes,
            None => &mut self.waiting,
            Some(Verdict::Walkover(_)) if has_won => &mut self.walkovers,
            Some(Verdict::Walkover(_) | Verdict::NoShow) => &mut self.missed,
            Some(Verdict::Draw) => &mut self.drawn,
            Some(Verdict::Played { .. } | Verdict::Entered(_)) if has_won => &mut self.won,
            Some(Verdict::Played { .. } | Verdict::Entered(_)) => &mut self.lost,
        };
        *figure += 1;
        self.half_points += half_points(pairing, seat);
        if pairing.verdict.is_some_and(|verdict| !verdict.is_unplayed()) {
            self.opponents.extend(pairing.slots[seat.other()].entrant());
            self.seats.push(seat);
            self.opening_lead += if seat == Seat::Bee { 1 } else { -1 };
        }
    }
}

fn half_points(pairing: &Pairing, seat: Seat) -> u32 {
    if pairing.winning_seat() == Some(seat) { 2 } else { u32::from(pairing.verdict == Some(Verdict::Draw)) }
}

/// Each entrant's figures, in the entrants' order and with no places or tiebreaks.
pub(super) fn tally(event: &Event) -> Vec<Standing> {
    let mut all =
        Vec::from_iter(event.entrants().map(|entrant| Standing::new(entrant, event.attendance(entrant))));
    for pairing in event.pairings() {
        for seat in Seat::ALL {
            if let Some(entrant) = pairing.slots[seat].entrant() {
                all[entrant.index()].count(&pairing, seat);
            }
        }
    }
    all
}

/// Everyone, the best first.
pub(super) fn ranked(event: &Event) -> Vec<Standing> {
    let mut all = tally(event);
    let tiebreaks = Vec::from_iter(all.iter().map(|each| tiebreak(event, each, &all)));
    for (each, tiebreak) in all.iter_mut().zip(tiebreaks) {
        each.tiebreak = tiebreak;
    }
    let merit = |each: &Standing| match event.kind() {
        _ if each.attendance == Attendance::Withdrawn => None,
        // A cup's points are the stages that one came through.
        EventKind::Cup => Some((each.half_points, u32::from(each.lost + each.missed == 0))),
        EventKind::League => Some((each.half_points, each.tiebreak)),
    };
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

fn tiebreak(event: &Event, of: &Standing, all: &[Standing]) -> u32 {
    let of_opponents = of.opponents.iter().map(|opponent| all[opponent.index()].half_points).sum();
    match event.tiebreak() {
        None => 0,
        Some(Tiebreak::OpponentsPlayed) => of_opponents,
        Some(Tiebreak::Opponents) => {
            let to_come = if event.is_over() { 0 } else { of.waiting as usize };
            let unplayed = event.rounds().saturating_sub(of.opponents.len() + to_come);
            of_opponents + unplayed as u32 * of.half_points
        }
        Some(Tiebreak::HeadToHead) => head_to_head(event, of, all),
    }
}

/// What someone scored against those who are level with them. It is 0 for all until each two of them have a result.
fn head_to_head(event: &Event, of: &Standing, all: &[Standing]) -> u32 {
    let is_level =
        |each: &&Standing| each.half_points == of.half_points && each.attendance != Attendance::Withdrawn;
    let level = Vec::from_iter(all.iter().filter(is_level).map(|each| each.entrant));
    let mut among = event.pairings();
    // Somebody's absence must not decide a place, so a walkover is no result here.
    among.retain(|pairing| {
        pairing.verdict.is_some_and(|verdict| !verdict.is_unplayed())
            && pairing.entrants().all(|each| level.contains(&each))
    });
    let has_met_all =
        |one: &Entrant| level.iter().all(|other| other == one || all[one.index()].meetings_with(*other) > 0);
    if !level.iter().all(has_met_all) {
        return 0;
    }
    among.iter().filter_map(|pairing| Some(half_points(pairing, pairing.seat_of(of.entrant)?))).sum()
}
