//! The `Games` dialog: the list of games under way.

mod components;

use model::{
    games::{Game, Mode},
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
    /// The rules and the score. Its `when` placeholder is still to be filled.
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
    let mut games: Vec<Game> = data.set_aside().filter_map(|id| data.find_game(id)).collect();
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
        let tournament = &game.tournament;
        let score = tournament.score();
        let about =
            |key, seat: Seat| say(key).with("name", record.people().player_name(game.mode.players()[seat]));
        let by_phase = |champion| match tournament.phase() {
            Phase::Playing(seat) => about("header.turn", seat),
            Phase::RoundOver(_) => say("games.between-rounds"),
            Phase::Champion(seat) => about(champion, seat),
        };
        let (detail, state, is_your_turn) = match &game.mode {
            Mode::Together(_) | Mode::Computer { .. } => ("games.detail", by_phase("header.champion"), false),
            Mode::Event(event) if event.on_board.is_none() => {
                ("event.game-detail", say("event.between-matches"), false)
            }
            Mode::Event(_) => ("games.detail", by_phase("header.match-won"), false),
            Mode::Friend(friend) => {
                let remote = friend.remote();
                let state = match (remote.and_then(RemoteGame::deserter), remote.map(RemoteGame::role)) {
                    (Some(seat), _) => about("friend.left", seat),
                    (None, Some(Role::TooLate)) => say("friend.too-late"),
                    (None, Some(Role::Replaced)) => say("friend.replaced"),
                    (None, _) => by_phase("header.champion"),
                };
                ("games.friend-detail", state, remote.is_some_and(remote::awaits_player))
            }
        };
        Self {
            id: game.id,
            title: narration::game_title(game, record),
            detail: say(detail)
                .with("goal", tournament.goal())
                .with("rules", narration::rules(tournament.rules()))
                .with("won", score[Seat::Bee])
                .with("lost", score[Seat::Sunflower]),
            state,
            played_at: game.played_at,
            position: tournament.round().position(),
            is_on_board,
            is_your_turn,
        }
    }
}
