//! An earlier format's cup or league. It kept copies of its results in the record, which its verdicts take in.

use rules::{BySeat, QuickMap, Seat};

use super::earlier::{OldResult, WithKeys};
use crate::{
    data::opening_facts,
    event::{Event, Pairing, PairingId, Verdict},
    facts::{
        EventFact, EventSubject, MatchKey, Number, Shown, Stamp, Statement, StoredVerdict, Subject, UNDATED,
    },
    id::Id,
    people::Player,
    tournament::{Moves, Tournament},
};

pub struct OldEvent {
    pub id: Id,
    pub event: Event,
    pub played_at: u64,
    pub stamp: Stamp,
    pub trophy: Id,
    pub on_board: Option<PairingId>,
    /// The id of the result of each match that was played on the screen.
    pub played: QuickMap<PairingId, Id>,
    /// The boards of matches that were played, whatever was entered for them later.
    pub finished_boards: QuickMap<PairingId, Tournament>,
}

/// An event's facts, and what they stand in for.
#[derive(Default)]
pub struct ConvertedEvent {
    pub facts: Vec<(Stamp, Statement)>,
    /// The old and the new id of each result.
    pub new_ids: Vec<(Id, Id)>,
    /// For each verdict that has taken in a result, that result's keys.
    pub keys: QuickMap<Subject, Vec<String>>,
}

impl OldEvent {
    /// Takes in the match on the board, which was saved apart from the event. A champion's `revision` is the id
    /// of their result, and this returns that result.
    pub fn observe(&mut self, board: &Tournament, revision: Id) -> Option<OldResult> {
        let id = self.on_board?;
        self.event.observe(id, board);
        if !board.is_won() {
            return None;
        }
        self.played.insert(id, revision);
        self.finished_boards.insert(id, board.clone());
        let players = self.players(&self.event.pairing(id)?)?;
        Some(OldResult::of(revision, id.within(self.id), players, board, self.played_at))
    }

    pub fn shown(&self) -> Shown {
        Shown::Event(self.id, self.id, self.on_board.and_then(|id| key_of(&self.event.pairing(id)?)))
    }

    fn players(&self, pairing: &Pairing) -> Option<BySeat<Player>> {
        Some(pairing.pair()?.map(|entrant| Player::Person(self.event.person(entrant))))
    }

    /// Takes the event's own results out of `results`.
    pub fn convert(&self, results: &mut QuickMap<Id, WithKeys<OldResult>>) -> ConvertedEvent {
        let pairings =
            QuickMap::from_iter(self.event.pairings().into_iter().map(|each| (key_of(&each), each)));
        let mut converted = ConvertedEvent::default();
        let mut latest = UNDATED;
        for mut fact in opening_facts(self.id, &self.event, self.played_at) {
            let stamp = match &mut fact {
                EventFact::Opening(opening) => {
                    opening.earlier_trophy = Some(self.trophy);
                    // Of two devices' copies, the one that has a latecomer stands.
                    opening.people.len() as Stamp
                }
                EventFact::Round(_) => UNDATED,
                EventFact::Over(round, _) => {
                    converted
                        .facts
                        .push((UNDATED, Statement::Event(self.id, EventFact::EarlierTiebreak(*round))));
                    self.stamp
                }
                EventFact::Verdict(verdict) => {
                    let pairing = pairings.get(&Some(verdict.of));
                    let stamp =
                        pairing.and_then(|each| self.take_result(each, verdict, results, &mut converted));
                    latest = stamp.unwrap_or(latest + 1);
                    // A result that the record has apart from the event must count, and so be the later.
                    if stamp.is_none() && verdict.is != Some(Verdict::Draw) {
                        UNDATED + converted.facts.len() as Stamp
                    } else {
                        latest
                    }
                }
                EventFact::Walkover(..) => {
                    latest += 1;
                    latest
                }
                _ => self.stamp,
            };
            converted.facts.push((stamp, Statement::Event(self.id, fact)));
        }
        converted
    }

    /// Gives a verdict the time and the moves of its result, and returns that result's stamp.
    fn take_result(
        &self,
        pairing: &Pairing,
        verdict: &mut StoredVerdict,
        results: &mut QuickMap<Id, WithKeys<OldResult>>,
        converted: &mut ConvertedEvent,
    ) -> Option<Stamp> {
        verdict.at = None;
        verdict.moves = self.finished_boards.get(&pairing.id).map(Moves::of);
        let (id, winner, won, lost) = match verdict.is? {
            Verdict::Played { winner, conceded } => {
                (*self.played.get(&pairing.id)?, winner, self.event.terms().wins, conceded)
            }
            Verdict::Entered(winner) => (pairing.id.within(self.id), winner, 1, 0),
            Verdict::Draw | Verdict::Walkover(_) | Verdict::NoShow => return None,
        };
        if results.get(&id)?.value.score != BySeat::new(|seat| if seat == winner { won } else { lost }) {
            return None;
        }
        let WithKeys { value: result, keys } = results.remove(&id)?;
        let new_id = verdict.of.within(self.id);
        for seat in Seat::ALL {
            if let Player::Person(person) = result.players[seat]
                && self.players(pairing).is_some_and(|players| players[seat] != result.players[seat])
            {
                converted.facts.push((UNDATED, Statement::Player(new_id, seat, person)));
            }
        }
        converted.new_ids.push((id, new_id));
        converted.keys.insert(Subject::Event(self.id, EventSubject::Verdict(verdict.of)), keys);
        verdict.at = Some(result.at);
        verdict.moves = result.moves.clone().or(verdict.moves.take());
        Some(result.stamp())
    }
}

/// Every entrant is in the opening, so their number is their place.
fn key_of(pairing: &Pairing) -> Option<MatchKey> {
    let BySeat([bee, sunflower]) = pairing.pair()?.map(|entrant| Number(entrant.index() as u32));
    Some(MatchKey(pairing.id.round, bee, sunflower))
}
