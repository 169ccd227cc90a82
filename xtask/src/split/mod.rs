//! Cuts a release's wasm into the part that starts the app, and parts that are fetched on demand.
//! `docs/splitting.md` has the idea.

mod cut;
mod order;
mod parts;
mod uses;
mod wasm;

use std::path::{Path, PathBuf};
use std::{env, fs, iter};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha384};

use crate::shell::Shell;
use crate::{site, tools};
use parts::{APP, Part};
use uses::Uses;
use wasm::Wasm;

/// The folder of the site that the parts go in.
pub const FOLDER: &str = "code/";

/// Splits the wasm in `site` if that is a release, and returns the page with its list of the parts.
pub fn run(page: &str, site: &Path) -> Result<String> {
    if !env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release") {
        return Ok(page.into());
    }
    reorder_workers(site)?;
    let is_apps = |name: &String| name.starts_with("app-") && name.ends_with(".wasm");
    let mut names = fs::read_dir(site)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let name = names.find(is_apps).context("the site has no wasm of the app")?;
    let (whole, linked) = (fs::read(site.join(&name))?, fs::read(linkers_output()?)?);
    let (optimised, linked) = (Wasm::read(&whole)?, Wasm::read(&linked)?);
    let uses = Uses::of(&linked)?;
    ensure!(uses.fits(&optimised), "{name} wasn't made from the linker's last output");

    fs::remove_file(site.join(&name))?;
    fs::create_dir_all(site.join(FOLDER))?;
    let (mut page, mut files) = (page.to_owned(), Map::new());
    for (part, bytes) in cut::cut(&optimised, &uses)? {
        // Named by its content, so that a browser never pairs parts of different builds.
        let file = format!("{}-{}.wasm", part.name(), site::fingerprint(&bytes));
        let address = if part == APP { file } else { format!("{FOLDER}{file}") };
        if part == APP {
            page = page.replace(&name, &address).replace(&integrity(&whole), &integrity(&bytes));
        } else {
            let parent = part.parent().filter(|&parent| parent != APP).map(Part::name);
            let file = json!({ "address": address, "integrity": integrity(&bytes), "parent": parent });
            files.insert(part.name().into(), file);
        }
        fs::write(site.join(address), bytes)?;
    }
    let entrance =
        |(name, pointer): &(String, u32)| json!({ "name": name, "pointer": pointer, "file": Part::of(name).name() });
    let list = json!({ "files": files, "entrances": uses.entrances.iter().map(entrance).collect::<Value>() });
    ensure!(page.contains("<script"), "index.html has no script");
    Ok(page.replacen(
        "<script",
        &format!("<script type=\"application/json\" id=\"parts\">{list}</script>\n  <script"),
        1,
    ))
}

/// The workers stay whole, but their functions too gzip better in [`order`]'s order.
fn reorder_workers(site: &Path) -> Result<()> {
    for (path, bytes) in site::files(site)? {
        if path.ends_with(".wasm") && !path.starts_with("app-") {
            let (_, whole) = cut::cut(&Wasm::read(&bytes).context(path.clone())?, &Uses::default())?.remove(0);
            fs::write(site.join(path), whole)?;
        }
    }
    Ok(())
}

/// Whether a file of the site is one of the parts that an `on_demand` function needs, the app's own included.
pub fn is_needed_for(entrance: &str, path: &str) -> bool {
    let file = path.strip_prefix(FOLDER).unwrap_or(path);
    let mut needed = iter::successors(Some(Part::of(entrance)), |part| part.parent());
    file.ends_with(".wasm") && needed.any(|part| file.starts_with(&format!("{}-", part.name())))
}

/// The app as it was before wasm-bindgen and wasm-opt, with its symbols and relocations.
fn linkers_output() -> Result<PathBuf> {
    let metadata = Shell::new().read("cargo", &["metadata", "--no-deps", "--format-version", "1"]);
    let metadata: Value = serde_json::from_str(&metadata.context("`cargo metadata` failed")?)?;
    let target = metadata["target_directory"].as_str().context("cargo names no target folder")?;
    Ok(Path::new(target).join(tools::WASM).join("release/app.wasm"))
}

/// In the form that Trunk gives it.
fn integrity(bytes: &[u8]) -> String {
    format!("sha384-{}", BASE64_STANDARD.encode(Sha384::digest(bytes)))
}
