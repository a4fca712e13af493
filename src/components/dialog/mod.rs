//! The pieces that every dialog is made of.

mod choice;
mod group;
mod modal;
mod name_field;
mod someone_else;

pub use self::{
    choice::Choice, group::Group, modal::Modal, name_field::NameField, someone_else::SomeoneElseForm,
};
