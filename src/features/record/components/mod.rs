mod classes;
mod clear_record;
mod dialog;
mod finished_events;
mod last_backup;
mod merge_form;
mod person_page;
mod printed_results;
mod rename_form;
mod result_correction;
mod result_item;
mod result_list;
mod rivals;
mod skills;
mod standings;
mod standings_row;
mod versus;

pub use self::dialog::RecordDialog;
use crate::table::view::Icon;

const BIN: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5");
const MERGE: Icon = Icon("M5 4q0 7 7 9 7-2 7-9m-7 9v8m-3-3l3 3 3-3");
