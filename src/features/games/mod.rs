//! The `Games` dialog: the list of games under way.

mod components;

use model::{
    data::AppData,
    games::{Game, Mode},
    id::Id,
    record::Record,
    remote,
    remote::{NextStep, Role, seats},
    sorting::CompactSort,
    tournament::Phase,
};
use rules::{BySeat, Position, Seat};

pub use self::components::GamesDialog;
use crate::{
    table::view::{friend_step, narration},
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
pub fn rows(data: &AppData, has_relay: bool) -> Vec<GameRow> {
    let mut games: Vec<Game> = data.set_aside().filter_map(|id| data.find_game(id)).collect();
    games.compact_sort_by_key(|game| std::cmp::Reverse((game.played_at, game.id)));
    games.push(Game::clone(&data.game));
    games
        .iter()
        .filter(|game| game.is_under_way())
        .map(|game| GameRow::of(game, &data.record, game.id == data.game.id, has_relay))
        .collect()
}

impl GameRow {
    fn of(game: &Game, record: &Record, is_on_board: bool, has_relay: bool) -> Self {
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
            Mode::Friend(friend) => match friend.remote() {
                None => ("games.friend-detail", by_phase("header.champion"), false),
                Some(remote) => {
                    let names = BySeat::new(|seat| record.people().name(friend.people[seat]));
                    let step = friend_step::sentence(remote, &NextStep::of(remote, false), &names, has_relay);
                    let state = match (remote.deserter(), remote.role(), step) {
                        (Some(seat), ..) => about("friend.left", seat),
                        (None, _, Some(step)) => step,
                        (None, Role::TooLate, None) => say("friend.too-late"),
                        (None, Role::Replaced, None) => say("friend.replaced"),
                        (None, ..) => by_phase("header.champion"),
                    };
                    let detail = if seats::is_free(remote) {
                        "games.invitation-detail"
                    } else {
                        "games.friend-detail"
                    };
                    (detail, state, remote::awaits_player(remote))
                }
            },
        };
        Self {
            id: game.id,
            title: narration::game_title(game, record),
            detail: say(detail)
                .with("code", link_ending(game).as_str())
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

/// The last characters of every link to a friend's game. They tell unanswered invitations apart, here and in a chat.
fn link_ending(game: &Game) -> String {
    let Some(remote) = game.mode.remote() else { return String::new() };
    let invitation = remote.invitation().to_string();
    invitation.get(invitation.len().saturating_sub(4)..).unwrap_or_default().into()
}
