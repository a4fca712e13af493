//! Keeps a game's people, board and results in step with its log.

use rules::{BySeat, Seat};

use super::stand_in;
use crate::{
    changes::{naming::told_apart, person_named},
    games::{FriendGame, Game, Mode},
    id::Id,
    people::{Name, Person, Player, Profile, likeness},
    record::TournamentResult,
    remote,
    remote::{Cipher, RemoteGame},
    save::Transaction,
    tournament::Moves,
};

/// How a person of this device presents themselves. Their own id stays here.
pub(super) fn profile_of(tx: &Transaction, person: Person) -> remote::PeerInfo {
    let people = tx.data().record.people();
    let Person(id) = people.resolve(person);
    let name = people.profile(person).map_or(Name::numbered(1), |profile| profile.name.clone());
    remote::PeerInfo { person: id.with(0).with(id.0), name: name.as_str().into() }
}

/// Makes the rest of a game agree with its log, which was `before`, and files any new result.
pub(crate) fn mirror(tx: &mut Transaction, game: &mut Game, before: Option<&RemoteGame>) -> Option<()> {
    let Mode::Friend(friend) = &mut game.mode else { return None };
    let remote = friend.remote()?.clone();
    let occupants = |game: &RemoteGame| (game.seat(), BySeat::new(|seat| game.profile(seat).cloned()));
    // Both seats, as what a friend is called depends on their opponent's name.
    if before.is_none_or(|before| occupants(before) != occupants(&remote)) {
        for seat in Seat::ALL {
            friend.people[seat] = person_in(tx, seat, &remote, friend);
        }
    }
    file_results(tx, friend, &remote);
    let tournament = friend.replay()?;
    if tournament != game.tournament {
        game.tournament = tournament;
        game.touch(tx.platform.now());
    }
    Some(())
}

fn person_in(tx: &mut Transaction, seat: Seat, remote: &RemoteGame, friend: &FriendGame) -> Person {
    let (seated, other) = (friend.people[seat], friend.people[seat.other()]);
    let Some(profile) = remote.profile(seat) else { return stand_in(tx, seat, other) };
    let name = Name::typed(&profile.name, tx.platform).unwrap_or_else(|_| Name::numbered(seat as u32 + 1));
    match remote.seat() == Some(seat) {
        // The seat has moved to this browser.
        true if tx.data().record.people().is_friend(seated) => person_named(tx, name, seated),
        true => seated,
        false => befriend(tx, profile.person, name, other),
    }
}

/// The person that a peer is here. No id that it claims leads to a person of this device.
fn befriend(tx: &mut Transaction, claimed: Id, name: Name, other: Person) -> Person {
    let (record, next) =
        (tx.data().record.clone(), |id: Id| Person(id.with(u64::from_be_bytes(*b"a friend"))));
    let mut person = next(claimed);
    while person == other || record.people().get(person).is_some_and(|profile| !profile.is_friend) {
        person = next(person.0);
    }
    // Or the record would say that Sam beat Sam.
    let look = |name: &Name| likeness(name.as_str(), tx.platform);
    let is_namesake = record.people().profile(other).is_some_and(|other| look(&other.name) == look(&name));
    let name = if is_namesake { told_apart(tx, &name) } else { name };
    match record.people().get(person) {
        None => tx.put(person.0, Profile { is_friend: true, ..Profile::new(person, name) }),
        Some(profile) if profile.name != name => {
            tx.put(person.0, profile.clone().renamed(name, tx.platform.now()))
        }
        Some(_) => {}
    }
    person
}

/// Each is filed once, so one that the player removes stays removed. When both resign at once, a
/// score can be corrected; no log takes a result away.
fn file_results(tx: &mut Transaction, friend: &mut FriendGame, remote: &RemoteGame) {
    let (results, players) = (remote::results(remote), friend.people.map(Player::Person));
    for (number, tournament) in
        results.iter().filter(|(number, won)| !friend.filed.contains(&(*number, won.score())))
    {
        let (id, score) = (Cipher::new(remote.invitation()).result_id(*number), tournament.score());
        if let Some(&known) = tx.data().record.result(id) {
            tx.put(id, TournamentResult { score, ..known });
            tx.put(id, Moves::of(tournament));
        }
        let (at, rules) = (tx.platform.now(), tournament.rules());
        tx.file(
            TournamentResult { id, game: None, at, order: None, rules, players, score, is_entered: false },
            Some(tournament),
        );
    }
    friend.filed = results.iter().map(|(number, won)| (*number, won.score())).collect();
}
