//! Carries out the effects of games with friends: the connection, and passing links on.

mod service;
mod sharing;
mod worker;

use std::rc::Rc;

use model::changes::ChangeError;
use yew::Callback;

pub use self::service::Service;
use super::{FriendEffect, FriendIntent, Friends, JoinIntent, Joining};
use crate::{reducer::Perform, table::view::narration};

impl Perform for Friends {
    type Host = Rc<Service>;

    fn perform(effect: FriendEffect, service: &Rc<Service>, send: &Callback<FriendIntent>) {
        service.perform(effect, send);
    }
}

impl Perform for Joining {
    /// Takes a name, or says why not.
    type Host = Callback<String, Option<ChangeError>>;

    fn perform(name: String, join: &Self::Host, send: &Callback<JoinIntent>) {
        if let Some(error) = join.emit(name) {
            send.emit(JoinIntent::Refused(narration::change_error(error)));
        }
    }
}
