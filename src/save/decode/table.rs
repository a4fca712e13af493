use super::{Checked, Reader, check};
use crate::{
    rules::{BySeat, Seat, Square},
    save::format,
    tournament::{
        CUP_ENTRANTS, Cup, MOVE_LIMIT, ROUND_LIMIT, ROUNDS_TO_WIN, Revision, Sitter, Table, Tournament,
        Verdict,
    },
};

impl format::Table<'_> {
    /// How many of its rounds are within the limits.
    pub fn rounds_within_limits(&self) -> usize {
        let mut moves = 0;
        let fits = |round: &&format::Round| {
            moves += round.moves.len();
            moves <= MOVE_LIMIT
        };
        self.rounds.iter().take(ROUND_LIMIT).take_while(fits).count()
    }

    /// The tournament, or the index of the first round that cannot have happened.
    pub fn replay(&self) -> Result<Tournament, usize> {
        let mut tournament = Tournament::new(self.rounds.first().ok_or(0_usize)?.rules.0, self.opener.0);
        let within = self.rounds_within_limits();
        for (index, round) in self.rounds.iter().enumerate() {
            let squares = round.moves.iter().map(|number| u8::try_from(number.0).ok()?.try_into().ok());
            let moves: Vec<Square> =
                squares.collect::<Option<_>>().filter(|_| index < within).ok_or(index)?;
            tournament
                .resume(index, round.rules.0, &moves, round.resigned.map(|seat| seat.0))
                .ok_or(index)?;
        }
        Ok(tournament)
    }

    /// Cuts a damaged table back to the rounds before the damage.
    pub fn salvage(&mut self) {
        if let Err(sound) = self.replay() {
            if let (0, Some(first)) = (sound, self.rounds.first_mut()) {
                (first.moves, first.resigned) = (Vec::new(), None);
            }
            self.rounds.truncate(sound.max(1));
        }
        self.won_at = self.won_at.filter(|_| self.replay().is_ok_and(|tournament| tournament.is_won()));
    }
}

impl Reader<'_> {
    pub fn table(&mut self, stored: &format::Table) -> Checked<Table> {
        self.check_version(stored.version)?;
        let tournament = stored.replay().map_err(|_| "rounds")?;
        check(stored.won_at.is_none() || tournament.is_won(), "won_at")?;
        let people = self
            .players(&stored.people)
            .and_then(|pair| Some(BySeat([pair[Seat::Bee].person()?, pair[Seat::Sunflower].person()?])));

        let side = stored.side.map_or(Seat::Bee, |seat| seat.0);
        let computer = stored.computer.map(|strength| strength.0);
        let mut sitters = BySeat([Sitter::Here; 2]);
        sitters[side.other()] = computer.map_or(Sitter::Here, Sitter::Computer);
        for (seat, friend) in Seat::ALL.into_iter().zip(&stored.friends) {
            if let Some(friend) = friend {
                sitters[seat] =
                    Sitter::Friend(self.person(friend).filter(|_| computer.is_none()).ok_or("friends")?);
            }
        }

        let next = stored.next_rules.map(|rules| (rules.0, stored.next_computer.map(|strength| strength.0)));
        let cup = stored.cup.as_ref().map(|cup| self.cup(cup).ok_or("cup")).transpose()?;
        Ok(Table {
            id: stored.id.0,
            origin: stored.origin.unwrap_or(stored.id).0,
            moment: Revision(stored.moment.0.0),
            people: people.ok_or("people")?,
            sitters,
            side,
            won_at: stored.won_at.map(|at| at.0),
            next: next.filter(|&next| next != (tournament.first_round().rules(), computer)),
            tournament,
            cup,
            link: stored.link.as_deref().map(Into::into),
            borrowed: stored.borrowed || self.is_legacy(),
        })
    }

    fn cup(&mut self, stored: &format::Cup) -> Option<Cup> {
        let count = stored.entrants.len();
        if !CUP_ENTRANTS.contains(&count) || stored.verdicts.len() >= count {
            return None;
        }
        let mut cup = Cup { entrants: Vec::new(), verdicts: Vec::new(), award: None };
        for entrant in &stored.entrants {
            let person = self.person(entrant).filter(|person| !cup.entrants.contains(person))?;
            cup.entrants.push(person);
        }
        for (winner, conceded) in &stored.verdicts {
            if conceded.is_some_and(|rounds| rounds.0 >= u64::from(ROUNDS_TO_WIN)) {
                return None;
            }
            cup.verdicts.push(Verdict { winner: winner.0, conceded: conceded.map(|rounds| rounds.0 as u8) });
        }
        cup.award = stored.award.map(|(id, at)| (id.0, at.0));
        Some(cup)
    }
}
