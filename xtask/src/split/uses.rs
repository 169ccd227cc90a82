//! Which part needs each function pointer and each constant. Only the linker's relocations tell those from other
//! numbers. wasm-bindgen and wasm-opt drop or outdate the relocations, but change no pointer and no address.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use wasm_encoder::SectionId;
use wasmparser::RelocationType::{FunctionIndexLeb, TableIndexI32, TableIndexSleb, TypeIndexLeb};
use wasmparser::{ExternalKind, KnownCustom, Linking, RelocationEntry, SymbolInfo};

use super::parts::{self, APP, Part};
use super::wasm::Wasm;

/// By default everything is the app's.
#[derive(Default)]
pub struct Uses<'a> {
    /// The name and the pointer of each function of an `on_demand` module.
    pub entrances: Vec<(String, u32)>,
    /// The part that needs each pointer to work. Any that is left out is the app's.
    pub pointers: BTreeMap<u32, Part>,
    /// The address of the constants.
    pub address: usize,
    pub constants: &'a [u8],
    /// For each of those bytes, the part that needs it, if it is any symbol's.
    pub readers: Vec<Option<Part>>,
}

impl<'a> Uses<'a> {
    /// Follows the relocations through a graph whose nodes are the functions, then the pointers to them in the same
    /// order, and then the symbols.
    pub fn of(linked: &Wasm<'a>) -> Result<Uses<'a>> {
        let (symbols, count) = (symbols(linked)?, linked.types.len());
        let pointer_to: BTreeMap<u32, u32> = linked.pointers.iter().map(|(&pointer, &to)| (to, pointer)).collect();
        let mut entrances = Vec::new();
        let mut roots: Vec<_> = linked
            .exports
            .iter()
            .filter(|export| export.kind == ExternalKind::Func)
            .map(|export| (export.index as usize, APP))
            .collect();
        let mut guarded = BTreeSet::new();
        for symbol in &symbols {
            if let SymbolInfo::Func { index, name: Some(name), .. } = symbol
                && let Some((name, &pointer)) = entrance_name(name).zip(pointer_to.get(index))
            {
                entrances.push((name.to_owned(), pointer));
                roots.push((count + *index as usize, Part::of(name)));
                guarded.insert(*index);
            }
        }
        ensure!(!entrances.is_empty(), "the app has no function of an `on_demand` module");

        let target = |relocation: &RelocationEntry| match (relocation.ty, symbols.get(relocation.index as usize)?) {
            (TypeIndexLeb, _) => None,
            (FunctionIndexLeb, SymbolInfo::Func { index, .. }) => Some(*index as usize),
            // The app keeps an entrance's pointer, but calls it only once its part has come.
            (TableIndexSleb | TableIndexI32, SymbolInfo::Func { index, .. }) if guarded.contains(index) => None,
            (_, SymbolInfo::Func { index, .. }) => Some(count + *index as usize),
            (_, SymbolInfo::Data { .. }) => Some(2 * count + relocation.index as usize),
            _ => None,
        };
        let mut references = BTreeMap::new();
        for (name, id) in [("reloc.CODE", SectionId::Code), ("reloc.DATA", SectionId::Data)] {
            let start = linked.sections.get(&id.into()).context("the wasm lacks code or data")?.1;
            for relocation in relocations(linked, name)? {
                references.extend(target(&relocation).map(|node| (start + relocation.offset as usize, node)));
            }
        }
        let within = |in_file: Range<usize>| references.range(in_file).map(|(_, &node)| node).collect::<Vec<_>>();
        let mut edges = vec![Vec::new(); linked.imported()];
        edges.extend(linked.bodies.iter().map(|body| within(body.range())));
        edges.extend((0..count).map(|function| vec![function]));
        let extents: Vec<_> = symbols.iter().map(|symbol| extent(linked, symbol)).collect();
        edges.extend(extents.iter().cloned().map(within));

        // Whatever data no symbol covers may be read by anybody.
        let covered: BTreeSet<_> = extents.iter().flat_map(|extent| references.range(extent.clone())).collect();
        let loose = linked.segments.iter().flat_map(|segment| references.range(segment.in_file.clone()));
        roots.extend(loose.filter(|reference| !covered.contains(reference)).map(|(_, &node)| (node, APP)));

        let places = parts::place(&edges, roots);
        let constants = linked.segments.first().context("the wasm has no constants")?;
        let mut readers = vec![None::<Part>; constants.bytes.len()];
        for (extent, place) in extents.into_iter().zip(&places[2 * count..]) {
            let part = place.unwrap_or(APP);
            for at in extent.filter(|at| constants.in_file.contains(at)) {
                let reader = &mut readers[at - constants.in_file.start];
                *reader = Some(reader.map_or(part, |other| other.shared_with(part)));
            }
        }
        let pointers =
            linked.pointers.iter().filter_map(|(&pointer, &to)| Some((pointer, places[count + to as usize]?)));
        Ok(Uses {
            entrances,
            pointers: pointers.collect(),
            address: constants.address,
            constants: constants.bytes,
            readers,
        })
    }

    /// Whether `optimised` has the same constants, as it does if it was made from this.
    pub fn fits(&self, optimised: &Wasm) -> bool {
        let mut memory = optimised.memory();
        memory.resize(self.address + self.constants.len(), 0);
        memory[self.address..] == *self.constants
    }
}

fn symbols<'a>(linked: &Wasm<'a>) -> Result<Vec<SymbolInfo<'a>>> {
    let mut symbols = Vec::new();
    for custom in &linked.customs {
        let KnownCustom::Linking(linking) = custom.as_known() else { continue };
        for subsection in linking {
            if let Linking::SymbolTable(table) = subsection? {
                symbols = table.into_iter().collect::<Result<_, _>>()?;
            }
        }
    }
    ensure!(!symbols.is_empty(), "the app was linked without --emit-relocs: see app/build.rs");
    Ok(symbols)
}

fn relocations(linked: &Wasm, name: &str) -> Result<Vec<RelocationEntry>> {
    match linked.customs.iter().find(|custom| custom.name() == name).map(|custom| custom.as_known()) {
        Some(KnownCustom::Reloc(section)) => Ok(section.entries().into_iter().collect::<Result<_, _>>()?),
        _ => anyhow::bail!("the linker wrote no {name}"),
    }
}

/// Where in the file a symbol's data is. It is empty for a function, and for data that starts as zeros.
fn extent(linked: &Wasm, symbol: &SymbolInfo) -> Range<usize> {
    let SymbolInfo::Data { symbol: Some(data), .. } = symbol else { return 0..0 };
    let Some(segment) = linked.segments.get(data.index as usize) else { return 0..0 };
    let start = segment.in_file.start + data.offset as usize;
    start..start + data.size as usize
}

/// The name of a function that is directly in a module `on_demand`, from either of Rust's forms of symbol.
fn entrance_name(symbol: &str) -> Option<&str> {
    let path = symbol.split_once("9on_demand")?.1;
    let (length, rest) = path.split_at(path.find(|sign: char| !sign.is_ascii_digit())?);
    let (name, rest) = rest.split_at_checked(length.parse().ok()?)?;
    (rest.is_empty() || rest.starts_with("17h") || rest.starts_with('.')).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::entrance_name;

    #[test]
    fn an_entrance_is_known_by_its_symbol_and_what_is_inside_it_is_not_one() {
        assert_eq!(entrance_name("_ZN3app5games9on_demand10word_cards17h0123456789abcdefE"), Some("word_cards"));
        assert_eq!(entrance_name("_RNvNtNtCs1a2b_3app5games9on_demand5durak"), Some("durak"));
        assert_eq!(
            entrance_name("_ZN3app5games9on_demand5durak28_$u7b$$u7b$closure$u7d$$u7d$17h0123456789abcdefE"),
            None
        );
        assert_eq!(entrance_name("_ZN3app5games5durak6screen17h0123456789abcdefE"), None);
    }
}
