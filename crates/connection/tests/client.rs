//! The client against a broker played by hand. An MQTT publish reads the same in both directions.

use connection::{Client, Output, Parcel, QrCode, Report};

const ACCEPTED: [u8; 4] = [0x20, 2, 0, 0];
const SUBSCRIBED: [u8; 5] = [0x90, 3, 0, 1, 0];
const PING: [u8; 2] = [0xc0, 0];
const LOST: [Output; 2] = [Output::HangUp, Output::Report(Report::Offline)];

fn greeting(secret: &str) -> Client {
    let mut client = Client::new(secret).unwrap();
    assert_eq!(client.tick(0), [Output::Dial]);
    client.opened(0);
    client
}

fn online(secret: &str) -> Client {
    let mut client = greeting(secret);
    client.received(&ACCEPTED, 0);
    assert_eq!(client.received(&SUBSCRIBED, 0), [Output::Report(Report::Online)]);
    client
}

fn frame(client: &mut Client, message: &[u8]) -> Vec<u8> {
    match &client.send(&Parcel { bytes: message.to_vec(), slot: None }, 0)[..] {
        [Output::Write(frame)] => frame.clone(),
        other => panic!("{other:?}"),
    }
}

fn heard(message: &[u8]) -> [Output; 1] {
    [Output::Report(Report::Heard(message.to_vec()))]
}

#[test]
fn a_message_opens_only_under_its_secret_and_only_once() {
    let sent = frame(&mut online("secret"), b"Annabel");
    assert!(!sent.windows(6).any(|bytes| bytes == b"Annabe" || bytes == b"secret"));
    assert_eq!(online("another").received(&sent, 0), []);
    let mut friend = online("secret");
    assert_eq!(friend.received(&sent, 0), heard(b"Annabel"));
    assert_eq!(friend.received(&sent, 0), []);
}

/// Worked out apart from this crate, with Python's `hmac`. A change would strand every link sent.
#[test]
fn the_topic_is_derived_from_the_secret() {
    let sent = frame(&mut online("secret"), b"");
    assert!(
        String::from_utf8_lossy(&sent).contains("bee-and-sunflower/379bddae7dde34df63c809a0893607b9/live")
    );
}

#[test]
fn a_changed_bit_is_dropped() {
    let sent = frame(&mut online("secret"), b"move");
    let mut friend = online("secret");
    for index in sent.len() - 44..sent.len() {
        let mut changed = sent.clone();
        changed[index] ^= 1;
        assert_eq!(friend.received(&changed, 0), []);
    }
}

#[test]
fn frames_may_split_and_join_packets() {
    let (mut sender, mut friend) = (online("secret"), online("secret"));
    let stream = [frame(&mut sender, b"one"), frame(&mut sender, &[2; 300])].concat();
    let outputs: Vec<_> = stream.chunks(7).flat_map(|chunk| friend.received(chunk, 0)).collect();
    assert_eq!(outputs, [heard(b"one"), heard(&[2; 300])].concat());
}

#[test]
fn what_is_too_large_is_dropped() {
    let (mut sender, mut friend) = (online("secret"), online("secret"));
    assert_eq!(friend.received(&frame(&mut sender, &[0; 8192]), 0), heard(&[0; 8192]));
    assert_eq!(friend.received(&frame(&mut sender, &[0; 8193]), 0), []);
    assert_eq!(friend.received(&[0x30, 0xff, 0xff, 0xff, 0x7f], 0), LOST);
}

#[test]
fn a_flood_is_cut_off_and_a_strangers_does_not_count() {
    let (mut sender, mut stranger, mut friend) = (online("secret"), online("other"), online("secret"));
    let mut flood =
        |from: &mut Client, now| (0..150).flat_map(|_| friend.received(&frame(from, b""), now)).count();
    assert_eq!(flood(&mut stranger, 0), 0);
    assert_eq!(flood(&mut sender, 0), 100);
    assert_eq!(flood(&mut sender, 1000), 100);
}

#[test]
fn a_will_is_reported_at_most_once_a_second() {
    let mut client = online("secret");
    let will = b"\x30\x07\x00\x01tgone";
    assert_eq!(client.received(will, 0), [Output::Report(Report::Parted)]);
    assert_eq!(client.received(will, 999), []);
}

#[test]
fn a_refusal_by_the_broker_is_a_lost_connection() {
    assert_eq!(greeting("secret").received(&[0x20, 2, 0, 5], 0), LOST);
    assert_eq!(greeting("secret").received(&[0x90, 3, 0, 1, 0x80], 0), LOST);
}

#[test]
fn a_silent_connection_is_pinged_then_given_up_and_dialled_again() {
    let mut client = online("secret");
    assert_eq!(client.tick(4000), []);
    assert_eq!(client.tick(5000), [Output::Write(PING.to_vec())]);
    assert_eq!(client.tick(10_000), LOST);
    assert_eq!(client.send(&Parcel { bytes: vec![1], slot: None }, 10_000), []);
    assert_eq!(client.tick(11_000), [Output::Dial]);
}

#[test]
fn retries_slow_down_but_never_stop() {
    let mut client = Client::new("secret").unwrap();
    let mut dials = Vec::new();
    for second in 0..120 {
        if client.tick(second * 1000) == [Output::Dial] {
            dials.push(second);
            client.closed(second * 1000);
        }
    }
    let pauses: Vec<u64> = dials.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(pauses[0], 1);
    assert!(pauses.len() > 15 && pauses[3..].iter().all(|pause| (2..=6).contains(pause)), "{pauses:?}");
}

#[test]
fn no_damaged_stream_yields_a_message_that_was_not_sent() {
    let stream = [&ACCEPTED[..], &SUBSCRIBED, &frame(&mut online("secret"), b"move")].concat();
    for index in 0..stream.len() {
        for byte in [0, 1, 2, 0x32, 0x36, 0x7f, 0x80, 0xff] {
            let mut damaged = stream.clone();
            damaged[index] = byte;
            for output in greeting("secret").received(&damaged, 0) {
                assert!(!matches!(output, Output::Report(Report::Heard(message)) if message != b"move"));
            }
        }
    }
}

#[test]
fn a_qr_code_has_its_margin_and_its_limit() {
    let code = QrCode::of("bee").unwrap();
    assert_eq!((code.size, &code.path[..4]), (21 + 8, "M4 4"));
    assert_eq!(QrCode::of(&"x".repeat(3000)), None);
}
