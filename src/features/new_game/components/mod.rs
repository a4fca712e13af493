mod dialog;
mod event_setup;
mod levels;
mod list_entry;
mod list_table;
mod more_choices;
mod name_meaning;
mod opponents;
mod rules_cards;

pub use self::dialog::NewGameDialog;
