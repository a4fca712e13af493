//! Making a panic trap at once, as nightly Rust's `panic = "immediate-abort"` does. Every check stays; the
//! messages, file names and formatting code go. A debug build keeps them.

use std::ops::Range;

use eyre::{Result, bail};
use wasm_encoder::{CustomSection, Encode, Module, RawSection};
use wasmparser::{
    DataKind, KnownCustom, Linking, Operator, Parser, Payload, RelocAddendKind, RelocSectionReader,
    SymbolInfo, TypeRef,
};

use super::span;

/// Parts of the mangled names of functions that run only in a panic.
const PANICS: [&str; 10] = [
    "4core9panicking",
    "11begin_panic",
    "13assert_failed",
    "13expect_failed",
    "13unwrap_failed",
    "16slice_error_fail",
    "16slice_index_fail",
    "17len_mismatch_fail",
    "panic_already_",
    "24console_error_panic_hook4hook",
];

const UNREACHABLE: u8 = 0x00;

/// Empties those functions, and forgets the relocations that lead from them, or to a panic's location. The
/// splitter follows relocations, so it leaves out all that only they led to.
pub fn silence(wasm: &[u8]) -> Result<Vec<u8>> {
    let program = Program::read(wasm)?;
    let (mut patched, mut module) = (wasm.to_vec(), Module::new());
    let emptied = program.panics();
    for body in &emptied {
        // The first byte now says that there are no locals, and the last still ends the function.
        patched[body.start..body.end - 1].fill(UNREACHABLE);
    }
    for payload in Parser::new(0).parse_all(&patched) {
        let payload = payload?;
        if let Payload::CustomSection(section) = &payload
            && let (KnownCustom::Reloc(relocations), "reloc.CODE") = (section.as_known(), section.name())
        {
            let data = program.without_panics(&relocations, &emptied)?.into();
            module.section(&CustomSection { name: section.name().into(), data });
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &patched[span(range)] });
        }
    }
    Ok(module.finish())
}

#[derive(Default)]
struct Program<'a> {
    bytes: &'a [u8],
    code_start: usize,
    /// Where each function's body lies. An import has none.
    bodies: Vec<Option<Range<usize>>>,
    /// Each data segment, with its address.
    segments: Vec<(usize, &'a [u8])>,
    symbols: Vec<SymbolInfo<'a>>,
}

impl<'a> Program<'a> {
    fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut program = Self { bytes, ..Self::default() };
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        program.bodies.extend(matches!(import?.ty, TypeRef::Func(_)).then_some(None));
                    }
                }
                Payload::CodeSectionStart { range, .. } => program.code_start = span(range).start,
                Payload::CodeSectionEntry(body) => program.bodies.push(Some(span(body.range()))),
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        program.segments.push((address(&segment.kind)?, segment.data));
                    }
                }
                Payload::CustomSection(section) => {
                    let KnownCustom::Linking(parts) = section.as_known() else { continue };
                    for part in parts {
                        if let Linking::SymbolTable(symbols) = part? {
                            program.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(program)
    }

    fn panics(&self) -> Vec<Range<usize>> {
        let body = |symbol: &SymbolInfo| match *symbol {
            SymbolInfo::Func { index, name: Some(name), .. }
                if PANICS.iter().any(|part| name.contains(part)) =>
            {
                self.bodies.get(index as usize)?.clone()
            }
            _ => None,
        };
        self.symbols.iter().filter_map(body).collect()
    }

    /// The file that a symbol names, if it is a `Location`: a pointer, a length, a line and a column.
    fn source_file(&self, symbol: u32) -> Option<&'a [u8]> {
        let SymbolInfo::Data { symbol: Some(data), .. } = self.symbols.get(symbol as usize)? else {
            return None;
        };
        let bytes = self.segments.get(data.index as usize)?.1.get(data.offset as usize..)?;
        let ([pointer, length, _, _], []) = bytes.get(..data.size as usize)?.as_chunks() else { return None };
        let [pointer, length] = [pointer, length].map(|word| u32::from_le_bytes(*word) as usize);
        let mut segments = self.segments.iter();
        let text =
            segments.find_map(|(start, bytes)| bytes.get(pointer.checked_sub(*start)?..)?.get(..length))?;
        text.ends_with(b".rs").then_some(text)
    }

    fn without_panics(&self, relocations: &RelocSectionReader, emptied: &[Range<usize>]) -> Result<Vec<u8>> {
        let entries: Vec<_> = relocations.entries().into_iter_with_offsets().collect::<Result<_, _>>()?;
        let ends = entries.iter().skip(1).map(|(start, _)| *start).chain([relocations.range().end]);
        let mut kept = Vec::new();
        for ((start, entry), end) in entries.iter().zip(ends) {
            let place = self.code_start + entry.offset as usize;
            // Only addresses have addends. The index of another kind may not be a symbol's.
            let is_address = entry.ty.addend_kind() != RelocAddendKind::None;
            let is_location = is_address && self.source_file(entry.index).is_some();
            if !is_location && !emptied.iter().any(|body| body.contains(&place)) {
                kept.push(&self.bytes[span(*start..end)]);
            }
        }
        let mut section = Vec::new();
        relocations.section_index().encode(&mut section);
        kept.len().encode(&mut section);
        Ok([section, kept.concat()].concat())
    }
}

fn address(segment: &DataKind) -> Result<usize> {
    if let DataKind::Active { offset_expr, .. } = segment
        && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
    {
        return Ok(value.try_into()?);
    }
    bail!("A data segment has no fixed address")
}
