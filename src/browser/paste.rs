//! What is being pasted.

use wasm_bindgen::prelude::*;
use web_sys::Event;

#[wasm_bindgen]
extern "C" {
    type ClipboardEvent;
    type DataTransfer;

    #[wasm_bindgen(method, getter, js_name = clipboardData)]
    fn clipboard_data(event: &ClipboardEvent) -> Option<DataTransfer>;

    #[wasm_bindgen(method, js_name = getData)]
    fn get_data(data: &DataTransfer, format: &str) -> String;
}

pub fn text(event: &Event) -> Option<String> {
    Some(event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/plain"))
}
