//! Who is here. The register changes only desks that have no result, and later rounds.

use rules::Seat;

use super::{
    Attendance, Draw, Entrant, Event, EventError, EventKind, LeagueRound, Pairing, PairingId, Verdict, seats,
    standings,
};

/// One taking of the register. Its marks are judged together, so their order makes no difference, and a slip can
/// be put right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollCall {
    /// The pairings that had a verdict when it began. Those stay.
    decided: Vec<PairingId>,
}

impl RollCall {
    /// One that begins now.
    pub fn of(event: &Event) -> Self {
        Self { decided: event.verdicts.iter().map(|&(id, _)| id).collect() }
    }

    /// Notes that someone has gone or come back.
    ///
    /// # Errors
    /// If there is no such entrant, or they would withdraw from a cup.
    pub fn mark(
        &self,
        event: &mut Event,
        entrant: Entrant,
        attendance: Attendance,
    ) -> Result<(), EventError> {
        if attendance == Attendance::Withdrawn && event.kind() == EventKind::Cup {
            return Err(EventError::NotNow);
        }
        event.entrants.get_mut(entrant.index()).ok_or(EventError::NotNow)?.1 = attendance;
        for (id, verdict) in event.verdicts.clone() {
            if verdict.is_unplayed() && !self.decided.contains(&id) && event.can_take_back(id) {
                event.decide(id, None);
            }
        }
        if attendance == Attendance::Present {
            seat_latecomer(event, entrant);
        }
        if is_under_way(event) {
            seat_returners(event);
            let byes =
                event.pairings().into_iter().filter(|each| each.is_bye() && event.can_take_back(each.id));
            let lapsed = Vec::from_iter(byes.filter_map(|bye| Some((bye.id, default_verdict(event, &bye)?))));
            event.verdicts.extend(lapsed);
        }
        give_walkovers(event);
        Ok(())
    }
}

/// Whether it is a league whose latest round has results to come. After that, its byes stand too.
fn is_under_way(event: &Event) -> bool {
    event.kind() == EventKind::League && !event.is_over() && event.ready().next().is_some()
}

/// What absence makes of a pairing that has no verdict.
fn default_verdict(event: &Event, pairing: &Pairing) -> Option<Verdict> {
    if pairing.verdict.is_some() || !pairing.is_ready() && pairing.winner().is_none() {
        return None;
    }
    let is_here = |seat: Seat| {
        pairing.slots[seat].entrant().is_some_and(|each| event.attendance(each) == Attendance::Present)
    };
    match Seat::ALL.map(is_here) {
        [false, false] => Some(Verdict::NoShow),
        [true, false] if pairing.is_ready() => Some(Verdict::Walkover(Seat::Bee)),
        [false, true] if pairing.is_ready() => Some(Verdict::Walkover(Seat::Sunflower)),
        _ => None,
    }
}

/// Whoever is away when their match is ready gives it away. In a cup, so does whoever would go through a later
/// stage unopposed.
pub(super) fn give_walkovers(event: &mut Event) {
    let is_cup = event.kind() == EventKind::Cup;
    while is_cup || !event.is_over() {
        let is_due =
            |each: &Pairing| each.is_ready() || is_cup && each.id.round > 0 && is_awaited(event, each);
        let mut due = event.pairings().into_iter().filter(is_due);
        let Some(given) = due.find_map(|each| Some((each.id, default_verdict(event, &each)?))) else {
            return;
        };
        event.verdicts.push(given);
    }
}

/// Whether it is a cup's bye whose holder has had no match since.
fn is_awaited(event: &Event, pairing: &Pairing) -> bool {
    let Draw::Cup(cup) = &event.draw else { return false };
    let is_begun =
        |id: &PairingId| event.board(*id).is_some() || event.verdicts.iter().any(|(each, _)| each == id);
    pairing.is_bye() && !cup.path_from(pairing.id).iter().any(is_begun)
}

/// Gives someone who has just come a new desk in a round that is under way, if another is free and new to them.
pub(super) fn seat_latecomer(event: &mut Event, latecomer: Entrant) {
    if !is_under_way(event) {
        return;
    }
    let field = event.field();
    change_round(event, |round| {
        let free = Vec::from_iter(field.iter().filter(|each| !has_desk(round, each.entrant)));
        let one = free.iter().find(|each| each.entrant == latecomer);
        let other = free.iter().find(|each| each.entrant != latecomer && each.meetings_with(latecomer) == 0);
        if let (Some(one), Some(other)) = (one, other) {
            round.desks.push(seats::fairest(other, one));
        }
    });
}

/// The register may be taken just after a round was paired, and not just before. So until something has been played
/// in it, whoever is back takes the place of someone who is away, or joins whoever is free, or else has the bye.
/// The other desks stay as they are, since play may have begun at them.
fn seat_returners(event: &mut Event) {
    let pairings = event.pairings();
    let latest = event.rounds() - 1;
    let in_round = |round: usize| pairings.iter().filter(move |each| usize::from(each.id.round) == round);
    let is_played = |each: &Pairing| each.verdict.is_some_and(|verdict| !verdict.is_unplayed());
    if latest == 0 || in_round(latest).any(|each| is_played(each) || event.board(each.id).is_some()) {
        return;
    }
    let took_part = |entrant| {
        in_round(latest - 1)
            .any(|each| each.winner() == Some(entrant) || is_played(each) && each.seat_of(entrant).is_some())
    };
    let all = standings::tally(event);
    let open =
        Vec::from_iter(in_round(latest).filter(|each| each.is_ready()).map(|each| usize::from(each.id.desk)));
    change_round(event, |round| {
        for back in all.iter().filter(|each| each.is_present()) {
            if has_desk(round, back.entrant) || round.byes.contains(&back.entrant) && took_part(back.entrant)
            {
                continue;
            }
            let stranded = |&desk: &usize| match round.desks[desk].0.map(|each| &all[each.index()]) {
                [here, away] | [away, here] if here.is_present() && !away.is_present() => Some((desk, here)),
                _ => None,
            };
            let is_free = |each: &&standings::Standing| {
                each.is_present() && each.entrant != back.entrant && !has_desk(round, each.entrant)
            };
            if let Some((desk, other)) =
                open.iter().filter_map(stranded).min_by_key(|(_, other)| other.meetings_with(back.entrant))
            {
                round.desks[desk] = seats::fairest(other, back);
            } else if round.byes.contains(&back.entrant) {
                continue;
            } else if let Some(other) =
                all.iter().filter(is_free).min_by_key(|other| other.meetings_with(back.entrant))
            {
                round.desks.push(seats::fairest(other, back));
            } else {
                round.byes.push(back.entrant);
            }
        }
    });
}

fn has_desk(round: &LeagueRound, entrant: Entrant) -> bool {
    round.desks.iter().any(|pair| pair.0.contains(&entrant))
}

/// Changes a league's latest round. Whoever gets a desk gives up their bye, and the other byes keep their verdicts.
fn change_round(event: &mut Event, change: impl FnOnce(&mut LeagueRound)) {
    let lapsed =
        Vec::from_iter(event.pairings().into_iter().filter(|each| each.is_bye() && each.verdict.is_some()));
    let Draw::League(league) = &mut event.draw else { return };
    let Some(round) = league.rounds.last_mut() else { return };
    change(round);
    round.byes = round.byes.iter().copied().filter(|&each| !has_desk(round, each)).collect();

    event.verdicts.retain(|(id, _)| lapsed.iter().all(|bye| bye.id != *id));
    for now in event.pairings() {
        if lapsed.iter().any(|bye| (bye.id.round, bye.slots) == (now.id.round, now.slots)) {
            event.verdicts.push((now.id, Verdict::NoShow));
        }
    }
}
