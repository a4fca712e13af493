//! The search in its Web Worker, against the same search run natively.

use std::{sync::LazyLock, time::Instant};

use browser_tests::Page;
use engine::{Engine, coach::Response};
use rules::{Round, Rules, Seat};

use crate::probe::{Build, median, pause, prepare};

/// Notes each of the worker's answers, with the time that it took.
const NOTE_ANSWERS: &str = "longest = 0, window.answers = [], Worker.prototype.postMessage = ((post) =>
    function (question) {
        const start = performance.now();
        this.onmessage = ({ data }) => answers.push([[...data], performance.now() - start]);
        post.call(this, question);
    })(Worker.prototype.postMessage), 0";

pub fn search(page: &mut Page) {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    prepare(page, Build::Current);
    page.visit("?rules=ultimate&opponent=expert");
    page.js(NOTE_ANSWERS);
    let samples = [11_u8, 22, 33, 44, 55, 66, 77].map(|square| {
        page.play(&square.to_string());
        pause(page, 900);
        page.expect_count("[data-mark=sunflower]", 1);
        let (bytes, time): (Vec<u8>, f64) = serde_json::from_value(page.js("answers.pop()")).unwrap();
        let Ok(Response::Move { simulations, .. }) = postcard::from_bytes(&bytes) else { panic!("no move") };
        page.press("Undo");

        let mut round = Round::new(Rules::Ultimate, Seat::Bee);
        round.play(square.try_into().unwrap()).unwrap();
        let mut engine = Engine::new(|| START.elapsed().as_secs_f64() * 1000.0, 1);
        let (_, native) = engine.best(&round, time).unwrap();
        [simulations as f64 / time * 1000.0, simulations as f64 / native as f64, time]
    });
    let [rate, share, time] = [0, 1, 2].map(|column| median(samples.map(|sample| sample[column])));
    println!("The expert in Ultimate");
    println!("  {rate:.0} simulations/s, {share:.2} of the native rate; an answer in {time:.0} ms");
    println!("  longest task over 50 ms on the page meanwhile, or 0: {}", page.js("longest"));
}
