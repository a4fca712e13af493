mod dialog;
mod languages;

pub use self::dialog::SettingsDialog;
