//! Packs the splitter's modules into fewer files.
//!
//! The splitter writes a module for each lazy part, and one for each set of parts that share some code. That is
//! far too many to fetch one by one. A bundle is a wasm file that holds several, as custom sections.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use eyre::Result;
use wasm_encoder::{CustomSection, Module};

/// Shared modules of fewer bytes than this all go in one bundle, as a request would cost more than they do.
const SMALL: usize = 2500;

/// The modules or the bundles that each lazy part needs.
pub type ByPart = BTreeMap<String, Vec<String>>;

/// Writes the bundles to `staging`, and returns those that each part needs.
pub fn pack(modules: &ByPart, folder: &Path, staging: &Path) -> Result<ByPart> {
    let mut bundles: BTreeMap<String, Module> = BTreeMap::new();
    let mut needs = ByPart::new();
    for module in BTreeSet::from_iter(modules.values().flatten()) {
        let users = Vec::from_iter(modules.keys().filter(|&part| modules[part].contains(module)));
        let data = fs::read(folder.join(format!("{module}.wasm")))?;
        let name = match users[..] {
            [part] => part.clone(),
            _ if data.len() < SMALL => "common".into(),
            _ => module.clone(),
        };
        let data = data.into();
        bundles.entry(name.clone()).or_default().section(&CustomSection { name: "module".into(), data });
        for part in users {
            needs.entry(part.clone()).or_default().push(name.clone());
        }
    }
    for (name, bundle) in &bundles {
        fs::write(staging.join(format!("lazy-{name}.wasm")), bundle.as_slice())?;
    }
    // A browser may have only six requests open, and the largest file must not wait for one of those.
    for names in needs.values_mut() {
        names.sort_by_key(|name| (Reverse(bundles[name].len()), name.clone()));
        names.dedup();
    }
    Ok(needs)
}
