//! Minifying the names by which the page's wasm calls its script. wasm-bindgen ends each with a hash,
//! which does not compress, and which a player would download twice.

use std::{fs, path::Path};

use eyre::Result;
use wasm_encoder::{
    ImportSection, Module, RawSection,
    reencode::{Reencode, RoundtripReencoder},
};
use wasmparser::{Parser, Payload};

use super::span;

/// Rewrites both files.
pub fn shorten(wasm: &Path, glue: &Path) -> Result<()> {
    let (bytes, mut script, mut module) = (fs::read(wasm)?, fs::read_to_string(glue)?, Module::new());
    for payload in Parser::new(0).parse_all(&bytes) {
        let payload = payload?;
        if let Payload::ImportSection(section) = payload {
            let mut imports = ImportSection::new();
            for (index, import) in section.into_imports().enumerate() {
                let import = import?;
                let mut name = import.name.to_owned();
                if name.starts_with("__wbg_") {
                    name = format!("${index}");
                    script = script.replace(import.name, &name);
                }
                imports.import(import.module, &name, RoundtripReencoder.entity_type(import.ty)?);
            }
            module.section(&imports);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &bytes[span(range)] });
        }
    }
    fs::write(glue, script)?;
    Ok(fs::write(wasm, module.finish())?)
}
