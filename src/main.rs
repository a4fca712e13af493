//! The page. `components` draw what `page` derives, and `browser` carries out what `page` asks for.

mod browser;
mod components;
mod lazy;
mod page;

use std::time::Duration;

use browser::runtime::Saved;
use yew::platform::{spawn_local, time::sleep};

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

const RETRY: Duration = Duration::from_secs(1);

fn main() {
    let saved = Saved::open();
    if !saved.is_incomplete() {
        return render(saved);
    }
    // Only the lazy part can read what is stored, such as a friend's game, and nothing true can be shown before.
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
