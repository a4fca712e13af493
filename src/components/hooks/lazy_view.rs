use yew::{platform::spawn_local, prelude::*};

use super::use_timeout;
use crate::{browser::runtime::Runtime, components::LazyView, lazy, page::Intent};

/// How long the page runs before it fetches what it may need later, in milliseconds.
const IDLE: u32 = 2000;

/// The part of the view that a plain tournament does without, once it has arrived.
#[hook]
pub fn use_lazy_view(needed: bool, runtime: Runtime) -> Option<LazyView> {
    let view = use_state(|| None);
    let setter = view.setter();
    let fetch = Callback::from(move |()| {
        let (setter, runtime) = (setter.clone(), runtime.clone());
        spawn_local(async move {
            match lazy::load(&runtime.saved).await {
                Some(view) => {
                    runtime.send.emit(Intent::LazyLoaded(runtime.saved.snapshot()));
                    setter.set(Some(view));
                }
                None => runtime.send.emit(Intent::LazyFailed),
            }
        });
    });
    use_timeout(view.is_none().then_some((if needed { 0 } else { IDLE }, ())), fetch);
    *view
}
