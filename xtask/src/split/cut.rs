//! Writing the parts. Each imports the app's memory, tables and globals, and the functions that it calls in the parts
//! above it. As it starts, it fills in its own pointers and constants.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Result, bail};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, Encode, EntityType, ExportKind, ExportSection,
    FunctionSection, ImportSection, Module, RawSection, SectionId, StartSection,
};
use wasmparser::{ExternalKind, FunctionBody, Operator};

use super::order;
use super::parts::{self, APP, Part};
use super::uses::Uses;
use super::wasm::Wasm;

/// Constants in shorter runs than this stay in the app, since it takes some bytes to say where a run goes.
const SHORTEST_RUN: usize = 24;

/// Where in its body a call has the index of its callee, and that index.
type Call = (Range<usize>, usize);

/// Where everything goes.
struct Plan<'a> {
    wasm: &'a Wasm<'a>,
    calls: Vec<Vec<Call>>,
    /// Each function's part. One that nothing calls has none.
    places: Vec<Option<Part>>,
    /// The names under which functions are exported for the parts below.
    names: BTreeMap<usize, String>,
    memory: Vec<u8>,
    /// The runs of the memory that aren't the app's.
    runs: Vec<(Part, Range<usize>)>,
}

/// Every part's file.
pub fn cut(wasm: &Wasm, uses: &Uses) -> Result<Vec<(Part, Vec<u8>)>> {
    let mut calls = vec![Vec::new(); wasm.imported()];
    for body in &wasm.bodies {
        calls.push(calls_in(body)?);
    }
    let exported = wasm.exports.iter().filter(|export| export.kind == ExternalKind::Func).map(|export| export.index);
    let apps = exported.chain(wasm.start).chain(0..wasm.imported() as u32).map(|function| (function, APP));
    let pointed_at = wasm.pointers.iter().map(|(pointer, &to)| (to, *uses.pointers.get(pointer).unwrap_or(&APP)));
    let edges: Vec<Vec<_>> = calls.iter().map(|calls| calls.iter().map(|(_, callee)| *callee).collect()).collect();
    let places =
        parts::place(&edges, apps.chain(pointed_at).map(|(function, part)| (function as usize, part)).collect());

    let mut shared = BTreeSet::new();
    for (callees, place) in edges.iter().zip(&places).filter(|(_, place)| place.is_some()) {
        shared.extend(callees.iter().filter(|&&callee| places[callee] != *place));
    }
    let names = shared.into_iter().enumerate().map(|(number, function)| (function, short_name(number))).collect();
    let mut memory = wasm.memory();
    memory.resize(memory.len().max(uses.address + uses.constants.len()), 0);
    let plan = Plan { wasm, calls, places, names, memory, runs: runs(uses) };
    Part::all().map(|part| Ok((part, plan.write(part)?))).collect()
}

fn calls_in(body: &FunctionBody) -> Result<Vec<Call>> {
    let (mut reader, start, mut calls) = (body.get_operators_reader()?, body.range().start, Vec::new());
    while !reader.eof() {
        match reader.read_with_offset()? {
            (Operator::Call { function_index } | Operator::ReturnCall { function_index }, at) => {
                calls.push((at + 1 - start..reader.original_position() - start, function_index as usize));
            }
            (Operator::RefFunc { .. }, _) => bail!("the wasm takes a reference to a function"),
            _ => {}
        }
    }
    Ok(calls)
}

/// Padding goes with what is before it.
fn runs(uses: &Uses) -> Vec<(Part, Range<usize>)> {
    let mut runs: Vec<(Part, Range<usize>)> = Vec::new();
    for (at, (&reader, &byte)) in (uses.address..).zip(uses.readers.iter().zip(uses.constants)) {
        match runs.last_mut() {
            Some((part, run)) if reader.map_or(byte == 0, |reader| reader == *part) => run.end += 1,
            _ => runs.push((reader.unwrap_or(APP), at..at + 1)),
        }
    }
    runs.retain(|(part, run)| *part != APP && run.len() >= SHORTEST_RUN);
    runs
}

/// Its first sign keeps it apart from wasm-bindgen's names.
fn short_name(number: usize) -> String {
    format!("${number:x}")
}

impl Plan<'_> {
    fn write(&self, part: Part) -> Result<Vec<u8>> {
        let wasm = self.wasm;
        let own = self.own(part);
        let imported = if part == APP { (0..wasm.imported()).collect() } else { self.called_above(part, &own) };
        let indices: BTreeMap<usize, u32> = imported.iter().chain(&own).copied().zip(0..).collect();

        let mut module = Module::new();
        self.copy(&mut module, &[SectionId::Type]);
        match part {
            APP => self.copy(&mut module, &[SectionId::Import]),
            _ => _ = module.section(&self.imports(&imported)?),
        }
        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        for &function in &own {
            functions.function(wasm.types[function]);
            code.raw(&self.body(function, &indices));
        }
        module.section(&functions);
        if part == APP {
            self.copy(&mut module, &[SectionId::Table, SectionId::Memory, SectionId::Global]);
        }
        module.section(&self.exports(part, &indices)?);
        if let Some(start) = wasm.start.filter(|_| part == APP) {
            module.section(&StartSection { function_index: indices[&(start as usize)] });
        }
        module.section(&self.elements(part, &indices)).section(&code).section(&self.data(part));
        Ok(module.finish())
    }

    /// A part's functions, in their order.
    fn own(&self, part: Part) -> Vec<usize> {
        let (first, bodies) = (self.wasm.imported(), &self.wasm.bodies);
        let own: Vec<_> =
            (first..first + bodies.len()).filter(|&function| self.places[function] == Some(part)).collect();
        let bodies: Vec<_> = own.iter().map(|function| bodies[function - first].as_bytes()).collect();
        order::by_likeness(&bodies).into_iter().map(|index| own[index]).collect()
    }

    /// The functions that a part has to import. The most called come first, where an index takes one byte.
    fn called_above(&self, part: Part, own: &[usize]) -> Vec<usize> {
        let mut counts = BTreeMap::<usize, usize>::new();
        let calls = own.iter().flat_map(|&function| &self.calls[function]);
        for (_, callee) in calls.filter(|(_, callee)| self.places[*callee] != Some(part)) {
            *counts.entry(*callee).or_default() += 1;
        }
        let mut called: Vec<_> = counts.keys().copied().collect();
        called.sort_by_key(|callee| Reverse(counts[callee]));
        // The rest keep the order of their names, which gzips better.
        let short = called.len().min(128);
        called[short..].sort_by_key(|&callee| (self.places[callee], callee));
        called
    }

    fn copy(&self, module: &mut Module, sections: &[SectionId]) {
        for id in sections.iter().map(|&id| u8::from(id)) {
            if let Some((data, _)) = self.wasm.sections.get(&id) {
                module.section(&RawSection { id, data });
            }
        }
    }

    /// All that the parts share but functions, each with its name, kind and index.
    fn state(&self) -> Result<Vec<(String, EntityType, ExportKind, u32)>> {
        let mut state = Vec::new();
        for (index, &table) in (0..).zip(&self.wasm.tables) {
            state.push((format!("$table{index}"), EntityType::Table(table.try_into()?), ExportKind::Table, index));
        }
        for (index, &memory) in (0..).zip(&self.wasm.memories) {
            state.push((format!("$memory{index}"), EntityType::Memory(memory.into()), ExportKind::Memory, index));
        }
        for (index, &global) in (0..).zip(&self.wasm.globals) {
            state.push((format!("$global{index}"), EntityType::Global(global.try_into()?), ExportKind::Global, index));
        }
        Ok(state)
    }

    fn imports(&self, functions: &[usize]) -> Result<ImportSection> {
        let mut imports = ImportSection::new();
        for (name, ty, ..) in self.state()? {
            imports.import(APP.name(), &name, ty);
        }
        for &function in functions {
            let from = self.places[function].unwrap_or(APP).name();
            imports.import(from, &self.names[&function], EntityType::Function(self.wasm.types[function]));
        }
        Ok(imports)
    }

    fn exports(&self, part: Part, indices: &BTreeMap<usize, u32>) -> Result<ExportSection> {
        let mut exports = ExportSection::new();
        if part == APP {
            for export in &self.wasm.exports {
                let index =
                    if export.kind == ExternalKind::Func { indices[&(export.index as usize)] } else { export.index };
                exports.export(export.name, export.kind.into(), index);
            }
            for (name, _, kind, index) in self.state()? {
                exports.export(&name, kind, index);
            }
        }
        for (function, name) in self.names.iter().filter(|(function, _)| self.places[**function] == Some(part)) {
            exports.export(name, ExportKind::Func, indices[function]);
        }
        Ok(exports)
    }

    /// A pointer is filled in by the part that has its function.
    fn elements(&self, part: Part, indices: &BTreeMap<usize, u32>) -> ElementSection {
        let own = self.wasm.pointers.iter().filter(|(_, to)| self.places[**to as usize] == Some(part));
        let own: Vec<_> = own.map(|(&pointer, &to)| (pointer, indices[&(to as usize)])).collect();
        let (mut elements, table) =
            (ElementSection::new(), Some(self.wasm.function_table()).filter(|&table| table > 0));
        for run in own.chunk_by(|(one, _), (next, _)| one + 1 == *next) {
            let functions = Elements::Functions(run.iter().map(|(_, index)| *index).collect());
            elements.active(table, &ConstExpr::i32_const(run[0].0 as i32), functions);
        }
        elements
    }

    fn body(&self, function: usize, indices: &BTreeMap<usize, u32>) -> Vec<u8> {
        let (old, mut new, mut copied) = (self.wasm.bodies[function - self.wasm.imported()].as_bytes(), Vec::new(), 0);
        for (at, callee) in &self.calls[function] {
            new.extend(&old[copied..at.start]);
            indices[callee].encode(&mut new);
            copied = at.end;
        }
        new.extend(&old[copied..]);
        new
    }

    fn data(&self, part: Part) -> DataSection {
        let mut data = DataSection::new();
        let mut add =
            |at: usize, bytes: &[u8]| _ = data.active(0, &ConstExpr::i32_const(at as i32), bytes.iter().copied());
        if part == APP {
            // Zeros in the other parts' places gzip to less than gaps would.
            let mut memory = self.memory.clone();
            self.runs.iter().for_each(|(_, run)| memory[run.clone()].fill(0));
            let start = memory.iter().position(|&byte| byte != 0).unwrap_or(0);
            add(start, &memory[start..]);
        }
        for (_, run) in self.runs.iter().filter(|(owner, _)| *owner == part) {
            add(run.start, &self.memory[run.clone()]);
        }
        data
    }
}
