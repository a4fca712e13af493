//! Changes to who is at the table, and to what they are called.

use super::{Game, Part, Refusal, action::require};
use crate::{
    host::{Host, Id},
    name::{Name, NameError},
    players::{Player, personal_name},
    rules::{BySeat, Seat},
    setup::Level,
};

impl Game {
    pub(super) fn rename(&mut self, seat: Seat, text: &str, host: &dyn Host) -> Result<Vec<Part>, Refusal> {
        require(self.computer_at(seat).is_none())?;
        let refuse = |error: NameError| Refusal::Name(seat, error);
        let name = personal_name(text, host).map_err(refuse)?;
        let other = self.table.people[seat.other()];
        let mut own = self.players.aliases(self.table.people[seat]);
        own.retain(|&id| id != other);

        let holders = self.players.called(&name, host);
        if holders.contains(&other) {
            return Err(refuse(NameError::AtTable));
        }
        if holders.iter().any(|id| !own.contains(id) && self.record.mentions(*id)) {
            return Err(refuse(NameError::InRecord));
        }
        for &id in &own {
            self.players_mut().set(id, name.clone(), host);
        }
        Ok(own.into_iter().map(Part::Name).chain([Part::Table]).collect())
    }

    pub(super) fn end_game(
        &mut self,
        names: &BySeat<String>,
        computer: Option<Level>,
        host: &dyn Host,
    ) -> Result<(), Refusal> {
        require(self.table.is_between_rounds())?;
        let name = |seat: Seat| personal_name(&names[seat], host).map_err(|error| Refusal::Name(seat, error));
        let bee = name(Seat::Bee)?;
        if computer.is_some() {
            // Whoever is not playing waits for the sunflower seat.
            let BySeat([was_bee, waiting]) = self.table.people;
            let bee = self.person_called(bee, host);
            let waiting = if self.players.aliases(bee).contains(&waiting) { was_bee } else { waiting };
            self.table.people = BySeat([bee, waiting]);
        } else {
            let sunflower = name(Seat::Sunflower)?;
            if host.fold(bee.as_str()) == host.fold(sunflower.as_str()) {
                return Err(Refusal::Name(Seat::Sunflower, NameError::AtTable));
            }
            self.table.people = BySeat([bee, sunflower].map(|name| self.person_called(name, host)));
        }
        self.table.next.computer = computer;
        self.start_over(host);
        Ok(())
    }

    /// A returning person, or a new one.
    fn person_called(&mut self, name: Name, host: &dyn Host) -> Id {
        self.players.called(&name, host).into_iter().min().unwrap_or_else(|| {
            let id = Id::new(host);
            self.players_mut().set(id, name, host);
            id
        })
    }

    /// Seats the players of the latest result, for when the table has been lost.
    pub(crate) fn seat_latest_players(&mut self, host: &dyn Host) {
        let Some(latest) = self.record.iter().max_by_key(|finished| finished.at).copied() else { return };
        for seat in Seat::ALL {
            match latest.players[seat] {
                Player::Person(id) => self.table.people[seat] = id,
                Player::Computer(level) => self.table.next.computer = Some(level),
            }
        }
        self.start_over(host);
    }
}
