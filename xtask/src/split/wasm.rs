//! Reading as much of a wasm file as it takes to split it.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Result, bail};
use wasmparser::{
    ConstExpr, CustomSectionReader, DataKind, ElementItems, ElementKind, Export, FunctionBody, GlobalType, MemoryType,
    Operator, Parser, Payload, RefType, TableType, TypeRef,
};

/// A function's index counts the imported ones first.
#[derive(Default)]
pub struct Wasm<'a> {
    /// Each section's contents and its place in the file, by its id.
    pub sections: BTreeMap<u8, (&'a [u8], usize)>,
    pub customs: Vec<CustomSectionReader<'a>>,
    /// The index of each function's type.
    pub types: Vec<u32>,
    /// Those of the functions that aren't imported.
    pub bodies: Vec<FunctionBody<'a>>,
    pub tables: Vec<TableType>,
    pub memories: Vec<MemoryType>,
    pub globals: Vec<GlobalType>,
    pub exports: Vec<Export<'a>>,
    pub start: Option<u32>,
    /// The function that each pointer stands for: a pointer is a place in the table of functions.
    pub pointers: BTreeMap<u32, u32>,
    pub segments: Vec<Segment<'a>>,
}

/// Bytes that are in the memory from the start.
pub struct Segment<'a> {
    pub address: usize,
    pub bytes: &'a [u8],
    pub in_file: Range<usize>,
}

impl<'a> Wasm<'a> {
    /// It refuses what Rust's output has never had, rather than split that wrongly.
    pub fn read(file: &'a [u8]) -> Result<Wasm<'a>> {
        let mut wasm = Wasm::default();
        for payload in Parser::new(0).parse_all(file) {
            let payload = payload?;
            if let Some((id, range)) = payload.as_section() {
                wasm.sections.insert(id, (&file[range.clone()], range.start));
            }
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        let TypeRef::Func(ty) = import?.ty else { bail!("the wasm imports more than functions") };
                        wasm.types.push(ty);
                    }
                }
                Payload::FunctionSection(types) => wasm.types.extend(types.into_iter().collect::<Result<Vec<_>, _>>()?),
                Payload::TableSection(tables) => {
                    wasm.tables = tables.into_iter().map(|table| Ok(table?.ty)).collect::<Result<_>>()?;
                }
                Payload::MemorySection(memories) => wasm.memories = memories.into_iter().collect::<Result<_, _>>()?,
                Payload::GlobalSection(globals) => {
                    wasm.globals = globals.into_iter().map(|global| Ok(global?.ty)).collect::<Result<_>>()?;
                }
                Payload::ExportSection(exports) => wasm.exports = exports.into_iter().collect::<Result<_, _>>()?,
                Payload::StartSection { func, .. } => wasm.start = Some(func),
                Payload::ElementSection(elements) => {
                    for element in elements {
                        let element = element?;
                        let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
                            (element.kind, element.items)
                        else {
                            bail!("the wasm's table isn't plainly filled with functions");
                        };
                        for (pointer, function) in (constant(&offset_expr)?..).zip(functions) {
                            wasm.pointers.insert(pointer, function?);
                        }
                    }
                }
                Payload::DataSection(segments) => {
                    for data in segments {
                        let data = data?;
                        let DataKind::Active { offset_expr, .. } = data.kind else {
                            bail!("the wasm has passive data")
                        };
                        let (address, end) = (constant(&offset_expr)? as usize, data.range.end);
                        wasm.segments.push(Segment { address, bytes: data.data, in_file: end - data.data.len()..end });
                    }
                }
                Payload::CodeSectionEntry(body) => wasm.bodies.push(body),
                Payload::CustomSection(custom) => wasm.customs.push(custom),
                Payload::TagSection(_) => bail!("the wasm has exceptions"),
                _ => {}
            }
        }
        Ok(wasm)
    }

    /// How many functions are imported.
    pub fn imported(&self) -> usize {
        self.types.len() - self.bodies.len()
    }

    /// The index of the table of functions.
    pub fn function_table(&self) -> u32 {
        self.tables.iter().position(|table| table.element_type == RefType::FUNCREF).unwrap_or(0) as u32
    }

    /// The memory as it starts, from address 0.
    pub fn memory(&self) -> Vec<u8> {
        let end = self.segments.iter().map(|segment| segment.address + segment.bytes.len()).max();
        let mut memory = vec![0; end.unwrap_or(0)];
        for Segment { address, bytes, .. } in &self.segments {
            memory[*address..][..bytes.len()].copy_from_slice(bytes);
        }
        memory
    }
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        _ => bail!("the wasm has a segment with no fixed place"),
    }
}
