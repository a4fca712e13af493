//! The pieces that every dialog is made of.

mod choice;
mod group;
mod modal;
mod name_field;

pub use self::{choice::Choice, group::Group, modal::Modal, name_field::NameField};
