use yew::{platform::spawn_local, prelude::*};

use super::use_timeout;
use crate::{components::LazyView, lazy};

/// How long the page runs before it fetches what it may need later, in milliseconds.
const IDLE: u32 = 2000;

/// The part of the view that a plain tournament does without, once it has arrived.
#[hook]
pub fn use_lazy_view(needed: bool, on_failure: Callback<()>) -> Option<LazyView> {
    let view = use_state(|| None);
    let setter = view.setter();
    let fetch = Callback::from(move |()| {
        let (setter, on_failure) = (setter.clone(), on_failure.clone());
        spawn_local(async move {
            match lazy::load().await {
                Some(view) => setter.set(Some(view)),
                None => on_failure.emit(()),
            }
        });
    });
    use_timeout(view.is_none().then_some((if needed { 0 } else { IDLE }, ())), fetch);
    *view
}
