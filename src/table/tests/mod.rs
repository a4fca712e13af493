//! The table's reducer and views.

mod links;
mod play;
mod speech;
mod welcome;
