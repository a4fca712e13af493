//! CSV files.

use model::event::spreadsheet::{Field, to_csv};

fn row(name: &str) -> Vec<Field> {
    vec![Field::Text(name.into()), Field::Figure("2.5".into())]
}

#[test]
fn a_file_is_marked_as_utf_8_and_quotes_what_needs_it() {
    let file = to_csv(["Zoë", "ليلى", "Ruiz, \"Ana\""].map(row)).unwrap();
    assert_eq!(file, "\u{feff}Zoë,2.5\r\nليلى,2.5\r\n\"Ruiz, \"\"Ana\"\"\",2.5\r\n");
}

#[test]
fn a_name_that_a_spreadsheet_would_work_out_stays_text() {
    for name in ["=1+1", "@x", "+1", "-x", "007", "1/2"] {
        assert_eq!(to_csv([row(name)]).unwrap(), format!("\u{feff}'{name},2.5\r\n"));
    }
}
