use yew::{platform::spawn_local, prelude::*};

use super::use_timeout;
use crate::{
    browser::runtime::Runtime,
    components::LazyView,
    lazy,
    page::{Intent, Page, subscriptions},
};

/// How long the page runs before it fetches what it may need later, in milliseconds.
const IDLE: u32 = 2000;

/// How long a celebration waits for the winning move to be drawn first, in milliseconds.
const SOON: u32 = 50;

/// The part of the view that a plain tournament does without, once it has arrived.
#[hook]
pub fn use_lazy_view(page: &Page, runtime: Runtime) -> Option<LazyView> {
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
    let delay = if subscriptions::needs_lazy_part(page) {
        0
    } else {
        subscriptions::celebrated(page).map_or(IDLE, |_| SOON)
    };
    use_timeout(view.is_none().then_some((delay, ())), fetch);
    *view
}
