//! The `Games` dialog: the list of games under way.

mod components;

use model::{
    games::Game,
    id::Id,
    record::Record,
    remote,
    remote::{RemoteGame, Role},
    save::Session,
    tournament::Phase,
};
use rules::{Position, Seat};

pub use self::components::GamesDialog;
use crate::{
    table::view::narration,
    words::{Message, say},
};

#[derive(Clone, PartialEq)]
pub struct GameRow {
    pub id: Id,
    pub title: Message,
    /// The rules and the score. It takes when the game was played.
    pub detail: Message,
    /// Whose turn it is, or what else the game waits for.
    pub state: Message,
    pub played_at: u64,
    pub position: Position,
    pub is_on_board: bool,
    /// A friend waits for this player.
    pub is_your_turn: bool,
}

/// The games that are set aside, the latest first, and then the one on the board if it is under way.
pub fn rows(session: &Session) -> Vec<GameRow> {
    let data = session.data();
    let mut games: Vec<Game> = data.set_aside().filter_map(|id| session.read(id)).collect();
    games.sort_by_key(|game| std::cmp::Reverse((game.played_at, game.id)));
    games.push(Game::clone(&data.game));
    games
        .iter()
        .filter(|game| game.is_under_way())
        .map(|game| GameRow::of(game, &data.record, game.id == data.game.id))
        .collect()
}

impl GameRow {
    fn of(game: &Game, record: &Record, is_on_board: bool) -> Self {
        let (tournament, score) = (&game.tournament, game.tournament.score());
        let name = |seat: Seat| record.people().player_name(game.mode.players()[seat]);
        let role = game.mode.remote().map(RemoteGame::role);
        let detail = match &game.mode {
            mode if mode.is_between_matches() => "event.game-detail",
            mode if mode.is_friend() => "games.friend-detail",
            _ => "games.detail",
        };
        Self {
            id: game.id,
            title: narration::game_title(game, record),
            detail: say(detail)
                .with("goal", tournament.goal())
                .with("rules", narration::rules(tournament.rules()))
                .with("won", score[Seat::Bee])
                .with("lost", score[Seat::Sunflower]),
            state: match (tournament.phase(), game.mode.remote().and_then(RemoteGame::deserter)) {
                (_, Some(seat)) => say("friend.left").with("name", name(seat)),
                _ if role == Some(Role::TooLate) => say("friend.too-late"),
                _ if role == Some(Role::Replaced) => say("friend.replaced"),
                _ if game.mode.is_between_matches() => say("event.between-matches"),
                (Phase::Champion(seat), _) if game.mode.event().is_some() => {
                    say("header.match-won").with("name", name(seat))
                }
                (Phase::Playing(seat), _) => say("header.turn").with("name", name(seat)),
                (Phase::RoundOver(_), _) => say("games.between-rounds"),
                (Phase::Champion(seat), _) => say("header.champion").with("name", name(seat)),
            },
            played_at: game.played_at,
            position: tournament.round().position(),
            is_on_board,
            is_your_turn: game.mode.remote().is_some_and(remote::awaits_player),
        }
    }
}
