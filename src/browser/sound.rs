//! Notes made with Web Audio, and a light vibration to go with them.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use js_sys::Reflect;
use rules::Seat;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::page::Cue;

// In seconds.
const BEAT: f64 = 0.11;
const ATTACK: f64 = 0.01;
const RING: f64 = 0.45;

/// In milliseconds, and longer than any tune.
const REST_AFTER: u32 = 2000;

thread_local! {
    static AUDIO: Option<AudioContext> = AudioContext::new().ok();
    /// A running context keeps the device awake even when silent, so it rests after the latest tune.
    static REST: Cell<Option<Timeout>> = const { Cell::new(None) };
}

/// A cue's notes in hertz, one a beat, and its vibration in milliseconds. The tunes are in C major.
fn score(cue: Cue) -> (&'static [u16], u32) {
    match cue {
        Cue::SwitchedOn | Cue::Mark(Seat::Bee) => (&[659], 10),
        Cue::Mark(Seat::Sunflower) => (&[523], 10),
        Cue::FriendMoved => (&[784, 988], 20),
        Cue::Refused => (&[196, 165], 40),
        Cue::Draw => (&[523, 523], 20),
        Cue::Round => (&[523, 659, 784], 40),
        Cue::Champion => (&[523, 659, 784, 1047, 784, 1047, 1319], 120),
    }
}

pub fn play(cue: Cue) -> Option<()> {
    let (notes, vibration) = score(cue);
    let navigator = web_sys::window()?.navigator();
    if Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(vibration);
    }
    let audio = AUDIO.with(Clone::clone)?;
    _ = audio.resume();
    let resting = audio.clone();
    REST.set(Some(Timeout::new(REST_AFTER, move || _ = resting.suspend())));
    let starts = (0..).map(|beat: u8| audio.current_time() + BEAT * f64::from(beat));
    notes.iter().zip(starts).try_for_each(|(&pitch, start)| ring(&audio, pitch, start)).ok()
}

fn ring(audio: &AudioContext, pitch: u16, start: f64) -> Result<(), JsValue> {
    let (tone, loudness) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(pitch.into());
    loudness.gain().set_value_at_time(0.0, start)?;
    loudness.gain().linear_ramp_to_value_at_time(0.2, start + ATTACK)?;
    loudness.gain().exponential_ramp_to_value_at_time(0.001, start + RING)?;
    tone.connect_with_audio_node(&loudness)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + RING)
}
