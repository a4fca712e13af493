//! One slow link, which all of a server's answers share.

use std::{
    io::{self, Write},
    sync::Mutex,
    thread::sleep,
    time::{Duration, Instant},
};

const ROUND_TRIP: Duration = Duration::from_millis(150);
/// 1.6 Mbit/s.
const TIME_FOR_A_BYTE: Duration = Duration::from_micros(5);
const PACKET: usize = 2000;

pub struct SlowLink {
    /// When it will have sent all that it has been given.
    free_at: Mutex<Instant>,
}

impl SlowLink {
    pub fn new() -> Self {
        Self { free_at: Mutex::new(Instant::now()) }
    }

    /// Sends the answer to a request, a packet at a time, turn about with any other answers.
    pub fn send(&self, asked_at: Instant, bytes: &[u8], mut stream: impl Write) -> io::Result<()> {
        // By the timetable and not by the clock, so that oversleeping does not slow the link.
        let mut sent_at = asked_at + ROUND_TRIP;
        sleep(sent_at.saturating_duration_since(Instant::now()));
        for packet in bytes.chunks(PACKET) {
            let mut free_at = self.free_at.lock().unwrap();
            sent_at = sent_at.max(*free_at) + TIME_FOR_A_BYTE * packet.len() as u32;
            *free_at = sent_at;
            drop(free_at);
            sleep(sent_at.saturating_duration_since(Instant::now()));
            stream.write_all(packet)?;
        }
        Ok(())
    }
}
