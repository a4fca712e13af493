//! Corrects the record.

use model::changes::{Action, erasing};
use yew::Callback;

use super::{Browse, Browsing, Correction};
use crate::{reducer::Perform, table::Runtime};

impl Perform for Browsing {
    type Host = Runtime;

    fn perform(correction: Correction, runtime: &Runtime, send: &Callback<Browse>) {
        let outcome = match correction {
            Correction::Rename(person, name) => runtime.apply(Action::Rename(person, name)),
            Correction::BringBack(removal) => runtime.apply(Action::BringBack(removal)),
            Correction::Amend(amendment) => runtime.apply(amendment),
            Correction::ClearForGood => {
                runtime.write(erasing::clear_for_good);
                Ok(())
            }
        };
        send.emit(Browse::Corrected(outcome));
    }
}
