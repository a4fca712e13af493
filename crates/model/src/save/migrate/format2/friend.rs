//! Format 2's game with a friend: protocol 1's log, as postcard in hexadecimal. It has one list of steps
//! for both seats, and no keys. Each side signs its own acts when it next connects.

use rules::{BySeat, Rules, Seat, Square};
use serde::Deserialize;

use crate::{
    id::Id,
    remote::{
        Declaration, GameLog, Invitation, Motion, Part, PeerInfo, Reminders, RemoteGame, Role, SeatAct,
        SeatLog,
    },
    tournament::{ROUNDS_TO_WIN, Tournament},
};

#[derive(Deserialize)]
struct LogV2 {
    rules: Rules,
    host: Seat,
    secret: [u64; 2],
    me: SeatCardV2,
    cards: BySeat<Option<SeatCardV2>>,
    rounds_settled: u32,
    _tournaments_settled: u32,
    past: Vec<RoundV2>,
    round: RoundV2,
}

#[derive(Deserialize)]
struct SeatCardV2 {
    ticket: u64,
    person: u64,
    name: String,
    _edition: u32,
}

#[derive(Deserialize)]
struct RoundV2 {
    steps: Vec<StepV2>,
    /// Each with the number of steps before it.
    remarks: BySeat<Vec<(u32, Declaration)>>,
}

#[derive(Clone, Copy, Deserialize)]
enum StepV2 {
    Play(Square),
    Agreed(Motion),
}

/// The game of a table's link. The table was saved ahead of the log, so its `board` may be one move further.
pub fn convert(link: &str, board: &Tournament) -> Option<RemoteGame> {
    let pairs = link.as_bytes().chunks(2);
    let bytes: Option<Vec<u8>> =
        pairs.map(|pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok()).collect();
    let mut remote = postcard::from_bytes::<LogV2>(&bytes?).ok()?.convert()?;
    if let Some(&[square]) = board.round().moves().strip_prefix(remote.tournament().ok()?.round().moves()) {
        _ = remote.play(square);
    }
    Some(remote)
}

impl LogV2 {
    fn convert(&self) -> Option<RemoteGame> {
        let guest = self.host.other();
        let seated = self.cards.find(|card| card.as_ref().is_some_and(|card| card.ticket == self.me.ticket));
        // A guest who was still waiting to be let in now sits at once.
        let side = seated.or(self.cards[guest].is_none().then_some(guest));
        let parts = self.parts()?;
        let seats = BySeat::new(|seat| {
            let card = if side == Some(seat) { &self.me } else { self.cards[seat].as_ref()? };
            let mut parts = Vec::from_iter(parts.iter().map(|part| part[seat].clone()));
            if side != Some(seat) {
                trim(&mut parts);
            }
            let profile = PeerInfo { person: Id(card.person), name: card.name.clone() };
            Some(SeatLog { current: parts.pop()?, earlier: parts.pop(), ..SeatLog::new(profile) })
        });
        Some(RemoteGame {
            invitation: self.invitation(),
            role: side.map_or(Role::Watcher, Role::Player),
            secret_key: Vec::new(),
            log: GameLog { grants: Vec::new(), seats },
            request: None,
            reminders: Reminders::default(),
        })
    }

    fn invitation(&self) -> Invitation {
        let secret = self.secret.map(|half| Id(half).to_string()).concat();
        Invitation { rules: self.rules, host: self.host, secret, names_key: false, goal: ROUNDS_TO_WIN }
    }

    /// Each seat's acts in each tournament. Numbering a tournament by the rounds before it keeps its opener.
    fn parts(&self) -> Option<Vec<BySeat<Part>>> {
        let mut parts: Vec<BySeat<Part>> = Vec::new();
        let mut tournament = None::<Tournament>;
        for (index, round) in self.past.iter().chain([&self.round]).enumerate() {
            let number = self.rounds_settled.checked_add(u32::try_from(index).ok()?)?;
            let mut board = match tournament.filter(|before| !before.is_won()) {
                Some(mut before) => {
                    parts.last_mut()?.0.iter_mut().for_each(|part| part.acts.push(SeatAct::NextRound));
                    before.next_round().ok()?;
                    before
                }
                None => {
                    parts.push(BySeat::new(|_| Part { number, acts: Vec::new() }));
                    Tournament::new(self.rules, Seat::ALL[number as usize % 2])
                }
            };
            let part = parts.last_mut()?;
            if !round.deal(&mut board, part) {
                return None;
            }
            let profile = PeerInfo { person: Id(0), name: String::new() };
            let seats =
                part.clone().map(|current| Some(SeatLog { current, ..SeatLog::new(profile.clone()) }));
            let log = GameLog { grants: Vec::new(), seats };
            tournament = Some(log.replay(&self.invitation(), log.latest(), usize::MAX).ok()?.tournament);
        }
        Some(parts)
    }
}

impl RoundV2 {
    /// Gives each step to the seat that took it. Returns whether all of them were legal.
    fn deal(&self, board: &mut Tournament, parts: &mut BySeat<Part>) -> bool {
        for (count, step) in (0..).zip(self.steps.iter().map(Some).chain([None])) {
            for seat in Seat::ALL {
                let said = self.remarks[seat].iter().filter(|&&(at, _)| at == count);
                parts[seat].acts.extend(said.map(|&(at, remark)| SeatAct::Say(at, remark)));
            }
            let mover = board.round().position().turn();
            let (act, is_legal) = match step.copied() {
                Some(StepV2::Play(square)) => (SeatAct::Play(square), board.play(square).is_ok()),
                Some(StepV2::Agreed(motion)) => (SeatAct::Enact(motion), motion.carry_out(board).is_ok()),
                None => break,
            };
            if !is_legal {
                return false;
            }
            parts[mover].acts.push(act);
        }
        true
    }
}

/// Drops the rounds and the rematch that the friend is not known to have come to.
fn trim(parts: &mut Vec<Part>) {
    while parts.len() > 1
        && parts.pop_if(|part| part.acts.iter().all(|&act| act == SeatAct::NextRound)).is_some()
    {}
    if let Some(part) = parts.last_mut() {
        while part.acts.pop_if(|act| *act == SeatAct::NextRound).is_some() {}
    }
}
