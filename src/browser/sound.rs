//! Notes made with Web Audio, and a light vibration to go with them.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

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

/// Plays notes in hertz, one a beat, and vibrates for so many milliseconds.
pub fn play((notes, vibration): (&[u16], u32)) {
    let Some(window) = super::window() else { return };
    let navigator = window.navigator();
    if Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(vibration);
    }
    let Some(audio) = AUDIO.with(Clone::clone) else { return };
    _ = audio.resume();
    let resting = audio.clone();
    REST.set(Some(Timeout::new(REST_AFTER, move || _ = resting.suspend())));
    for (&pitch, beat) in notes.iter().zip(0_u8..) {
        _ = ring(&audio, pitch, audio.current_time() + BEAT * f64::from(beat));
    }
}

fn ring(audio: &AudioContext, pitch: u16, start: f64) -> Result<(), JsValue> {
    let tone = audio.create_oscillator()?;
    let loudness = audio.create_gain()?;
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(pitch.into());
    loudness.gain().set_value_at_time(0.0, start)?;
    loudness.gain().linear_ramp_to_value_at_time(0.2, start + ATTACK)?;
    loudness.gain().exponential_ramp_to_value_at_time(0.001, start + RING)?;
    tone.connect_with_audio_node(&loudness)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + RING)
}
