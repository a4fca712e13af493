//! The checks that every screen and dialog of the tour has to pass.

mod faults;
mod second_press;
mod survey;
