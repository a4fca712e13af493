//! The table's reducer and views.

mod clock;
mod lazy_parts;
mod links;
mod play;
mod speech;
mod welcome;
