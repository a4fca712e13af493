//! The link that takes a round to the tablets.

use fastrand::Rng;
use model::event::{DesksLink, Terms};
use rules::{BySeat, Rules};

const SITE: &str = "https://a-school.github.io/bee-and-sunflower/";

/// The bytes that a QR code of version 20 holds, with the least error correction.
const VERSION_20: usize = 858;

fn link(desks: u8, mut name: impl FnMut() -> String) -> DesksLink {
    DesksLink {
        title: Some("Year 7, Oak class".into()),
        terms: Terms { rules: Rules::Ultimate, wins: 2 },
        round: Some(3),
        desks: (1..=desks).map(|number| (number, BySeat([name(), name()]))).collect(),
    }
}

/// Random letters, which pack worse than any real name.
fn letters(rng: &mut Rng, alphabet: std::ops::RangeInclusive<char>, count: usize) -> String {
    (0..count).map(|_| rng.char(alphabet.clone())).collect()
}

fn fragment(link: &DesksLink) -> String {
    link.address(SITE).strip_prefix(SITE).unwrap().into()
}

#[test]
fn a_class_of_32_keeps_its_full_names_in_a_code_that_scans() {
    let mut rng = Rng::with_seed(1);
    for (alphabet, length) in [('a'..='z', 22), ('ا'..='غ', 14), ('一'..='龥', 4)] {
        let link = link(16, || letters(&mut rng, alphabet.clone(), length));
        assert!(link.address(SITE).len() <= VERSION_20);
        assert_eq!(DesksLink::read(&fragment(&link)), Some(link));
    }
}

#[test]
fn names_that_would_make_the_code_too_fine_are_cut() {
    let mut rng = Rng::with_seed(1);
    for (desks, room) in [(16, VERSION_20), (128, 2953)] {
        let link = link(desks, || letters(&mut rng, 'ا'..='غ', 32));
        assert!(link.address(SITE).len() <= room);
        let read = DesksLink::read(&fragment(&link)).unwrap();
        assert_eq!(read.desks.len(), link.desks.len());
        assert!(link.desks[0].1.0[0].starts_with(read.desks[0].1.0[0].strip_suffix('…').unwrap()));
    }
}

#[test]
fn a_mangled_link_opens_and_one_that_is_cut_short_does_not() {
    let link = link(2, || "Zoë <b>".into());
    let whole = fragment(&link);
    for mangled in [whole.replace('=', "%3D"), format!("{whole}>"), format!("{whole}?fbclid=x")] {
        assert_eq!(DesksLink::read(&mangled).as_ref(), Some(&link));
    }
    assert!((0..whole.len()).all(|end| DesksLink::read(&whole[..end]).is_none()));
    assert_eq!(
        DesksLink::read(&fragment(&DesksLink { terms: Terms { wins: 0, ..link.terms }, ..link })),
        None
    );
}
