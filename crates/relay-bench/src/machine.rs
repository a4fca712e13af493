use std::time::UNIX_EPOCH;

use bee_and_sunflower::platform::Platform;

/// This machine's clock and entropy. The players' names are plain ASCII.
pub struct Machine;

impl Platform for Machine {
    fn now(&self) -> u64 {
        UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
    }

    fn random(&self) -> u64 {
        fastrand::u64(..)
    }

    fn compose(&self, text: &str) -> String {
        text.into()
    }

    fn fold(&self, text: &str) -> String {
        text.to_lowercase()
    }
}
