//! The page. `components` draw what `page` derives, and `browser` carries out what `page` asks for.

mod browser;
mod components;
mod lazy;
mod page;

use std::time::Duration;

use browser::runtime::Saved;
use yew::platform::{spawn_local, time::sleep};

const RETRY: Duration = Duration::from_secs(1);

fn main() {
    let saved = Saved::open();
    if !saved.has_old_format() {
        return render(saved);
    }
    // The migration is in the lazy part, and nothing true can be shown before it has run.
    spawn_local(async {
        while lazy::load(&saved).await.is_none() {
            sleep(RETRY).await;
        }
        render(saved);
    });
}

fn render(saved: Saved) {
    if let Some(root) = browser::start::root() {
        let props = components::AppProps { arrival: browser::start::arrival(&root), saved };
        yew::Renderer::<components::App>::with_root_and_props(root, props).render();
    }
}
