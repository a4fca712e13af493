//! The link for the tablets, and its QR code.

use model::event::{DesksLink, EventKind, Pairing, Verdict};
use qrcodegen::{QrCode, QrCodeEcc};

use super::NamedEvent;
use crate::words::{Locale, Phrase};

/// The empty modules that a scanner needs around a code.
const MARGIN: i32 = 4;

/// Every desk of a league's latest round at which both are here, or each match of a cup that is ready.
pub fn link(named: &NamedEvent, locale: &dyn Locale) -> DesksLink {
    let event = &named.event;
    let round = match event.kind() {
        EventKind::Cup => None,
        EventKind::League => Some(event.rounds() as u8),
    };
    let is_listed = |pairing: &&Pairing| match round {
        None => pairing.is_ready(),
        Some(round) => pairing.id.round + 1 == round && !pairing.verdict.is_some_and(Verdict::is_unplayed),
    };
    let desk = |pairing: &Pairing| {
        Some((
            pairing.id.desk + 1,
            pairing.pair()?.map(|entrant| Phrase::from(named.name(entrant)).bare(locale)),
        ))
    };
    DesksLink {
        title: named.title.clone(),
        terms: event.terms(),
        round,
        desks: event.pairings().iter().filter(is_listed).filter_map(desk).collect(),
    }
}

/// An SVG's view box and path. A screen is neither torn nor smudged, so the code has the least error correction,
/// and the largest modules.
pub fn drawing(address: &str) -> Option<(String, String)> {
    let code = QrCode::encode_text(address, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        path.extend((0..code.size()).filter(|&x| code.get_module(x, y)).map(|x| format!("M{x} {y}h1v1h-1z")));
    }
    Some((format!("-{MARGIN} -{MARGIN} {0} {0}", code.size() + 2 * MARGIN), path))
}
