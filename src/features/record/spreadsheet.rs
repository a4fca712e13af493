//! Every result, as a spreadsheet.

use model::{
    event::spreadsheet::Field,
    record::{Record, TournamentResult},
};

use crate::{
    table::view::narration,
    words::{Locale, Phrase, say},
};

const HEADINGS: [&str; 6] =
    ["sheet.date", "sheet.winner", "sheet.loser", "sheet.rounds-won", "sheet.rounds-lost", "sheet.rules"];

/// A row of headings, and then the results, the newest first. `day` writes an instant's date.
pub fn spreadsheet(record: &Record, locale: &dyn Locale, day: impl Fn(u64) -> String) -> Vec<Vec<Field>> {
    let text = |value: Phrase| Field::Text(value.bare(locale));
    let row = |result: &TournamentResult| {
        let seats = [result.champion(), result.champion().other()];
        let [winner, loser] =
            seats.map(|seat| text(record.people().player_name(result.players[seat]).into()));
        // Two columns, as a spreadsheet takes `3-1` for a date.
        let [won, lost] =
            seats.map(|seat| if result.is_entered { String::new() } else { result.score[seat].to_string() });
        let [date, won, lost] = [day(result.at), won, lost].map(Field::Figure);
        vec![date, winner, loser, won, lost, text(narration::rules(result.rules).into())]
    };
    let headings = HEADINGS.map(|key| text(say(key).into())).into();
    [headings].into_iter().chain(record.latest_results(None, usize::MAX).into_iter().map(row)).collect()
}
