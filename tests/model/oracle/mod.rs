//! Every kind of act, at random, in two tabs, with reloads and a full store, against a plain oracle: no
//! game or result disappears except by `Clear for good`, none doubles, and none changes hands.

mod book;

use std::collections::BTreeMap;

use book::{Book, Line};
use model::{
    changes::{Action, Amendment, restore},
    games::{Controller, Game},
    id::Id,
    people::{Person, Player},
    record::Removed,
    save::{Session, Store},
    tournament::Phase,
};
use rules::{BySeat, Level, Rules, Seat};

use crate::{
    browser::{CLOCK_OFFSET, Device, Play, text},
    support::{any_of, random},
};

const NAMES: [&str; 6] = ["Ann", "Bob", "Cy", "Kim", "Zed", "Zoë"];

/// Faults that this game once had. The walk can act them out, to show that the oracle notices.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    StartEndsTheOtherGame,
    OnlyTheLatestRemovalIsKept,
    RenameTakesClearedWins,
}

struct Walk {
    device: Device,
    tabs: [Session; 2],
    /// The tab in use. It changes only while the store has room, as the other cannot hear of unsaved play.
    tab: usize,
    book: Book,
    /// The names in the seats, as they were typed.
    seated: [String; 2],
    merged: Option<Person>,
    /// What the latest restore added, but for games that have been played on since.
    restored: BTreeMap<Id, Line>,
    /// The results as they were when everything was last saved.
    saved: Vec<Id>,
    fault: Option<Fault>,
}

fn pick<T: Clone>(items: &[T]) -> Option<T> {
    items.get(random() as usize % items.len().max(1)).cloned()
}

fn moves(game: &Game) -> String {
    format!("{:?}", Vec::from_iter(game.tournament.rounds().map(|round| (round.moves(), round.resigned()))))
}

/// What a session shows, in the oracle's terms.
fn shown(session: &Session) -> BTreeMap<Id, Line> {
    let (data, name) = (session.data(), |player| text(session, player));
    let removed_by = |id, is_game| {
        data.record
            .removals()
            .iter()
            .find(|each| (each.of == Removed::Game) == is_game && each.ids.contains(&id))
            .map(|each| each.id)
    };
    let results = data.record.all_results().map(|result| {
        let names = [result.champion(), result.champion().other()].map(|seat| name(result.players[seat]));
        (
            result.id,
            Line { is_game: false, names, moves: String::new(), removed_by: removed_by(result.id, false) },
        )
    });
    let games = data
        .unfinished_games()
        .into_iter()
        .filter_map(|id| data.find_game(id))
        .filter(Game::is_under_way)
        .map(|game| {
            (
                game.id,
                Line {
                    is_game: true,
                    names: game.mode.players().0.map(name),
                    moves: moves(&game),
                    removed_by: removed_by(game.id, true),
                },
            )
        });
    results.chain(games).collect()
}

impl Walk {
    fn new(fault: Option<Fault>) -> Self {
        let device = Device::default();
        device.open().seat(["Ann", "Bob"]);
        let (tabs, seated) = ([device.open(), device.open()], ["Ann", "Bob"].map(String::from));
        Self {
            device,
            tabs,
            tab: 0,
            book: Book::default(),
            seated,
            merged: None,
            restored: BTreeMap::new(),
            saved: Vec::new(),
            fault,
        }
    }

    fn session(&mut self) -> &mut Session {
        &mut self.tabs[self.tab]
    }

    fn settle_merge(&mut self) {
        if let Some((from, to)) = &self.book.alias {
            self.seated.iter_mut().filter(|name| *name == from).for_each(|name| name.clone_from(to));
        }
        self.book.settle_merge();
        self.merged = None;
    }

    /// After another game has come to the board.
    fn reseat(&mut self, typed: [String; 2]) {
        let id = self.session().game().id;
        self.seated =
            self.book.lines.get(&id).filter(|line| line.is_game).map_or(typed, |line| line.names.clone());
    }

    fn play(&mut self) {
        let game = self.session().game().clone();
        let square = any_of(game.tournament.round().legal());
        let action = match (game.tournament.phase(), random() % 8) {
            (_, 0) => Action::TakeBackResignation(game.revision),
            (Phase::Playing(_), 1) => Action::Undo,
            (Phase::Playing(_), 2) if game.to_reply().is_some() => {
                Action::Reply(game.revision, square.unwrap())
            }
            (Phase::Playing(_), 2) => Action::Play(square.unwrap()),
            (Phase::Playing(_), roll) => Action::Resign(Seat::ALL[usize::from(roll == 3)]),
            (Phase::RoundOver(_), _) => Action::NextRound(game.revision),
            (Phase::Champion(_), _) => Action::NewTournament,
        };
        let is_new_tournament = action == Action::NewTournament;
        if self.session().apply(action).is_err() {
            return;
        }
        let (after, mut names) = (self.session().game().clone(), self.seated.clone());
        if !is_new_tournament {
            self.book.lines.remove(&game.id);
            self.restored.remove(&game.id);
        }
        if let Some(champion) = after.tournament.champion() {
            names.rotate_left(champion as usize);
            self.book
                .lines
                .insert(after.id, Line { is_game: false, names, moves: String::new(), removed_by: None });
        } else if !after.is_untouched() {
            self.book
                .lines
                .insert(after.id, Line { is_game: true, names, moves: moves(&after), removed_by: None });
        }
    }

    fn change_games(&mut self) {
        let data = self.session().data().clone();
        let (game, name) =
            (pick(&data.unfinished_games()).unwrap_or(data.game.id), || pick(&NAMES).unwrap().to_owned());
        match random() % 5 {
            0 | 1 => {
                self.settle_merge();
                let is_computer = random().is_multiple_of(4);
                let names = [name(), if is_computer { "easy".into() } else { name() }];
                let started = self.session().start(|setup| {
                    setup.opponent =
                        if is_computer { Controller::Computer(Level::Easy) } else { Controller::Here };
                    (setup.rules, setup.side) = (pick(&Rules::ALL).unwrap(), Seat::Bee);
                    setup.names = BySeat(names.clone().map(Some));
                });
                if started.is_ok() {
                    self.reseat(names);
                }
                if self.fault == Some(Fault::StartEndsTheOtherGame)
                    && data.game.id != self.session().game().id
                {
                    self.lose(data.game.id);
                }
            }
            2 => {
                self.settle_merge();
                let names = [name(), self.seated[1].clone()];
                let newcomer = Action::SeatSomeoneElse(data.person(Seat::Bee).unwrap(), names[0].clone());
                // The book knows people by name, so it cannot follow a namesake.
                if names[0] != self.seated[0] && self.session().apply(newcomer).is_ok() {
                    self.reseat(names);
                }
            }
            3 if self.session().apply(Action::Resume(game)).is_ok() => self.reseat(self.seated.clone()),
            4 if self.session().apply(Action::EndGame(game)).is_ok() => {
                self.note_removal(false, |id, line| line.is_game && id == game)
            }
            _ => {}
        }
    }

    fn note_removal(&mut self, is_clear: bool, goes: impl Fn(Id, &Line) -> bool) {
        let removals = self.session().data().record.removals().to_vec();
        self.book.remove(removals[0].id, is_clear, goes);
        if let (Some(Fault::OnlyTheLatestRemovalIsKept), Some(earlier)) = (self.fault, removals.get(1)) {
            earlier.ids.iter().for_each(|&id| self.lose(id));
        }
    }

    /// Takes a game or a result out of the store.
    fn lose(&self, id: Id) {
        self.device
            .keys_with(&format!(r#"{{"game":{{"id":"{id}""#))
            .iter()
            .for_each(|key| self.device.remove(key));
    }

    fn change_record(&mut self) {
        let record = self.session().data().record.clone();
        let result = pick(&record.latest_results(None, 9)).map_or(Id(0), |result| result.id);
        let removal = pick(record.removals()).map_or(Id(0), |removal| removal.id);
        match random() % 12 {
            0..3 if self.session().apply(Amendment::RemoveResult(result)).is_ok() => {
                self.note_removal(false, |id, _| id == result)
            }
            3..5 if self.session().apply(Amendment::ClearRecord).is_ok() => {
                self.note_removal(true, |_, line| !line.is_game)
            }
            5..10 if self.session().apply(Action::BringBack(removal)).is_ok() => {
                self.book.bring_back(removal);
                self.reseat(self.seated.clone());
            }
            10 => {
                self.session().clear_for_good();
                self.book.erase();
                self.restored.clear();
            }
            11 => CLOCK_OFFSET.set(CLOCK_OFFSET.get() + 60 * 86_400_000),
            _ => {}
        }
    }

    fn change_people(&mut self) {
        if let Some(person) = self.merged.take()
            && random().is_multiple_of(2)
        {
            if self.session().apply(Amendment::Separate(person)).is_ok() {
                self.book.alias = None;
            }
            return;
        }
        self.settle_merge();
        let people = self.session().data().people();
        let [one, other] = [(); 2].map(|()| pick(&people).unwrap());
        let [old, other_name] = [one, other].map(|person| text(self.session(), Player::Person(person)));
        let new = pick(&NAMES).unwrap();
        if random().is_multiple_of(3) {
            if self.session().apply(Amendment::Merge(one, other)).is_ok() {
                (self.book.alias, self.merged) = (Some((other_name, old)), Some(other));
                self.restored.clear();
            }
        } else if self.session().apply(Action::Rename(one, new.into())).is_ok() {
            self.book.replace(&old, new, false);
            self.seated.iter_mut().filter(|name| **name == old).for_each(|name| *name = new.into());
            if self.fault == Some(Fault::RenameTakesClearedWins) {
                let former =
                    self.device.snapshot().into_iter().filter(|(_, text)| text.contains(r#"{"name":"#));
                former.for_each(|(key, profile)| self.device.put(&key, &profile.replace(&old, new)));
            }
        }
    }

    fn restore(&mut self) {
        self.settle_merge();
        if !self.restored.is_empty() && restore::undo(self.session()).is_ok() {
            let restored = std::mem::take(&mut self.restored);
            self.book.lines.retain(|id, _| !restored.contains_key(id));
        } else if self.session().error().is_none() && self.device.writes_left.get().is_none() {
            let mut away = Device::default().open();
            away.seat(
                [(); 2].map(|()| format!("Guest {}", random() % 1_000_000)).each_ref().map(String::as_str),
            );
            away.crown(Seat::Bee);
            away.apply(Action::NewTournament).unwrap();
            away.play("5");
            self.session().restore(&away.backup(), true);
            self.restored = shown(&away);
            self.book.lines.extend(self.restored.clone());
        }
        let names = self.session().names();
        self.reseat(names);
    }

    fn step(&mut self) -> Result<(), String> {
        let is_full = self.device.writes_left.get().is_some();
        match random() % 40 {
            0..26 => self.play(),
            26..30 => self.change_games(),
            30..34 => self.change_record(),
            34 | 35 => self.change_people(),
            36 => self.restore(),
            37 if !is_full => self.tabs[self.tab] = self.device.open(),
            38 if !is_full => self.tab = 1 - self.tab,
            _ if is_full || random().is_multiple_of(2) => {
                self.device.writes_left.set(if is_full { None } else { Some(random() as usize % 4) })
            }
            _ => {}
        }
        self.session().sync(&[]);
        let (expected, mut views) = (self.book.expected(), vec![shown(self.session())]);
        if self.session().error().is_none() {
            self.saved = expected.iter().filter(|(_, line)| !line.is_game).map(|(&id, _)| id).collect();
            self.tabs[1 - self.tab].sync(&self.device.log.take());
            views.extend([shown(&self.tabs[1 - self.tab]), shown(&self.device.open())]);
        } else {
            // A reload now would lose unsaved play, but no result that had been saved.
            let reloaded = shown(&self.device.copy().open());
            let is_lost = |id: &&Id| expected.contains_key(id) && !reloaded.contains_key(id);
            if let Some(lost) = self.saved.iter().find(is_lost) {
                return Err(format!("a reload would lose {lost}"));
            }
        }
        let differs = |view: &BTreeMap<Id, Line>, id: &Id| view.get(id) != expected.get(id);
        for view in views {
            if let Some(id) = view.keys().chain(expected.keys()).find(|id| differs(&view, id)) {
                return Err(format!("shown {:?}, expected {:?}", view.get(id), expected.get(id)));
            }
        }
        Ok(())
    }
}

fn walk(fault: Option<Fault>) -> Result<(), String> {
    for run in 0..30 {
        let mut walk = Walk::new(fault);
        (0..400)
            .try_for_each(|step| walk.step().map_err(|what| format!("run {run}, step {step}: {what}")))?;
    }
    Ok(())
}

#[test]
fn nothing_disappears_doubles_or_changes_hands() {
    walk(None).unwrap();
}

#[test]
fn each_planted_fault_is_caught() {
    for fault in
        [Fault::StartEndsTheOtherGame, Fault::OnlyTheLatestRemovalIsKept, Fault::RenameTakesClearedWins]
    {
        assert!(walk(Some(fault)).is_err_and(|what| what.contains("expected Some")));
    }
}
