//! Changes to the log of a friend's game, on the board or not.

use super::{
    people::{mirror, profile_of},
    save,
};
use crate::{
    changes::{ChangeError, board},
    games::{Game, Mode},
    id::Id,
    remote::{Attention, Input, Outgoing, Peer, RemoteGame, seats},
    save::{Change, Transaction},
};

/// Changes the log of the game with this id, and reports what the function returns.
pub struct Edit<F>(pub Id, pub F);

impl<T, F: FnOnce(&mut RemoteGame) -> T> Change for Edit<F> {
    type Output = T;
    type Error = ChangeError;

    fn apply(self, tx: &mut Transaction) -> Result<T, ChangeError> {
        let stored = tx.data().find_game(self.0).ok_or(ChangeError::NotNow)?;
        let mut game = stored.clone();
        let Mode::Friend(friend) = &mut game.mode else { return Err(ChangeError::NotNow) };
        let remote = friend.remote_mut().ok_or(ChangeError::NotNow)?;
        let before = remote.clone();
        let output = self.1(remote);
        let has_come_by_seat = before.seat().is_none() && remote.seat().is_some();
        mirror(tx, &mut game, Some(&before))?;
        if game != stored {
            save(tx, &game)?;
        }
        // Their next game here begins under the same name.
        if has_come_by_seat && tx.data().game.id == game.id {
            board::show(tx, &game);
        }
        Ok(output)
    }
}

/// Takes one step of the protocol, and saves the game before any message leaves.
pub struct Exchange<'a> {
    /// The game's id.
    pub id: Id,
    /// This tab's part in it.
    pub peer: &'a mut Peer,
    /// What has happened.
    pub input: Input,
    /// Whether the player can see this tab's board.
    pub is_visible: bool,
    /// Whether a message would leave now, by relay or by link. A farewell is said only once.
    pub can_send: bool,
}

/// What an [`Exchange`] came to.
pub struct Exchanged {
    /// The game as it now stands.
    pub remote: RemoteGame,
    /// What to send.
    pub messages: Vec<Outgoing>,
}

impl Change for Exchange<'_> {
    type Output = Exchanged;
    type Error = ChangeError;

    fn apply(self, tx: &mut Transaction) -> Result<Exchanged, ChangeError> {
        let Self { id, peer, input, is_visible, can_send } = self;
        let Some(Game { mode: Mode::Friend(friend), .. }) = tx.data().find_game(id) else {
            return Err(ChangeError::NotNow);
        };
        let profile = friend.side().map(|side| profile_of(tx, friend.people[side]));
        let (is_ended, now) = (tx.data().is_ended(id), tx.platform.now());
        let attention = match (tx.data().game.id == id, is_visible) {
            (false, _) => Attention::Aside,
            (true, false) => Attention::Hidden,
            (true, true) => Attention::Shown,
        };
        let step = |remote: &mut RemoteGame| {
            if let Some(profile) = &profile {
                seats::introduce(remote, profile.person);
            }
            let mut messages = peer.step(remote, input, attention, now);
            let has_left = is_ended && (can_send || remote.has_left());
            if profile.is_some_and(|profile| remote.present(&profile.name, has_left)) {
                messages.extend(peer.step(remote, Input::Look, attention, now));
            }
            Exchanged { remote: remote.clone(), messages }
        };
        Edit(id, step).apply(tx)
    }
}
