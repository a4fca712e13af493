//! Keeps the table and the party in step. The party is saved with the table, as hexadecimal text.

use super::{
    Invitation, Role,
    game_log::{GameLog, Replay},
    packet::PeerInfo,
    remote_game::RemoteGame,
};
use crate::{
    game::{Change, ChangeError, Game, Shared},
    id::Id,
    people::{Name, Person, Player},
    platform::mix,
    rules::{BySeat, Seat},
    save::Session,
    tournament::{Opponent, Tournament},
};

/// Opens a match on a table that was started against [`Opponent::Friend`], unless it has one.
/// The secret must come from a cryptographic source.
pub fn invite(session: &mut Session, secret: u128) {
    session.sync(&[]);
    let plan = session.game().plan();
    if plan.opponent == Opponent::Friend && party(session.game()).is_none() {
        let secret = [(secret >> 64) as u64, secret as u64];
        sit_down(session, Invitation { rules: plan.rules, host: plan.side, secret }, true);
    }
}

/// Follows a link, as whoever has this name, or else as the person at this screen.
/// If the table already holds that match, nothing changes.
///
/// # Errors
/// If the name cannot be used.
pub fn join(session: &mut Session, invitation: Invitation, name: Option<String>) -> Result<(), ChangeError> {
    session.sync(&[]);
    if Invitation::of(session.game()) != Some(invitation) {
        let mut plan = session.game().plan();
        (plan.rules, plan.opponent, plan.side) = (invitation.rules, Opponent::Friend, invitation.seat());
        plan.names[plan.side] = name;
        session.apply(Change::Start(plan))?;
        sit_down(session, invitation, false);
    }
    Ok(())
}

impl Invitation {
    /// The invitation of the match on the table.
    pub fn of(game: &Game) -> Option<Self> {
        party(game).map(|party| party.invitation)
    }
}

pub(super) fn party(game: &Game) -> Option<RemoteGame> {
    let pairs = game.link()?.as_bytes().chunks(2);
    let bytes: Option<Vec<u8>> =
        pairs.map(|pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok()).collect();
    postcard::from_bytes(&bytes?).ok()
}

fn sit_down(session: &mut Session, invitation: Invitation, is_host: bool) -> Option<()> {
    let Person(Id(id)) = person_here(session.game());
    let me = PeerInfo {
        ticket: invitation.derive(id),
        person: mix(mix(id, 0), id),
        name: name_here(session.game()),
        edition: 0,
    };
    let cards = Seat::ALL.map(|seat| (is_host && seat == invitation.host).then(|| me.clone()));
    let party = RemoteGame { invitation, me, cards, ledger: GameLog::default(), is_catching_up: !is_host };
    adopt(session, &party, 0, party.replay().ok()?.current)
}

/// A party that has been read from the table, and will be written back.
pub(super) struct Seated<'a> {
    session: &'a mut Session,
    pub party: RemoteGame,
    saved: RemoteGame,
    known: Replay,
    /// The friend's own ledger, if it has just come.
    pub heard: Option<GameLog>,
}

impl<'a> Seated<'a> {
    /// Reads the party, and adds what this screen has done at the table since it was saved.
    pub fn open(session: &'a mut Session, invitation: Invitation) -> Option<Self> {
        session.sync(&[]);
        let game = session.game();
        let saved = party(game).filter(|party| party.invitation == invitation)?;
        let (known, mut party) = (saved.replay().ok()?, saved.clone());
        let is_known = game.table_id() == id_of(&saved, known.finished.len());
        let is_rematch = !is_known && known.current.is_won() && !game.tournament().is_won();
        if is_rematch && party.seat().is_some() {
            party.ledger.begin_round();
        }
        if is_rematch || is_known && *game.tournament() != known.current {
            while party.copy_from(game.tournament()).is_some() {}
        }
        party.rename(name_here(game));
        Some(Self { session, party, saved, known, heard: None })
    }

    /// Puts each tournament that has changed on the table in turn, so that each result is entered.
    pub fn close(mut self) -> Option<RemoteGame> {
        let replay = if self.party.ledger == self.saved.ledger {
            self.known.clone()
        } else {
            self.party.replay().ok()?
        };
        if self.party.seat().is_some() {
            // Two resignations that crossed can undo a whole tournament: an empty one withdraws its result.
            for index in replay.finished.len() + 1..=self.known.finished.len() {
                let empty = Tournament::new(self.party.invitation.rules, Seat::Bee);
                adopt(self.session, &self.party, index, empty);
            }
            for (index, finished) in replay.finished.iter().enumerate() {
                if self.known.finished.get(index).unwrap_or(&self.known.current) != finished {
                    adopt(self.session, &self.party, index, finished.clone());
                }
            }
        }

        let lengths = replay.finished.iter().map(|finished| finished.rounds().count());
        let theirs = self.heard.filter(|_| self.party.seat().is_some());
        let settled = lengths.map_while(|rounds| self.party.ledger.settle(rounds, theirs.as_ref()?)).count();
        let (game, index) = (self.session.game(), replay.finished.len() - settled);
        let is_shown = game.table_id() == id_of(&self.party, index) && *game.tournament() == replay.current;
        if self.party != self.saved || !is_shown {
            adopt(self.session, &self.party, index, replay.current);
        }
        Some(self.party)
    }
}

/// Both sides give a tournament the same id, so its result counts once even if their records are merged.
fn id_of(party: &RemoteGame, index: usize) -> Id {
    Id(party.invitation.derive(u64::from(party.ledger.tournaments_settled) + index as u64))
}

fn adopt(session: &mut Session, party: &RemoteGame, index: usize, tournament: Tournament) -> Option<()> {
    let friends = BySeat::new(|seat| {
        // A guest who has not been let in yet is shown where they will sit.
        let card = party
            .card(seat)
            .or((party.role() == Role::Joining && seat != party.invitation.host).then_some(&party.me))?;
        let name = Name::typed(&card.name, &*session.platform).ok();
        Some((Id(card.person), name.unwrap_or_else(|| Name::numbered(seat as u32 + 1))))
    });
    let link: String = postcard::to_allocvec(party).ok()?.iter().map(|byte| format!("{byte:02x}")).collect();
    session.adopt(Shared {
        id: id_of(party, index),
        tournament,
        here: party.seat(),
        friends,
        link: link.into(),
    });
    Some(())
}

fn person_here(game: &Game) -> Person {
    game.person_at(game.plan().side)
}

fn name_here(game: &Game) -> String {
    game.directory.text(Player::Person(person_here(game))).into()
}
