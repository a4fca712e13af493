use crate::{
    host::{Host, Id, mix},
    players::Player,
    record::Finished,
    rules::{BySeat, Rules, Seat},
    setup::{Level, Setup},
    tournament::Tournament,
};

/// Names one state of the board. A timer or a computer move carries the moment
/// that it was made for, and is dropped if the game has moved on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment(pub(crate) u64);

impl Moment {
    /// A seed that all tabs share, so that they choose the same computer move.
    pub fn seed(self) -> u64 {
        self.0
    }
}

/// The tournament being played, and who is playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub id: Id,
    pub moment: Moment,
    /// The sunflower's person waits while a computer has the seat.
    pub people: BySeat<Id>,
    pub computer: Option<Level>,
    pub tournament: Tournament,
    /// The set-up for the next tournament.
    pub next: Setup,
    /// When the champion won; `None` again once the record has been cleared.
    pub won_at: Option<u64>,
}

impl Table {
    pub fn new(people: BySeat<Id>, setup: Setup, opener: Seat, host: &dyn Host) -> Self {
        let id = Id::new(host);
        Self {
            id,
            moment: Moment(id.0),
            people,
            computer: setup.computer,
            tournament: Tournament::new(setup.rules, opener),
            next: setup,
            won_at: None,
        }
    }

    /// Starts the next tournament. A round that was never played keeps its opener.
    pub fn start_over(&mut self, host: &dyn Host) {
        let round = self.tournament.round();
        let played = round.outcome().is_some() || self.undo_point().is_some();
        let opener = if played { round.opener().other() } else { round.opener() };
        *self = Self::new(self.people, self.next, opener, host);
    }

    /// Makes an unfinished tournament distinct from its copies elsewhere, so that each can be won.
    pub fn fork(&mut self, host: &dyn Host) {
        if !self.tournament.is_won() {
            self.id = Id::new(host);
        }
    }

    /// Notes a change to the board. The same change gives the same moment in every tab.
    pub fn touch(&mut self, host: &dyn Host) {
        let moves = self.tournament.round().moves().iter();
        let start = mix(self.moment.0, self.tournament.round().rules() as u64);
        self.moment = Moment(moves.fold(start, |digest, &square| mix(digest, u8::from(square).into())));
        self.won_at = self.tournament.is_won().then(|| host.now());
    }

    pub fn setup(&self) -> Setup {
        Setup { rules: self.rules(), computer: self.computer }
    }

    fn rules(&self) -> Rules {
        self.tournament.first_round().rules()
    }

    pub fn computer_at(&self, seat: Seat) -> Option<Level> {
        self.computer.filter(|_| seat == Seat::Sunflower)
    }

    pub fn players(&self) -> BySeat<Player> {
        BySeat::new(|seat| self.computer_at(seat).map_or(Player::Person(self.people[seat]), Player::Computer))
    }

    /// How many moves stay if the last one by a person is taken back; `None`
    /// if there is no such move in an undecided round.
    pub fn undo_point(&self) -> Option<usize> {
        let round = self.tournament.round();
        let by_person = |&ply: &usize| self.computer_at(round.mover_of(ply)).is_none();
        (0..round.moves().len()).rfind(by_person).filter(|_| round.outcome().is_none())
    }

    /// Whether the round is over, or no person has moved in it yet.
    pub fn is_between_rounds(&self) -> bool {
        self.undo_point().is_none()
    }

    /// Whether starting over would lose nothing that a person did.
    pub fn is_untouched(&self) -> bool {
        self.is_between_rounds() && self.tournament.first_round().outcome().is_none()
    }

    /// The result that the record should hold for this tournament.
    pub fn result(&self) -> Option<Finished> {
        let at = self.won_at?;
        Some(Finished {
            id: self.id,
            players: self.players(),
            at,
            rules: self.rules(),
            score: self.tournament.score(),
        })
    }
}
