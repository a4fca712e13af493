//! Gathering the record from games and events.

use std::rc::Rc;

use rules::QuickMap;

use super::{AppData, board, event::Awards, people, removals};
use crate::{
    facts::{FactGroup, Statement, Subject, Topic},
    id::{Id, QuickSet},
    people::Person,
    platform::Platform,
    record::{Record, TournamentResult},
    sorting::CompactSort,
};

/// All that the record is derived from. While this stays equal, so does the record.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Sources {
    people: FactGroup,
    corrections: FactGroup,
    results: Rc<Vec<TournamentResult>>,
    events: Vec<Rc<Awards>>,
    /// The games under way that bear on the record, and whether each has been ended.
    unfinished: Vec<(Id, bool)>,
    seated: Vec<Person>,
}

impl Sources {
    pub fn of(data: &AppData) -> Self {
        let doubtful = &data.roster.value.doubtful;
        let mut unfinished =
            Vec::from_iter(data.unfinished_games().into_iter().map(|id| (id, data.is_ended(id))));
        unfinished.retain(|&(id, is_ended)| {
            is_ended || board::people_in(data, id).iter().any(|person| doubtful.contains(person))
        });
        Self {
            people: data.facts.group(Topic::People).clone(),
            corrections: data.facts.group(Topic::Record).clone(),
            results: data.copies.value.results.clone(),
            events: data.event_families().map(|family| family.awards.clone()).collect(),
            unfinished,
            seated: data.seated(),
        }
    }
}

pub(super) fn derive(data: &AppData, sources: &Sources, platform: &dyn Platform) -> Record {
    let of_events = sources.events.iter().flat_map(|awards| &awards.results);
    let mut results = QuickMap::default();
    results.reserve(sources.results.len() + of_events.clone().count());
    results.extend(sources.results.iter().chain(of_events).map(|&result| (result.id, result)));
    drop_repeats_of_earlier_formats(data, sources, &mut results);

    let mut trophies = Vec::new();
    for fact in sources.corrections.values() {
        match fact.says {
            Statement::Trophy(trophy) => trophies.push(trophy),
            Statement::Player(id, ..) => {
                if let Some(result) = results.get_mut(&id) {
                    result.players = board::corrected_players(&data.facts, id, result.players);
                }
            }
            _ => {}
        }
    }
    for awards in &sources.events {
        if awards.earlier_trophy.is_some_and(|id| data.facts.get(Subject::Trophy(id)).is_some()) {
            continue;
        }
        let standing = awards.trophies.iter().filter(|&&(copy, _)| !data.is_ended(copy));
        trophies.extend(standing.map(|&(_, trophy)| trophy));
    }

    let people = people::derive(data, &results, &sources.seated, platform);
    let removals = removals::derive(data, &results);
    Record::new(people, results, trophies, removals)
}

/// Earlier formats copied an event's results into the record, and could give one result two ids. So two
/// devices that each migrated may hold a result in two forms. The later form counts.
fn drop_repeats_of_earlier_formats(
    data: &AppData,
    sources: &Sources,
    results: &mut QuickMap<Id, TournamentResult>,
) {
    let migrated = data.facts.games().filter(|(_, game)| game.device.is_none() && game.score.is_some());
    let mut forms = Vec::from_iter(
        migrated.filter_map(|(stamp, game)| Some((game.origin?, stamp, game.id, game.at, game.is_entered))),
    );
    let origins = QuickSet::from_iter(forms.iter().map(|form| form.0));
    for &(earlier, stamp, id) in sources.events.iter().flat_map(|awards| &awards.earlier_ids) {
        if origins.contains(&earlier) {
            forms.push((earlier, stamp, id, 0, true));
        }
    }
    forms.compact_sort();
    for of_one in forms.chunk_by(|one, next| one.0 == next.0) {
        // A pairing has one result. A plain game can have two endings, at two times.
        let is_pairing = of_one.iter().any(|&(.., is_pairing)| is_pairing);
        for (place, &(_, _, id, at, _)) in of_one.iter().enumerate() {
            // Two devices may have had other people at one desk, and then there were two matches.
            let players = |id| results.get(&id).map(|result| result.players);
            let is_repeat = |&(_, _, later, later_at, _)| {
                if is_pairing {
                    players(later).is_none() || players(later) == players(id)
                } else {
                    later_at == at
                }
            };
            if of_one[place + 1..].iter().any(is_repeat) {
                results.remove(&id);
            }
        }
    }
}
