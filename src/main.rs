//! The page. Imports point one way: `components` → `page` → `browser` → the model.

mod browser;
mod components;
mod page;

fn main() {
    if let Some(host) = browser::start::host() {
        let props = components::AppProps { early_tap: browser::start::early_tap(&host) };
        yew::Renderer::<components::App>::with_root_and_props(host, props).render();
    }
}
