//! A table as a CSV file that a spreadsheet opens as it was meant.

use csv::{Terminator, WriterBuilder};

/// Tells Excel that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One value in a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    /// Words, which must never be worked out as a formula.
    Text(String),
    /// A number or a date, which a spreadsheet may read as one.
    Figure(String),
}

impl Field {
    fn written(self) -> String {
        match self {
            Self::Text(text) if is_misread(&text) => format!("'{text}"),
            Self::Text(text) | Self::Figure(text) => text,
        }
    }
}

/// Whether a spreadsheet would take it for a formula, or for a number as it does `007`.
fn is_misread(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || text.starts_with(|first: char| first.is_ascii_digit()) && !text.contains(char::is_alphabetic)
}

/// The text of the file.
///
/// # Errors
/// If the rows differ in length.
pub fn to_csv(rows: impl IntoIterator<Item = Vec<Field>>) -> csv::Result<String> {
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(&mut bytes);
    for row in rows {
        writer.write_record(row.into_iter().map(Field::written))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
