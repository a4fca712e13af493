//! The desks at which results are entered.

use model::{
    event::{EventKind, Pairing, PairingId, Verdict},
    people::DisplayName,
};
use rules::{BySeat, Seat};

use super::{NamedEvent, words, words::round_title};
use crate::words::{Message, say};

/// One round of a league, or one stage of a cup.
#[derive(Clone, PartialEq)]
pub struct Section {
    pub round: u8,
    pub title: Message,
    pub desks: Vec<DeskView>,
    /// Who has a league round's bye.
    pub bye: Option<DisplayName>,
}

#[derive(Clone, PartialEq)]
pub struct DeskView {
    pub id: PairingId,
    pub names: BySeat<DisplayName>,
    pub verdict: Option<Verdict>,
    pub takes_result: bool,
    pub takes_draw: bool,
    pub tool: Option<(Tool, Message)>,
}

/// What the button at the end of a desk does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Play,
    Resume,
    TakeBack,
}

/// The latest verdict was a walkover that can still be undone.
#[derive(Clone, PartialEq)]
pub struct WalkoverNote {
    pub id: PairingId,
    pub words: Message,
}

/// One round of a league. Of a cup, each stage in which something can still be done.
pub fn sections(named: &NamedEvent, league_round: u8) -> Vec<Section> {
    let pairings = named.event.pairings();
    let is_league = named.event.kind() == EventKind::League;
    let mut sections = Vec::new();
    for pairings in pairings.chunk_by(|one, next| one.id.round == next.id.round) {
        let Some(last) = pairings.last() else { continue };
        let round = last.id.round;
        if is_league && round != league_round {
            continue;
        }
        let desks = Vec::from_iter(pairings.iter().filter_map(|pairing| desk(named, pairing)));
        if !is_league && desks.iter().all(|desk| desk.tool.is_none()) {
            continue;
        }
        let bye = if is_league && last.is_bye() { last.winner() } else { None };
        sections.push(Section {
            round,
            title: round_title(&named.event, round),
            desks,
            bye: bye.map(|entrant| named.name(entrant)),
        });
    }
    sections
}

fn desk(named: &NamedEvent, pairing: &Pairing) -> Option<DeskView> {
    let event = &named.event;
    let id = pairing.id;
    let tool = match (pairing.verdict, pairing.absentee()) {
        (None, _) if event.is_over() => None,
        (None, _) if event.board(id).is_some() => Some((Tool::Resume, say("event.resume"))),
        (None, _) => Some((Tool::Play, say("event.play"))),
        _ if !event.can_take_back(id) => None,
        (_, Some(_)) => Some((Tool::TakeBack, say("event.take-back-walkover"))),
        (_, None) => Some((Tool::TakeBack, say("event.take-back"))),
    };
    let is_league = event.kind() == EventKind::League;
    Some(DeskView {
        id,
        names: pairing.pair()?.map(|entrant| named.name(entrant)),
        verdict: pairing.verdict,
        takes_result: is_league || pairing.is_ready(),
        takes_draw: is_league,
        tool: tool.and_then(|(tool, label)| Some((tool, words::with_pair(named, label, pairing)?))),
    })
}

pub fn walkover_note(named: &NamedEvent) -> Option<WalkoverNote> {
    let pairing = named.event.latest().filter(|pairing| named.event.can_take_back(pairing.id))?;
    let absentee = named.name(pairing.absentee()?);
    let winner = named.name(pairing.winner()?);
    let words = say("event.walkover-note").with("name", absentee).with("other", winner);
    Some(WalkoverNote { id: pairing.id, words })
}

/// The latest verdict, for a screen reader.
pub fn news(named: &NamedEvent) -> Option<Message> {
    summary(named, &named.event.latest()?)
}

/// How a pairing ended.
pub(super) fn summary(named: &NamedEvent, pairing: &Pairing) -> Option<Message> {
    let names = pairing.pair()?.map(|entrant| named.name(entrant));
    let verdict = pairing.verdict?;
    let sentence = match verdict {
        Verdict::Played { conceded, .. } => {
            say("event.played").with("won", named.event.terms().wins).with("lost", conceded)
        }
        Verdict::Entered(_) => say("event.entered"),
        Verdict::Draw => say("event.drawn"),
        Verdict::Walkover(_) => say("event.given"),
    };
    let first = verdict.winner().unwrap_or(Seat::Bee);
    Some(sentence.with("name", names[first].clone()).with("other", names[first.other()].clone()))
}
