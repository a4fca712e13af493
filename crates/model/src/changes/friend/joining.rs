//! The two ways into a game with a friend.

use rules::BySeat;

use super::{
    begin,
    people::{mirror, profile_of},
    save, stand_in,
};
use crate::{
    changes::{ChangeError, Setup, board, start::person_for},
    games::{Controller, FriendGame, Game, Mode, Stage},
    remote::{Cipher, RemoteGame, Seed, seats},
    save::{Change, Transaction},
};

/// Gives the game on the board its invitation, if it waits for one.
pub struct Invite(pub Seed);

impl Change for Invite {
    type Output = ();
    type Error = ChangeError;

    fn apply(self, tx: &mut Transaction) -> Result<(), ChangeError> {
        let mut game = Game::clone(&tx.data().game);
        let Mode::Friend(friend) = &mut game.mode else { return Err(ChangeError::NotNow) };
        let Stage::Planned(rules, side, goal) = friend.stage else { return Err(ChangeError::NotNow) };
        let remote = seats::invite(rules, goal, side, profile_of(tx, friend.people[side]), self.0);
        friend.stage = Stage::Invited(remote.into());
        save(tx, &game)
    }
}

/// Gives a name to the inviter of the game on the board, who had only a default one. It may be that of someone
/// whom this browser knows.
pub struct NameInviter(pub String);

impl Change for NameInviter {
    type Output = ();
    type Error = ChangeError;

    fn apply(self, tx: &mut Transaction) -> Result<(), ChangeError> {
        let mut game = Game::clone(&tx.data().game);
        let Mode::Friend(friend) = &mut game.mode else { return Err(ChangeError::NotNow) };
        let side = friend.side().ok_or(ChangeError::NotNow)?;
        let mut setup = Setup { side, ..Setup::of(tx.data()) };
        setup.names[side] = Some(self.0);
        // Typing again corrects the name, but never that of someone who has played.
        if !tx.data().record.has_played(friend.people[side]) {
            setup.renames[side] = Some(true);
        }
        friend.people[side] = person_for(tx, &setup, side)?;
        save(tx, &game)?;
        board::show(tx, &game);
        Ok(())
    }
}

/// Sets the game on the board aside for that of a link, which this browser does not have yet.
pub struct Join {
    /// As much as is known of it.
    pub remote: RemoteGame,
    /// The name under which to take the free seat; or none, to watch.
    pub name: Option<String>,
}

impl Change for Join {
    type Output = ();
    type Error = ChangeError;

    fn apply(self, tx: &mut Transaction) -> Result<(), ChangeError> {
        let Self { mut remote, name } = self;
        let (id, side) = (Cipher::new(remote.invitation()).game_id(), remote.invitation().seat());
        // Another tab has joined meanwhile, and its key is the one that counts.
        if tx.data().friend_games().contains(&id)
            && let Some(game) = tx.data().find_game(id)
        {
            board::show(tx, &game);
            return Ok(());
        }
        let mut setup = Setup { opponent: Controller::Friend, side, ..Setup::of(tx.data()) };
        let person = match name {
            Some(name) => {
                setup.names[side] = Some(name);
                let person = person_for(tx, &setup, side)?;
                seats::sit(&mut remote, profile_of(tx, person))?;
                person
            }
            None => stand_in(tx, side, setup.people(tx.data())[side]),
        };
        let host = stand_in(tx, side.other(), person);
        let tournament = remote.tournament().map_err(|_| ChangeError::NotNow)?;
        let people = BySeat::new(|seat| if seat == side { person } else { host });
        let friend = FriendGame { people, stage: Stage::Invited(remote.into()), filed: Vec::new() };
        let mut game = Game { id, ..Game::new(Mode::Friend(friend), tournament, tx.platform) };
        mirror(tx, &mut game, None)?;
        begin(tx, &game)
    }
}
