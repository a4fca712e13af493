//! Finding the rounds to review: on the table, in the record or in a link.

use std::rc::Rc;

use engine::coach::{LinkError, read_round_link};
use model::{
    people::{DisplayName, Player},
    save::Session,
    tournament::Tournament,
};
use rules::{BySeat, Level, Round, Seat};

use crate::table::Reviewed;

/// What there is to review.
#[derive(Clone, PartialEq)]
pub struct Material {
    pub rounds: Rc<[Round]>,
    /// The index of the round to open on.
    pub first: usize,
    pub names: BySeat<DisplayName>,
    /// How well the computer plays on from a position.
    pub level: Level,
}

impl Material {
    /// `None` if there is no such round any more, as when another tab has removed the result.
    pub fn find(session: &Session, reviewed: &Reviewed) -> Result<Option<Self>, LinkError> {
        let data = session.data();
        let of = |tournament: &Tournament, players: BySeat<Player>| {
            let rounds: Rc<[Round]> =
                tournament.rounds().filter(|round| round.outcome().is_some()).cloned().collect();
            let level = players.0.into_iter().find_map(|player| match player {
                Player::Computer(level) => Some(level),
                Player::Person(_) => None,
            });
            let names = players.map(|player| data.record.people().player_name(player));
            Some(Self {
                first: rounds.len().checked_sub(1)?,
                rounds,
                names,
                level: level.unwrap_or(Level::Expert),
            })
        };
        let table = || of(&data.game.tournament, data.game.mode.players());
        Ok(match reviewed {
            Reviewed::Table => table(),
            &Reviewed::Result(id) => match data.record.result(id) {
                Some(result) => data.moves(id).and_then(|moves| of(&moves, data.record.players(result))),
                None => data.find_game(id).and_then(|game| of(&game.tournament, game.mode.players())),
            },
            Reviewed::Link(fragment) => {
                let round = read_round_link(fragment)?;
                // After a reload, the table's own round comes back with its names.
                Some(
                    table()
                        .and_then(|table| table.turned_to(&round))
                        .unwrap_or_else(|| Self::anonymous(round)),
                )
            }
        })
    }

    fn turned_to(self, linked: &Round) -> Option<Self> {
        let is_it = |round: &Round| round.rules() == linked.rules() && round.moves() == linked.moves();
        Some(Self { first: self.rounds.iter().rposition(is_it)?, ..self })
    }

    fn anonymous(round: Round) -> Self {
        let names = BySeat::new(|seat| DisplayName::Numbered(if seat == Seat::Bee { 1 } else { 2 }));
        Self { rounds: Rc::new([round]), first: 0, names, level: Level::Expert }
    }
}
