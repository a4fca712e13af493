//! The desks at which results are entered.

use model::{
    event::{Attendance, EventKind, Pairing, PairingId, Verdict},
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
    pub byes: Vec<ByeView>,
}

/// A league's bye, or a cup's whose holder was away.
#[derive(Clone, PartialEq)]
pub struct ByeView {
    pub id: PairingId,
    pub name: DisplayName,
    pub is_missed: bool,
    pub can_take_back: bool,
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
        let byes = Vec::from_iter(pairings.iter().filter_map(|pairing| bye(named, pairing)));
        if !is_league && desks.iter().all(|desk| desk.tool.is_none()) && byes.is_empty() {
            continue;
        }
        sections.push(Section { round, title: round_title(&named.event, round), desks, byes });
    }
    sections
}

fn bye(named: &NamedEvent, pairing: &Pairing) -> Option<ByeView> {
    let is_missed = pairing.verdict.is_some();
    let can_take_back = is_missed && named.event.can_take_back(pairing.id);
    if !pairing.is_bye() || named.event.kind() == EventKind::Cup && !can_take_back {
        return None;
    }
    Some(ByeView { id: pairing.id, name: named.name(pairing.entrants().next()?), is_missed, can_take_back })
}

fn desk(named: &NamedEvent, pairing: &Pairing) -> Option<DeskView> {
    let event = &named.event;
    let id = pairing.id;
    let tool = match pairing.verdict {
        None if event.is_over() => None,
        None if event.board(id).is_some() => Some((Tool::Resume, say("event.resume"))),
        None => Some((Tool::Play, say("event.play"))),
        _ if !event.can_take_back(id) => None,
        Some(verdict) if verdict.is_unplayed() => Some((Tool::TakeBack, say("event.take-back-walkover"))),
        Some(_) => Some((Tool::TakeBack, say("event.take-back"))),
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
    let absentee = pairing.absentee().filter(|&each| named.event.attendance(each) != Attendance::Present)?;
    let absentee = named.name(absentee);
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
        Verdict::NoShow => say("event.no-show"),
    };
    let first = verdict.winner().unwrap_or(Seat::Bee);
    Some(sentence.with("name", names[first].clone()).with("other", names[first.other()].clone()))
}
