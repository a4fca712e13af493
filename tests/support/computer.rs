//! An engine whose searches are short and repeatable.

use engine::{
    Engine,
    coach::{self, Job, Request, Response},
};
use rules::{Level, Round, Square, Strength};

use crate::support::{random, tick};

/// Each look at its clock passes 50 ms, so a search is short and repeatable.
pub fn engine() -> Engine {
    Engine::new(|| tick() as f64 * 50.0, 1)
}

pub fn reply(engine: &mut Engine, level: Level, round: &Round) -> Square {
    reply_at(engine, level.strength(), round)
}

pub fn reply_at(engine: &mut Engine, strength: Strength, round: &Round) -> Square {
    match coach::respond(engine, &Request::new(Job::Move(strength), round, random())) {
        Some(Response::Move { square, .. }) => square,
        other => panic!("{other:?}"),
    }
}
