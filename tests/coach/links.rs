use engine::coach::{LINK_MOVE_LIMIT, LinkError, read_round_link, round_link};
use rules::{Illegal, Round, Rules, Seat};

use crate::support::{any_of, round, square};

#[test]
fn every_position_comes_back_from_its_link() {
    for rules in Rules::ALL {
        let mut round = round(rules, "");
        loop {
            assert_eq!(read_round_link(&round_link(&round).unwrap()).as_ref(), Ok(&round));
            let Some(square) = any_of(round.legal()) else { break };
            round.play(square).unwrap();
        }
    }
    assert_eq!(round_link(&round(Rules::Ultimate, "55 51")).unwrap(), "#round=ultimate-55-51");
}

#[test]
fn a_link_carries_the_opener_and_a_resignation() {
    let mut round = Round::new(Rules::Classic, Seat::Sunflower);
    round.play(square(5)).unwrap();
    round.resign(Seat::Bee).unwrap();
    let link = round_link(&round).unwrap();
    assert_eq!(link, "#round=classic-5&opener=sunflower&resigned=bee");
    let mangled = [
        link.replace('=', "%3D").replace('&', "%26"),
        link.replace('&', "&amp;"),
        format!("{link}?fbclid=x"),
    ];
    for link in mangled.iter().chain([&link]) {
        assert_eq!(read_round_link(link).as_ref(), Ok(&round), "{link}");
    }
}

#[test]
fn a_link_carries_a_loss_on_time() {
    let mut round = round(Rules::Classic, "5");
    round.run_out_of_time().unwrap();
    let link = round_link(&round).unwrap();
    assert_eq!(
        (link.as_str(), read_round_link(&link)),
        ("#round=classic-5&out-of-time=sunflower", Ok(round))
    );
}

#[test]
fn a_mangled_link_opens() {
    for link in [
        "#round%3Dclassic-5-1",
        "#Round=CLASSIC-5-1",
        "#round=classic-5-1>",
        "#round=classic-5-1%3E",
        "#round=classic-5-1?fbclid=x-9",
        "#round=classic-5-1).",
    ] {
        assert_eq!(read_round_link(link), Ok(round(Rules::Classic, "5 1")), "{link}");
    }
}

#[test]
fn a_bad_link_names_its_cause() {
    let overlong = format!("#round=vanishing{}", "-1".repeat(LINK_MOVE_LIMIT + 1));
    for (link, error) in [
        ("#round=", LinkError::UnknownRules),
        ("#round=chess-5", LinkError::UnknownRules),
        ("#round=classic-5-5", LinkError::Move(2, Illegal::Taken)),
        ("#round=classic-5--1", LinkError::Move(2, Illegal::NoSuchSquare)),
        ("#round=classic-55", LinkError::Move(1, Illegal::NoSuchSquare)),
        ("#round=classic-é", LinkError::Move(1, Illegal::NoSuchSquare)),
        ("#round=ultimate-55-11", LinkError::Move(2, Illegal::WrongBoard)),
        ("#round=classic-1-4-2-5-3-6", LinkError::Move(6, Illegal::Over)),
        ("#round=classic-1-4-2-5-3&resigned=bee", LinkError::Move(6, Illegal::Over)),
        (&overlong, LinkError::TooLong),
    ] {
        assert_eq!(read_round_link(link), Err(error), "{link:.40}");
    }
}
