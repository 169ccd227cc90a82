//! What the release site weighs on the wire, and its budgets.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::site;

/// Gzipped, in KB of 1,000 bytes.
pub struct Size {
    pub of: &'static str,
    pub kilobytes: usize,
    pub budget: Option<usize>,
    /// Where the tests fail. It is above the budget only while that is missed, to stop further growth.
    ceiling: Option<usize>,
}

/// Each file is compressed on its own, as a host would.
pub fn measure(site: &Path) -> Result<[Size; 5]> {
    let mut files = Vec::new();
    for (path, bytes) in site::files(site)? {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&bytes)?;
        files.push((path, gzip.finish()?.len()));
    }
    let size = |of, (start, end), budget, ceiling| {
        let matching = files.iter().filter(|(path, _)| path.starts_with(start) && path.ends_with(end));
        Size { of, kilobytes: matching.map(|(_, bytes)| bytes).sum::<usize>().div_ceil(1000), budget, ceiling }
    };
    Ok([
        size("The app's wasm", ("app", ".wasm"), None, None),
        size("The bots' wasm", ("bots", ".wasm"), None, None),
        size("The Tower's physics", ("tower", ".wasm"), None, None),
        size("The decoder of picked files", ("decoder", ".wasm"), None, None),
        size("The whole site", ("", ""), Some(3500), Some(3850)),
    ])
}

pub fn check(site: &Path) -> Result<()> {
    for Size { of, kilobytes, budget, ceiling } in measure(site)? {
        let missed = budget.filter(|&budget| kilobytes > budget).map(|budget| format!(", OVER its budget of {budget}"));
        eprintln!("{of}: {kilobytes} KB gzipped{}", missed.unwrap_or_default());
        ensure!(kilobytes > 0, "{of} is missing");
        ensure!(ceiling.is_none_or(|ceiling| kilobytes <= ceiling), "{of} has grown too large: see docs/figures.md");
    }
    Ok(())
}
