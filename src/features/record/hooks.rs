use std::rc::Rc;

use model::{event::spreadsheet::Field, record::Record};
use yew::{platform::spawn_local, prelude::*};

use super::spreadsheet;
use crate::{
    browser::{calendar, storage},
    words::Words,
};

/// Whether the browser has promised not to erase the store. It is `false` until the browser answers.
#[hook]
pub fn use_is_store_kept() -> bool {
    let is_kept = use_state(|| false);
    let setter = is_kept.setter();
    use_effect_with((), |()| spawn_local(async move { setter.set(storage::is_kept().await) }));
    *is_kept
}

/// A callback that makes the record's spreadsheet, with dates in the player's time zone.
#[hook]
pub fn use_spreadsheet(record: Rc<Record>) -> Callback<Words, Vec<Vec<Field>>> {
    Callback::from(move |words: Words| spreadsheet(&record, &*words, calendar::iso_date))
}
