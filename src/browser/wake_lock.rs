//! Keeping the screen from going to sleep.

use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type WakeLock;
    type WakeLockSentinel;

    #[wasm_bindgen(method)]
    fn request(lock: &WakeLock, kind: &str) -> Promise;

    #[wasm_bindgen(method)]
    fn release(sentinel: &WakeLockSentinel) -> Promise;
}

/// The screen stays awake until this is dropped, or the tab is hidden.
pub struct Awake(Promise);

/// `None` where the browser has no such thing, as on plain http. It may also refuse, as on a low battery.
pub fn request() -> Option<Awake> {
    let lock =
        Reflect::get(&super::window()?.navigator(), &"wakeLock".into()).ok().filter(JsValue::is_object)?;
    let request = lock.unchecked_ref::<WakeLock>().request("screen");
    // Awaiting it keeps a refusal from being reported as an uncaught error.
    let answer = request.clone();
    wasm_bindgen_futures::spawn_local(async move { _ = answer.await });
    Some(Awake(request))
}

impl Drop for Awake {
    fn drop(&mut self) {
        let request = self.0.clone();
        wasm_bindgen_futures::spawn_local(async move {
            if let Ok(sentinel) = request.await {
                _ = sentinel.unchecked_ref::<WakeLockSentinel>().release().await;
            }
        });
    }
}
