//! Starting and running a cup or a league. Each step changes an [`Event`](crate::event::Event), and
//! states the difference.

mod start;
mod step;

pub use start::StartEvent;
pub(super) use step::correct_seat;
pub use step::{EventStep, RunEvent, StepError};
