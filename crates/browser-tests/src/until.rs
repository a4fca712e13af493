use std::{
    thread,
    time::{Duration, Instant},
};

/// Tries until it succeeds. After twenty seconds, fails with the last complaint.
#[track_caller]
pub fn until<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let deadline = Instant::now() + Duration::from_secs(20);
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(complaint) => assert!(Instant::now() < deadline, "{complaint}"),
        }
        thread::sleep(Duration::from_millis(10));
    }
}
