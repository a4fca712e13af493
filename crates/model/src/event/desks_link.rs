//! The link that takes a round's pairings to the tablets. It is all in the fragment, which no server sees.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use rules::BySeat;
use serde::{Deserialize, Serialize};

use super::{EventKind, TITLE_LIMIT, Terms};
use crate::{people::NAME_LIMIT, tournament::ROUNDS_TO_WIN};

/// How such a fragment begins.
pub const DESKS_PREFIX: &str = "#desks";

/// The most bytes in a QR code of version 20, which can still be scanned from a desk; and in the largest.
const SCANNABLE: usize = 858;
const LARGEST: usize = 2953;

/// The most desks whose link is kept [`SCANNABLE`].
const CLASS_DESKS: usize = 16;

/// The fewest characters that a name is cut to.
const SHORTEST_NAME: usize = 4;

/// More than the largest league unpacks to.
const UNPACKED_LIMIT: usize = 64_000;

/// What a tablet needs to know of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DesksLink {
    /// The event's title.
    pub title: Option<String>,
    /// How the matches are played.
    pub terms: Terms,
    /// A league's round, from 1. A cup has none.
    pub round: Option<u8>,
    /// Each desk's number, and who sits there.
    pub desks: Vec<(u8, BySeat<String>)>,
}

impl DesksLink {
    /// The whole link, for a site at this address. The longest names are cut, if the QR code would be too fine.
    pub fn address(&self, site: &str) -> String {
        let room = if self.desks.len() <= CLASS_DESKS { SCANNABLE } else { LARGEST };
        let with_names_of = |most| format!("{site}{DESKS_PREFIX}={}", self.with_names_cut(most).packed());
        let mut links = (SHORTEST_NAME..=NAME_LIMIT).rev().map(with_names_of);
        links.find(|link| link.len() <= room).unwrap_or_else(|| with_names_of(SHORTEST_NAME))
    }

    /// Reads a fragment, whatever a chat app has done to its `=` or put after it. `None` if it is not whole.
    pub fn read(fragment: &str) -> Option<Self> {
        let rest = fragment.strip_prefix(DESKS_PREFIX)?;
        let rest = ["=", "%3D", "%3d"].into_iter().find_map(|equals| rest.strip_prefix(equals))?;
        let packed = rest.split(|each: char| !each.is_ascii_alphanumeric() && !"-_".contains(each)).next()?;
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed).ok()?;
        let link: Self =
            postcard::from_bytes(&decompress_to_vec_zlib_with_limit(&bytes, UNPACKED_LIMIT).ok()?).ok()?;
        if link.is_sound() { Some(link) } else { None }
    }

    fn is_sound(&self) -> bool {
        let mut names = self.desks.iter().flat_map(|(_, names)| &names.0);
        (1..=ROUNDS_TO_WIN).contains(&self.terms.wins)
            && self.title.as_ref().is_none_or(|title| title.chars().count() <= TITLE_LIMIT)
            && self.desks.len() <= *EventKind::League.entrants().end()
            && names.all(|name| name.chars().count() <= NAME_LIMIT)
    }

    fn packed(&self) -> String {
        let bytes = postcard::to_allocvec(self).unwrap_or_default();
        BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&bytes, 9))
    }

    fn with_names_cut(&self, most: usize) -> Self {
        let cut = |name: &String| {
            if name.chars().count() <= most {
                name.clone()
            } else {
                name.chars().take(most - 1).chain(['…']).collect()
            }
        };
        let desks = self.desks.iter().map(|(number, names)| (*number, BySeat(names.0.each_ref().map(cut))));
        Self { desks: desks.collect(), ..self.clone() }
    }
}
