//! CSV files.

use model::event::spreadsheet::{
    DecimalSign::{Comma, Point},
    Field, to_csv,
};

fn row(name: &str) -> Vec<Field> {
    vec![Field::Text(name.into()), Field::Figure("2.5".into())]
}

#[test]
fn a_file_is_marked_as_utf_8_and_quotes_what_needs_it() {
    let file = to_csv(["Zoë", "ليلى", "Ruiz, \"Ana\""].map(row), Point).unwrap();
    assert_eq!(file, "\u{feff}Zoë,2.5\r\nليلى,2.5\r\n\"Ruiz, \"\"Ana\"\"\",2.5\r\n");
}

#[test]
fn a_name_that_a_spreadsheet_would_work_out_stays_text() {
    for name in ["=1+1", "@x", "+1", "-x", "007", "1/2"] {
        assert_eq!(to_csv([row(name)], Point).unwrap(), format!("\u{feff}'{name},2.5\r\n"));
    }
}

#[test]
fn a_decimal_comma_comes_with_semicolons() {
    let file = to_csv(["Ruiz, Ana", "A. B; C"].map(row), Comma).unwrap();
    assert_eq!(file, "\u{feff}Ruiz, Ana;2,5\r\n\"A. B; C\";2,5\r\n");
}

#[test]
fn no_piece_of_a_name_begins_a_formula_wherever_it_is_split() {
    for sign in [Point, Comma] {
        let file = to_csv(["Bo;=1+1;", "Bo, @x", "Bo;\"+1", ",-1;=2"].map(row), sign).unwrap();
        for piece in file.split([',', ';', '\n', '\u{feff}']) {
            assert!(
                !piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']),
                "{piece} in {file}"
            );
        }
    }
}
