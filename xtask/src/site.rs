//! Building, serving and packing the site.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::shell::Shell;
use crate::tools;

const ARCHIVE: &str = "igroteka.zip";

/// Trunk prints the address.
pub fn serve(shell: &mut Shell, args: &[&str]) -> Result<()> {
    if args.contains(&"--release") { tools::for_release(shell) } else { tools::for_build(shell) }?;
    let mut trunk = vec!["serve", "--dist", "target/serve"];
    if !args.contains(&"--live") {
        trunk.push("--no-autoreload");
    }
    trunk.extend(args.iter().filter(|arg| **arg != "--live"));
    fs::create_dir_all(shell.root.join("target"))?;
    shell.run("trunk", &trunk)
}

/// A site that is large and slow, but builds in seconds after an edit.
pub fn build_quickly(shell: &mut Shell) -> Result<PathBuf> {
    tools::for_build(shell)?;
    fs::create_dir_all(shell.root.join("target"))?;
    shell.run("trunk", &["build", "--dist", "target/site"])?;
    Ok(shell.root.join("target/site"))
}

pub fn dist(shell: &mut Shell) -> Result<PathBuf> {
    tools::for_release(shell)?;
    shell.run("trunk", &["build", "--release", "--locked"])?;
    let site = shell.root.join("dist");

    let mut archive = ZipWriter::new(File::create(shell.root.join(ARCHIVE))?);
    for (path, bytes) in files(&site)? {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(&bytes)?;
    }
    let kilobytes = archive.finish()?.metadata()?.len() / 1000;
    eprintln!("The site is in dist/, and in {ARCHIVE} ({kilobytes} KB).");
    Ok(site)
}

/// The file that the page links by `address`. Trunk puts all of those at the top of the site.
pub fn linked(site: &Path, address: &str) -> PathBuf {
    site.join(address.rsplit('/').next().unwrap_or(address))
}

/// A short name that changes with `content`.
pub fn fingerprint(content: &[u8]) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(content)[..9])
}

/// Every file of a site, by its address within it, in a fixed order.
pub fn files(site: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(site).sort_by_file_name() {
        let entry = entry?;
        // Hosts don't serve hidden files, and one missing file would fail the whole precache.
        if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            let path = entry.path().strip_prefix(site)?.to_string_lossy().replace('\\', "/");
            files.push((path, fs::read(entry.path())?));
        }
    }
    Ok(files)
}
