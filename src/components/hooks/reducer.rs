use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::use_runtime;
use crate::{browser::runtime, page::Reducer};

type Perform<S> = dyn Fn(<S as Reducer>::Effect, &Callback<<S as Reducer>::Intent>);

struct Driver<S: Reducer> {
    state: RefCell<Rc<S>>,
    perform: Box<Perform<S>>,
    redraw: UseForceUpdateHandle,
}

impl<S: Reducer> Driver<S> {
    fn sender(self: &Rc<Self>) -> Callback<S::Intent> {
        let driver = self.clone();
        Callback::from(move |intent| {
            let effects = Rc::make_mut(&mut driver.state.borrow_mut()).reduce(intent);
            for effect in effects {
                (driver.perform)(effect, &driver.sender());
            }
            driver.redraw.force_update();
        })
    }
}

/// A reducer's state as it is now, and the way to change it.
pub struct ReducerHandle<S: Reducer> {
    driver: Rc<Driver<S>>,
    pub send: Callback<S::Intent>,
}

impl<S: Reducer> ReducerHandle<S> {
    pub fn state(&self) -> Rc<S> {
        self.driver.state.borrow().clone()
    }
}

/// Holds a reducer's state, and has `perform` carry out its effects, which may send further intents.
/// That happens before anything is drawn again, so a move is saved before it is shown.
///
/// Both functions are taken from the first render only.
#[hook]
pub fn use_reducer_handle<S, Start, Perform>(start: Start, perform: Perform) -> Rc<ReducerHandle<S>>
where
    S: Reducer,
    Start: FnOnce() -> S,
    Perform: Fn(S::Effect, &Callback<S::Intent>) + 'static,
{
    let redraw = use_force_update();
    use_memo((), |()| {
        let driver =
            Rc::new(Driver { state: RefCell::new(Rc::new(start())), perform: Box::new(perform), redraw });
        ReducerHandle { send: driver.sender(), driver }
    })
}

/// As [`use_reducer_handle`], for a component that sends nothing while it renders.
#[hook]
pub fn use_pure_reducer<S, Start, Perform>(start: Start, perform: Perform) -> (Rc<S>, Callback<S::Intent>)
where
    S: Reducer,
    Start: FnOnce() -> S,
    Perform: Fn(S::Effect, &Callback<S::Intent>) + 'static,
{
    let reducer = use_reducer_handle(start, perform);
    (reducer.state(), reducer.send.clone())
}

/// Holds a dialog's own reducer, whose effects `browser` knows how to carry out.
#[hook]
pub fn use_local_reducer<S, Start>(start: Start) -> (Rc<S>, Callback<S::Intent>)
where
    S: Reducer,
    S::Effect: runtime::Perform<S::Intent>,
    Start: FnOnce() -> S,
{
    let runtime = use_runtime();
    use_pure_reducer(start, move |effect, send| runtime::Perform::perform(effect, &runtime, send))
}
