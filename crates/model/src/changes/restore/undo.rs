//! Undoing the latest restore.

use std::rc::Rc;

use crate::{
    changes::{ChangeError, require},
    facts::{Fact, Facts, Statement, Subject},
    id::QuickSet,
    save::Session,
};

/// Drops all that the latest restore added, but for what has been played on since, and its players' names.
///
/// # Errors
/// If there is no restore to undo.
pub fn undo(session: &mut Session) -> Result<(), ChangeError> {
    session.sync(&[]);
    require(session.data().restored().is_some())?;
    session.edit_restore(still_needed);
    Ok(())
}

/// A game that was played on has a copy of its own by now, and needs nothing. An event does not.
fn still_needed(restored: &[Rc<Fact>], mut others: Facts) -> Vec<Rc<Fact>> {
    let stamp = restored.first().map_or(0, |own| own.stamp);
    let mut played_on = QuickSet::default();
    for fact in others.all().filter(|fact| fact.stamp > stamp) {
        if let Subject::Event(id, _) = fact.subject() {
            played_on.insert(id);
        }
    }
    let mut kept = vec![Rc::new(Fact { stamp: stamp + 1, says: Statement::Restored(None) })];
    for fact in restored {
        if matches!(fact.subject(), Subject::Event(id, _) if played_on.contains(&id)) {
            kept.push(fact.clone());
            others.add(fact);
        }
    }

    let has_name = |person| others.get(Subject::Name(person)).is_some();
    let needed = QuickSet::from_iter(
        others.all().flat_map(|fact| fact.says.people()).filter(|&person| !has_name(person)),
    );
    for fact in restored {
        let is_needed = match fact.subject() {
            Subject::Name(person) | Subject::Helper(person) => needed.contains(&person),
            Subject::Same(one, other) => {
                [one, other].iter().any(|person| needed.contains(person))
                    && [one, other].into_iter().all(|person| needed.contains(&person) || has_name(person))
            }
            _ => false,
        };
        if is_needed {
            kept.push(fact.clone());
        }
    }
    kept
}
