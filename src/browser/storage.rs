//! `localStorage` as the model's store, and word of other tabs' changes to it.

use std::{cell::RefCell, rc::Rc, time::Duration};

use gloo_events::EventListener;
use gloo_storage::{LocalStorage, Storage as _};
use js_sys::Promise;
use model::save::Store;
use wasm_bindgen::prelude::*;
use web_sys::{PageTransitionEvent, Storage, StorageEvent};
use yew::{
    Callback,
    platform::{spawn_local, time::sleep},
};

/// Reads and writes raw text, as gloo's typed `get` would lose the text of a damaged entry.
struct Local(Storage);

/// `None` where storage is blocked or absent.
pub fn open() -> Option<Box<dyn Store>> {
    // gloo-storage throws in those places, so ask first.
    super::window()?.local_storage().ok()??.get_item("bee-and-sunflower:probe").ok()?;
    Some(Box::new(Local(LocalStorage::raw())))
}

impl Store for Local {
    fn keys(&self) -> Vec<String> {
        // As one text, since each string that crosses into wasm has a cost, and there may be thousands.
        let keys = String::from(js_sys::Object::keys(&self.0).join("\n"));
        keys.split_terminator('\n').map(String::from).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.set_item(key, text).is_ok()
    }

    fn remove(&self, key: &str) {
        _ = self.0.remove_item(key);
    }
}

#[wasm_bindgen]
extern "C" {
    // Neither is there on plain http.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persisted() -> Result<Promise, JsValue>;
}

/// Asks the browser not to erase the store when it runs short of room, or the site goes unvisited.
pub fn ask_to_keep() {
    // Awaited, as a refusal that nobody handles is an error in the console.
    spawn_local(async { _ = answer(persist()).await });
}

/// Whether the browser has promised that.
pub async fn is_kept() -> bool {
    answer(persisted()).await
}

async fn answer(question: Result<Promise, JsValue>) -> bool {
    let Ok(promise) = question else { return false };
    promise.await.is_ok_and(|answer| answer.is_truthy())
}

/// Reports the keys that other tabs change, or `None` when any may have. Keys
/// come in batches, as a restore can change thousands at once.
pub fn watch(changed: Callback<Option<Vec<String>>>) -> Vec<EventListener> {
    let batch: Rc<RefCell<Vec<String>>> = Rc::default();
    let returned = changed.clone();
    let on_storage = super::listen("storage", move |event| {
        let Some(key) = event.unchecked_ref::<StorageEvent>().key() else { return changed.emit(None) };
        batch.borrow_mut().push(key);
        if batch.borrow().len() == 1 {
            let batch = batch.clone();
            let changed = changed.clone();
            spawn_local(async move {
                sleep(Duration::ZERO).await;
                changed.emit(Some(batch.take()));
            });
        }
    });
    // A page in the back-forward cache hears nothing until it is shown again.
    let on_return = super::listen("pageshow", move |event| {
        if event.unchecked_ref::<PageTransitionEvent>().persisted() {
            returned.emit(None);
        }
    });
    on_storage.into_iter().chain(on_return).collect()
}
