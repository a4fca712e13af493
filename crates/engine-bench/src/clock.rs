//! The time that a player has used. It stands still while other programs have the processor.

use cpu_time::ThreadTime;
use engine::THINKING_TIME;

/// This thread's processor time, in milliseconds.
pub fn clock() -> f64 {
    ThreadTime::now().as_duration().as_secs_f64() * 1000.0
}

/// Runs too fast, by as much as cuts the page's thinking time to 20 ms.
pub fn hurried_clock() -> f64 {
    clock() * THINKING_TIME / 20.0
}
