//! The one way in which state is joined to its effects.
//!
//! A [`Reducer`] is pure, so it is tested natively. Its `effects.rs` implements [`Perform`], and a
//! component holds it with [`use_reducer_with_effects`].

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

/// State that changes only by intents, and returns the effects that it wants.
pub trait Reducer: Clone + 'static {
    type Intent;
    type Effect;

    fn reduce(&mut self, intent: Self::Intent) -> Vec<Self::Effect>;
}

/// How a reducer's effects are carried out.
pub trait Perform: Reducer {
    /// What they are carried out with.
    type Host: Clone;

    /// `send` takes whatever the reducer has to be told, now or later.
    fn perform(effect: Self::Effect, host: &Self::Host, send: &Callback<Self::Intent>);

    /// Intents to reduce before the first render. Yew may let the browser paint before `use_effect` runs.
    fn first_intents(_host: &Self::Host) -> Vec<Self::Intent> {
        Vec::new()
    }
}

struct HeldReducer<S: Perform> {
    state: RefCell<Rc<S>>,
    host: S::Host,
    redraw: UseForceUpdateHandle,
}

impl<S: Perform> HeldReducer<S> {
    fn sender(self: &Rc<Self>) -> Callback<S::Intent> {
        let held = self.clone();
        Callback::from(move |intent| {
            let effects = Rc::make_mut(&mut held.state.borrow_mut()).reduce(intent);
            for effect in effects {
                S::perform(effect, &held.host, &held.sender());
            }
            held.redraw.force_update();
        })
    }
}

/// Holds a reducer, and returns its state and the callback that sends it an intent. Effects are carried
/// out before the next render, so a move is saved before it is shown.
///
/// Both arguments are taken from the first render only.
#[hook]
pub fn use_reducer_with_effects<S, Start>(host: &S::Host, start: Start) -> (Rc<S>, Callback<S::Intent>)
where
    S: Perform,
    Start: FnOnce() -> S,
{
    let redraw = use_force_update();
    let kept = use_memo((), |()| {
        let held = Rc::new(HeldReducer { state: RefCell::new(Rc::new(start())), host: host.clone(), redraw });
        let send = held.sender();
        for intent in S::first_intents(host) {
            send.emit(intent);
        }
        (held, send)
    });
    let (held, send) = &*kept;
    let state = held.state.borrow().clone();
    (state, send.clone())
}
