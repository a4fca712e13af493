//! The table's reducer and views.

mod clock;
mod links;
mod play;
mod speech;
mod welcome;
