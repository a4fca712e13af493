use model::event::Terms;
use rules::{BySeat, Rules};

use super::{view::TabletMatch, *};
use crate::tests::tab::english;

fn tablet(round: Option<u8>) -> Tablet {
    let desks = [(1, ["Ana", "Bo"]), (4, ["Cy", "Di"])]
        .map(|(number, names)| (number, BySeat(names.map(String::from))));
    let link = DesksLink {
        title: None,
        terms: Terms { rules: Rules::Classic, wins: 1 },
        round,
        desks: desks.into(),
    };
    let mut tablet = Tablet::new(link, TabletPlay::default());
    tablet.reduce(TabletIntent::Sit(1));
    tablet
}

fn play(tablet: &mut Tablet, squares: &[u8]) -> TabletMatch {
    for &number in squares {
        tablet.reduce(TabletIntent::Pick(number.try_into().unwrap()));
    }
    TabletMatch::of(tablet).unwrap()
}

#[test]
fn a_pair_plays_under_their_names_to_a_result_and_a_look_at_another_desk_loses_nothing() {
    let mut tablet = tablet(Some(1));
    assert_eq!(english(&[play(&mut tablet, &[1, 1]).headline().title]), "Di’s turn");
    assert!(tablet.refusal.is_some());
    tablet.reduce(TabletIntent::Sit(0));
    assert_eq!(english(&[play(&mut tablet, &[]).headline().title]), "Ana’s turn");
    tablet.reduce(TabletIntent::Sit(1));
    let seated = play(&mut tablet, &[4, 2, 5, 9, 6]);
    assert_eq!((seated.number, english(seated.verdict().as_slice())), (4, "Di beat Cy, 1 to 0.".into()));
}

#[test]
fn only_a_league_lets_a_pair_stop_at_a_draw_and_they_can_change_their_minds() {
    const DRAWN: [u8; 9] = [1, 2, 3, 5, 4, 6, 8, 7, 9];
    assert!(!play(&mut tablet(None), &DRAWN).may_draw);
    let mut tablet = tablet(Some(1));
    assert!(play(&mut tablet, &DRAWN).may_draw);
    tablet.reduce(TabletIntent::AgreeDraw);
    assert_eq!(english(play(&mut tablet, &[]).verdict().as_slice()), "Cy and Di drew.");
    tablet.reduce(TabletIntent::PlayOn);
    tablet.reduce(TabletIntent::NextRound);
    assert_eq!(english(&[play(&mut tablet, &[]).headline().title]), "Di’s turn");
}
