use std::rc::Rc;

use model::{event::spreadsheet::Field, record::Record};
use yew::{platform::spawn_local, prelude::*};

use super::spreadsheet;
use crate::{
    browser::{calendar, files, storage},
    hooks::{use_timeout, use_window_event},
    words::Words,
};

/// A long list opens with a screenful of rows, and the rest follow after so many milliseconds.
const FIRST_ROWS: usize = 16;
const REST_AFTER: u32 = 150;

/// How many rows of a list to draw, so that the dialog opens quickly.
#[hook]
pub fn use_row_limit(rows: usize, wants_all_at_once: bool) -> usize {
    let limit = use_state(|| if wants_all_at_once { usize::MAX } else { FIRST_ROWS });
    let setter = limit.setter();
    use_timeout((rows > *limit).then_some((REST_AFTER, usize::MAX)), (move |all| setter.set(all)).into());
    *limit
}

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

/// Whether the page has been asked to print, and a callback that prints once that has been drawn.
#[hook]
pub fn use_printing() -> (bool, Callback<()>) {
    let is_printing = use_state_eq(|| false);
    let presses = use_state(|| 0_u32);
    let setter = is_printing.setter();
    use_window_event("beforeprint", (move |_| setter.set(true)).into());
    use_effect_with(*presses, |&presses| {
        if presses > 0 {
            files::print();
        }
    });
    (*is_printing || *presses > 0, (move |()| presses.set(*presses + 1)).into())
}
