//! Taking in another device's game. Results, cups, cards and puzzles only
//! accumulate, so merges in any order and number give one record.

use std::{collections::HashSet, rc::Rc};

use super::{Game, Namesake, Part, Settings};
use crate::{
    id::Id,
    people::{DisplayName, Player, TournamentResult},
    platform::{Platform, mix},
    rules::Seat,
    tournament::Table,
};

/// What restoring a backup changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// The finished tournaments that the record lacks.
    pub results: usize,
    /// Those of them that were also played to another end, and so count a second time.
    pub won_twice: usize,
    /// The cups that the record lacks.
    pub cups: usize,
    /// The solved puzzles that it lacks.
    pub puzzles: usize,
    /// People here who get a later name: the present one, then the new.
    pub renames: Vec<(DisplayName, DisplayName)>,
    /// How many people here the backup knows to be the same as someone else.
    pub joins: usize,
    /// People in the backup who have the name of someone else here.
    pub namesakes: Vec<Namesake>,
    /// Whether the backup's settings apply.
    pub settings: bool,
    /// Whether the backup's players and tournament take the table.
    pub table: bool,
}

impl Preview {
    /// Whether the backup has nothing to add.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Game {
    /// Merges all of `other` that is missing here, leaving namesakes apart.
    pub(crate) fn merge(&mut self, other: &Self, platform: &dyn Platform) -> (Vec<Part>, Preview) {
        let before = self.clone();
        let mut preview = Preview::default();
        let mut parts = self.merge_cards(other, platform);
        self.merge_record(other, &mut parts, &mut preview);

        let mut solved = [&self.solved[..], &other.solved[..]].concat();
        solved.sort_unstable();
        solved.dedup();
        preview.puzzles = solved.len() - self.solved.len();
        self.solved = Rc::new(solved);
        self.merge_settings(other.settings);
        preview.settings = self.settings != before.settings;

        if self.has_outlived(&self.table) {
            self.table.fork(platform);
        }
        preview.table = self.wants_table(&other.table, &before, platform);
        if preview.table {
            self.table = other.table.clone();
            self.table.fork(platform);
        }
        let changed = [
            (Part::Puzzles, preview.puzzles > 0),
            (Part::Settings, preview.settings),
            (Part::Table, self.table != before.table),
        ];
        parts.extend(changed.into_iter().filter_map(|(part, changed)| changed.then_some(part)));
        parts.extend(self.file_winnings(platform));
        self.recount(platform);
        self.compare_people(&before, other, &mut preview, platform);
        (parts, preview)
    }

    fn merge_record(&mut self, other: &Self, parts: &mut Vec<Part>, preview: &mut Preview) {
        let origins: HashSet<Id> = self.record.results.values().map(|known| known.origin).collect();
        for &finished in other.results() {
            if let Some(id) = self.add_result(finished) {
                preview.won_twice += usize::from(origins.contains(&finished.origin));
                preview.results += 1;
                parts.push(Part::Result(id));
            }
        }
        for &trophy in other.record.trophies() {
            if self.record.trophy(trophy.id).is_none() {
                self.record_mut().set_trophy(trophy.id, Some(trophy));
                preview.cups += 1;
                parts.push(Part::Trophy(trophy.id));
            }
        }
    }

    /// Two endings can share an id, if format 1 carried the tournament away or a
    /// friend's record is merged. The one that arrives second takes an id made from its time.
    fn add_result(&mut self, mut finished: TournamentResult) -> Option<Id> {
        // The step is its own inverse, so a result is recognised when it comes back.
        let ids = [finished.id, Id(finished.id.0 ^ mix(0, finished.at))];
        let results = &self.record.results;
        if ids.iter().any(|id| results.get(id).is_some_and(|known| known.at == finished.at)) {
            return None;
        }
        finished.id = ids.into_iter().find(|id| !results.contains_key(id))?;
        self.record_mut().results.insert(finished.id, finished);
        Some(finished.id)
    }

    /// Choices that were made here stand.
    fn merge_settings(&mut self, theirs: Settings) {
        let Settings { language, guided, .. } = self.settings;
        if self.settings == (Settings { language, guided, ..Settings::default() }) {
            self.settings = Settings {
                language: language.or(theirs.language),
                guided: guided || theirs.guided,
                ..theirs
            };
        }
    }

    /// A tournament under way is never replaced, and one that has ended is never resumed.
    fn wants_table(&self, theirs: &Table, before: &Self, platform: &dyn Platform) -> bool {
        let ours = &self.table;
        let ended = |game: &Self| game.record.results.values().any(|known| known.origin == theirs.origin);
        let stale = ended(before) || ended(self) && !theirs.tournament.is_won();
        let name = |seat: Seat| platform.fold(self.directory.text(Player::Person(theirs.people[seat])));
        ours.is_untouched()
            && !ours.in_cup()
            && !ours.has_friend()
            && (before.result_count() == 0 || theirs.is_under_way())
            && !stale
            && (ours.origin, ours.moment) != (theirs.origin, theirs.moment)
            && name(Seat::Bee) != name(Seat::Sunflower)
    }
}
