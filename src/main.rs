//! The page. `components` draw what `page` derives, and `browser` carries out what `page` asks for.

mod browser;
mod components;
mod lazy;
mod page;

fn main() {
    if let Some(root) = browser::start::root() {
        let props = components::AppProps { arrival: browser::start::arrival(&root) };
        yew::Renderer::<components::App>::with_root_and_props(root, props).render();
    }
}
