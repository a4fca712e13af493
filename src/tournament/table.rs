use std::rc::Rc;

use super::{Cup, Sitter, Tournament};
use crate::{
    id::Id,
    people::{Person, Player, TournamentResult},
    platform::{Platform, mix},
    rules::{BySeat, Rules, Seat},
    tournament::Level,
};

/// Names one state of the board. A timer or a computer move carries the moment
/// that it was made for, and is dropped if the game has moved on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(pub(crate) u64);

impl Revision {
    /// A seed that all tabs share, so that they choose the same computer move.
    pub fn seed(self) -> u64 {
        self.0
    }
}

/// The tournament being played, and who is playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    /// The id of the result that it will give.
    pub id: Id,
    /// The id that it began with, which its copies share.
    pub origin: Id,
    pub moment: Revision,
    /// The people of this device. One waits while a computer or a friend has their seat.
    pub people: BySeat<Person>,
    pub sitters: BySeat<Sitter>,
    /// The seat of the person at this screen.
    pub side: Seat,
    pub tournament: Tournament,
    /// When the champion won; `None` again once the result has been removed.
    pub won_at: Option<u64>,
    /// The rules and the computer that were chosen ahead for the next tournament.
    pub next: Option<(Rules, Option<Level>)>,
    pub cup: Option<Cup>,
    /// What remote play keeps with the table.
    pub link: Option<Rc<str>>,
    /// It was read from format 1, where an older tab may still be playing it.
    pub borrowed: bool,
}

impl Table {
    /// Two people at this screen, and the bee to open.
    pub fn new(people: BySeat<Person>, id: Id) -> Self {
        Self {
            id,
            origin: id,
            moment: Revision(id.0),
            people,
            sitters: BySeat([Sitter::Here; 2]),
            side: Seat::Bee,
            tournament: Tournament::new(Rules::default(), Seat::Bee),
            won_at: None,
            next: None,
            cup: None,
            link: None,
            borrowed: false,
        }
    }

    /// Starts the next tournament. A round that was never played keeps its opener.
    pub fn start_over(&mut self, rules: Rules, platform: &dyn Platform) {
        let round = self.tournament.round();
        let played = round.outcome().is_some() || self.is_mid_round();
        let opener = if played { round.opener().other() } else { round.opener() };
        self.tournament = Tournament::new(rules, opener);
        self.id = Id::new(platform);
        (self.origin, self.moment) = (self.id, Revision(self.id.0));
        (self.won_at, self.next, self.borrowed) = (None, None, false);
    }

    /// Gives a seat to the person at this screen, and the other to their opponent.
    pub fn face(&mut self, side: Seat, opponent: Sitter) {
        if side != self.side {
            self.people.0.reverse();
        }
        self.side = side;
        self.sitters = BySeat::new(|seat| if seat == side { Sitter::Here } else { opponent });
    }

    /// Makes an unfinished tournament distinct from its copies elsewhere, so that each can be won.
    /// One with a friend keeps the id that both devices know.
    pub fn fork(&mut self, platform: &dyn Platform) {
        if !self.tournament.is_won() && !self.has_friend() {
            self.id = Id::new(platform);
        }
        self.borrowed = false;
    }

    /// Notes a change to the board. The same change gives the same moment in every tab.
    pub fn touch(&mut self, platform: &dyn Platform) {
        let moves = self.tournament.round().moves().iter();
        let start = mix(self.moment.0, self.tournament.round().rules() as u64);
        self.moment = Revision(moves.fold(start, |digest, &square| mix(digest, u8::from(square).into())));
        self.won_at = self.tournament.is_won().then(|| platform.now());
    }

    /// The rules that the tournament started under.
    pub fn rules(&self) -> Rules {
        self.tournament.first_round().rules()
    }

    pub fn players(&self) -> BySeat<Player> {
        BySeat::new(|seat| match self.sitters[seat] {
            Sitter::Here => Player::Person(self.people[seat]),
            Sitter::Computer(strength) => Player::Computer(strength),
            Sitter::Friend(friend) => Player::Person(friend),
        })
    }

    /// Everyone of this device who is seated, waiting or in the cup.
    pub fn company(&self) -> impl Iterator<Item = Person> {
        self.people.0.into_iter().chain(self.cup.iter().flat_map(|cup| cup.entrants.iter().copied()))
    }

    /// Puts one person in all of another's places.
    pub fn substitute(&mut self, replace: impl Fn(Person) -> Person) {
        let entrants = self.cup.iter_mut().flat_map(|cup| &mut cup.entrants);
        self.people.0.iter_mut().chain(entrants).for_each(|person| *person = replace(*person));
    }

    pub fn has_friend(&self) -> bool {
        self.sitters.find(|sitter| matches!(sitter, Sitter::Friend(_))).is_some()
    }

    pub fn is_watched(&self) -> bool {
        !self.sitters.0.contains(&Sitter::Here)
    }

    pub fn in_cup(&self) -> bool {
        self.cup.as_ref().is_some_and(|cup| !cup.is_over())
    }

    /// How many moves stay if the last one by a person is taken back; `None`
    /// if there is no such move in an undecided round.
    pub fn undo_point(&self) -> Option<usize> {
        let round = self.tournament.round();
        let by_person = |&ply: &usize| !matches!(self.sitters[round.mover_of(ply)], Sitter::Computer(_));
        (0..round.moves().len()).rfind(by_person).filter(|_| round.outcome().is_none())
    }

    /// Whether a person has moved in a round that is not over.
    pub fn is_mid_round(&self) -> bool {
        self.undo_point().is_some()
    }

    /// Whether no person has done anything in this tournament.
    pub fn is_untouched(&self) -> bool {
        !self.is_mid_round() && self.tournament.first_round().outcome().is_none()
    }

    /// Whether replacing it would end a tournament or a cup that has no winner yet.
    pub fn is_under_way(&self) -> bool {
        self.in_cup() || !(self.is_untouched() || self.tournament.is_won() || self.is_watched())
    }

    /// The result that the record should hold for this tournament.
    pub fn result(&self) -> Option<TournamentResult> {
        Some(TournamentResult {
            id: self.id,
            origin: self.origin,
            players: self.players(),
            at: self.won_at.filter(|_| !self.is_watched())?,
            rules: self.rules(),
            score: self.tournament.score(),
        })
    }
}
