use rules::Seat;

use super::{ChangeError, naming, noting, removing, require};
use crate::{
    facts::{Statement, Subject},
    id::Id,
    people::{Person, Player},
    practice::Practice,
    save::{Change, Transaction},
};

/// What can be done from a dialog or a screen of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amendment {
    /// Makes two people one, under the name of the first.
    Merge(Person, Person),
    /// Makes this id a person of its own again, with the results that were entered under it.
    Separate(Person),
    /// Says that this seat of this result was someone else's, who has this name.
    SomeoneElse(Id, Seat, String),
    /// Removes a result. It can be brought back.
    RemoveResult(Id),
    /// Removes every result, trophy and finished event. They can be brought back.
    ClearRecord,
    /// Gives `Match me` the strength of its opponent, for the round on the board.
    MatchStrength,
    /// Notes that a day's puzzle was solved.
    SolvePuzzle(u32),
    /// Replaces what is remembered of the puzzles for practice.
    Practise(Practice),
}

impl Change for Amendment {
    type Output = ();
    type Error = ChangeError;

    fn apply(self, tx: &mut Transaction) -> Result<(), ChangeError> {
        match self {
            Self::Merge(kept, other) => merge(tx, kept, other),
            Self::Separate(person) => separate(tx, person),
            Self::SomeoneElse(result, seat, name) => correct_player(tx, result, seat, &name),
            Self::RemoveResult(id) => removing::remove_result(tx, id),
            Self::ClearRecord => removing::clear_record(tx),
            Self::MatchStrength => noting::match_strength(tx),
            Self::Practise(practice) => {
                tx.state(Statement::Practice(practice));
                Ok(())
            }
            Self::SolvePuzzle(day) => {
                if tx.data().facts.get(Subject::Solved(day)).is_none() {
                    tx.state(Statement::Solved(day));
                }
                Ok(())
            }
        }
    }
}

fn merge(tx: &mut Transaction, kept: Person, other: Person) -> Result<(), ChangeError> {
    let data = tx.data();
    let people = data.record.people();
    let (Some(kept), Some(other)) = (people.profile(kept), people.profile(other)) else {
        return Err(ChangeError::NotNow);
    };
    require(kept.id != other.id)?;
    if data.record.have_met(kept.id, other.id) {
        return Err(ChangeError::HaveMet);
    }
    let on_board = Vec::from_iter(Seat::ALL.into_iter().filter_map(|seat| data.person(seat)));
    let has_both = |people: &Vec<Person>| people.contains(&kept.id) && people.contains(&other.id);
    if has_both(&on_board) || data.people_by_game().iter().any(has_both) {
        return Err(ChangeError::ShareAGame);
    }
    let (person, name, is_friend) = (kept.id, kept.name.clone(), kept.is_friend);
    tx.state(Statement::Same(person, other.id, true));
    // The latest name counts, which may be the other's.
    if !is_friend && tx.data().record.people().name(person) != name.display() {
        tx.state(Statement::Name(person, name));
    }
    Ok(())
}

fn separate(tx: &mut Transaction, person: Person) -> Result<(), ChangeError> {
    let people = tx.data().record.people();
    let head = people.get(person).and_then(|profile| profile.merged_into).ok_or(ChangeError::NotNow)?;
    tx.state(Statement::Same(head, person, false));
    Ok(())
}

fn correct_player(tx: &mut Transaction, id: Id, seat: Seat, text: &str) -> Result<(), ChangeError> {
    let record = tx.data().record.clone();
    let players = record.players(record.result(id).ok_or(ChangeError::NotNow)?);
    let Player::Person(mistaken) = players[seat] else { return Err(ChangeError::NotNow) };
    let opponent = Vec::from_iter(players[seat.other()].person());
    let person = naming::someone_else(tx, mistaken, text, &opponent)
        .map_err(|error| ChangeError::Name(seat, error))?;
    tx.state(Statement::Player(id, seat, person));
    Ok(())
}
