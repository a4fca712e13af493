//! Keeps a game's people, board and results in step with its log.

use rules::{BySeat, Seat};

use super::stand_in;
use crate::{
    changes::{ChangeError, naming},
    facts::{Hidden, Statement, StoredGame},
    games::{FriendGame, Game, Mode},
    id::Id,
    people::{Name, Person, Player},
    remote::{self, Cipher, RemoteGame},
    save::Transaction,
};

/// How a person of this device presents themselves. Their own id stays here.
pub(super) fn profile_of(tx: &Transaction, person: Person) -> remote::PeerInfo {
    let people = tx.data().record.people();
    let Person(id) = people.resolve(person);
    let name = people.profile(person).map_or(Name::numbered(1), |profile| profile.name.clone());
    remote::PeerInfo { person: id.with(0).with(id.0), name: name.as_str().into() }
}

/// Makes the rest of a game agree with its log, which was `before`, and files any new result.
pub(super) fn mirror(
    tx: &mut Transaction,
    game: &mut Game,
    before: Option<&RemoteGame>,
) -> Result<(), ChangeError> {
    let Mode::Friend(friend) = &mut game.mode else { return Err(ChangeError::NotNow) };
    let remote = friend.remote().ok_or(ChangeError::NotNow)?.clone();
    let occupants = |game: &RemoteGame| (game.seat(), BySeat::new(|seat| game.profile(seat).cloned()));
    // Both seats, as what a friend is called depends on their opponent's name.
    if before.is_none_or(|before| occupants(before) != occupants(&remote)) {
        for seat in Seat::ALL {
            let (seated, known) = (friend.people[seat], tx.data().record.clone());
            let person = person_in(tx, seat, &remote, friend);
            friend.people[seat] = person;
            // A friend's new browser knows them by another id. One that is known here already could be anyone's.
            let has_friend_moved = remote.seat() == Some(seat.other()) && remote.log.has_moved(seat);
            let was_seated =
                before.is_some_and(|before| before.seat().is_some() && before.profile(seat).is_some());
            if has_friend_moved && was_seated && known.people().get(person).is_none() {
                // The joined person takes the first one's name. That is the name that the friend typed, unless
                // the friend has been joined to someone who plays here.
                let head = known.people().resolve(seated);
                let [first, second] =
                    if known.people().is_friend(head) { [person, head] } else { [head, person] };
                tx.state(Statement::Same(first, second, true));
            }
        }
    }
    file_results(tx, friend, &remote);
    let tournament = friend.replay().ok_or(ChangeError::NotNow)?;
    if tournament != game.tournament {
        game.advance(tournament, tx.platform.now());
    }
    Ok(())
}

fn person_in(tx: &mut Transaction, seat: Seat, remote: &RemoteGame, friend: &FriendGame) -> Person {
    let (seated, other) = (friend.people[seat], friend.people[seat.other()]);
    let Some(profile) = remote.profile(seat) else { return stand_in(tx, seat, other) };
    let name = Name::typed(&profile.name, tx.platform).unwrap_or_else(|_| Name::numbered(seat as u32 + 1));
    if remote.seat() != Some(seat) {
        befriend(tx, profile.person, name, other)
    } else if tx.data().record.people().is_friend(seated) {
        // The seat has moved to this browser.
        naming::person_named(tx, name, seated)
    } else {
        seated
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
    let name = if naming::looks_like(tx, &name, other) {
        record.people().told_apart(&name, tx.platform)
    } else {
        name
    };
    if tx.data().given_name(person) != Some(&name) {
        tx.state(Statement::FriendName(person, name));
    }
    person
}

/// Each is filed once, so one that the player removes stays removed. When both resign at once, a
/// score can be corrected. Only a fork takes a result away, until the tournament is won after all.
fn file_results(tx: &mut Transaction, friend: &mut FriendGame, remote: &RemoteGame) {
    let result_id = |number: u32| Cipher::new(remote.invitation()).result_id(number);
    for &(number, _) in &friend.filed {
        if remote::is_undecided(remote, number) && tx.data().record.result(result_id(number)).is_some() {
            tx.state(Statement::Removed(result_id(number), Hidden::Since(tx.platform.now())));
        }
    }
    let results = remote::results(remote);
    for (number, tournament) in
        results.iter().filter(|(number, won)| !friend.filed.contains(&(*number, won.score())))
    {
        let id = result_id(*number);
        let (players, at) = match tx.data().facts.game(id) {
            Some((_, known))
                if known.score == Some(tournament.score()) && !tx.data().record.is_removed(id) =>
            {
                continue;
            }
            Some((_, known)) => (known.players, known.at),
            None => (friend.people.map(Player::Person), tx.platform.now()),
        };
        tx.state(Statement::Game(StoredGame::new(id, players, tournament, at)));
    }
    friend.filed = results.iter().map(|(number, won)| (*number, won.score())).collect();
}
