//! The rule sets.

mod conformance;
mod figures;
#[path = "../support/mod.rs"]
mod support;
