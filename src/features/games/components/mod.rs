mod dialog;
mod item;
mod picture;

pub use self::dialog::GamesDialog;
