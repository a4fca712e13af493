//! How a browser comes by a seat: it invites, it takes the free one, or the other player allows it one.

use rules::{Rules, Seat};

use super::{
    ActError, Errand, Invitation, PeerInfo, Reminders, RemoteGame, Role, Seed, cipher,
    game_log::GameLog,
    grants::{self, GRANT_LIMIT},
    remote_game::WatcherRequest,
    seat_log::SeatLog,
    signing::{self, public_key},
};
use crate::{id::Id, people::Name, tournament::ROUNDS_TO_WIN};

/// A new game, with the inviter in this seat. `goal` is the rounds that make a champion, from 1 to 3.
pub fn invite(rules: Rules, goal: u8, seat: Seat, profile: PeerInfo, seed: Seed) -> RemoteGame {
    let secret = cipher::secret_of(&public_key(&signing::secret_key(seed)));
    let goal = goal.clamp(1, ROUNDS_TO_WIN);
    let mut game = watch(Invitation { rules, host: seat, secret, names_key: true, goal }, seed);
    take_seat(&mut game, seat, profile);
    game.reminders.add(Errand::Invite);
    game
}

/// The game of a link that this browser has just opened, and knows nothing more of.
pub fn watch(invitation: Invitation, seed: Seed) -> RemoteGame {
    let secret_key = signing::secret_key(seed);
    RemoteGame {
        invitation,
        role: Role::Watcher,
        secret_key,
        log: GameLog::default(),
        request: None,
        reminders: Reminders::default(),
    }
}

/// Whether nobody is known to have answered the invitation.
pub fn is_free(game: &RemoteGame) -> bool {
    let seat = game.invitation.seat();
    game.log.seats[seat].is_none() && game.log.holder(seat).is_none()
}

/// Whether the inviter ended the game before anyone had answered.
pub fn is_withdrawn(game: &RemoteGame) -> bool {
    is_free(game) && game.log.seats[game.invitation.host].as_ref().is_some_and(|log| log.has_left)
}

/// Takes the free seat, and may move at once. If someone else has too, the inviter decides.
///
/// # Errors
/// If the seat is known to be taken, or the invitation to be withdrawn.
pub fn sit(game: &mut RemoteGame, profile: PeerInfo) -> Result<(), ActError> {
    if game.role != Role::Watcher || !is_free(game) || is_withdrawn(game) {
        return Err(ActError::NotNow);
    }
    take_seat(game, game.invitation.seat(), profile);
    Ok(())
}

fn take_seat(game: &mut RemoteGame, seat: Seat, profile: PeerInfo) {
    game.role = Role::Player(seat);
    game.log.seats[seat] = Some(SeatLog::new(profile));
    sign(game);
}

/// Plays the seat that this browser's key holds, once its log is here.
pub(super) fn take_granted_seat(game: &mut RemoteGame) {
    let key = public_key(&game.secret_key);
    let Some(seat) = game.log.seat_of(&key) else { return };
    if game.log.seats[seat].is_some() {
        game.role = Role::Player(seat);
    } else if seat == game.invitation.host && grants::is_inviter_unheard(&game.log) {
        let person = Id::of_text(&cipher::secret_of(&key));
        take_seat(game, seat, PeerInfo { person, name: Name::numbered(seat as u32 + 1).as_str().into() });
    }
}

/// After a seat has moved here, tells the friend the id under which this browser will invite them next.
pub fn introduce(game: &mut RemoteGame, person: Id) {
    let has_moved = game.seat().is_some_and(|seat| game.log.has_moved(seat));
    if has_moved
        && game.own().is_some_and(|own| own.profile.person != person)
        && let Some(own) = game.edit()
    {
        own.profile.person = person;
        own.edition = own.edition.saturating_add(1);
    }
}

/// Whether a watcher could still be given a seat.
pub fn may_move(game: &RemoteGame) -> bool {
    game.log.grants.len() < GRANT_LIMIT
}

/// A watcher asks the player of the other seat for this one.
pub fn ask_for(game: &mut RemoteGame, seat: Seat) {
    if game.seat().is_none() {
        let attempt = game.request.as_ref().map_or(0, |request| request.attempt.saturating_add(1));
        game.request =
            Some(WatcherRequest { seat, key: public_key(&game.secret_key), attempt, is_declined: false });
        game.reminders.add(Errand::AskForSeat);
    }
}

/// A player answers the watcher who has asked for the friend's seat.
pub fn answer(game: &mut RemoteGame, is_allowed: bool) {
    if game.seat().is_none() {
        return;
    }
    let Some(request) = game.request.take_if(|request| !request.is_declined) else { return };
    game.reminders.add(Errand::AnswerForSeat);
    if is_allowed && may_move(game) {
        grants::give(game, request.seat, request.key);
    } else {
        game.request = Some(WatcherRequest { is_declined: true, ..request });
    }
}

/// Takes in the request that came with a message, and drops a request that has been granted.
pub(super) fn hear(game: &mut RemoteGame, heard: Option<&WatcherRequest>) {
    if let Some(heard) = heard
        && replaces_request(game, heard)
    {
        game.request = Some(heard.clone());
    }
    game.request.take_if(|request| game.log.seat_of(&request.key).is_some());
}

/// Whether a request that was heard takes the place of the stored one.
fn replaces_request(game: &RemoteGame, heard: &WatcherRequest) -> bool {
    if let Some(seat) = game.seat()
        && (heard.seat == seat || heard.is_declined || heard.key.len() != ed25519_compact::PublicKey::BYTES)
    {
        return false;
    }
    let is_player = game.seat().is_some();
    match &game.request {
        Some(known) if known.key == heard.key => {
            (known.attempt, known.is_declined) < (heard.attempt, heard.is_declined)
        }
        // A second watcher must not take the place of one whom the player is about to answer.
        Some(known) => is_player && known.is_declined,
        None => is_player,
    }
}

/// Signs whatever this seat has added since it last did.
pub(super) fn sign(game: &mut RemoteGame) {
    let Some(seat) = game.seat() else { return };
    let key = public_key(&game.secret_key);
    if seat == game.invitation.host && game.log.grants.is_empty() {
        grants::declare(&mut game.log, seat, key.clone());
    }
    if let Some(own) = &mut game.log.seats[seat]
        && (own.signature.is_empty() || own.signer != key)
    {
        signing::sign_log(own, &game.invitation, seat, &game.secret_key);
    }
}
