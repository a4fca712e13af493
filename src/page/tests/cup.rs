use model::game::Change;
use rules::Rules;
use rules::Seat;
use model::save::Session;

use super::{
    record::{after, crown},
    tab::english,
};
use crate::page::cup::{Progress, entrants, stages};

#[test]
fn ticks_follow_the_list_and_edit_it() {
    let mut session = after(&[["Lee, Ann", "Ben"]]);
    let game = session.game();
    let ticked =
        |list: &str| Vec::from_iter(entrants::ticks(game, list).into_iter().map(|(_, ticked)| ticked));
    assert_eq!(ticked("Cy,  BEN "), [true, false]);
    let list = entrants::toggled(game, &entrants::toggled(game, "Cy,  BEN ,Di", "Lee, Ann"), "Ben");
    assert_eq!((list.as_str(), ticked(&list)), ("Cy\nDi\nLee, Ann\n", vec![false, true]));
    assert_eq!(english(&[entrants::count(game, &list)]), "3 names. A cup takes 3 to 16.");
    session.start_cup(Rules::Classic, &list).unwrap();
    assert_eq!(session.game().people().len(), 4);
}

#[test]
fn a_list_is_refused_by_name() {
    let mut session = after(&[]);
    let seventeen = Vec::from_iter(('A'..='Q').map(String::from)).join(",");
    for (list, words) in [
        ("A, B", "at least 3 names"),
        ("A, B, b", "b is in the list twice"),
        (&seventeen, "no place for Q: a cup takes at most 16"),
        ("A, B, Hard computer", "“Hard computer”: The computer already has that name."),
    ] {
        let said = english(&[entrants::refusal(&session.start_cup(Rules::Classic, list).unwrap_err())]);
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn the_strip_and_the_bracket_tell_the_story_of_a_cup() {
    let mut session = after(&[]);
    session.start_cup(Rules::Classic, "X, Y, Z").unwrap();
    let bye = session.game().bracket()[0].winner().unwrap();
    let drawn = [bye, session.game().person_at(Seat::Bee), session.game().person_at(Seat::Sunflower)];
    for (person, name) in drawn.into_iter().zip(["Ada", "Ben", "Cy"]) {
        session.apply(Change::Rename(person, name.into())).unwrap();
    }
    let told = |session: &Session| {
        let Progress { stage, next, .. } = Progress::of(session.game());
        let ties = stages(session.game()).into_iter().flat_map(|stage| stage.ties);
        [
            english(&Vec::from_iter([stage].into_iter().chain(next))),
            english(&Vec::from_iter(ties.map(|tie| tie.summary))),
        ]
    };
    assert_eq!(
        told(&session),
        [
            "Semi-final Next: Ada plays the winner.",
            "Ada has a bye. Playing now: Ben against Cy, 0 to 0. To come: Ada against an earlier match’s winner.",
        ]
    );
    crown(&mut session, Seat::Sunflower);
    assert_eq!(
        told(&session),
        ["Final Next: Ada plays Cy.", "Ada has a bye. Cy beat Ben, 3 to 0. Next match: Ada against Cy."]
    );
    session.walkover(bye).unwrap();
    assert_eq!(
        told(&session),
        ["The cup is over", "Ada has a bye. Cy beat Ben, 3 to 0. Cy goes through: Ada gave a walkover."]
    );
}
