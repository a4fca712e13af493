use model::platform::Platform;

/// A host with a stopped clock, for a session that a test keeps beside the page's.
pub struct Stopped;

impl Platform for Stopped {
    fn now(&self) -> u64 {
        1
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
