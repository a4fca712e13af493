//! The client against a broker played by hand. An MQTT publish reads the same in both directions.

use connection::{Client, Outage, Output, Parcel, QrCode, Report, Route};

const ACCEPTED: [u8; 4] = [0x20, 2, 0, 0];
const SUBSCRIBED: [u8; 6] = [0x90, 4, 0, 1, 0, 0];
const PING: [u8; 2] = [0xc0, 0];

fn route() -> Route {
    let topics = vec!["game/a".into(), "game/b".into()];
    Route { url: "ws://relay".into(), login: None, topics, present: Some("game/a".into()) }
}

fn dial() -> Output {
    Output::Dial(route().url)
}

fn lost(outage: Outage) -> [Output; 2] {
    [Output::HangUp, Output::Report(Report::Lost(outage))]
}

fn greeting() -> Client {
    let mut client = Client::default();
    assert_eq!(client.connect(route(), 0), [Output::HangUp, dial()]);
    client.opened(0);
    client
}

fn online() -> Client {
    let mut client = greeting();
    client.received(&ACCEPTED, 0);
    assert_eq!(client.received(&SUBSCRIBED, 0), [Output::Report(Report::Online)]);
    client
}

fn written(outputs: &[Output]) -> Vec<u8> {
    match outputs {
        [Output::Write(frame)] => frame.clone(),
        other => panic!("{other:?}"),
    }
}

fn parcel(topic: &str, slot: Option<u8>, payload: &[u8]) -> Parcel {
    Parcel { topic: topic.into(), slot, payload: payload.into() }
}

fn frame(parcel: &Parcel) -> Vec<u8> {
    written(&online().send(parcel.clone(), 0))
}

fn heard(parcel: &Parcel) -> Output {
    Output::Report(Report::Heard(parcel.clone()))
}

#[test]
fn one_connection_logs_in_leaves_a_will_and_subscribes_to_every_game() {
    let mut client = Client::default();
    client.connect(Route { login: Some(("ann".into(), "p@ss".into())), ..route() }, 0);
    assert!(written(&client.opened(0)).ends_with(b"game/a/live\0\x04gone\0\x03ann\0\x04p@ss"));
    assert!(written(&client.received(&ACCEPTED, 0)).ends_with(b"game/a/+\0\0\x08game/b/+\0"));
}

#[test]
fn with_no_game_nothing_connects() {
    let mut client = online();
    assert_eq!(client.connect(Route { topics: Vec::new(), ..route() }, 0), [Output::HangUp]);
    assert_eq!([client.tick(60_000), client.redial(60_000)], [[], []]);
}

#[test]
fn only_a_message_with_a_slot_is_retained_and_an_empty_one_is_no_news() {
    let erasure = frame(&parcel("game/a", Some(1), b""));
    assert_eq!(
        (frame(&parcel("game/a", None, b"x"))[0], &erasure[..]),
        (0x30, &b"\x31\x0a\0\x08game/a/1"[..])
    );
    assert_eq!(online().received(&erasure, 0), []);
}

#[test]
fn frames_may_split_and_join_packets() {
    let (parcels, mut client) =
        ([parcel("game/a", None, b"one"), parcel("game/b", Some(1), &[2; 300])], online());
    let stream = parcels.each_ref().map(frame).concat();
    let outputs: Vec<_> = stream.chunks(7).flat_map(|chunk| client.received(chunk, 0)).collect();
    assert_eq!(outputs, parcels.each_ref().map(heard));
}

#[test]
fn an_oversized_packet_is_skipped_and_the_connection_goes_on() {
    let sound = parcel("game/a", Some(0), &[1; 12 * 1024]);
    let stream = [frame(&parcel("game/a", Some(1), &[0x30; 70_000])), frame(&sound)].concat();
    for size in [1, 4096, stream.len()] {
        let mut client = online();
        let outputs: Vec<_> = stream.chunks(size).flat_map(|chunk| client.received(chunk, 0)).collect();
        assert_eq!(outputs, [heard(&sound)]);
    }
}

#[test]
fn a_will_is_reported_for_the_open_game_at_most_once_a_second() {
    let (mut client, will) = (online(), |topic| frame(&parcel(topic, None, b"gone")));
    assert_eq!(client.received(&will("game/b"), 0), []);
    assert_eq!(client.received(&will("game/a"), 0), [Output::Report(Report::Parted("game/a".into()))]);
    assert_eq!(client.received(&will("game/a"), 999), []);
}

#[test]
fn a_refusal_is_told_from_a_broker_that_is_down() {
    assert_eq!(greeting().received(&[0x20, 2, 0, 5], 0), lost(Outage::Refused));
    assert_eq!(greeting().received(&[0x90, 3, 0, 1, 0x80], 0), lost(Outage::Refused));
    assert_eq!(greeting().closed(0), lost(Outage::Unreachable));
}

#[test]
fn one_refused_subscription_leaves_the_other_games_connected() {
    let mut client = greeting();
    client.received(&ACCEPTED, 0);
    let reports = [Report::Online, Report::Refused("game/b".into())];
    assert_eq!(client.received(&[0x90, 4, 0, 1, 0, 0x80], 0), reports.map(Output::Report));
    let news = parcel("game/a", Some(0), b"move");
    assert_eq!(client.received(&frame(&news), 0), [heard(&news)]);
}

#[test]
fn a_silent_connection_is_pinged_then_given_up_and_dialled_again() {
    let mut client = online();
    assert_eq!(client.tick(4000), []);
    assert_eq!(client.tick(5000), [Output::Write(PING.to_vec())]);
    assert_eq!(client.tick(10_000), lost(Outage::Unreachable));
    assert_eq!(client.send(parcel("game/a", None, b"x"), 10_000), []);
    assert_eq!(client.tick(11_000), [dial()]);
}

#[test]
fn retries_slow_down_but_never_stop() {
    let (mut client, mut dials) = (greeting(), vec![0]);
    client.closed(0);
    for second in 1..120 {
        if client.tick(second * 1000) == [dial()] {
            dials.push(second);
            client.closed(second * 1000);
        }
    }
    let pauses: Vec<u64> = dials.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(pauses[0], 1);
    assert!(pauses.len() > 15 && pauses[3..].iter().all(|pause| (2..=6).contains(pause)), "{pauses:?}");
}

#[test]
fn after_a_damaged_stream_and_silence_the_client_dials_again() {
    let stream = [&ACCEPTED[..], &SUBSCRIBED, &frame(&parcel("game/a", None, b"move"))].concat();
    for index in 0..stream.len() {
        for byte in [0, 1, 2, 0x32, 0x36, 0x7f, 0x80, 0xff] {
            let (mut client, mut damaged) = (greeting(), stream.clone());
            damaged[index] = byte;
            client.received(&damaged, 0);
            assert!([10_000, 20_000].into_iter().any(|now| client.tick(now) == [dial()]));
        }
    }
}

#[test]
fn a_qr_code_has_its_margin_and_its_limit() {
    let code = QrCode::of("bee").unwrap();
    assert_eq!((code.size, &code.path[..4]), (21 + 8, "M4 4"));
    assert_eq!(QrCode::of(&"x".repeat(3000)), None);
}
