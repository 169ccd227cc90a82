//! What the release site weighs on the wire, and its budgets.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{site, split};

/// Gzipped, in KB of 1,000 bytes.
pub struct Size {
    pub of: &'static str,
    pub kilobytes: usize,
    /// The tests fail above it.
    pub budget: Option<usize>,
}

/// Each file is compressed on its own, as a host would.
pub fn measure(site: &Path) -> Result<[Size; 7]> {
    let mut files = Vec::new();
    for (path, bytes) in site::files(site)? {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&bytes)?;
        files.push((path, gzip.finish()?.len()));
    }
    let size = |of, is_counted: &dyn Fn(&str) -> bool, budget| {
        let bytes: usize = files.iter().filter(|(path, _)| is_counted(path)).map(|(_, bytes)| bytes).sum();
        Size { of, kilobytes: bytes.div_ceil(1000), budget }
    };
    let wasm = |start| move |path: &str| path.starts_with(start) && path.ends_with(".wasm");
    Ok([
        size("The wasm that starts the app", &wasm("app"), Some(360)),
        size("The wasm on the way to Durak's table", &|path| split::is_needed_for("durak", path), Some(780)),
        size("All of the app's wasm", &|path| wasm("app")(path) || wasm(split::FOLDER)(path), None),
        size("The bots' wasm", &wasm("bots"), None),
        size("The Tower's physics", &wasm("tower"), None),
        size("The decoder of picked files", &wasm("decoder"), None),
        size("The whole site", &|_| true, Some(3500)),
    ])
}

pub fn check(site: &Path) -> Result<()> {
    for Size { of, kilobytes, budget } in measure(site)? {
        eprintln!("{of}: {kilobytes} KB gzipped");
        ensure!(kilobytes > 0, "{of} is missing");
        ensure!(budget.is_none_or(|budget| kilobytes <= budget), "{of} has grown too large: see docs/figures.md");
    }
    Ok(())
}
