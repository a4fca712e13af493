//! Finding the rounds to review: on the table, in the record or in a link.

use std::rc::Rc;

use engine::coach::{LinkError, read_round_link};
use model::{
    data::{AppData, skills},
    id::Id,
    people::{DisplayName, Player},
    tournament::Tournament,
};
use rules::{BySeat, Level, Round, Rules, Seat, Strength};

use crate::table::Reviewed;

/// What there is to review.
#[derive(Clone, PartialEq)]
pub struct Material {
    pub rounds: Rc<[Round]>,
    /// The index of the round to open on.
    pub first: usize,
    pub names: BySeat<DisplayName>,
    /// The seat of the one who played at this screen, if only one did.
    pub own_seat: Option<Seat>,
    /// Who plays on from a position, and how well.
    pub level: Level,
    pub strength: Strength,
}

impl Material {
    /// `None` if there is no such round any more, as when another tab has removed the result.
    ///
    /// After a reload there is only a link. If its round is of the `earlier_result`, or of the table, it comes back
    /// with its names and the other rounds.
    pub fn find(
        data: &AppData,
        reviewed: &Reviewed,
        earlier_result: Option<Id>,
    ) -> Result<Option<Self>, LinkError> {
        let table = || Self::of(data, &data.game.tournament, data.game.mode.players());
        let result = |id| match data.record.result(id) {
            Some(result) => Self::of(data, &data.moves(id)?, data.record.players(result)),
            None => data.find_game(id).and_then(|game| Self::of(data, &game.tournament, game.mode.players())),
        };
        Ok(match reviewed {
            Reviewed::Table => table(),
            &Reviewed::Result(id) => result(id),
            Reviewed::Link(fragment) => {
                let round = read_round_link(fragment)?;
                let mut known = [earlier_result.and_then(result), table()].into_iter().flatten();
                Some(known.find_map(|each| each.turned_to(&round)).unwrap_or_else(|| Self::anonymous(round)))
            }
        })
    }

    fn of(data: &AppData, tournament: &Tournament, players: BySeat<Player>) -> Option<Self> {
        let people = data.record.people();
        let rounds: Rc<[Round]> =
            tournament.rounds().filter(|round| round.outcome().is_some()).cloned().collect();
        let level = players.0.into_iter().find_map(|player| match player {
            Player::Computer(level) => Some(level),
            Player::Person(_) => None,
        });
        let level = level.unwrap_or(Level::Expert);
        let rules = tournament.round().rules();
        let strength = match players.0.into_iter().find_map(Player::person) {
            Some(person) if level == Level::Matched => {
                skills(data, person)[rules as usize].rating.equal(rules)
            }
            _ => level.strength(),
        };
        let elsewhere = players.find(|player| player.person().is_none_or(|person| people.is_friend(person)));
        Some(Self {
            first: rounds.len().checked_sub(1)?,
            rounds,
            names: players.map(|player| people.player_name(player)),
            own_seat: elsewhere.map(Seat::other),
            level,
            strength,
        })
    }

    fn turned_to(self, linked: &Round) -> Option<Self> {
        Some(Self { first: self.rounds.iter().rposition(|round| round == linked)?, ..self })
    }

    /// With an empty board come those of the other rules.
    fn anonymous(round: Round) -> Self {
        let names = BySeat::new(|seat| DisplayName::Numbered(if seat == Seat::Bee { 1 } else { 2 }));
        let (first, rounds) = if is_empty_board(&round) {
            (round.rules() as usize, Rules::ALL.map(|rules| Round::new(rules, round.opener())).into())
        } else {
            (0, [round].into())
        };
        Self { rounds, first, names, own_seat: None, level: Level::Expert, strength: Strength::FULL }
    }
}

/// Whether a round is only there to try moves on.
pub fn is_empty_board(round: &Round) -> bool {
    round.moves().is_empty() && round.outcome().is_none()
}
