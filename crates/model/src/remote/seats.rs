//! How a browser comes by a seat: it invites, it takes the free one, or the other player allows it one.

use rules::{Rules, Seat};

use super::{
    ActError, Invitation, PeerInfo, RemoteGame, Role, Seed, cipher,
    game_log::GameLog,
    remote_game::WatcherRequest,
    seat_log::SeatLog,
    signing::{self, public_key},
};

/// The two first grants and six moves of a seat. More would not fit in a move link.
pub(super) const GRANT_LIMIT: usize = 8;

/// A new game, with the inviter in this seat.
pub fn invite(rules: Rules, seat: Seat, profile: PeerInfo, seed: Seed) -> RemoteGame {
    let secret = cipher::secret_of(&public_key(&signing::secret_key(seed)));
    let mut game = watch(Invitation { rules, host: seat, secret, names_key: true }, seed);
    (game.role, game.log.seats[seat]) = (Role::Player(seat), Some(SeatLog::new(profile)));
    sign(&mut game);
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
    let seat = game.invitation.seat();
    (game.role, game.log.seats[seat]) = (Role::Player(seat), Some(SeatLog::new(profile)));
    sign(game);
    Ok(())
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
    let is_open = |request: &mut WatcherRequest| !request.is_declined;
    if game.seat().is_some()
        && let Some(request) = game.request.take_if(is_open)
    {
        if is_allowed && may_move(game) {
            signing::grant(&mut game.log, &game.invitation, request.seat, request.key, &game.secret_key);
        } else {
            game.request = Some(WatcherRequest { is_declined: true, ..request });
        }
    }
}

/// Takes in the request that came with a message.
pub(super) fn hear(game: &mut RemoteGame, heard: Option<&WatcherRequest>) {
    let order = |request: &WatcherRequest| (request.attempt, request.is_declined);
    let is_news = |heard: &&WatcherRequest| match (&game.request, game.seat()) {
        (_, Some(seat)) if heard.seat == seat || heard.is_declined || heard.key.len() != 32 => false,
        (Some(known), _) if known.key == heard.key => order(known) < order(heard),
        // Nobody else takes the place of someone whom the player is about to answer.
        (known, Some(_)) => known.as_ref().is_none_or(|known| known.is_declined),
        (_, None) => false,
    };
    if let Some(heard) = heard.filter(is_news) {
        game.request = Some(heard.clone());
    }
    game.request.take_if(|request| game.log.seat_of(&request.key).is_some());
}

/// Signs whatever this seat has added since it last did.
pub(super) fn sign(game: &mut RemoteGame) {
    let (Some(seat), key) = (game.seat(), public_key(&game.secret_key)) else { return };
    if seat == game.invitation.host && game.log.grants.is_empty() {
        signing::grant(&mut game.log, &game.invitation, seat, key.clone(), &game.secret_key);
    }
    if let Some(own) =
        game.log.seats[seat].as_mut().filter(|own| own.signature.is_empty() || own.signer != key)
    {
        signing::sign_log(own, &game.invitation, seat, &game.secret_key);
    }
}
