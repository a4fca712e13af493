//! Every effect on the browser, one to a file. A call that the browser refuses
//! gives `None` or does nothing; none of them panics.

pub mod files;
pub mod focus;
pub mod host;
pub mod link;
pub mod start;
pub mod storage;
pub mod visibility;
pub mod worker;

use web_sys::{Document, Element};

fn document() -> Option<Document> {
    web_sys::window()?.document()
}

fn find(selector: &str) -> Option<Element> {
    document()?.query_selector(selector).ok()?
}
