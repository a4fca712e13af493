//! The facts that stand for an [`Earlier`], in the order in which to write them.
//!
//! A migration that was cut short starts again from the keys that are left. So whatever needs another key to
//! be understood comes before the step that removes that key.

use std::{collections::BTreeMap, rc::Rc};

use rules::{BySeat, QuickMap, Rules, Seat};

use super::{
    earlier::{Earlier, OldGame, OldProfile, OldRemoval, WithKeys, stamp_of},
    event::ConvertedEvent,
};
use crate::{
    event::EventKind,
    facts::{
        Clear, Fact, Facts, Here, Hidden, Shown, Stamp, Statement, StoredFriendGame, StoredGame, Subject,
        UNDATED,
    },
    games::Mode,
    id::{Id, QuickSet},
    people::Person,
    platform::Platform,
    record::Removed,
    sorting::CompactSort,
    tournament::Tournament,
};

/// The facts of one entry, and the old keys to remove once it is written.
pub struct MigrationStep {
    pub facts: Vec<Rc<Fact>>,
    pub replaces: Vec<String>,
}

/// Nothing is said about a subject that is `known` already.
pub fn of(mut earlier: Earlier, known: &Facts, platform: &dyn Platform) -> Vec<MigrationStep> {
    earlier.part_from_erased_pasts();
    let here = here(&earlier, platform);
    let mut steps = Steps::new(std::mem::take(&mut earlier.profiles), known);
    let events = convert_events(&mut earlier);
    let removals = convert_removals(&earlier, &events, known);

    // Results come first, since deleting their old keys frees the most room. Those with no key go last.
    earlier
        .results
        .compact_sort_by_key(|result| (result.keys.is_empty(), result.value.stamp(), result.value.id));
    for WithKeys { value, keys } in earlier.results {
        steps.state(value.stamp(), Statement::Game(value.convert()));
        steps.replace(keys);
    }
    for WithKeys { value, keys } in earlier.trophies {
        steps.state(stamp_of(value.at), Statement::Trophy(value));
        steps.replace(keys);
    }
    steps.introduce_everyone();

    for (facts, removal) in removals.into_iter().zip(earlier.removals) {
        steps.state_all(facts);
        steps.replace(removal.keys);
    }
    steps.state_all(here.map(|here| (UNDATED, Statement::Here(Box::new(here)))));
    for (mut converted, event) in events.into_iter().zip(earlier.events) {
        for (stamp, says) in converted.facts {
            let keys = converted.keys.remove(&says.subject()).unwrap_or_default();
            steps.state(stamp, says);
            steps.replace(keys);
        }
        steps.replace(event.keys);
    }
    for WithKeys { value, keys } in earlier.games {
        steps.state_all(convert_game(&value).map(|says| (value.stamp, says)));
        steps.replace(keys);
    }

    steps.state_all(earlier.settings.map(|settings| (UNDATED, Statement::Settings(settings))));
    steps.state_all(earlier.last_entrants.map(|people| (UNDATED, Statement::LastEntrants(people))));
    steps.state_all(earlier.solved.into_iter().map(|day| (UNDATED, Statement::Solved(day))));
    steps.done.push(MigrationStep { facts: steps.pending, replaces: earlier.other_keys });
    steps.done
}

/// Takes the results and the trophies that the events now hold out of the record.
fn convert_events(earlier: &mut Earlier) -> Vec<ConvertedEvent> {
    let mut results = QuickMap::default();
    for result in std::mem::take(&mut earlier.results) {
        // An earlier migration that was cut short has left some results under two formats' keys.
        results
            .entry(result.value.id)
            .or_insert_with(|| WithKeys::from(result.value))
            .keys
            .extend(result.keys);
    }
    let mut events = Vec::new();
    for WithKeys { value: old, keys } in &mut earlier.events {
        let mut converted = old.convert(&mut results);
        for trophy in
            earlier.trophies.extract_if(.., |trophy| trophy.value.id == old.trophy && old.event.is_over())
        {
            converted.new_ids.push((old.trophy, old.id));
            *keys = [trophy.keys, std::mem::take(keys)].concat();
        }
        events.push(converted);
    }
    earlier.results = results.into_values().collect();
    events
}

/// The facts for each removal. They are later than all else, as a removal hides only what came before it.
fn convert_removals(
    earlier: &Earlier,
    events: &[ConvertedEvent],
    known: &Facts,
) -> Vec<Vec<(Stamp, Statement)>> {
    let mut stamps = Vec::from_iter(events.iter().flat_map(|event| &event.facts).map(|(stamp, _)| *stamp));
    stamps.extend(earlier.results.iter().map(|result| result.value.stamp()));
    stamps.extend(earlier.trophies.iter().map(|trophy| stamp_of(trophy.value.at)));
    stamps.extend(earlier.games.iter().map(|game| game.value.stamp));
    let earliest = known.next_stamp(stamps.into_iter().max().unwrap_or(0) + 1);
    let new_ids = QuickMap::from_iter(events.iter().flat_map(|event| event.new_ids.iter().copied()));

    let convert = |&OldRemoval { id, at, of, ref ids }| {
        let results = ids.iter().map(|id| *new_ids.get(id).unwrap_or(id));
        let says = match of {
            Removed::Result => results.map(|id| Statement::Removed(id, Hidden::Since(at))).collect(),
            Removed::Record => {
                let leagues = cleared_leagues(earlier, events, ids);
                vec![Statement::Clear(Clear { id, at, ids: results.chain(leagues).collect() })]
            }
            Removed::Game => {
                let games = ids.iter().filter_map(|&id| ended_game(earlier, id));
                games.map(|id| Statement::Ended(id, Hidden::Since(at))).collect()
            }
        };
        says.into_iter().map(|says| (earliest.max(stamp_of(at)), says)).collect()
    };
    earlier.removals.iter().map(|removal| convert(&removal.value)).collect()
}

/// The ended leagues whose results were all cleared. They go with those, or their winners would keep a trophy.
fn cleared_leagues(earlier: &Earlier, events: &[ConvertedEvent], cleared: &[Id]) -> Vec<Id> {
    let cleared = QuickSet::from_iter(cleared);
    let mut leagues = Vec::new();
    for (WithKeys { value: old, .. }, ConvertedEvent { new_ids, .. }) in earlier.events.iter().zip(events) {
        let is_cleared = !new_ids.is_empty() && new_ids.iter().all(|(result, _)| cleared.contains(result));
        if is_cleared && old.event.is_over() && old.event.kind() == EventKind::League {
            leagues.push(old.id);
        }
    }
    leagues
}

/// The new id of a game that was ended. A league that is over was held so too, but is now a finished event.
fn ended_game(earlier: &Earlier, id: Id) -> Option<Id> {
    if earlier.events.iter().any(|old| old.value.id == id && !old.value.event.is_over()) {
        return Some(id);
    }
    Some(earlier.games.iter().rfind(|old| old.value.game.id == id)?.value.new_id())
}

/// An empty board needs no fact, and a champion's is in their result.
fn convert_game(old: &OldGame) -> Option<Statement> {
    let game = &old.game;
    if let Mode::Friend(friend) = game.mode.clone() {
        let stored =
            StoredFriendGame { friend, id: game.id, revision: game.revision.0, played_at: game.played_at };
        return Some(Statement::FriendGame(Box::new(stored)));
    }
    if !game.is_under_way() {
        return None;
    }
    let stored = StoredGame::new(old.new_id(), game.mode.players(), &game.tournament, game.played_at);
    Some(Statement::Game(StoredGame { origin: Some(game.id), ..stored }))
}

fn here(earlier: &Earlier, platform: &dyn Platform) -> Option<Here> {
    let board = earlier.board?;
    let old = earlier.games.iter().map(|old| &old.value).find(|old| old.game.id == board);
    let next = match old {
        Some(old) => Tournament::new(old.game.tournament.rules(), old.game.next_opener()),
        None => Tournament::new(Rules::default(), Seat::Bee),
    };
    let (people, side) =
        earlier.seats.unwrap_or_else(|| (BySeat::new(|_| Person(Id::new(platform))), Seat::Bee));
    let mut here = Here { side, ..Here::new(people, &next, platform) };
    if let Some(event) = earlier.events.iter().find(|event| event.value.id == board) {
        here.shown = event.value.shown();
    }
    let Some(old @ OldGame { game, .. }) = old else { return Some(here) };
    if earlier.seats.is_none() {
        here.seat(&game.mode);
    }
    match game.mode {
        Mode::Together(_) | Mode::Computer { .. } if game.is_untouched() => {
            here.blank =
                StoredGame::new(here.blank.id, game.mode.players(), &game.tournament, game.played_at);
        }
        Mode::Together(_) | Mode::Computer { .. } => {
            here.blank.players = game.mode.players();
            here.shown = Shown::Game(old.new_id());
        }
        Mode::Friend(_) | Mode::Event(_) => here.shown = Shown::Game(game.id),
    }
    Some(here)
}

/// Gathers facts into steps. Each person's facts come just before the first that mentions them.
struct Steps<'a> {
    known: &'a Facts,
    stated: QuickSet<Subject>,
    /// The id that stands for each.
    heads: BTreeMap<Person, Person>,
    /// Under that id, the profiles that have no facts yet.
    strangers: BTreeMap<Person, Vec<WithKeys<OldProfile>>>,
    /// Facts that replace no key. They go with the next that do.
    pending: Vec<Rc<Fact>>,
    done: Vec<MigrationStep>,
}

impl<'a> Steps<'a> {
    fn new(profiles: BTreeMap<Person, WithKeys<OldProfile>>, known: &'a Facts) -> Self {
        let heads = BTreeMap::from_iter(profiles.keys().map(|&person| (person, head(&profiles, person))));
        let mut strangers: BTreeMap<Person, Vec<_>> = BTreeMap::new();
        for (profile, &head) in profiles.into_values().zip(heads.values()) {
            strangers.entry(head).or_default().push(profile);
        }
        Self { known, stated: QuickSet::default(), heads, strangers, pending: Vec::new(), done: Vec::new() }
    }

    fn state(&mut self, stamp: Stamp, says: Statement) {
        for person in says.people() {
            self.introduce(*self.heads.get(&person).unwrap_or(&person));
        }
        if self.known.get(says.subject()).is_none() && self.stated.insert(says.subject()) {
            self.pending.push(Rc::new(Fact { stamp, says }));
        }
    }

    fn state_all(&mut self, facts: impl IntoIterator<Item = (Stamp, Statement)>) {
        for (stamp, says) in facts {
            self.state(stamp, says);
        }
    }

    fn replace(&mut self, keys: Vec<String>) {
        if !keys.is_empty() {
            self.done.push(MigrationStep { facts: std::mem::take(&mut self.pending), replaces: keys });
        }
    }

    /// States the facts about all of one person's ids.
    fn introduce(&mut self, head: Person) {
        let Some(profiles) = self.strangers.remove(&head) else { return };
        let named_at =
            profiles.iter().find(|each| each.value.id == head).map_or(0, |each| each.value.named_at);
        let mut keys = Vec::new();
        for WithKeys { value: profile, keys: own_keys } in profiles {
            keys.extend(own_keys);
            if self.known.get(Subject::Name(profile.id)).is_some() {
                continue;
            }
            // Format 4 shows a merged person's latest name, so no other id's name may be later than the head's.
            let name = if profile.is_friend { Statement::FriendName } else { Statement::Name };
            self.state(stamp_of(profile.named_at.min(named_at)), name(profile.id, profile.name));
            match profile.merged_into {
                Some(other) if profile.id != head => {
                    self.state(UNDATED, Statement::Same(other, profile.id, true))
                }
                _ if profile.has_helper => self.state(UNDATED, Statement::Helper(head, true)),
                _ => {}
            }
        }
        self.replace(keys);
    }

    fn introduce_everyone(&mut self) {
        while let Some(&head) = self.strangers.keys().next() {
            self.introduce(head);
        }
    }
}

fn head(profiles: &BTreeMap<Person, WithKeys<OldProfile>>, person: Person) -> Person {
    let merged_into =
        |person| profiles.get(&profiles.get(&person)?.value.merged_into?).map(|next| next.value.id);
    let mut path = vec![person];
    let mut last = person;
    while let Some(next) = merged_into(last) {
        // Two tabs could merge two people into each other.
        if let Some(start) = path.iter().position(|&earlier| earlier == next) {
            return path[start..].iter().copied().fold(next, Person::min);
        }
        path.push(next);
        last = next;
    }
    last
}
