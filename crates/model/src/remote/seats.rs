//! How a browser comes by a seat: it invites, it takes the free one, or the other player allows it one.

use rules::{Rules, Seat};

use super::{
    ActError, Invitation, PeerInfo, RemoteGame, Role, Seed, cipher,
    game_log::GameLog,
    remote_game::WatcherRequest,
    seat_log::SeatLog,
    signing::{self, public_key},
};

/// One grant for each seat, and six transfers to another browser. More would not fit in a move link.
pub(super) const GRANT_LIMIT: usize = 8;

/// A new game, with the inviter in this seat.
pub fn invite(rules: Rules, seat: Seat, profile: PeerInfo, seed: Seed) -> RemoteGame {
    let secret = cipher::secret_of(&public_key(&signing::secret_key(seed)));
    let mut game = watch(Invitation { rules, host: seat, secret, names_key: true }, seed);
    take_seat(&mut game, seat, profile);
    game
}

/// The game of a link that this browser has just opened, and knows nothing more of.
pub fn watch(invitation: Invitation, seed: Seed) -> RemoteGame {
    let secret_key = signing::secret_key(seed);
    RemoteGame { invitation, role: Role::Watcher, secret_key, log: GameLog::default(), request: None }
}

/// Whether nobody is known to have answered the invitation.
pub fn is_free(game: &RemoteGame) -> bool {
    let seat = game.invitation.seat();
    game.log.seats[seat].is_none() && game.log.holder(seat).is_none()
}

/// Takes the free seat, and may move at once. If someone else has too, the inviter decides.
///
/// # Errors
/// If the seat is known to be taken.
pub fn sit(game: &mut RemoteGame, profile: PeerInfo) -> Result<(), ActError> {
    if game.role != Role::Watcher || !is_free(game) {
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
    }
}

/// A player answers the watcher who has asked for the friend's seat.
pub fn answer(game: &mut RemoteGame, is_allowed: bool) {
    if game.seat().is_none() {
        return;
    }
    let Some(request) = game.request.take_if(|request| !request.is_declined) else { return };
    if is_allowed && may_move(game) {
        signing::grant(&mut game.log, &game.invitation, request.seat, request.key, &game.secret_key);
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
        signing::grant(&mut game.log, &game.invitation, seat, key.clone(), &game.secret_key);
    }
    if let Some(own) = &mut game.log.seats[seat]
        && (own.signature.is_empty() || own.signer != key)
    {
        signing::sign_log(own, &game.invitation, seat, &game.secret_key);
    }
}
