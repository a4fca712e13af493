//! What the page's tests share, and the tests that span every feature.

mod catalogue;
mod layout;
pub mod markup;
pub mod tab;
