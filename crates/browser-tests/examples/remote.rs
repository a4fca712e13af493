//! Times a move from the click on one screen to its frame on the other, between two Chromiums on the
//! embedded relay. A round trip is each player's to the relay, and a move makes half of both.

use std::{thread, time::Duration};

use browser_tests::{
    BrowserKind,
    friends::{FriendDevice, FriendPair, Proxy, TestBroker},
    saves,
};

/// The two browsers share this machine's clock. A timer that is set in a frame runs once that is painted.
const PROBES: &str = "
    window.clicked = {}, window.shown = {},
    addEventListener('click', ({ target, timeStamp }) => clicked[target.dataset.square] = Date.now() - performance.now() + timeStamp, true),
    new MutationObserver((changes) => changes.forEach(({ target }) =>
        requestAnimationFrame(() => setTimeout(() => shown[target.dataset.square] = Date.now()))
    )).observe($('.board'), { subtree: true, attributeFilter: ['data-mark'] }), 0";

const FRAME: f64 = 1000.0 / 60.0;
const MOVES: usize = 30;

fn main() {
    let broker = TestBroker::embedded();
    for round_trip in [20, 100] {
        let [ann, bo] = [(); 2].map(|()| {
            FriendDevice::new(
                BrowserKind::Chromium,
                Proxy::to(&broker, Duration::from_millis(round_trip / 2)),
            )
        });
        // As players have them.
        for device in [&ann, &bo] {
            device.server.with(|site| site.animations = true);
        }
        let friends = FriendPair::meet(ann, bo, "Ultimate");
        friends.each(|page| {
            page.emulate_screen((390, 700), 1);
            page.js(PROBES);
        });
        let mut beyond = Vec::new();
        for (ply, square) in saves::ultimate_round()[..MOVES].iter().enumerate() {
            let (mover, other) =
                if ply % 2 == 0 { (&friends.ann, &friends.bo) } else { (&friends.bo, &friends.ann) };
            mover.play(&square.to_string());
            // Polling would take the processor from what is being timed.
            thread::sleep(Duration::from_millis(600));
            other.expect(&format!("{square} in shown"), true);
            let [from, to] = [mover.js(&format!("clicked[{square}]")), other.js(&format!("shown[{square}]"))];
            beyond.push(to.as_f64().unwrap() - from.as_f64().unwrap() - round_trip as f64);
        }
        beyond.sort_by(f64::total_cmp);
        let [median, slow] = [beyond[MOVES / 2], beyond[MOVES * 9 / 10]];
        println!(
            "round trip {round_trip} ms: a move shows {median:.0} ms later than that ({:.1} frames); 90th percentile {slow:.0} ms",
            median / FRAME
        );
    }
}
