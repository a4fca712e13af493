//! The difference that a restore makes to what a player can see.

use rules::QuickMap;

use super::{Namesake, namesakes::present};
use crate::{
    data::AppData,
    games::Game,
    id::{Id, QuickSet},
    people::{DisplayName, Person},
    record::TournamentResult,
    sorting::CompactSort,
};

/// What a restore changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The results that are added.
    pub results: usize,
    /// The tournaments that were played to an end on both devices, and so count twice.
    pub won_twice: usize,
    /// The results here that get another winner, score or player.
    pub corrected: usize,
    /// The results here that were taken back on the other device.
    pub taken_back: usize,
    /// The results that show here, and were removed there.
    pub results_hidden: usize,
    /// The results that were removed or cleared here, and come back.
    pub results_back: usize,
    /// The games here that were ended there.
    pub ended: Vec<Game>,
    /// The games that were ended here, and come back.
    pub games_back: Vec<Game>,
    /// The results and games that are added as removed, and can be brought back.
    pub removed: usize,
    /// The trophies that are added.
    pub trophies: usize,
    /// The solved puzzles that are added.
    pub puzzles: usize,
    /// The games and events under way that are added.
    pub games: usize,
    /// The finished events that are added or come back.
    pub finished_events: usize,
    /// The games and events here that go on to where the backup has them.
    pub advanced: Vec<Game>,
    /// The games and events that went different ways on the two devices. Both copies stay.
    pub parted: Vec<Game>,
    /// People who get another name: the present one, then the new.
    pub renames: Vec<(DisplayName, DisplayName)>,
    /// People whose helper is turned on or off.
    pub helpers: Vec<(DisplayName, bool)>,
    /// How many people here the backup knows to be the same as someone else.
    pub joins: usize,
    /// How many it knows to be someone else than they were taken for.
    pub separations: usize,
    /// People in the backup who seem to be someone here.
    pub namesakes: Vec<Namesake>,
    /// Whether the backup's settings apply.
    pub settings: bool,
    /// Whether the backup's game takes the empty board.
    pub takes_board: bool,
    /// Whether anything is added at all, even if none of it shows.
    pub has_facts: bool,
}

impl Summary {
    /// Whether the backup has nothing to add.
    pub fn is_empty(&self) -> bool {
        !self.has_facts
    }

    /// Whether something that is here goes out of sight, or comes back into it.
    pub fn hides_or_brings_back(&self) -> bool {
        self.results_hidden + self.results_back + self.ended.len() + self.games_back.len() > 0
    }

    pub(super) fn between(before: &AppData, after: &AppData) -> Self {
        let mut summary = Self {
            puzzles: after.puzzles().count().saturating_sub(before.puzzles().count()),
            settings: after.settings != before.settings,
            ..Self::default()
        };
        summary.count_results(before, after);
        summary.count_games(before, after);
        summary.count_events(before, after);
        summary.count_people(before, after);
        summary
    }

    fn count_results(&mut self, before: &AppData, after: &AppData) {
        let (ours, united) = (&before.record, &after.record);
        let outcome = |result: &TournamentResult| (united.players(result), result.score);
        for result in united.all_results() {
            match (ours.result(result.id), ours.is_removed(result.id), united.is_removed(result.id)) {
                (None, _, false) => self.results += 1,
                (None, _, true) => self.removed += 1,
                (Some(_), false, true) => self.results_hidden += 1,
                (Some(_), true, false) => self.results_back += 1,
                (Some(own), false, false) => self.corrected += usize::from(outcome(own) != outcome(result)),
                (Some(_), true, true) => {}
            }
        }
        self.taken_back = ours.results().filter(|result| united.result(result.id).is_none()).count();
        let is_new = |trophy: &&_| ours.trophies().all(|own| own != *trophy);
        self.trophies = united.trophies().filter(is_new).count();
    }

    fn count_games(&mut self, before: &AppData, after: &AppData) {
        let (known, unfinished) = (before.unfinished_games(), after.unfinished_games());
        for &id in known.iter().filter(|id| unfinished.contains(id)) {
            match (before.is_ended(id), after.is_ended(id)) {
                (false, true) => self.ended.extend(before.find_game(id)),
                (true, false) => self.games_back.extend(after.find_game(id)),
                _ => {}
            }
        }
        let (ours, united) = (standing_copies(before), standing_copies(after));
        let mut first_ids = Vec::from_iter(united.keys().copied());
        first_ids.compact_sort();
        for first_id in first_ids {
            let copies = &united[&first_id];
            let under_way =
                Vec::from_iter(copies.iter().map(|copy| copy.0).filter(|id| unfinished.contains(id)));
            let Some(own) = ours.get(&first_id) else {
                let ended = under_way.iter().filter(|&&id| after.is_ended(id)).count();
                self.games += under_way.len() - ended;
                self.removed += ended;
                continue;
            };
            if copies.len() > own.len() {
                match under_way.first() {
                    Some(&id) => self.parted.extend(after.find_game(id)),
                    None => self.won_twice += 1,
                }
            } else if let Some(&(id, _)) = own.iter().find(|copy| !copies.contains(copy)) {
                self.advanced.extend(before.find_game(id));
            }
        }
    }

    fn count_events(&mut self, before: &AppData, after: &AppData) {
        let listed = QuickSet::from_iter(before.finished_events().iter().map(|copy| copy.id));
        self.finished_events =
            after.finished_events().iter().filter(|copy| !listed.contains(&copy.id)).count();
        let unfinished = after.unfinished_games();
        for family in after.event_families() {
            let Some(first) = family.copies.first() else { continue };
            let own = Vec::from_iter(before.events().filter(|copy| copy.first_id == first.first_id));
            if own.is_empty() {
                for copy in family.copies.iter().filter(|copy| unfinished.contains(&copy.id)) {
                    *if after.is_ended(copy.id) { &mut self.removed } else { &mut self.games } += 1;
                }
            } else if family.copies.len() > own.len() {
                self.parted.extend(after.find_game(first.id));
            } else if let Some(copy) =
                own.iter().find(|own| family.copies.iter().all(|copy| copy.event != own.event))
            {
                self.advanced.extend(before.find_game(copy.id));
            }
        }
    }

    fn count_people(&mut self, before: &AppData, after: &AppData) {
        let (ours, united) = (before.record.people(), after.record.people());
        let mut known = Vec::from_iter(present(before).into_iter().chain(before.people()));
        known.compact_sort_by_key(|&person| (ours.get(person).map(|profile| profile.look.clone()), person));
        known.dedup();
        for &person in &known {
            let (Some(own), Some(now)) = (ours.profile(person), united.profile(person)) else { continue };
            if own.name != now.name {
                self.renames.push((own.name.display(), now.name.display()));
            }
            if own.has_helper != now.has_helper {
                self.helpers.push((now.name.display(), now.has_helper));
            }
        }
        let distinct: QuickSet<Person> = known.iter().map(|&person| united.resolve(person)).collect();
        self.joins = known.len() - distinct.len();
        let is_parted = |id: Person| united.resolve(id) != united.resolve(ours.resolve(id));
        self.separations = ours.all().filter(|profile| is_parted(profile.id)).count();

        // Those who are new here, and get a number to tell them from a namesake.
        for &person in united.namesakes.iter().flat_map(|namesakes| namesakes.iter().skip(1)) {
            if let (None, Some(given)) = (ours.get(person), after.given_name(person)) {
                self.renames.push((given.display(), united.name(person)));
            }
        }
    }
}

/// The id and the stamp of each standing copy of a game, by the id that the copies share.
fn standing_copies(data: &AppData) -> QuickMap<Id, Vec<(Id, u64)>> {
    let mut copies: QuickMap<Id, Vec<(Id, u64)>> = QuickMap::default();
    for (stamp, game) in data.facts.games() {
        let counts = game.score.is_none() || data.record.result(game.id).is_some();
        if counts && data.is_standing(game.id) {
            copies.entry(game.first_id()).or_default().push((game.id, stamp));
        }
    }
    copies
}
