//! Putting functions that are alike side by side, since gzip looks back only 32 KB.

use std::collections::{BTreeSet, HashMap};

use eyre::Result;
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

/// Functions are alike when they share runs of this many bytes.
const RUN: usize = 6;

/// A run that more functions than this have says nothing about any of them.
const COMMON: usize = 200;

/// After about this many bytes, having been alike counts for little.
const MEMORY: f64 = 12_000.0;

/// Names each function after its place, for `wasm-opt --reorder-functions-by-name`.
pub fn named_by_likeness(mut wasm: Vec<u8>) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(&wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                imported = imports
                    .into_imports()
                    .flatten()
                    .filter(|each| matches!(each.ty, TypeRef::Func(_)))
                    .count();
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let (mut names, mut section) = (NameMap::new(), NameSection::new());
    for (index, place) in (u32::try_from(imported)?..).zip(places(&bodies)) {
        names.append(index, &format!("f{place:06}"));
    }
    section.functions(&names);
    section.append_to(&mut wasm);
    Ok(wasm)
}

/// Each body's place. The next is always the one that shares most, for its size, with those just before.
fn places(bodies: &[&[u8]]) -> Vec<usize> {
    let runs = Vec::from_iter(bodies.iter().map(|body| BTreeSet::from_iter(body.windows(RUN))));
    let mut holders = HashMap::<_, Vec<_>>::new();
    for (index, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(index));
    }
    let (mut places, mut shared) = (vec![0; bodies.len()], vec![0.0; bodies.len()]);
    let mut waiting = Vec::from_iter(0..bodies.len());
    for place in 0..bodies.len() {
        let fit = |slot: &usize| shared[waiting[*slot]] / (runs[waiting[*slot]].len() + 100) as f64;
        let best = (0..waiting.len()).max_by(|one, other| f64::total_cmp(&fit(one), &fit(other)));
        let next = waiting.remove(best.unwrap_or_default());
        places[next] = place;
        shared.iter_mut().for_each(|share| *share *= MEMORY / (MEMORY + bodies[next].len() as f64));
        for others in runs[next].iter().map(|run| &holders[run]).filter(|others| others.len() < COMMON) {
            others.iter().for_each(|&other| shared[other] += 1.0 / others.len() as f64);
        }
    }
    places
}

#[test]
fn bodies_that_are_alike_become_neighbours() {
    let places =
        places(&[b"the quick brown fox", b"lorem ipsum dolor", b"a quick brown dog", b"ipsum dolor sit"]);
    assert_eq!([places[0].abs_diff(places[2]), places[1].abs_diff(places[3])], [1, 1]);
}
