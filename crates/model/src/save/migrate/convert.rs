//! Single values of formats 1 and 2, in today's types.

use rules::{BySeat, Seat};

use super::formats::{self, Table};
use crate::{
    games::{Game, Mode, Revision},
    record::{TournamentResult, Trophy},
    save::Settings,
    tournament::{ROUNDS_TO_WIN, StoredTournament},
};

impl formats::Result {
    pub fn convert(&self) -> TournamentResult {
        let Self { id, origin, at, rules, score, .. } = *self;
        let players = BySeat::new(|seat| self.players[seat].id);
        TournamentResult {
            id,
            game: origin.or(Some(id)),
            at,
            order: None,
            rules,
            players,
            score,
            is_entered: false,
        }
    }
}

impl formats::Trophy {
    pub fn convert(&self) -> Option<Trophy> {
        Some(Trophy { id: self.id, at: self.at, winner: self.winner.id.person()? })
    }
}

impl formats::Settings {
    pub fn convert(&self) -> Settings {
        let Self { auto_clear, letters, sound, numbers, language, guided, .. } = *self;
        Settings { auto_clear, letters, sound, numbers, language, guided, backed_up_at: None }
    }
}

impl Table {
    /// Its players and tournament as a plain game, as far as its rounds can have happened, and whether
    /// that is all of them.
    pub fn plain_game(&self, now: u64) -> Option<(Game, bool)> {
        let stored =
            StoredTournament { goal: ROUNDS_TO_WIN, opener: self.opener, rounds: self.rounds.clone() };
        let (tournament, is_whole) = stored.replay();
        let people = BySeat([self.people[Seat::Bee].id.person()?, self.people[Seat::Sunflower].id.person()?]);
        let side = self.side.unwrap_or(Seat::Bee);
        let mode = match self.computer {
            Some(level) => Mode::Computer { person: people[side], side, level },
            None => Mode::Together(people),
        };
        // A champion's revision is the id of its result.
        let revision = Revision(if tournament.is_won() { self.id } else { self.moment });
        let (id, played_at) = (self.origin.unwrap_or(self.id), self.won_at.unwrap_or(now));
        let game = Game { id, mode, tournament, revision, played_at, owes_result: false };
        (people[Seat::Bee] != people[Seat::Sunflower]).then_some((game, is_whole))
    }

    /// The result that the page may have died before filing.
    pub fn result(&self, game: &Game) -> Option<TournamentResult> {
        let is_watched = self.friends.0.iter().all(Option::is_some);
        let players = BySeat::new(|seat| {
            self.friends[seat].as_ref().map_or(game.mode.players()[seat], |friend| friend.id)
        });
        Some(TournamentResult { players, ..game.result().filter(|_| self.won_at.is_some() && !is_watched)? })
    }
}
