//! `New game` and `Settings`, and the pieces that every dialog is made of.

mod choice;
mod group;
mod keys;
mod languages;
mod levels;
mod modal;
mod name_field;
mod name_meaning;
mod new_game;
mod opponents;
mod rules_cards;
mod settings;

pub use choice::Choice;
pub use group::Group;
pub use keys::KeysDialog;
pub use modal::Modal;
pub use name_field::NameField;
pub use new_game::NewGameDialog;
pub use settings::SettingsDialog;
