//! Beginning a tournament.

use super::{ChangeError, Edit, Game, Offer, Part, Regret, change::require};
use crate::{
    people::{Name, NameError, Player},
    platform::Platform,
    rules::{BySeat, Rules, Seat},
    tournament::{Cup, Opponent, Sitter},
};

/// How to set up a tournament. Start from [`Game::plan`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The rules that it starts under.
    pub rules: Rules,
    /// Whom the person at this screen plays.
    pub opponent: Opponent,
    /// The seat of the person at this screen. Changing it swaps the two people.
    pub side: Seat,
    /// Who sits where after any swap: whoever has the name, or someone new. `None` keeps
    /// who is there. A name for the seat of a computer or a friend is ignored.
    pub names: BySeat<Option<String>>,
}

impl Game {
    /// The present set-up.
    pub fn plan(&self) -> Plan {
        let side = self.table.side;
        let opponent = match self.table.sitters[side.other()] {
            Sitter::Here => Opponent::Human,
            Sitter::Computer(strength) => Opponent::Computer(strength),
            Sitter::Friend(_) => Opponent::Friend,
        };
        Plan { rules: self.table.rules(), opponent, side, names: BySeat::default() }
    }

    pub(crate) fn start(&mut self, plan: &Plan, platform: &dyn Platform) -> Result<Edit, ChangeError> {
        let before = self.clone();
        // The opener is chosen while the table still shows who made the moves.
        self.table.start_over(plan.rules, platform);
        (self.table.cup, self.table.link) = (None, None);
        let opponent = match plan.opponent {
            Opponent::Human => Sitter::Here,
            Opponent::Computer(strength) => Sitter::Computer(strength),
            Opponent::Friend => Sitter::Friend(self.awaited_friend(plan.side.other())),
        };
        self.table.face(plan.side, opponent);
        self.seat_by_name(&plan.names, &before, platform)?;

        let line_up =
            |game: &Self| (game.table.rules(), game.table.sitters, Seat::ALL.map(|seat| game.occupant(seat)));
        if before.is_mid_round()
            && !before.in_cup()
            && !self.has_friend()
            && line_up(self) == line_up(&before)
        {
            return Err(ChangeError::RoundUnderWay);
        }
        Ok(self.reseated(&before, platform))
    }

    fn seat_by_name(
        &mut self,
        names: &BySeat<Option<String>>,
        before: &Self,
        platform: &dyn Platform,
    ) -> Result<(), ChangeError> {
        let (was, mut typed) = (self.table.people, None);
        for seat in Seat::ALL {
            if let (Some(text), Sitter::Here) = (&names[seat], self.table.sitters[seat]) {
                let name = Name::typed(text, platform).map_err(|error| ChangeError::Name(seat, error))?;
                let known =
                    self.find(&name, was[seat], platform).or_else(|| before.find(&name, was[seat], platform));
                self.table.people[seat] = known.unwrap_or_else(|| self.enrol(name, platform));
                typed = Some(seat);
            }
        }
        match typed {
            Some(seat) if self.person_at(seat) == self.person_at(seat.other()) => {
                if self.table.sitters[seat.other()] == Sitter::Here {
                    return Err(ChangeError::Name(seat, NameError::AtTable));
                }
                // They were the one waiting, so the two change places.
                self.table.people[seat.other()] = was[seat];
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn new_tournament(&mut self, platform: &dyn Platform) -> Result<Edit, ChangeError> {
        require((self.tournament().is_won() || self.cup_winner().is_some()) && !self.table.is_watched())?;
        let before = self.clone();
        self.start_next(platform);
        Ok(Edit { offer: Offer::Keep, ..self.reseated(&before, platform) })
    }

    /// Starts the tournament that follows this one: the cup's next match, or the same again.
    pub(crate) fn start_next(&mut self, platform: &dyn Platform) {
        let table = &mut self.table;
        let next = table.next;
        table.start_over(next.map_or(table.rules(), |(rules, _)| rules), platform);
        if let Some((_, computer)) = next {
            table.face(table.side, computer.map_or(Sitter::Here, Sitter::Computer));
            (table.cup, table.link) = (None, None);
        }
        match table.cup.as_ref().and_then(Cup::next_pair) {
            Some(pair) => table.people = pair,
            None => table.cup = None,
        }
    }

    /// Finishes any change that replaced the table. The helper goes with its person.
    pub(super) fn reseated(&mut self, before: &Self, platform: &dyn Platform) -> Edit {
        self.recount(platform);
        let mut edit = Edit::of(vec![Part::Table]);
        if let Some(seat) = self.settings.helper
            && before.person_at(seat) == self.person_at(seat.other())
        {
            self.settings.helper = Some(seat.other());
            edit.parts.push(Part::Settings);
        }
        if before.is_under_way() {
            edit.offer = Offer::Make(if before.in_cup() { Regret::Cup } else { Regret::Tournament });
        }
        edit
    }

    /// Seats the players of the latest result, for when the table has been lost.
    pub(crate) fn seat_latest_players(&mut self) {
        let results = self.record.results.values();
        let Some(latest) = results.max_by_key(|finished| (finished.at, finished.id)) else { return };
        for seat in Seat::ALL {
            match latest.players[seat] {
                Player::Person(person) if self.directory.is_friend(person) => {}
                Player::Person(person) => self.table.people[seat] = person,
                Player::Computer(strength) => {
                    (self.table.sitters[seat], self.table.side) = (Sitter::Computer(strength), seat.other());
                }
            }
        }
    }
}
