//! Set-up by link: `?rules=…&opponent=…`.

use bee_and_sunflower::{Level, Rules, Setup};
use wasm_bindgen::JsValue;
use web_sys::Url;

fn address() -> Option<Url> {
    Url::new(&web_sys::window()?.location().href().ok()?).ok()
}

/// A set-up with the link's choices laid over it. Unknown values change nothing.
pub fn over(setup: Setup) -> Setup {
    let word = |name: &str| address().and_then(|url| url.search_params().get(name)).unwrap_or_default();
    let computer = match word("opponent").as_str() {
        "human" => None,
        level => Level::from_word(level).or(setup.computer),
    };
    Setup { rules: Rules::from_word(&word("rules")).unwrap_or(setup.rules), computer }
}

/// Takes the choices out of the address, or a refresh would undo one made in the page.
pub fn forget() -> Option<()> {
    let url = address()?;
    url.search_params().delete("rules");
    url.search_params().delete("opponent");
    web_sys::window()?.history().ok()?.replace_state_with_url(&JsValue::NULL, "", Some(&url.href())).ok()
}
