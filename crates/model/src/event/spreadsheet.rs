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

/// The sign before a fraction, where the file will be opened. It decides the separator too: where it is a comma,
/// Excel splits rows at `;`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalSign {
    /// `2.5`, with commas between the fields.
    Point,
    /// `2,5`, with semicolons between the fields.
    Comma,
}

impl Field {
    fn written(self, sign: DecimalSign) -> String {
        match (self, sign) {
            (Self::Text(text), _) => guarded(&text),
            (Self::Figure(figure), DecimalSign::Point) => figure,
            (Self::Figure(figure), DecimalSign::Comma) => figure.replace('.', ","),
        }
    }
}

/// Puts an apostrophe before whatever a spreadsheet would work out. One that splits rows at another separator
/// takes no notice of our quotes, so each piece between separators has to be safe too.
fn guarded(text: &str) -> String {
    let is_number = text.trim_start().starts_with(|first: char| first.is_ascii_digit())
        && !text.contains(char::is_alphabetic);
    let mut guarded = String::from(if is_number { "'" } else { "" });
    for piece in text.split_inclusive([',', ';', '\t']) {
        let start = piece.trim_start_matches(|each: char| each.is_whitespace() || each == '"');
        if start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            guarded.push('\'');
        }
        guarded.push_str(piece);
    }
    guarded
}

/// The text of the file.
///
/// # Errors
/// If the rows differ in length.
pub fn to_csv(rows: impl IntoIterator<Item = Vec<Field>>, sign: DecimalSign) -> csv::Result<String> {
    let separator = match sign {
        DecimalSign::Point => b',',
        DecimalSign::Comma => b';',
    };
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let mut writer =
        WriterBuilder::new().delimiter(separator).terminator(Terminator::CRLF).from_writer(&mut bytes);
    for row in rows {
        writer.write_record(row.into_iter().map(|field| field.written(sign)))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
