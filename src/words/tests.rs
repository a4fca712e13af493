use super::say;
use crate::tests::tab::{LocaleFiles, english};

#[test]
fn a_count_chooses_the_plural_form() {
    let damaged = |count| english(&[say("notice.damaged").count(count)]);
    assert!(damaged(1).starts_with("One saved entry was") && damaged(2).starts_with("2 saved entries were"));
}

#[test]
fn a_name_is_never_read_as_a_placeholder() {
    let sentence = say("status.played").with("name", "{{square}}").with("square", say("place.cell.centre"));
    assert_eq!(english(&[sentence]), "{{square}} played centre.");
}

#[test]
fn a_name_that_runs_the_other_way_is_isolated_and_cannot_break_out() {
    let turn = |name: &str| say("header.turn").with("name", name);
    assert_eq!(english(&[turn("\u{2069}\u{202e}Ann")]), "\u{2068}\u{202e}Ann\u{2069}’s turn");
    assert!(turn("Ann").in_language(&LocaleFiles::read("ar")).contains("\u{2068}Ann\u{2069}"));
}

#[test]
#[should_panic(expected = "header.turn")]
fn a_placeholder_with_no_value_is_complained_of() {
    english(&[say("header.turn")]);
}
